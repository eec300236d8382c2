//! The commands of peg solitaire.

mod count;
mod files;
mod play;
mod solve;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use morpion::peg::{Board, Game, Hole, Problem, Unsolvable};

use super::status::{Failure, Outcome};
use super::terminal::counted;

#[derive(clap::Subcommand)]
pub enum Command {
    Verify(files::VerifyArgs),
    Convert(files::ConvertArgs),
    Normalize(files::NormalizeArgs),
    Render(files::RenderArgs),
    Solve(solve::Args),
    Count(count::Args),
    Play(play::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Verify(args) => files::verify(&args),
            Self::Convert(args) => files::convert(&args),
            Self::Normalize(args) => files::normalize(&args),
            Self::Render(args) => files::render(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Count(args) => count::run(&args),
            Self::Play(args) => play::run(&args),
        }
    }
}

/// Parses the name of one of `all`.
fn one_of<T: Copy + Send + Sync>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&each| name(each)))
        .try_map(move |text| all.iter().copied().find(|&each| name(each) == text).ok_or("not a known name"))
}

#[derive(clap::Args)]
struct ProblemArgs {
    /// The board
    #[arg(long, value_parser = one_of(&Board::ALL, Board::name), default_value = "english")]
    board: Board,
    /// The hole that is empty at first
    #[arg(long, value_name = "HOLE", default_value = "d4")]
    start: Hole,
    /// The hole for the last peg [default: the start on the English board, any on the French]
    #[arg(long, value_name = "HOLE")]
    finish: Option<Hole>,
}

impl ProblemArgs {
    /// The problem, or the proof that it has no solution.
    fn problem(&self) -> Result<Result<Problem, String>, Failure> {
        match Problem::new(self.board, self.start, self.finish) {
            Ok(problem) => Ok(Ok(problem)),
            Err(Unsolvable::OffBoard(illegal)) => Err(Failure::new(illegal)),
            Err(proof) => Ok(Err(proof.to_string())),
        }
    }
}

/// Such as "English game from d4: 31 jumps in 18 moves, 1 peg left on d4".
fn describe(game: &Game) -> String {
    let (jumps, moves) = (counted(game.jumps().len(), "jump"), counted(game.moves().count(), "move"));
    let left = match (game.pegs().count(), game.last_hole()) {
        (1, Some(hole)) => format!("1 peg left on {hole}"),
        (pegs, Some(hole)) => format!("{pegs} pegs left, the last jump to {hole}"),
        (pegs, None) => format!("{pegs} pegs left"),
    };
    format!("{} game from {}: {jumps} in {moves}, {left}", game.board(), game.start())
}
