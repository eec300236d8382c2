//! The least legal order of a game's moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use crate::rules::{Direction, Move, Point};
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
    pub fn of(game: &Game) -> Self {
        // A table is several times faster than a map, but a long thin game would leave it nearly empty.
        let bounds = game.bounds();
        let (width, cells) = (bounds.width() as i64, bounds.width() * bounds.height());
        let cell = |point: Point| i64::from(point.y - bounds.min.y) * width + i64::from(point.x - bounds.min.x);
        if cells <= 4096 + 16 * game.score() as u64 {
            let mut table = vec![NONE; cells as usize];
            game.moves().iter().zip(0..).for_each(|(mv, index)| table[cell(mv.point) as usize] = index);
            Self::with_lookup(game, cell, |cell| table[cell as usize])
        } else {
            let map: HashMap<i64, u32> = game.moves().iter().map(|mv| cell(mv.point)).zip(0..).collect();
            Self::with_lookup(game, cell, |cell| map.get(&cell).copied().unwrap_or(NONE))
        }
    }

    /// `cell` numbers the points row by row, and `move_adding` looks such a number up.
    fn with_lookup(game: &Game, cell: impl Fn(Point) -> i64, move_adding: impl Fn(i64) -> u32) -> Self {
        /// For each index of the new point, the steps to the line's other points.
        const STEPS: [[i64; 4]; 5] = [[1, 2, 3, 4], [-1, 1, 2, 3], [-2, -1, 1, 2], [-3, -2, -1, 1], [-4, -3, -2, -1]];
        let (count, others) = (game.score(), usize::from(game.variant().length.segments()));
        let strides = Direction::ALL.map(|direction| cell(direction.step()) - cell(Point::default()));
        // The extra head takes the links of the start's points, which saves an unpredictable branch.
        let mut graph =
            Self { waits_for: vec![0; count], first_user: vec![NONE; count + 1], links: vec![NONE; 4 * count] };
        let rows = game.moves().iter().zip(&mut graph.waits_for).zip(graph.links.as_chunks_mut::<4>().0);
        for (((mv, waits_for), links), first_link) in rows.zip((0..).step_by(4)) {
            let (own, stride, steps) = (cell(mv.point), strides[mv.direction as usize], &STEPS[usize::from(mv.index)]);
            let mut makers = 0;
            for other in (0..4).filter(|&other| other < others) {
                let maker = move_adding(own + stride * steps[other]);
                let head = &mut graph.first_user[(maker as usize).min(count)];
                links[other] = std::mem::replace(head, first_link + other as u32);
                makers += u8::from(maker != NONE);
            }
            *waits_for = makers;
        }
        graph
    }

    /// The moves that need only the start.
    pub fn openers(&self) -> impl Iterator<Item = usize> {
        self.waits_for.iter().enumerate().filter(|&(_, &count)| count == 0).map(|(index, _)| index)
    }
}

/// The images of a game's moves, always the least one whose other points exist.
pub(super) struct LeastOrder<'a, F> {
    moves: &'a [Move],
    graph: &'a Dependencies,
    image: F,
    waits_for: Vec<u8>,
    /// No two moves add one point, so the image's point alone orders them. The index of the move is in the low bits.
    ready: BinaryHeap<Reverse<u128>>,
}

impl<'a, F: Fn(Move) -> Move> LeastOrder<'a, F> {
    pub fn new(moves: &'a [Move], graph: &'a Dependencies, openers: &[usize], image: F) -> Self {
        let ready = BinaryHeap::with_capacity(openers.len() + 16);
        let mut order = Self { moves, graph, image, waits_for: graph.waits_for.clone(), ready };
        openers.iter().for_each(|&index| order.make_ready(index));
        order
    }

    #[inline(always)]
    fn make_ready(&mut self, index: usize) {
        let (point, unsigned) = (self.image_of(index).point, |coordinate: i32| u128::from(coordinate as u32 ^ 1 << 31));
        self.ready.push(Reverse(unsigned(point.x) << 96 | unsigned(point.y) << 64 | index as u128));
    }

    #[inline(always)]
    pub fn image_of(&self, index: usize) -> Move {
        (self.image)(self.moves[index])
    }

    /// The image of the next move.
    pub fn peek(&self) -> Option<Move> {
        self.ready.peek().map(|least| self.image_of(least.0 as usize))
    }
}

impl<F: Fn(Move) -> Move> Iterator for LeastOrder<'_, F> {
    /// The move's index in the game.
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let played = self.ready.pop()?.0 as usize;
        let mut link = self.graph.first_user[played];
        while link != NONE {
            let user = link as usize / 4;
            self.waits_for[user] -= 1;
            if self.waits_for[user] == 0 {
                self.make_ready(user);
            }
            link = self.graph.links[link as usize];
        }
        Some(played)
    }
}
