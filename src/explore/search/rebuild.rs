//! One iteration of the search: drop some moves of a game with all that rests on them, and play on to the end.

use fastrand::Rng;

use crate::explore::draw;
use crate::rules::{Board, Move, Point};

/// A game on its board.
#[derive(Debug, Clone)]
pub(super) struct Position {
    board: Board,
    pub moves: Vec<Move>,
    /// A hash of the set of points.
    pub shape: u64,
}

impl Position {
    #[inline(always)]
    fn play(&mut self, mv: Move) {
        self.board.play_unchecked(mv);
        self.moves.push(mv);
        self.shape ^= hash(mv.point);
    }
}

#[inline(always)]
fn hash(point: Point) -> u64 {
    let packed = u64::from(point.x as u32) << 32 | u64::from(point.y as u32);
    let mixed = (packed ^ 0x2545_F491_4F6C_DD1D).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

/// How much a legal move is wanted when a game is rebuilt, the most wanted first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rank {
    /// The old game has it.
    OldMove,
    /// It gives a point of the old game another line, so that what rested on the point can be played again.
    OldPoint,
    New,
    /// It was dropped on purpose.
    Dropped,
}

/// The move that added each point of a game. The table wraps round, which can only blur a preference.
#[derive(Debug, Clone)]
struct Memory([u8; 4096]);

impl Memory {
    #[inline(always)]
    fn cell(mv: Move) -> usize {
        ((mv.point.x & 63) << 6 | mv.point.y & 63) as usize
    }

    #[inline(always)]
    fn tag(mv: Move) -> u8 {
        1 + mv.direction as u8 * 8 + mv.index
    }

    fn learn(&mut self, moves: &[Move]) {
        self.0.fill(0);
        moves.iter().for_each(|&mv| self.0[Self::cell(mv)] = Self::tag(mv));
    }

    #[inline(always)]
    fn rank(&self, mv: Move) -> Rank {
        match self.0[Self::cell(mv)] {
            0 => Rank::New,
            tag if tag == Self::tag(mv) => Rank::OldMove,
            _ => Rank::OldPoint,
        }
    }
}

/// Makes finished games that differ a little from a parent.
#[derive(Debug, Clone)]
pub(super) struct Rebuilder<'a> {
    /// The position before the moves that may change.
    root: &'a Board,
    most_moves: usize,
    pub parent: Position,
    pub child: Position,
    memory: Memory,
    /// Moves that were legal when they were found, by rank.
    candidates: [Vec<Move>; 4],
}

impl<'a> Rebuilder<'a> {
    /// Some starts allow endless games, which are cut at `most_moves`.
    pub fn new(root: &'a Board, most_moves: usize) -> Self {
        let parent = Position { board: root.clone(), moves: Vec::new(), shape: 0 };
        let (memory, candidates) = (Memory([0; 4096]), Default::default());
        Self { root, most_moves, child: parent.clone(), parent, memory, candidates }
    }

    /// Makes these legal moves the parent.
    pub fn load(&mut self, moves: &[Move]) {
        self.parent.board.clone_from(self.root);
        self.parent.moves.clear();
        self.parent.shape = 0;
        moves.iter().for_each(|&mv| self.parent.play(mv));
        self.memory.learn(moves);
    }

    /// Makes the child the parent.
    pub fn adopt(&mut self) {
        std::mem::swap(&mut self.parent, &mut self.child);
        self.memory.learn(&self.parent.moves);
    }

    /// Makes a child by playing on from the parent's end.
    pub fn finish(&mut self, rng: &mut Rng) {
        self.child.clone_from(&self.parent);
        self.candidates[Rank::New as usize] = self.child.board.legal_moves();
        self.refill(rng);
    }

    /// Makes a child without one to three moves of the parent. Returns false if it could only be the parent again.
    pub fn vary(&mut self, rng: &mut Rng) -> bool {
        let length = self.parent.moves.len() as u32;
        if length == 0 {
            return false;
        }
        let mut dropped = [rng.u32(..length) as usize; 3];
        for more in &mut dropped[1..] {
            if rng.bool() {
                break;
            }
            *more = rng.u32(..length) as usize;
        }
        self.ruin(dropped);
        let Self { child, memory, candidates, .. } = self;
        let rank_of_dropped = if rng.bool() { Rank::Dropped } else { Rank::New };
        let mut has_alternative = false;
        child.board.for_each_move(|mv| {
            let rank = memory.rank(mv);
            has_alternative |= rank != Rank::OldMove;
            candidates[if rank == Rank::OldMove { rank_of_dropped } else { rank } as usize].push(mv);
        });
        if has_alternative {
            // The board lists its moves in any order, and a seed must always give the same game.
            candidates.iter_mut().for_each(|moves| moves.sort_unstable());
            // Unless a new point sometimes comes first, the old points would always take its place.
            if rng.bool()
                && let Some(mv) = draw(&mut candidates[Rank::New as usize], rng)
            {
                candidates[Rank::OldMove as usize].push(mv);
            }
            self.refill(rng);
        }
        self.candidates.iter_mut().for_each(Vec::clear);
        has_alternative
    }

    fn ruin(&mut self, dropped: [usize; 3]) {
        let Self { parent, child, .. } = self;
        let first = dropped[0].min(dropped[1]).min(dropped[2]);
        child.board.clone_from(&parent.board);
        child.shape = parent.shape;
        child.moves.clear();
        child.moves.extend_from_slice(&parent.moves[..first]);
        for (index, &mv) in parent.moves.iter().enumerate().skip(first) {
            if dropped.contains(&index) | !child.board.has_points_of(mv) {
                child.board.undo(mv);
                child.shape ^= hash(mv.point);
            } else {
                child.moves.push(mv);
            }
        }
    }

    fn refill(&mut self, rng: &mut Rng) {
        let Self { child, memory, candidates, .. } = self;
        while let Some(mv) = candidates[Rank::OldMove as usize]
            .pop()
            .or_else(|| candidates.iter_mut().find_map(|moves| draw(moves, rng)))
        {
            if child.board.is_legal(mv) && child.moves.len() < self.most_moves {
                child.play(mv);
                child.board.for_each_move_through(mv.point, |new| candidates[memory.rank(new) as usize].push(new));
            }
        }
    }
}
