//! Peg solitaire on the English and French boards: six notations, two solvers and the published counts.
//!
//! ```
//! use morpion::finding::Source;
//! use morpion::peg::{self, Board, Hole, Notation, Options, Problem};
//!
//! let solution = Problem::new(Board::English, Hole::CENTRE, None)?.solve().expect("the central game has solutions");
//! let text = peg::write(&solution, Notation::Letters, &[]);
//!
//! let verdict = peg::verify(&Source::new(text), &Options::default());
//! assert_eq!(verdict.notation, Some(Notation::Letters));
//! assert_eq!(verdict.into_game()?.pegs(), Hole::CENTRE.into());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod codes;
mod count;
mod game;
mod genetic;
mod notation;
mod picture;
mod read;
mod solve;
mod text;
mod verify;
mod write;

pub use board::{Board, Hole, Holes, Jump, ParseHoleError};
pub use count::{Winning, reachable};
pub use game::{Game, Illegal};
pub use genetic::{Evolution, Weights, evolve};
pub use notation::Notation;
pub use picture::FRAME_DELAY;
pub use read::parse_move;
pub use solve::{Outlook, Problem, Unsolvable, possible_finishes};
pub use text::diagram;
pub use verify::{Options, Verdict, verify};
pub use write::write;
