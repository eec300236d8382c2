//! A game that is legal by construction.

use std::fmt;

use super::{Board, Hole, Holes, Jump};

/// A board, the hole that starts empty, and legal jumps.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    board: Board,
    start: Hole,
    jumps: Vec<Jump>,
    pegs: Holes,
}

/// Why a jump cannot be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Illegal {
    /// The board lacks this hole.
    NoHole(Hole, Board),
    /// The ends are not two holes apart in a row or a column.
    NotAJump,
    /// The jump begins in an empty hole.
    NoPeg(Hole),
    /// The jump passes over an empty hole.
    NothingToJump(Hole),
    /// The jump lands on a peg.
    Occupied(Hole),
}

impl Illegal {
    /// The reason, with holes as `name` calls them.
    pub(super) fn describe(self, name: impl Fn(Hole) -> String) -> String {
        match self {
            Self::NoHole(hole, board) => format!("{} is not a hole of the {board} board", name(hole)),
            Self::NotAJump => "a jump goes two holes along a row or a column".to_owned(),
            Self::NoPeg(hole) => format!("there is no peg on {}", name(hole)),
            Self::NothingToJump(hole) => format!("there is no peg on {} to jump over", name(hole)),
            Self::Occupied(hole) => format!("there is a peg on {} already", name(hole)),
        }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|hole| hole.to_string()))
    }
}

impl std::error::Error for Illegal {}

impl Game {
    /// A full board but for `start`.
    ///
    /// # Errors
    /// If the board lacks that hole.
    pub fn new(board: Board, start: Hole) -> Result<Self, Illegal> {
        require_hole(board, start)?;
        Ok(Self { board, start, jumps: Vec::new(), pegs: board.holes() ^ start.into() })
    }

    /// Makes a jump.
    ///
    /// # Errors
    /// If it is illegal. The game is then unchanged.
    pub fn play(&mut self, jump: Jump) -> Result<(), Illegal> {
        require_hole(self.board, jump.from)?;
        require_hole(self.board, jump.to)?;
        let over = jump.over().ok_or(Illegal::NotAJump)?;
        match [jump.from, over, jump.to].map(|hole| self.pegs.contains(hole)) {
            [false, _, _] => Err(Illegal::NoPeg(jump.from)),
            [_, false, _] => Err(Illegal::NothingToJump(over)),
            [_, _, true] => Err(Illegal::Occupied(jump.to)),
            _ => {
                self.push(jump);
                Ok(())
            }
        }
    }

    /// Makes a jump that is known to be legal.
    pub(super) fn push(&mut self, jump: Jump) {
        self.pegs = self.pegs ^ jump.holes();
        self.jumps.push(jump);
    }

    /// Takes back the last jump, and returns it.
    pub fn undo(&mut self) -> Option<Jump> {
        self.jumps.pop().inspect(|jump| self.pegs = self.pegs ^ jump.holes())
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The hole that was empty at first.
    pub fn start(&self) -> Hole {
        self.start
    }

    /// The jumps, in order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The moves: runs of jumps by one peg.
    pub fn moves(&self) -> impl Iterator<Item = &[Jump]> {
        self.jumps.chunk_by(|earlier, later| earlier.to == later.from)
    }

    /// The holes that hold a peg now.
    pub fn pegs(&self) -> Holes {
        self.pegs
    }

    /// The holes that held a peg after the first `jumps` jumps.
    pub fn pegs_after(&self, jumps: usize) -> Holes {
        self.jumps.iter().skip(jumps).fold(self.pegs, |pegs, jump| pegs ^ jump.holes())
    }

    /// Where the last jump landed.
    pub fn last_hole(&self) -> Option<Hole> {
        self.jumps.last().map(|jump| jump.to)
    }

    /// The jumps that can be made now, by rows.
    pub fn legal_jumps(&self) -> Vec<Jump> {
        let mut jumps = Vec::new();
        self.pegs.for_each_jump(self.board, |jump| jumps.push(jump));
        jumps.sort_unstable();
        jumps
    }

    /// The standard form: the least game among those that differ from this one by a turn or a reflection, and by
    /// swaps of successive jumps that share no hole. Jumps compare by their first hole and then their last, by rows.
    #[must_use]
    pub fn normalized(&self) -> Self {
        let images = (0..8).map(|symmetry| {
            let image = |hole: Hole| hole.images()[symmetry];
            let jumps = self.jumps.iter().map(|jump| Jump { from: image(jump.from), to: image(jump.to) });
            let pegs = self.pegs.iter().map(image).collect();
            Self { board: self.board, start: image(self.start), jumps: least_order(jumps.collect()), pegs }
        });
        images.min_by(|a, b| (&a.jumps, a.start).cmp(&(&b.jumps, b.start))).unwrap_or_else(|| self.clone())
    }
}

pub(super) fn require_hole(board: Board, hole: Hole) -> Result<(), Illegal> {
    if board.holes().contains(hole) { Ok(()) } else { Err(Illegal::NoHole(hole, board)) }
}

/// Brings forward, again and again, the least jump that shares no hole with any jump still before it.
fn least_order(mut jumps: Vec<Jump>) -> Vec<Jump> {
    for placed in 0..jumps.len() {
        let (mut least, mut touched) = (placed, 0);
        for (index, jump) in jumps.iter().enumerate().skip(placed) {
            if jump.holes().0 & touched == 0 && *jump < jumps[least] {
                least = index;
            }
            touched |= jump.holes().0;
        }
        jumps[placed..=least].rotate_right(1);
    }
    jumps
}
