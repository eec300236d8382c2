//! The cells that have been opened, and the chain that they show.

use std::collections::VecDeque;

use super::{Cell, Colour, Size};

/// The most probes that the puzzle allows on its own board of 13 × 13.
pub const PROBE_LIMIT: usize = 40;

/// An opened cell, and what was seen there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Probe {
    /// The cell.
    pub cell: Cell,
    /// Its paint.
    pub colour: Colour,
}

/// The first chain between a colour's two sides.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Win {
    /// Whose it is.
    pub colour: Colour,
    /// The number of probes that it took.
    pub probes: usize,
    /// Its cells, from the first side to the last. No shorter chain was open then.
    pub chain: Vec<Cell>,
}

/// Why a cell cannot be opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The board lacks the cell.
    #[error("{0} is not on the {1} board")]
    OffBoard(Cell, Size),
    /// The cell was opened before.
    #[error("{0} is open already")]
    Repeated(Cell),
}

/// Probes of distinct cells of one board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    size: Size,
    probes: Vec<Probe>,
    colours: Vec<Option<Colour>>,
    win: Option<Win>,
}

impl Game {
    /// A board with every cell hidden.
    pub fn new(size: Size) -> Self {
        Self { size, probes: Vec::new(), colours: vec![None; size.area()], win: None }
    }

    /// Records a probe. One after the win is recorded too, and does not change it.
    ///
    /// # Errors
    /// If the cell is off the board or open already.
    pub fn open(&mut self, probe: Probe) -> Result<(), Illegal> {
        let Probe { cell, colour } = probe;
        if !self.size.contains(cell) {
            return Err(Illegal::OffBoard(cell, self.size));
        }
        if self.colour(cell).is_some() {
            return Err(Illegal::Repeated(cell));
        }
        self.colours[self.size.index(cell)] = Some(colour);
        self.probes.push(probe);
        if self.win.is_none() {
            self.win = self.shortest_chain(colour).map(|chain| Win { colour, probes: self.probes.len(), chain });
        }
        Ok(())
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The probes, in order.
    pub fn probes(&self) -> &[Probe] {
        &self.probes
    }

    /// The paint on a cell, if it is open.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.size.contains(cell).then(|| self.colours[self.size.index(cell)])?
    }

    /// The win, once the open cells show one.
    pub fn win(&self) -> Option<&Win> {
        self.win.as_ref()
    }

    /// Searches from the last side, so that the way back from the first side is in order.
    fn shortest_chain(&self, colour: Colour) -> Option<Vec<Cell>> {
        let on_last_side = |cell: Cell| colour.progress(cell) == self.size.side() - 1;
        let own = self.probes.iter().filter(|probe| probe.colour == colour).map(|probe| probe.cell);
        let mut queue: VecDeque<Cell> = own.filter(|&cell| on_last_side(cell)).collect();
        let mut way_back: Vec<Option<Cell>> = vec![None; self.size.area()];
        while let Some(cell) = queue.pop_front() {
            if colour.progress(cell) == 0 {
                return Some(std::iter::successors(Some(cell), |&cell| way_back[self.size.index(cell)]).collect());
            }
            for next in self.size.neighbours(cell) {
                let way = &mut way_back[self.size.index(next)];
                if way.is_none() && self.colour(next) == Some(colour) && !on_last_side(next) {
                    *way = Some(cell);
                    queue.push_back(next);
                }
            }
        }
        None
    }
}
