//! Moves and the lines they draw.

use std::cmp::Ordering;
use std::fmt;

use super::{Direction, LineLength, Point};

/// A line, without the knowledge of which of its points was new. Its length is the variant's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    /// The end from which the direction's step leads to the other points.
    pub first: Point,
    /// The direction.
    pub direction: Direction,
}

impl Line {
    /// The line with these ends, in either order, if they are as far apart as `length` demands.
    pub fn between(a: Point, b: Point, length: LineLength) -> Option<Self> {
        Direction::ALL.into_iter().find_map(|direction| {
            let steps = direction.steps_between(a, b)?;
            let first = if steps > 0 { a } else { b };
            (steps.unsigned_abs() == u32::from(length.segments())).then_some(Self { first, direction })
        })
    }

    /// The point `index` steps from the first.
    pub fn point(self, index: u8) -> Point {
        self.first + self.direction.step() * i32::from(index)
    }

    /// The other end.
    pub fn last(self, length: LineLength) -> Point {
        self.point(length.segments())
    }

    /// The points, from the first to the last.
    pub fn points(self, length: LineLength) -> impl Iterator<Item = Point> + Clone {
        (0..length.points()).map(move |index| self.point(index))
    }

    /// The move that draws this line and adds its point number `index`.
    pub fn adding(self, index: u8) -> Move {
        Move { point: self.point(index), direction: self.direction, index }
    }

    /// The move that draws this line and adds `point`, if that is one of its points.
    pub fn through(self, point: Point, length: LineLength) -> Option<Move> {
        let index = u8::try_from(self.direction.steps_between(self.first, point)?).ok()?;
        (index < length.points()).then(|| self.adding(index))
    }
}

/// A new point and the line drawn through it.
///
/// Moves sort as the standard form orders them: by x, y, direction, then shift.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// The new point.
    pub point: Point,
    /// The line's direction.
    pub direction: Direction,
    /// The new point's place in the line, from 0, counted along the direction.
    pub index: u8,
}

impl Move {
    /// The line that this move draws.
    pub fn line(self) -> Line {
        Line { first: self.point - self.direction.step() * i32::from(self.index), direction: self.direction }
    }

    /// The points of the line that must exist before this move.
    pub fn supports(self, length: LineLength) -> impl Iterator<Item = Point> {
        self.line().points(length).filter(move |&point| point != self.point)
    }

    /// The way from the new point to the line's centre.
    pub fn shift(self, length: LineLength) -> Shift {
        Shift(i16::from(length.segments()) - 2 * i16::from(self.index))
    }

    /// The same move, with its point moved by `offset`.
    #[must_use]
    pub fn translated(self, offset: Point) -> Self {
        Self { point: self.point + offset, ..self }
    }

    /// The move in Flammenkamp's notation, such as `(18,14) \ -2`.
    pub fn display(self, length: LineLength) -> impl fmt::Display {
        fmt::from_fn(move |f| write!(f, "{} {} {}", self.point, self.direction, self.shift(length)))
    }
}

impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        // The shift grows as the index falls.
        (self.point, self.direction, other.index).cmp(&(other.point, other.direction, self.index))
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The way from a move's new point to its line's centre, in half steps. It prints as `-2`, `0` or `+1.5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shift(pub i16);

impl Shift {
    /// The line length and the new point's index that this shift stands for, if the point is on the line.
    pub fn locate(self) -> Option<(LineLength, u8)> {
        let length = if self.0 & 1 == 0 { LineLength::Five } else { LineLength::Four };
        let segments = i16::from(length.segments());
        (-segments..=segments).contains(&self.0).then(|| (length, ((segments - self.0) / 2) as u8))
    }
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("0"),
            halves => write!(f, "{:+}", f32::from(halves) / 2.0),
        }
    }
}
