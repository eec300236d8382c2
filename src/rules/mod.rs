//! The rules of the game: points, moves, variants, starts and the board.
//!
//! x grows to the right and y downwards. The *start's frame* has (0,0) at the top left of the start's bounding box.

mod board;
mod moves;
mod point;
mod start;
mod symmetry;
mod tracks;
mod variant;

pub use board::{Board, Violation};
pub use moves::{Line, Move, Shift};
pub use point::{Bounds, Direction, Point};
pub use start::{Start, StartError};
pub use symmetry::Symmetry;
pub use variant::{LineLength, ParseVariantError, Variant};
