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
#[command(defer = true)]
pub enum Command {
    /// Say whether games are legal, and explain the first fault of each
    ///
    /// Reads six notations, and takes the starting hole from the first jump. In a folder, reads the .peg files and the
    /// .txt files that hold a jump.
    Verify(files::VerifyArgs),
    /// Write a game in another notation, with its comments
    Convert(files::ConvertArgs),
    /// Write a game in standard form, which is the same for every turn, reflection and order of independent jumps
    ///
    /// The standard form is in algebraic notation and has no comments, so that equal games give equal bytes.
    Normalize(files::NormalizeArgs),
    /// Draw a game: a strip of positions as text, PNG or SVG, or an animated GIF
    ///
    /// The extension of -o picks the format.
    Render(files::RenderArgs),
    /// Write a solution, or prove by the colouring that there is none
    ///
    /// The exit status is 1 if there is no solution, or if the genetic solver ends without one.
    Solve(solve::Args),
    /// Count the positions and the solutions of the English central game
    Count(count::Args),
    /// Play at a prompt, with undo, redo and hints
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
