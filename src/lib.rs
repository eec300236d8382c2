//! Morpion Solitaire solution files.

pub mod explore;
pub mod finding;
pub mod hexplore;
pub mod peg;
pub mod recover;
pub mod render;
pub mod rules;

pub use finding::{Code, Finding, Severity};
pub use rules::{Board, Direction, Line, LineLength, Move, Point, Start, Symmetry, Variant, Violation};
