//! Cells, colours and the rhombus.

use std::fmt;
use std::str::FromStr;

/// The paint on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Joins the first letter to the last.
    X,
    /// Joins the first number to the last.
    O,
}

/// A hexagon, such as `e5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    letter: u8,
    number: u8,
}

/// The number of cells along a side of the rhombus, from 1 to 26.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size(u8);

/// Text that does not name a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a cell is a letter and a number, such as e5")]
pub struct ParseCellError;

/// Text that is not a size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a size is a number from 1 to 26")]
pub struct ParseSizeError;

impl Colour {
    /// Both colours.
    pub const ALL: [Self; 2] = [Self::X, Self::O];

    /// How far `cell` is from this colour's first side.
    pub(super) const fn progress(self, cell: Cell) -> u8 {
        match self {
            Self::X => cell.letter,
            Self::O => cell.number,
        }
    }
}

impl Cell {
    /// The cell with this letter (0 for `a`) and number, if the letter exists.
    pub const fn new(letter: u8, number: u8) -> Option<Self> {
        if letter < 26 { Some(Self { letter, number }) } else { None }
    }

    /// The letter's place in the alphabet, from 0.
    pub const fn letter(self) -> u8 {
        self.letter
    }

    /// The number, from 0.
    pub const fn number(self) -> u8 {
        self.number
    }
}

impl Size {
    /// 13 × 13, from `a0` to `m12`.
    pub const STANDARD: Self = Self(13);

    /// The size with this side, if it is from 1 to 26.
    pub const fn new(side: u8) -> Option<Self> {
        if matches!(side, 1..=26) { Some(Self(side)) } else { None }
    }

    /// The number of cells along a side.
    pub const fn side(self) -> u8 {
        self.0
    }

    /// Whether the board has this cell.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.letter < self.0 && cell.number < self.0
    }

    /// Every cell, by letter and then by number.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The cells that touch `cell`: one step along either axis, or along both in the same sense.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let step = move |(letters, numbers)| Cell {
            letter: cell.letter.wrapping_add_signed(letters),
            number: cell.number.wrapping_add_signed(numbers),
        };
        [(-1, -1), (-1, 0), (0, -1), (0, 1), (1, 0), (1, 1)].into_iter().map(step).filter(move |&c| self.contains(c))
    }

    pub(super) const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }

    /// A cell's place in [`Self::cells`].
    pub(super) const fn index(self, cell: Cell) -> usize {
        cell.letter as usize * self.0 as usize + cell.number as usize
    }

    pub(super) const fn cell(self, index: usize) -> Cell {
        Cell { letter: (index / self.0 as usize) as u8, number: (index % self.0 as usize) as u8 }
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let [letter, b'0'..=b'9', ..] = text.as_bytes() else { return Err(ParseCellError) };
        let number = text[1..].parse().map_err(|_| ParseCellError)?;
        Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), number).ok_or(ParseCellError)
    }
}

impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        text.parse().ok().and_then(Self::new).ok_or(ParseSizeError)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.letter), self.number)
    }
}

/// `13 × 13`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0} × {0}", self.0)
    }
}
