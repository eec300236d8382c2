//! The standard form of a game, its fingerprint, and comparing games.

mod fingerprint;
mod order;
mod standard_form;

pub use fingerprint::Fingerprint;
