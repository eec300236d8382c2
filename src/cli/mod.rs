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

#[derive(Subcommand)]
enum Command {
    Verify(verify::Args),
    Lint(lint::Args),
    Explain(explain::Args),
    Convert(convert::ConvertArgs),
    Normalize(convert::NormalizeArgs),
    Compare(compare::Args),
    Dedupe(dedupe::Args),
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
