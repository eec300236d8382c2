//! The least legal order of a game's moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use crate::rules::{Bounds, Move, Point};
use crate::verify::Game;

/// Stands for no move: a point of the start, or the end of a list.
const NONE: u32 = u32::MAX;

/// Which moves wait for which. It is the same under every symmetry.
pub(super) struct Dependencies {
    /// For each move, how many of its points earlier moves add.
    waits_for: Vec<u8>,
    /// For each move, the head of its list in `links` of the moves that use its point.
    first_user: Vec<u32>,
    /// Four links for each move, one for each point that it uses, so that link `n` belongs to move `n / 4`.
    links: Vec<u32>,
}

impl Dependencies {
    pub fn of(game: &Game, bounds: Bounds) -> Self {
        // A table is several times faster than a map, but a long thin game would leave it nearly empty.
        let width = bounds.width();
        if width * bounds.height() <= 4096 + 16 * game.score() as u64 {
            let mut table = vec![NONE; (width * bounds.height()) as usize];
            let cell =
                |point: Point| (point.y - bounds.min.y) as usize * width as usize + (point.x - bounds.min.x) as usize;
            game.moves().iter().zip(0..).for_each(|(mv, index)| table[cell(mv.point)] = index);
            Self::with_lookup(game, |point| table[cell(point)])
        } else {
            let map: HashMap<Point, u32> = game.moves().iter().map(|mv| mv.point).zip(0..).collect();
            Self::with_lookup(game, |point| map.get(&point).copied().unwrap_or(NONE))
        }
    }

    fn with_lookup(game: &Game, move_adding: impl Fn(Point) -> u32) -> Self {
        let count = game.score();
        // The extra head takes the links of the start's points, which saves an unpredictable branch.
        let mut graph =
            Self { waits_for: vec![0; count], first_user: vec![NONE; count + 1], links: vec![NONE; 4 * count] };
        for (index, mv) in game.moves().iter().enumerate() {
            let line = mv.line();
            for other in 0..game.variant().length.segments() {
                let maker = move_adding(line.point(other + u8::from(other >= mv.index)));
                let link = 4 * index + usize::from(other);
                graph.links[link] = std::mem::replace(&mut graph.first_user[(maker as usize).min(count)], link as u32);
                graph.waits_for[index] += u8::from(maker != NONE);
            }
        }
        graph
    }

    /// The moves that need only the start.
    pub fn openers(&self) -> impl Iterator<Item = usize> {
        self.waits_for.iter().enumerate().filter(|&(_, &count)| count == 0).map(|(index, _)| index)
    }
}

/// A move's place in the standard order, and its index in the game, in one number that sorts as the move does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(u128);

impl Ranked {
    fn new(mv: Move, index: usize) -> Self {
        let unsigned = |coordinate: i32| u128::from(coordinate as u32 ^ 1 << 31);
        let rest = (mv.direction as u128) << 8 | u128::from(!mv.index);
        Self(unsigned(mv.point.x) << 96 | unsigned(mv.point.y) << 64 | rest << 32 | index as u128)
    }

    /// The move alone, to compare images under different symmetries.
    pub fn rank(self) -> u128 {
        self.0 >> 32
    }

    pub fn index(self) -> usize {
        self.0 as u32 as usize
    }
}

/// The images of a game's moves, always the least one whose other points exist.
pub(super) struct LeastOrder<'a, F> {
    moves: &'a [Move],
    graph: &'a Dependencies,
    pub image: F,
    waits_for: Vec<u8>,
    ready: BinaryHeap<Reverse<Ranked>>,
}

impl<'a, F: Fn(Move) -> Move> LeastOrder<'a, F> {
    pub fn new(moves: &'a [Move], graph: &'a Dependencies, openers: &[usize], image: F) -> Self {
        let mut ready = Vec::with_capacity(openers.len() + 16);
        ready.extend(openers.iter().map(|&index| Reverse(Ranked::new(image(moves[index]), index))));
        Self { moves, graph, image, waits_for: graph.waits_for.clone(), ready: ready.into() }
    }

    pub fn peek(&self) -> Option<Ranked> {
        self.ready.peek().map(|least| least.0)
    }
}

impl<F: Fn(Move) -> Move> Iterator for LeastOrder<'_, F> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let played = self.ready.pop()?.0.index();
        let mut link = self.graph.first_user[played];
        while link != NONE {
            let user = link as usize / 4;
            self.waits_for[user] -= 1;
            if self.waits_for[user] == 0 {
                self.ready.push(Reverse(Ranked::new((self.image)(self.moves[user]), user)));
            }
            link = self.graph.links[link as usize];
        }
        Some(played)
    }
}
