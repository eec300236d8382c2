//! Read, verify, convert, normalize and draw Morpion Solitaire solutions.
//!
//! A [`Record`] is what a file says. Verifying it gives a [`Verdict`]: [`Finding`]s, and a [`Game`] if it is legal.
//! Everything else takes a `Game`. The library never prints and never exits.
//!
//! ```
//! use morpion::{Notation, Options, Record};
//!
//! let text = std::fs::read_to_string("fixtures/records/rosin178.morpion")?;
//! let game = Record::parse(&text).verify(&Options::default()).into_game()?;
//! assert_eq!((game.score(), game.is_finished()), (178, true));
//! assert_eq!(game.fingerprint().short(), "1be56ec7c9e3bb6b");
//! assert!(game.write(Notation::Msr)?.text.starts_with("MS1:"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A fault says where it is, and what to do:
//!
//! ```
//! use morpion::{Options, Record};
//!
//! let fault = Record::parse("(28,28)\n(25,26) | +2\n").verify(&Options::default()).into_game().unwrap_err();
//! assert_eq!(fault.to_string(), "line 2: move 1 needs the point (25,27), which does not exist");
//! ```
//!
//! For files as people save them, and files of many games, use [`notation::Reader`].

pub mod explore;
pub mod finding;
pub mod hexplore;
pub mod lint;
pub mod normalize;
pub mod notation;
pub mod peg;
pub mod recover;
pub mod render;
pub mod rules;
pub mod verify;

pub use finding::{Code, Finding, Severity};
pub use normalize::Fingerprint;
pub use notation::{Notation, Record};
pub use rules::{Board, Direction, Line, LineLength, Move, Point, Start, Symmetry, Variant, Violation};
pub use verify::{Game, Options, Verdict};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
