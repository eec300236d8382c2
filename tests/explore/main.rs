//! Counting grids, random play, the search and `play` in a terminal.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod count;
#[cfg(unix)]
mod play;
mod published;
mod random;
mod search;
#[cfg(unix)]
mod terminal;
