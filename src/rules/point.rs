//! Points of the grid, the four directions, and bounding boxes.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// A point of the grid, or the step between two points. Points sort by x, then y.
///
/// Arithmetic wraps, so that a move written far off the grid is an illegal move and never a panic.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Grows to the right.
    pub x: i32,
    /// Grows downwards.
    pub y: i32,
}

impl Point {
    /// The point (x,y).
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x.wrapping_add(other.x), self.y.wrapping_add(other.y))
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y))
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x.wrapping_mul(factor), self.y.wrapping_mul(factor))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// The direction of a line. Directions sort as the standard form orders them: `- / | \`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// `-`, the step (1,0).
    Horizontal,
    /// `/`, the step (1,-1).
    Rising,
    /// `|`, the step (0,1).
    Vertical,
    /// `\`, the step (1,1).
    Falling,
}

impl Direction {
    /// The four directions, in order.
    pub const ALL: [Self; 4] = [Self::Horizontal, Self::Rising, Self::Vertical, Self::Falling];

    /// The step from one point of a line to the next.
    pub const fn step(self) -> Point {
        [Point::new(1, 0), Point::new(1, -1), Point::new(0, 1), Point::new(1, 1)][self as usize]
    }

    /// The direction whose step, forwards or backwards, is `step`.
    pub fn of_step(step: Point) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.step() == step || direction.step() * -1 == step)
    }

    /// How many steps along this direction lead from `from` to `to`, if they are on one track.
    pub fn steps_between(self, from: Point, to: Point) -> Option<i32> {
        let gap = to - from;
        let steps = if self == Self::Vertical { gap.y } else { gap.x };
        (self.step() * steps == gap).then_some(steps)
    }

    /// The character that text notations use.
    pub const fn symbol(self) -> char {
        b"-/|\\"[self as usize] as char
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.symbol())
    }
}

/// The least rectangle that holds some points, both corners included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    /// The least x and the least y.
    pub min: Point,
    /// The greatest x and the greatest y.
    pub max: Point,
}

impl Bounds {
    /// The bounds of `points`, unless there are none.
    pub fn of(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let mut points = points.into_iter();
        let first = points.next()?;
        Some(points.fold(Self { min: first, max: first }, Self::including))
    }

    /// These bounds, grown to hold `point`.
    #[must_use]
    pub fn including(self, point: Point) -> Self {
        Self {
            min: Point::new(self.min.x.min(point.x), self.min.y.min(point.y)),
            max: Point::new(self.max.x.max(point.x), self.max.y.max(point.y)),
        }
    }

    /// The number of columns.
    pub fn width(self) -> u64 {
        u64::from(self.max.x.abs_diff(self.min.x)) + 1
    }

    /// The number of rows.
    pub fn height(self) -> u64 {
        u64::from(self.max.y.abs_diff(self.min.y)) + 1
    }
}
