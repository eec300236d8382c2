//! `morpion peg play`.

use std::path::PathBuf;

use morpion::peg::{self, Game, Jump, Notation, Outlook, Problem};

use super::{ProblemArgs, describe};
use crate::cli::companion::Prompt;
use crate::cli::output::Output;
use crate::cli::status::{Failure, Outcome, Status};

const HELP: &str = "Type a move such as d2-d4 or d7-d5-f5, or: undo, redo, hint, jumps, help, quit.";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// Save the game to this file when it ends
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

struct Table {
    /// Or the proof that it has no solution, which is no reason not to play.
    problem: Result<Problem, String>,
    game: Game,
    /// The jumps that were taken back, the latest last.
    undone: Vec<Jump>,
}

pub fn run(args: &Args) -> Outcome {
    let game = Game::new(args.problem.board, args.problem.start).map_err(Failure::new)?;
    let mut table = Table { problem: args.problem.problem()?, game, undone: Vec::new() };
    let mut prompt = Prompt::new(args.output.as_deref())?;
    let goal = table.problem.as_ref().map_or_else(
        |_| "This problem has no solution (`hint` says why). Leave as few pegs as you can.".to_owned(),
        |problem| format!("Leave one peg, on {}.", problem.finishes()),
    );
    prompt.say(format!("{goal}\n{HELP}\n{}", table.position()))?;
    while !table.is_solved()
        && let Some(line) = prompt.ask()?
    {
        prompt.say(table.answer(&line))?;
    }
    prompt.say(describe(&table.game))?;
    if let Some(path) = args.output.as_deref().filter(|_| !table.game.jumps().is_empty()) {
        Output::save(Some(path), peg::write(&table.game, Notation::Algebraic, &[]))?;
    }
    Ok(Status::Success)
}

impl Table {
    fn is_solved(&self) -> bool {
        self.problem.as_ref().is_ok_and(|problem| problem.is_solved_by(&self.game))
    }

    fn position(&self) -> String {
        let state = match self.game.pegs().count() {
            _ if self.is_solved() => "Solved!".to_owned(),
            1 => "One peg is left, but in the wrong hole.".to_owned(),
            pegs if self.game.legal_jumps().is_empty() => format!("{pegs} pegs, and no jump is left."),
            pegs => format!("{pegs} pegs."),
        };
        format!("\n{}{state}", self.game.diagram())
    }

    fn answer(&mut self, line: &str) -> String {
        let changed = match line {
            "" => Ok(()),
            "undo" | "u" => {
                self.game.undo().map(|jump| self.undone.push(jump)).ok_or("There is nothing to undo.".into())
            }
            "redo" | "r" => match self.undone.pop() {
                Some(jump) => self.play(&[jump]),
                None => Err("There is nothing to redo.".into()),
            },
            "hint" | "h" => return self.hint(),
            "jumps" | "j" => return self.game.legal_jumps().iter().map(Jump::to_string).collect::<Vec<_>>().join(" "),
            _ => match peg::parse_move(line) {
                Some(jumps) => self.play(&jumps).map(|()| self.undone.clear()),
                None => Err(HELP.into()),
            },
        };
        changed.map_or_else(|refusal| refusal, |()| self.position())
    }

    /// Makes all of the jumps, or none.
    fn play(&mut self, jumps: &[Jump]) -> Result<(), String> {
        let mut game = self.game.clone();
        jumps.iter().try_for_each(|&jump| game.play(jump).map_err(|illegal| format!("{jump}: {illegal}.")))?;
        self.game = game;
        Ok(())
    }

    fn hint(&self) -> String {
        match self.problem.as_ref().map(|problem| problem.outlook(&self.game)) {
            Err(proof) => format!("There is {proof}."),
            Ok(Outlook::Won(jumps)) => {
                jumps.iter().take(1).map(|jump| format!("{jump} leads to a solution.")).collect()
            }
            Ok(Outlook::Lost) => "This position cannot be solved. Undo a jump.".to_owned(),
            Ok(Outlook::Unknown) => {
                "No solution was found from here, and there is probably none. Undo a jump.".to_owned()
            }
        }
    }
}
