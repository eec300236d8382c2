//! The colouring, the two solvers and the counts of peg solitaire.

use std::collections::{BTreeSet, HashSet};

use morpion::peg::{self, Board, Game, Hole, Holes, Outlook, Problem, Unsolvable, Winning};

use crate::TWO_THREADS;

fn central() -> Problem {
    Problem::new(Board::English, Hole::CENTRE, None).unwrap()
}

/// The least image of a problem.
fn up_to_symmetry(start: Hole, finish: Hole) -> (Hole, Hole) {
    start.images().into_iter().zip(finish.images()).min().unwrap()
}

/// Solves whatever the colouring allows, in every orientation, and lists it up to symmetry.
fn solve_all(board: Board) -> BTreeSet<(Hole, Hole)> {
    let mut solved = BTreeSet::new();
    for start in board.holes().iter() {
        for finish in board.holes().iter().map(Some).chain([None]) {
            let Ok(problem) = Problem::new(board, start, finish) else { continue };
            let solution = problem.solve().unwrap();
            let last = solution.last_hole().unwrap();
            assert_eq!((solution.start(), solution.pegs()), (start, finish.unwrap_or(last).into()));
            solved.insert(up_to_symmetry(start, last));
        }
    }
    solved
}

#[test]
fn all_21_english_problems_are_solved() {
    assert_eq!(solve_all(Board::English).len(), 21);
}

#[test]
fn all_10_french_problems_are_solved() {
    let published = "c1-e1 c1-b4 c1-e4 c1-e7 d2-a3 d2-d3 d2-d6 d3-d2 d3-a5 d3-d5".split(' ');
    let published = published.map(|pair| up_to_symmetry(pair[..2].parse().unwrap(), pair[3..].parse().unwrap()));
    assert_eq!(solve_all(Board::French), published.collect());
}

#[test]
fn the_french_centre_start_is_refuted() {
    let refutation = Problem::new(Board::French, Hole::CENTRE, None);
    assert!(matches!(refutation, Err(Unsolvable::Colouring { allowed, .. }) if allowed.count() == 0));
}

fn can_win(game: &mut Game, lost: &mut HashSet<Holes>) -> bool {
    game.pegs() == Hole::CENTRE.into()
        || lost.insert(game.pegs())
            && game.legal_jumps().into_iter().any(|jump| {
                game.play(jump).unwrap();
                let wins = can_win(game, lost);
                game.undo();
                wins
            })
}

#[test]
fn the_outlook_agrees_with_plain_backtracking() {
    let (problem, mut random) = (central(), fastrand::Rng::with_seed(1));
    let mut outcomes = BTreeSet::new();
    for _ in 0..60 {
        let mut game = problem.solve().unwrap();
        (0..random.usize(6..15)).for_each(|_| _ = game.undo());
        game.play(random.choice(game.legal_jumps()).unwrap()).unwrap();
        let wins = can_win(&mut game, &mut HashSet::new());
        outcomes.insert(wins);
        match problem.outlook(&game) {
            Outlook::Won(jumps) => jumps.into_iter().for_each(|jump| game.play(jump).unwrap()),
            outlook => assert_eq!(outlook, Outlook::Lost),
        }
        assert_eq!(problem.is_solved_by(&game), wins);
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn evolution_repeats_from_its_seed_and_its_winner_plays_greedily() {
    let mut fitnesses = Vec::new();
    let run = peg::evolve(&central(), 104, 2000, |run| fitnesses.push(run.fitness));
    assert_eq!(run, peg::evolve(&central(), 104, 2000, |_| {}));
    assert!(fitnesses.is_sorted() && fitnesses.len() == run.generations as usize);
    assert_eq!((run.fitness, run.game.pegs()), (33, Hole::CENTRE.into()));
    assert!(Board::English.holes().iter().all(|hole| (1..=10).contains(&run.weights.of(hole))));

    let mut game = central().opening();
    for &jump in run.game.jumps() {
        let weight_after = |jump| {
            let mut after = game.clone();
            after.play(jump).unwrap();
            after.pegs().iter().map(|hole| u32::from(run.weights.of(hole))).sum::<u32>()
        };
        assert_eq!(game.legal_jumps().into_iter().map(weight_after).max(), Some(weight_after(jump)));
        game.play(jump).unwrap();
    }
}

#[test]
fn fitness_is_the_number_of_holes_that_agree_with_the_goal() {
    for seed in 0..20 {
        let run = peg::evolve(&central(), seed, 1, |_| {});
        let agrees = |&hole: &Hole| run.game.pegs().contains(hole) == (hole == Hole::CENTRE);
        assert_eq!(run.fitness, Board::English.holes().iter().filter(agrees).count());
    }
}

/// The figures are from OEIS A112737 and A112738, and from George Bell, arXiv:0903.3696.
#[test]
fn the_counts_are_the_published_ones() {
    let reachable: Vec<usize> = peg::reachable(TWO_THREADS).collect();
    assert_eq!(reachable[..8], [1, 1, 2, 8, 39, 171, 719, 2757]);
    assert_eq!(reachable.iter().sum::<usize>(), 23_475_688);

    let winning = Winning::find(TWO_THREADS);
    assert_eq!(winning.counts()[..8], [1, 1, 2, 8, 38, 164, 635, 2089]);
    assert_eq!(winning.counts().iter().sum::<usize>(), 1_679_072);
    assert_eq!(winning.solutions(), 40_861_647_040_079_968);
}
