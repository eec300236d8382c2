//! `morpion hexplore play`.

use std::path::PathBuf;

use morpion::hexplore::{Cell, Illegal, Painting, Player, Size};

use super::describe;
use crate::cli::companion::Prompt;
use crate::cli::output::Output;
use crate::cli::status::{Outcome, Status};

const HELP: &str = "Type a cell to open, such as e5, or: hint, help, quit.";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// The cells along a side of the board, up to 26
    #[arg(long, value_name = "N", default_value = "13")]
    size: Size,
    /// The seed of the hidden board [default: a random one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the transcript to this file when the game ends
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Outcome {
    let seed = args.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let painting = Painting::from_seed(args.size, seed);
    let mut player = Player::new(args.size);
    let mut prompt = Prompt::new(args.output.as_deref())?;
    let goal = "Find the chain of X from top to bottom, or of O from left to right, in few probes.";
    prompt.say(format!("Seed {seed}. {goal}\n{HELP}\n\n{}", player.game().diagram()))?;
    while player.game().win().is_none()
        && let Some(line) = prompt.ask()?
    {
        prompt.say(match (line.as_str(), line.parse()) {
            ("", _) => player.game().diagram(),
            ("hint" | "h", _) => player.choose().map(|cell| format!("Try {cell}.")).unwrap_or_default(),
            (_, Ok(cell)) => open(cell, &painting, &mut player).unwrap_or_else(|illegal| format!("{illegal}.")),
            _ => HELP.to_owned(),
        })?;
    }
    let game = player.game();
    prompt.say(describe(game))?;
    if game.win().is_some() {
        prompt.say(format!("The automatic player takes {}.", painting.solve().probes().len()))?;
    }
    if let Some(path) = args.output.as_deref().filter(|_| !game.probes().is_empty()) {
        Output::save(Some(path), format!("# seed: {seed}\n{}", game.transcript()))?;
    }
    Ok(Status::Success)
}

fn open(cell: Cell, painting: &Painting, player: &mut Player) -> Result<String, Illegal> {
    let probe = painting.probe(cell).ok_or(Illegal::OffBoard(cell, player.game().size()))?;
    player.observe(probe)?;
    let game = player.game();
    Ok(format!("\n{}Probe {}: {cell} is {}.", game.diagram(), game.probes().len(), probe.colour))
}
