//! `morpion completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use super::output::Output;
use super::status::{Outcome, Status};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  morpion completions bash > ~/.local/share/bash-completion/completions/morpion")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: &Args) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "morpion", &mut script);
    Output::save(None, script).map(|()| Status::Success)
}
