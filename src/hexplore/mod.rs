//! Hexplore, Grigory Tseytin's game: open few cells of a hidden Hex board, until they show who has won it.
//!
//! ```
//! use morpion::finding::Source;
//! use morpion::hexplore::{self, Painting, Size};
//!
//! let game = Painting::from_seed(Size::STANDARD, 1).solve();
//! let win = game.win().expect("one colour always has a chain");
//! assert!(win.chain.len() >= 13);
//!
//! let verdict = hexplore::verify(&Source::new(game.transcript()), None);
//! assert_eq!(verdict.game, game);
//! ```

mod board;
mod codes;
mod game;
mod painting;
mod picture;
mod player;
mod routes;
mod text;
mod transcript;

pub use board::{Cell, Colour, ParseCellError, ParseSizeError, Size};
pub use game::{Game, Illegal, PROBE_LIMIT, Probe, Win};
pub use painting::{Painting, Tally};
pub use player::Player;
pub use transcript::{Verdict, verify};
