//! `morpion peg solve`.

use std::path::PathBuf;

use morpion::peg::{self, Evolution, Notation, Problem};

use super::{ProblemArgs, describe};
use crate::cli::output::{Output, refuse_picture_name};
use crate::cli::progress::Progress;
use crate::cli::status::{Failure, Outcome, Status};
use crate::cli::terminal::{counted, remark};

const DEFAULT_SEED: u64 = 1;
const DEFAULT_GENERATIONS: u32 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    /// A beam search, which solves every problem that has a solution
    Search,
    /// Evolve a weight for each hole, and play greedily by the weights
    Genetic,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  morpion peg solve\n  morpion peg solve --board french --start c1 --finish e7\n  \
                        morpion peg solve --method genetic --seed 7")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// The solver
    #[arg(long, value_enum, default_value = "search")]
    method: Method,
    /// The seed of the genetic solver [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop the genetic solver after so many generations [default: 10000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    generations: Option<u32>,
    /// Write the solution to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Outcome {
    if args.method == Method::Search && (args.seed.is_some() || args.generations.is_some()) {
        return Err(Failure::new("`--seed` and `--generations` need `--method genetic`"));
    }
    refuse_picture_name(args.output.as_deref())?;
    let problem = match args.problem.problem()? {
        Ok(problem) => problem,
        Err(proof) => return Output::save(None, proof + "\n").map(|()| Status::Faults),
    };
    let (game, comments) = match args.method {
        Method::Search => (problem.solve().ok_or_else(|| Failure::new("the search gave up"))?, Vec::new()),
        Method::Genetic => evolve(args, &problem),
    };
    let text = peg::write(&game, Notation::Algebraic, &comments);
    if problem.is_solved_by(&game) {
        Output::save(args.output.as_deref(), text)?;
        remark(format_args!("solved: {}", describe(&game)));
        return Ok(Status::Success);
    }
    // Only a solution may replace a file.
    Output::save(None, text)?;
    remark(format_args!("not solved: {}; try another `--seed` or more `--generations`", describe(&game)));
    Ok(Status::Faults)
}

/// The fittest game, and an account of the run with the winner's weights.
fn evolve(args: &Args, problem: &Problem) -> (peg::Game, Vec<String>) {
    let (seed, generations) = (args.seed.unwrap_or(DEFAULT_SEED), args.generations.unwrap_or(DEFAULT_GENERATIONS));
    let board = args.problem.board;
    let state = |run: &Evolution| {
        let (generations, populations) =
            (counted(run.generations, "generation"), counted(run.populations, "population"));
        let pegs = counted(run.game.pegs().count(), "peg");
        format!("{generations} in {populations}, fitness {} of {}, {pegs} left", run.fitness, board.holes().count())
    };
    let progress = Progress::new(Some(generations.into()));
    let run = peg::evolve(problem, seed, generations, |run| progress.update(run.generations.into(), || state(run)));
    let outcome = if problem.is_solved_by(&run.game) { "solved" } else { "NOT solved" };
    let weights = peg::diagram(board, |hole| format!("{:>2}", run.weights.of(hole)));
    let account = format!("{outcome} by evolution from seed {seed}: {}\nThe winner's weights:\n{weights}", state(&run));
    (run.game, account.lines().map(str::to_owned).collect())
}
