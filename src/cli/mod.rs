//! The command line: its arguments, and a file for each command.

mod batch;
mod companion;
mod compare;
mod completions;
mod config;
mod convert;
mod dedupe;
mod explain;
mod explore;
mod files;
#[cfg(test)]
mod generated;
mod hexplore;
mod input;
mod lint;
mod output;
mod peg;
mod picture;
mod progress;
mod recover;
mod render;
mod report;
mod seen;
mod status;
mod terminal;
mod verify;

use std::process::ExitCode;

use clap::{ColorChoice, Parser, Subcommand};

use status::Outcome;

const EXIT_STATUS: &str = "\
Exit status:
  0  all is well
  1  a game is illegal, malformed or empty, or two games differ
  2  the job could not be done: usage, input or output, no game file found";

/// Verify, convert, draw and lint Morpion Solitaire solution files
#[derive(Parser)]
#[command(name = "morpion", version, after_help = EXIT_STATUS, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colours
    #[arg(long, global = true, value_name = "WHEN", default_value_t, display_order = 900)]
    color: ColorChoice,
}

// Only the command that is run has its arguments built, which is a good part of a short run's time.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Say whether games are legal, and explain each fault
    ///
    /// Reads any notation, a PNG or SVG that carries a record, and files of many games. Places the cross and infers the
    /// variant where the file does not state them.
    Verify(verify::Args),
    /// Check games and the form of their files, for CI
    ///
    /// Reports every error of `verify`, and warns of what that tolerates: departures from a notation's rules, stale
    /// fields, unfinished games and duplicates. Errors fail the run. Levels, excludes and a required variant come from
    /// the nearest morpion.toml, and `# allow: CODE` in a game silences a warning.
    Lint(lint::Args),
    /// Explain the code of a finding, or list all codes
    Explain(explain::Args),
    /// Write games in another notation, keeping their order and orientation
    ///
    /// Comments, notes and metadata travel wherever the target can hold them; what it cannot hold is named on standard
    /// error. Only legal games are written.
    Convert(convert::ConvertArgs),
    /// Write games in standard form, which is the same for every turn, reflection and order of a game
    Normalize(convert::NormalizeArgs),
    /// Say whether two games are the same, and how much they share
    ///
    /// They are identical, reordered, the same under a symmetry, one contained in the other, or different. The exit
    /// status is 0 only for the same game.
    Compare(compare::Args),
    /// Write each distinct game once, in standard form, and name the duplicates
    ///
    /// Games are the same if they differ only in notation, place, orientation or order of moves. The first is kept,
    /// with its remarks.
    Dedupe(dedupe::Args),
    /// Draw games: as PNG, SVG, an animated GIF, a page that replays them, or text
    ///
    /// An illegal game is drawn up to its fault, with the bad move marked, and the exit status is 1. A PNG, SVG or HTML
    /// picture of a legal game carries its record, so every command can read it.
    Render(render::Args),
    #[command(flatten)]
    Recover(recover::Command),
    #[command(flatten)]
    Explore(explore::Command),
    /// Peg solitaire: verify, convert, draw, solve, count and play
    #[command(subcommand)]
    Peg(peg::Command),
    /// Hexplore: play, solve, verify and draw
    #[command(subcommand)]
    Hexplore(hexplore::Command),
    /// Print the completion script for a shell
    Completions(completions::Args),
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Self::Verify(args) => verify::run(&args),
            Self::Lint(args) => lint::run(&args),
            Self::Explain(args) => explain::run(&args),
            Self::Dedupe(args) => dedupe::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Convert(args) => convert::convert(&args),
            Self::Normalize(args) => convert::normalize(&args),
            Self::Compare(args) => compare::run(&args),
            Self::Render(args) => render::run(&args),
            Self::Recover(command) => command.run(),
            Self::Explore(command) => command.run(),
            Self::Peg(command) => command.run(),
            Self::Hexplore(command) => command.run(),
        }
    }
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    terminal::set_color(cli.color);
    cli.command.run().unwrap_or_else(|failure| failure.report()).into()
}
