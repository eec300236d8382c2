//! `morpion play`: a game in the terminal, or random games without one.

mod app;
mod grid;
mod screen;
mod session;
mod view;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use morpion::Notation;

use self::app::App;
use self::session::Session;
use super::{VARIANT_HELP, amount, notation_for, opening, random, seed_or_fresh};
use crate::cli::input::{ReadArgs, notation};
use crate::cli::output::spare_inputs;
use crate::cli::status::{Failure, Outcome, Status};
use crate::cli::terminal::Palette;

const EXAMPLES: &str = "\
Examples:
  morpion play --variant 5D
  morpion play game.psol
  morpion play --random --games 100000 --seed 1 -o many.morpion";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("variant", |arg| arg.help(VARIANT_HELP).help_heading(None::<&str>)))]
pub struct Args {
    /// A game to step through or to go on with [default: the cross]
    file: Option<PathBuf>,
    /// Write finished games, each move drawn uniformly from the legal ones. No terminal is needed
    #[arg(long)]
    random: bool,
    /// How many random games to write [default: 1]
    #[arg(long, value_name = "N", value_parser = amount, requires = "random")]
    games: Option<u64>,
    /// The seed of the random moves [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The notation of the random games [default: by the extension of -o, or flammenkamp]
    #[arg(long, value_name = "NOTATION", value_parser = notation(Notation::is_writable), requires = "random")]
    to: Option<Notation>,
    /// Where the random games go, or the name that saving offers
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args) -> Outcome {
    let path = args.output.as_deref();
    let notation = args.to.map_or_else(|| notation_for(path), Ok)?;
    if !args.random && !io::stdout().is_terminal() {
        return Err(Failure::new("`play` needs a terminal; `play --random` writes games without one"));
    }
    let Some(game) = opening(args.file.as_deref(), &args.read)? else { return Ok(Status::Faults) };
    if args.random {
        spare_inputs(path, &args.file)?;
        return random::run(game, args.games.unwrap_or(1), args.seed, notation, path);
    }
    let name = path.map_or_else(|| "game.morpion".to_owned(), |path| path.display().to_string());
    let app = App::new(Session::new(game, seed_or_fresh(args.seed)), name);
    screen::run(app, Palette::for_stdout().has_color).map_err(|error| Failure::of("the terminal", error))?;
    Ok(Status::Success)
}
