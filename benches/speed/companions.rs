//! Peg solitaire and Hexplore.

use std::collections::BTreeSet;
use std::num::NonZero;
use std::time::Instant;

use morpion::hexplore::{Size, Tally};
use morpion::peg::{self, Board, Hole, Problem, Winning};

use crate::harness::{Bench, Section, note, peak_memory, report, time, time_command};

pub const SECTIONS: &[Section] = &[
    Section { name: "peg", is_long: false, run: peg_solitaire },
    Section { name: "hexplore", is_long: false, run: hexplore },
];

fn cores() -> NonZero<usize> {
    std::thread::available_parallelism().unwrap()
}

fn peg_solitaire(bench: &mut Bench) {
    let central = Problem::new(Board::English, Hole::CENTRE, None).unwrap();
    let solve = |problem: &Problem| time(|| assert!(problem.is_solved_by(&problem.solve().unwrap())));
    report("solve the central game", solve(&central), None);
    report("`peg solve`, whole process", time_command(bench.ours(&["peg", "solve"]), 0), None);
    for board in Board::ALL {
        let problems = distinct_problems(board);
        let slowest = problems.iter().map(solve).max().unwrap();
        report(&format!("solve the slowest of the {} {board} problems", problems.len()), slowest, None);
    }

    let winning = time(|| assert_eq!(Winning::find(cores()).counts().iter().sum::<usize>(), 1_679_072));
    report("find the 1,679,072 winning positions", winning, None);
    let count = bench.ours(&["peg", "count"]);
    if let Some(memory) = peak_memory(&count) {
        note("`peg count`, peak memory", format_args!("{memory:.0} MiB"));
    }
    report("`peg count`, whole process", time_command(count, 0), None);

    let began = Instant::now();
    let mut runs: Vec<_> = (0..20).map(|_| peg::evolve(&central, bench.random.u64(..), 10_000, |_| {})).collect();
    report("evolve weights for the central game, mean of 20 seeds", began.elapsed() / 20, None);
    runs.sort_by_key(|run| run.generations);
    let solved = runs.iter().filter(|run| central.is_solved_by(&run.game)).count();
    let (median, most) = (runs[10].generations, runs[19].generations);
    note("  solved within 10,000 generations", format_args!("{solved} of 20; median {median}, most {most}"));
}

/// What the colouring allows, up to symmetry.
fn distinct_problems(board: Board) -> Vec<Problem> {
    let from = |start: Hole| {
        let finishes = peg::possible_finishes(board, start).iter();
        finishes.map(move |finish| start.images().into_iter().zip(finish.images()).min().unwrap())
    };
    let pairs: BTreeSet<(Hole, Hole)> = board.holes().iter().flat_map(from).collect();
    pairs.into_iter().map(|(start, finish)| Problem::new(board, start, Some(finish)).unwrap()).collect()
}

fn hexplore(bench: &mut Bench) {
    for (size, games) in [(Size::STANDARD, 20_000), (Size::new(26).unwrap(), 200)] {
        let began = Instant::now();
        let tally = Tally::play(size, bench.random.u64(..), games.into(), NonZero::<usize>::MIN, || {});
        report(&format!("play a game of {size} on one core, mean of {games}"), began.elapsed() / games, None);
        note("  probes", format_args!("{:.2} ± {:.2}", tally.mean(), tally.standard_error()));
        note("  won within 40", format_args!("{:.1}%", 100.0 * tally.share_within_limit()));
    }
}
