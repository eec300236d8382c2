//! The standard form of a game, its fingerprint, and comparing games.

mod compare;
mod fingerprint;
mod order;
mod standard_form;

pub use compare::{Comparison, Relation};
pub use fingerprint::Fingerprint;
