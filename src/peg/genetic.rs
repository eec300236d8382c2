//! The solver that evolves a weight for each hole.

use std::cmp::Reverse;

use super::{Board, Game, Hole, Holes, Jump, Problem};

const WEIGHTS: std::ops::RangeInclusive<u8> = 1..=10;
const POPULATION: usize = 200;
/// A parent is the fittest of so many candidates, drawn at random.
const TOURNAMENT: usize = 3;
/// The most weights of a child that are drawn anew.
const MUTATIONS: usize = 3;
/// A population is replaced after so many generations without a fitter candidate.
const PATIENCE: u32 = 40;

/// A weight from 1 to 10 for each hole. It plays the jump after which the occupied holes weigh most.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weights([u8; 64]);

/// The state of an [`evolve`] run.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Evolution {
    /// The generations so far, over all populations.
    pub generations: u32,
    /// The populations so far.
    pub populations: u32,
    /// The fittest candidate so far.
    pub weights: Weights,
    /// The number of holes that agree with the goal at the end of its game.
    pub fitness: usize,
    /// Its game, which solves the problem only if every hole agrees.
    pub game: Game,
}

impl Weights {
    /// The weight of a hole.
    pub fn of(&self, hole: Hole) -> u8 {
        self.0[hole.index()]
    }

    /// Plays until no jump is left, and returns the pegs. Of equally good jumps it takes the first by rows.
    fn play_out(&self, board: Board, mut pegs: Holes, mut record: impl FnMut(Jump)) -> Holes {
        loop {
            let mut best = None;
            pegs.for_each_jump(board, |jump| {
                let gain = i32::from(self.of(jump.to)) - i32::from(self.of(jump.from) + self.of(jump.middle()));
                best = best.max(Some((gain, Reverse(jump))));
            });
            let Some((_, Reverse(jump))) = best else { return pegs };
            record(jump);
            pegs = pegs ^ jump.holes();
        }
    }
}

/// Breeds weights until they solve `problem`, or for `generations` (at least one). `progress` sees each generation.
///
/// The same seed gives the same result. Check it with [`Problem::is_solved_by`]: evolution may fail.
pub fn evolve(problem: &Problem, seed: u64, generations: u32, mut progress: impl FnMut(&Evolution)) -> Evolution {
    let opening = problem.opening();
    let board = opening.board();
    let holes: Vec<Hole> = board.holes().iter().collect();
    let rate = |weights: Weights| {
        let end = weights.play_out(board, opening.pegs(), |_| {});
        let wrong = if (end & problem.finishes()).count() > 0 { end.count() - 1 } else { end.count() + 1 };
        (holes.len() - wrong, weights)
    };

    let mut rng = fastrand::Rng::with_seed(seed);
    let mut run =
        Evolution { generations: 0, populations: 0, weights: Weights([1; 64]), fitness: 0, game: problem.opening() };
    let mut population: Vec<(usize, Weights)> = Vec::new();
    let (mut record, mut stalled) = (0, PATIENCE);
    loop {
        population = if stalled == PATIENCE {
            (record, run.populations) = (0, run.populations + 1);
            (0..POPULATION).map(|_| rate(Weights(std::array::from_fn(|_| rng.u8(WEIGHTS))))).collect()
        } else {
            (0..POPULATION).map(|_| rate(breed(&population, &holes, &mut rng))).collect()
        };
        stalled += 1;
        for &(fitness, weights) in &population {
            if fitness > record {
                (record, stalled) = (fitness, 0);
            }
            if fitness > run.fitness {
                (run.fitness, run.weights, run.game) = (fitness, weights, problem.opening());
                weights.play_out(board, opening.pegs(), |jump| run.game.push(jump));
            }
        }
        run.generations += 1;
        progress(&run);
        if run.fitness == holes.len() || run.generations >= generations {
            return run;
        }
    }
}

/// A child with the upper holes of one parent and the lower holes of another, and a few new weights.
fn breed(population: &[(usize, Weights)], holes: &[Hole], rng: &mut fastrand::Rng) -> Weights {
    // `Rng::usize` draws differently on 32-bit machines.
    let mut below = |bound: usize| rng.u32(..bound as u32) as usize;
    let mut parent = || {
        let entrants: [_; TOURNAMENT] = std::array::from_fn(|_| &population[below(population.len())]);
        entrants.into_iter().fold(entrants[0], |best, entrant| if entrant.0 > best.0 { entrant } else { best }).1
    };
    let (mut child, other) = (parent(), parent());
    let cut = holes[below(holes.len())].index();
    child.0[cut..].copy_from_slice(&other.0[cut..]);
    for _ in 0..=below(MUTATIONS) {
        child.0[holes[below(holes.len())].index()] = WEIGHTS.start() + below(WEIGHTS.len()) as u8;
    }
    child
}
