//! A game in characters, for a terminal.

use std::fmt;

use super::{Diagram, TooLarge};
use crate::rules::{Bounds, Direction, Move, Point};
use crate::verify::Game;

const MOST_CELLS: u64 = 16_000_000;

/// What a character of a [`TextGrid`] stands for, so that a terminal can colour it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Nothing, or an empty place of the grid.
    Paper,
    /// A point of the start.
    Start,
    /// A move's point or number, with its line's direction.
    Number(Direction),
    /// A piece of a line.
    Line(Direction),
    /// Two diagonals that cross.
    Crossing,
    /// Something wrong.
    Fault,
}

/// One character of a [`TextGrid`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// The character.
    pub symbol: char,
    /// What it stands for.
    pub role: Role,
}

/// A part of the grid in characters: two rows and four columns a point, or more columns from 1,000 moves on.
///
/// It prints as plain lines.
#[derive(Debug, Clone)]
pub struct TextGrid {
    window: Bounds,
    /// Columns from one point to the next. It is even, so that diagonals cross midway.
    pitch: usize,
    columns: usize,
    cells: Vec<Cell>,
    numbers: bool,
}

impl TextGrid {
    /// What lies of `game` within `window`, in the start's frame.
    ///
    /// # Errors
    /// If the window would take more than 16 million characters.
    pub fn new(game: &Game, window: Bounds, numbers: bool) -> Result<Self, TooLarge> {
        let digits = if numbers { (game.score() + 1).to_string().len() } else { 1 };
        let pitch = (digits + 1).next_multiple_of(2).max(4);
        let (columns, rows) = (window.width() * pitch as u64 - 1, window.height() * 2 - 1);
        if columns.saturating_mul(rows) > MOST_CELLS {
            return Err(TooLarge::Text);
        }
        let cells = vec![Cell { symbol: ' ', role: Role::Paper }; (columns * rows) as usize];
        let mut grid = Self { window, pitch, columns: columns as usize, cells, numbers };
        for y in window.min.y..=window.max.y {
            (window.min.x..=window.max.x).for_each(|x| grid.label(Point::new(x, y), "·", Role::Paper));
        }
        for mv in game.moves() {
            let line = mv.line();
            grid.stretch(line.first, line.last(game.variant().length), Role::Line(mv.direction));
        }
        game.start().points().iter().for_each(|&point| grid.label(point, "●", Role::Start));
        for (index, &mv) in game.moves().iter().enumerate() {
            grid.number(index, mv, Role::Number(mv.direction));
        }
        Ok(grid)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.columns)
    }

    /// The column and row of the middle of `point`, if it is in the window.
    pub fn position(&self, point: Point) -> Option<(usize, usize)> {
        let (column, row) = self.place(point);
        (self.window.including(point) == self.window).then_some((column as usize, row as usize))
    }

    fn place(&self, point: Point) -> (i64, i64) {
        let (steps, pitch) = (point - self.window.min, self.pitch as i64);
        (i64::from(steps.x) * pitch + pitch / 2 - 1, i64::from(steps.y) * 2)
    }

    fn cell_mut(&mut self, column: i64, row: i64) -> Option<&mut Cell> {
        let column = usize::try_from(column).ok().filter(|&column| column < self.columns)?;
        self.cells.get_mut(usize::try_from(row).ok()?.checked_mul(self.columns)? + column)
    }

    /// Writes `text` centred on `point`.
    pub fn label(&mut self, point: Point, text: &str, role: Role) {
        let (column, row) = self.place(point);
        for (symbol, column) in text.chars().zip(column - text.chars().count() as i64 / 2..) {
            if let Some(cell) = self.cell_mut(column, row) {
                *cell = Cell { symbol, role };
            }
        }
    }

    fn number(&mut self, index: usize, mv: Move, role: Role) {
        self.label(mv.point, &if self.numbers { (index + 1).to_string() } else { "○".to_owned() }, role);
    }

    /// Draws the segments from one point to another on its track. Those of a fault are doubled or heavy.
    pub fn stretch(&mut self, from: Point, to: Point, role: Role) {
        let along = |direction: Direction| Some((direction, direction.steps_between(from, to)?));
        let Some((direction, steps)) = Direction::ALL.into_iter().find_map(along) else { return };
        let (step, pitch) = (direction.step(), self.pitch as i64);
        let symbol = if role == Role::Fault { ['═', '/', '║', '\\'] } else { ['─', '╱', '│', '╲'] }[direction as usize];
        for index in steps.min(0)..steps.max(0) {
            let (column, row) = self.place(from + step * index);
            let middle = column + i64::from(step.x) * pitch / 2;
            for column in
                if direction == Direction::Horizontal { column + 1..column + pitch } else { middle..middle + 1 }
            {
                let Some(cell) = self.cell_mut(column, row + i64::from(step.y)) else { continue };
                *cell = match (cell.role, role) {
                    (Role::Start | Role::Number(_), _) => *cell,
                    (Role::Line(other), Role::Line(_)) if other != direction => {
                        Cell { symbol: '╳', role: Role::Crossing }
                    }
                    _ => Cell { symbol, role },
                };
            }
        }
    }

    pub(super) fn mark_faults(&mut self, diagram: &Diagram<'_>) {
        diagram.marks.iter().for_each(|&(from, to)| self.stretch(from, to, Role::Fault));
        diagram.missing_points().into_iter().for_each(|point| self.label(point, "×", Role::Fault));
        if let Some(illegal) = diagram.shown_illegal_move() {
            self.label(illegal.mv.point, "[!]", Role::Fault);
        }
    }
}

impl fmt::Display for TextGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows()
            .try_for_each(|row| writeln!(f, "{}", row.iter().map(|cell| cell.symbol).collect::<String>().trim_end()))
    }
}
