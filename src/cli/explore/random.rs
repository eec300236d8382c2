//! `morpion play --random`: finished random games, written as they are made.

use std::path::Path;

use morpion::explore::RandomGames;
use morpion::notation::Remarks;
use morpion::{Game, Notation};

use super::seed_or_fresh;
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::cli::status::{Failure, Outcome, Status};
use crate::cli::terminal::{counted, remark};

pub fn run(opening: Game, games: u64, seed: Option<u64>, notation: Notation, path: Option<&Path>) -> Outcome {
    let seed = seed_or_fresh(seed);
    let mut output = Output::open(path)?;
    if *opening.remarks() != Remarks::default() {
        remark("the file's comments and metadata are those of its own game, and are left out");
    }
    let write = if games == 1 { Game::write } else { Game::write_among_others };
    // A bar among the games would only be in the way.
    let progress = (!output.is_terminal()).then(|| Progress::new(Some(games)));
    let (mut made, mut moves, mut best) = (0, 0, 0);
    for game in RandomGames::new(opening, seed) {
        output.write_file_text(&write(&game, notation).map_err(Failure::new)?.text)?;
        (made, moves, best) = (made + 1, moves + game.score() as u64, best.max(game.score()));
        if output.is_closed() {
            return Ok(Status::Success);
        }
        if made == games {
            break;
        }
        if let Some(progress) = progress.as_ref().filter(|_| made % 256 == 0) {
            progress.update(made, || counted(made, "game"));
        }
    }
    drop(progress);
    output.finish()?;
    let mean = moves as f64 / made as f64;
    remark(match games {
        1 => format!("a random game of {}, seed {seed}", counted(best, "move")),
        _ => format!("{games} random games, seed {seed}: {mean:.2} moves on average, {best} at most"),
    });
    Ok(Status::Success)
}
