//! Choosing a line for each numbered point, so that no two conflict.

use std::ops::{ControlFlow, Range};

use foldhash::HashMap;

use crate::rules::{Direction, Line, Move, Point, Start, Variant};

/// The steps that one search may take: about a tenth of a second. A record takes under a million.
const MOST_STEPS: u64 = 40_000_000;

/// The lines that each move could have drawn, and which of them exclude each other.
pub(super) struct Puzzle {
    /// All candidates, with the index of their move.
    choices: Vec<(usize, Move)>,
    /// The candidates of each move.
    of_move: Vec<Range<usize>>,
    rivals: Vec<Vec<usize>>,
}

impl Puzzle {
    /// `points` are the new points in the order of play, in the start's frame.
    pub fn new(variant: Variant, start: &Start, points: &[Point]) -> Self {
        let marks = start.points().iter().map(|&point| (point, 0));
        let numbers: HashMap<Point, usize> = marks.chain(points.iter().copied().zip(1..)).collect();
        let (mut choices, mut of_move) = (Vec::new(), Vec::new());
        for (earlier, &point) in points.iter().enumerate() {
            let exists = |point| numbers.get(&point).is_some_and(|&number| number <= earlier);
            let through = |direction| (0..variant.length.points()).map(move |index| Move { point, direction, index });
            let first = choices.len();
            let supported =
                Direction::ALL.into_iter().flat_map(through).filter(|mv| mv.supports(variant.length).all(exists));
            choices.extend(supported.map(|mv| (earlier, mv)));
            of_move.push(first..choices.len());
        }
        // Only the highest number of a line can be its new point, so a line is a candidate once at most.
        let by_line: HashMap<Line, usize> = choices.iter().map(|(_, mv)| mv.line()).zip(0..).collect();
        let reach = i32::from(variant.reach());
        let rivals_of = |&(_, mv): &(usize, Move)| {
            let shifted = |steps| Line { first: mv.line().first + mv.direction.step() * steps, ..mv.line() };
            (-reach..=reach).filter_map(|steps| by_line.get(&shifted(steps)).copied()).collect()
        };
        Self { rivals: choices.iter().map(rivals_of).collect(), choices, of_move }
    }

    /// The lines that the move at `index` could draw, were there no others.
    pub fn candidates(&self, index: usize) -> impl Iterator<Item = Move> {
        self.choices[self.of_move[index].clone()].iter().map(|&(_, mv)| mv)
    }

    /// Visits each way to give lines to the first `count` moves. Says whether it came to the end of them.
    pub fn solve(&self, count: usize, mut visit: impl FnMut(Vec<Move>) -> ControlFlow<()>) -> bool {
        let open: Vec<usize> = self.of_move[..count].iter().map(Range::len).collect();
        let forced = (0..count).filter(|&index| open[index] <= 1).collect();
        let mut search = Search {
            puzzle: self,
            chosen: vec![None; count],
            blocks: vec![0; self.choices.len()],
            open,
            forced,
            steps: 0,
        };
        // For each move decided so far, the candidates that are still to be tried.
        let mut path: Vec<(usize, Range<usize>)> = Vec::new();
        while search.steps < MOST_STEPS {
            match search.tightest() {
                Some(index) => path.push((index, self.of_move[index].clone())),
                None if visit(search.moves()).is_break() => return false,
                None => {}
            }
            loop {
                let Some((index, untried)) = path.last_mut() else { return true };
                search.release(*index);
                if let Some(choice) = untried.find(|&choice| search.blocks[choice] == 0) {
                    search.choose(*index, choice);
                    break;
                }
                path.pop();
            }
        }
        false
    }
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    chosen: Vec<Option<usize>>,
    /// How many chosen lines exclude each candidate.
    blocks: Vec<u8>,
    /// How many candidates each move has left.
    open: Vec<usize>,
    /// Moves that may have one candidate or none, which saves looking at all moves.
    forced: Vec<usize>,
    steps: u64,
}

impl Search<'_> {
    /// The undecided move with the fewest candidates.
    fn tightest(&mut self) -> Option<usize> {
        while let Some(index) = self.forced.pop() {
            if self.chosen[index].is_none() && self.open[index] <= 1 {
                return Some(index);
            }
        }
        self.steps += self.chosen.len() as u64;
        (0..self.chosen.len()).filter(|&index| self.chosen[index].is_none()).min_by_key(|&index| self.open[index])
    }

    fn choose(&mut self, index: usize, choice: usize) {
        self.chosen[index] = Some(choice);
        self.steps += 16;
        for &rival in &self.puzzle.rivals[choice] {
            self.blocks[rival] += 1;
            let owner = self.puzzle.choices[rival].0;
            if let Some(open) = self.open.get_mut(owner).filter(|_| self.blocks[rival] == 1) {
                *open -= 1;
                self.forced.extend((*open <= 1).then_some(owner));
            }
        }
    }

    fn release(&mut self, index: usize) {
        for &rival in self.chosen[index].take().iter().flat_map(|&choice| &self.puzzle.rivals[choice]) {
            self.blocks[rival] -= 1;
            if let Some(open) = self.open.get_mut(self.puzzle.choices[rival].0) {
                *open += usize::from(self.blocks[rival] == 0);
            }
        }
    }

    fn moves(&self) -> Vec<Move> {
        self.chosen.iter().flatten().map(|&choice| self.puzzle.choices[choice].1).collect()
    }
}
