//! From a [`Record`](crate::Record) to a [`Game`]: placing the cross, replaying the moves, explaining the fault.

mod claims;
mod fault;
mod game;
mod options;
mod placement;
mod replay;
mod verdict;

pub use game::{Game, IllegalMove};
pub use options::{Options, Required};
pub use verdict::Verdict;
