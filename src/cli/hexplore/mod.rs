//! The commands of Hexplore.

mod client;
mod files;
mod play;
mod solve;

use morpion::hexplore::{Cell, Game, PROBE_LIMIT, Size};
use serde_json::{Value, json};

use super::status::Outcome;
use super::terminal::counted;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Open the cells of a hidden board at a prompt, with hints
    Play(play::Args),
    /// Let the automatic player play: one hidden board, many, or a game on a server
    Solve(solve::Args),
    /// Say whether transcripts are legal, who won, and in how many probes
    ///
    /// A transcript has a probe a line, such as `e5 X`, and may state `# size: 7`. In a folder, reads the .hexplore
    /// files and the .txt files that hold a probe.
    Verify(files::VerifyArgs),
    /// Draw a transcript with its chain: as text, PNG or SVG, or as an animated GIF
    Render(files::RenderArgs),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Play(args) => play::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Verify(args) => files::verify(&args),
            Self::Render(args) => files::render(&args),
        }
    }
}

fn chain(game: &Game) -> Option<Vec<String>> {
    Some(game.win()?.chain.iter().map(Cell::to_string).collect())
}

/// Such as "7 × 7 game, won by X in 16 probes: a0 b0 c1 d2 e3 f4 g4".
fn describe(game: &Game) -> String {
    let size = game.size();
    let (Some(win), Some(chain)) = (game.win(), chain(game)) else {
        return format!("{size} game, undecided after {}", counted(game.probes().len(), "probe"));
    };
    let is_late = size == Size::STANDARD && win.probes > PROBE_LIMIT;
    let lateness = if is_late { format!(" (more than the {PROBE_LIMIT} allowed)") } else { String::new() };
    format!("{size} game, won by {} in {}{lateness}: {}", win.colour, counted(win.probes, "probe"), chain.join(" "))
}

/// The same for programs.
fn fields(game: &Game) -> Value {
    json!({
        "size": game.size().side(),
        "probes": game.probes().len(),
        "winner": game.win().map(|win| win.colour.to_string()),
        "won_at": game.win().map(|win| win.probes),
        "chain": chain(game),
    })
}
