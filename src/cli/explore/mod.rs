//! The commands that make games: play, search and count.

mod count;
mod play;
mod random;
mod search;

use std::path::Path;

use morpion::explore::new_game;
use morpion::{Game, Variant};

use super::files::InputFile;
use super::input::ReadArgs;
use super::output::{Output, notation_for};
use super::status::{Failure, Outcome};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Play in the terminal, step through a record, or write random games
    ///
    /// The keys are listed beside the board: arrows and Tab choose a move and Enter plays it, `u` and `n` step back and
    /// forth, `r` plays a random move, `a` lets the game run, `s` saves and `q` quits.
    Play(play::Args),
    /// Search for a long game
    ///
    /// It writes the longest game found, verified. Ctrl-C ends the search and keeps that game. No known record is built
    /// in.
    Search(search::Args),
    /// Count the distinct grids, up to symmetry, after each number of moves
    ///
    /// A grid is a set of lines played from the cross, in whatever order. Past 17 moves of 5T or 5D, each further move
    /// takes about five times as long.
    Count(count::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Play(args) => play::run(&args),
            Self::Search(args) => search::run(&args),
            Self::Count(args) => count::run(&args),
        }
    }
}

const VARIANT_HELP: &str = "The rules: 5T, 5D, 4T or 4D [default: the file's, or 5T]";

/// The game of the file at `path`, or else the bare cross. There is none if the file's is not legal.
fn opening(path: Option<&Path>, read: &ReadArgs) -> Result<Option<Game>, Failure> {
    match path {
        Some(path) => read.game(&InputFile::named(path)),
        None => Ok(Some(new_game(read.variant.map_or(Variant::FIVE_T, |required| required.variant)))),
    }
}

/// Whether writing to `path` replaces what was there, unlike standard output, a device or a pipe.
fn is_replaceable(path: &Path) -> bool {
    path != "-" && path.metadata().map_or(true, |existing| existing.is_file() || existing.is_dir())
}

/// Fails before a long run, not after it, if its result could not be saved. It leaves nothing behind.
fn check_writable(path: Option<&Path>) -> Result<(), Failure> {
    path.filter(|path| is_replaceable(path)).map_or(Ok(()), |path| Output::open(Some(path)).map(drop))
}

/// The seed given, or a fresh one that is short enough to type.
fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| fastrand::u32(..).into())
}

/// A whole number of at least 1, which may be written `1_000_000`, `1,000,000` or `1e6`.
fn amount(text: &str) -> Result<u64, &'static str> {
    let digits = text.replace('_', "");
    let is_grouped = digits.split(',').skip(1).all(|group| group.len() == 3);
    let digits = if is_grouped { digits.replace(',', "") } else { digits };
    let (digits, zeros) = digits.split_once(['e', 'E']).unwrap_or((&digits, "0"));
    let value = || digits.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros.parse().ok()?)?);
    value().filter(|&value| value > 0).ok_or("write a whole number from 1, such as 1000 or 1e6")
}
