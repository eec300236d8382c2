//! Holes, jumps, sets of holes and the two boards.

use std::fmt;
use std::ops::{BitAnd, BitXor};
use std::str::FromStr;

/// A place in the 7 × 7 square, from `a1` at the top left to `g7`. Holes sort by rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u8);

/// A set of holes, such as those that hold a peg.
// A byte a row. The spare eighth column keeps a shift from wrapping into the next row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Holes(pub(super) u64);

/// A peg's way from one hole to another. [`Game::play`](super::Game::play) says whether it is legal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// Where the peg stands.
    pub from: Hole,
    /// Where it lands.
    pub to: Hole,
}

/// The shape of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Board {
    /// The cross of 33 holes.
    #[default]
    English,
    /// The English board with b2, f2, b6 and f6: 37 holes.
    French,
}

/// Text that does not name a hole.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a hole is a letter from a to g and a digit from 1 to 7, such as d4")]
pub struct ParseHoleError;

impl Hole {
    /// `d4`.
    pub const CENTRE: Self = Self(3 * 8 + 3);

    /// The hole in this column and row, both from 0, if that is within the square.
    pub fn new(column: i32, row: i32) -> Option<Self> {
        ((0..7).contains(&column) && (0..7).contains(&row)).then(|| Self((row * 8 + column) as u8))
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> i32 {
        self.0 as i32 % 8
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> i32 {
        self.0 as i32 / 8
    }

    /// The images under the eight turns and reflections of the board, the hole itself first.
    pub fn images(self) -> [Self; 8] {
        let (x, y) = (self.0 % 8, self.0 / 8);
        [(x, y), (6 - x, y), (x, 6 - y), (6 - x, 6 - y), (y, x), (6 - y, x), (y, 6 - x), (6 - y, 6 - x)]
            .map(|(column, row)| Self(row * 8 + column))
    }

    /// A number below 64, for tables.
    pub(super) const fn index(self) -> usize {
        self.0 as usize % 64
    }

    pub(super) const fn squared_distance(self, other: Self) -> i32 {
        (self.column() - other.column()).pow(2) + (self.row() - other.row()).pow(2)
    }
}

impl Holes {
    /// How many there are.
    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether `hole` is one of them.
    pub const fn contains(self, hole: Hole) -> bool {
        self.0 >> hole.0 & 1 == 1
    }

    /// The holes, by rows.
    pub fn iter(self) -> impl Iterator<Item = Hole> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Hole(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    /// Calls `visit` with each jump that these pegs can make on `board`.
    #[inline(always)]
    pub(super) fn for_each_jump(self, board: Board, mut visit: impl FnMut(Jump)) {
        let (pegs, empty) = (self.0, board.holes().0 & !self.0);
        for step in [1, 8] {
            // A jump is a peg between a peg and an empty hole, whichever way round.
            let middles = pegs & ((pegs << step & empty >> step) | (empty << step & pegs >> step));
            for Hole(middle) in Self(middles).iter() {
                let (low, high) = (Hole(middle - step), Hole(middle + step));
                let (from, to) = if self.contains(low) { (low, high) } else { (high, low) };
                visit(Jump { from, to });
            }
        }
    }

    /// What no jump changes.
    ///
    /// Give the diagonals three colours in turn. A jump covers one hole of each, so it flips the parity of all three
    /// peg counts, and keeps that of the sum of any two. The two directions of diagonals give two bits each.
    pub(super) fn colour_class(self) -> usize {
        let colour = |diagonal: i32| diagonal as usize % 3 + 1;
        self.iter()
            .map(|hole| colour(hole.column() + hole.row()) << 2 | colour(6 + hole.column() - hole.row()))
            .fold(0, usize::bitxor)
    }
}

impl Jump {
    /// The hole that is jumped over, if the ends are two apart in a row or a column.
    pub fn over(self) -> Option<Hole> {
        (self.from.squared_distance(self.to) == 4).then(|| self.middle())
    }

    /// [`Self::over`], for a jump that is known to have the right shape.
    pub(super) const fn middle(self) -> Hole {
        Hole(self.from.0.midpoint(self.to.0))
    }

    /// The three holes that change.
    pub(super) const fn holes(self) -> Holes {
        Holes(1 << self.from.0 | 1 << self.middle().0 | 1 << self.to.0)
    }
}

impl Board {
    /// Both boards.
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    /// Its holes.
    pub const fn holes(self) -> Holes {
        Holes(match self {
            Self::English => 0x1c_1c_7f_7f_7f_1c_1c,
            Self::French => 0x1c_3e_7f_7f_7f_3e_1c,
        })
    }

    /// `english` or `french`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::English => "english",
            Self::French => "french",
        }
    }

    /// Whether `jump` could be made here, were the pegs right.
    pub(super) fn fits(self, jump: Jump) -> bool {
        jump.over().is_some() && self.holes().contains(jump.from) && self.holes().contains(jump.to)
    }
}

impl From<Hole> for Holes {
    fn from(hole: Hole) -> Self {
        Self(1 << hole.0)
    }
}

impl FromIterator<Hole> for Holes {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        Self(holes.into_iter().fold(0, |set, hole| set | 1 << hole.0))
    }
}

impl BitXor for Holes {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl BitAnd for Holes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromStr for Hole {
    type Err = ParseHoleError;

    fn from_str(text: &str) -> Result<Self, ParseHoleError> {
        let &[letter, digit] = text.as_bytes() else { return Err(ParseHoleError) };
        let offset = |byte: u8, first: u8| i32::from(byte) - i32::from(first);
        Self::new(offset(letter.to_ascii_lowercase(), b'a'), offset(digit, b'1')).ok_or(ParseHoleError)
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.row() + 1)
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As a choice in a sentence: `a3, d3 or d6`.
impl fmt::Display for Holes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().enumerate().try_for_each(|(index, hole)| match index {
            0 => write!(f, "{hole}"),
            _ if index + 1 == self.count() => write!(f, " or {hole}"),
            _ => write!(f, ", {hole}"),
        })
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::English => "English",
            Self::French => "French",
        })
    }
}
