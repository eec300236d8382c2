//! Recovering games from lines, numbered grids and pictures, and repairing records.

#![cfg(feature = "cli")]

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod damage;
mod diagnostics;
mod drawings;
mod grids;
mod lines;
mod pen;
mod pictures;
mod repair;

use morpion::recover::Recovery;
use morpion::{Code, Game};

#[track_caller]
fn recovered(recovery: &Recovery) -> &Game {
    recovery.game().unwrap_or_else(|| panic!("no game: {:#?}", recovery.findings()))
}

/// The code of the error for which there is no game.
#[track_caller]
fn refusal(recovery: &Recovery) -> Code {
    assert_eq!(recovery.game().map(Game::score), None);
    recovery.findings()[0].code
}
