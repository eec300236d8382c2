//! The standard form of a game, its fingerprint, and comparing games.

mod archive;
mod compare;
mod fingerprint;
mod order;
mod standard_form;

pub use archive::{Archive, Nearest};
pub use compare::{Comparison, Relation};
pub use fingerprint::Fingerprint;
pub use standard_form::Normalized;
