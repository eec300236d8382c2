//! A move in the form that is quickest to compare with another.

use crate::rules::{Board, Direction, Move, Point};

/// A move near the cross, with the place of its line worked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Footprint {
    /// Lines on one track differ by the steps between them, and all others by much more.
    line: u32,
    /// x in the high byte and y in the low, both from [`CORNER`].
    point: u16,
    direction: Direction,
    index: u8,
}

/// Each move widens the grid by one point at most, so no count leaves the square of 256 that begins here.
const CORNER: Point = Point::new(-123, -123);

impl Footprint {
    /// Fills unused places of arrays.
    pub const UNUSED: Self = Self { line: 0, point: 0, direction: Direction::Horizontal, index: 0 };

    #[inline(always)]
    pub fn of(mv: Move) -> Self {
        let Point { x, y } = mv.point - CORNER;
        let step = mv.direction.step();
        let track = x * step.y - y * step.x;
        let along = if mv.direction == Direction::Vertical { y } else { x } - i32::from(mv.index);
        let line = (((mv.direction as i32 + 1) << 24) + (track << 12) + along) as u32;
        Self { line, point: (x << 8 | y) as u16, direction: mv.direction, index: mv.index }
    }

    #[inline(always)]
    pub fn to_move(self) -> Move {
        let point = Point::new(i32::from(self.point >> 8), i32::from(self.point & 255)) + CORNER;
        Move { point, direction: self.direction, index: self.index }
    }

    /// Whether no game holds both moves, under the [reach](crate::Variant::reach) of its variant.
    #[inline(always)]
    pub fn excludes(self, other: Self, reach: u32) -> bool {
        (self.point == other.point) | (self.line.wrapping_sub(other.line).wrapping_add(reach) <= 2 * reach)
    }

    /// The [`Board::neighbour_bit`] of the point of `other`, or 0, which is no neighbour's.
    #[inline(always)]
    pub fn neighbour_bit(self, other: Self) -> usize {
        const MIDDLE: u16 = 4 << 8 | 4;
        static BITS: [u8; 9 << 8] = {
            let mut table = [0; 9 << 8];
            let mut at = 0;
            while at < table.len() {
                if let Some(bit) = Board::neighbour_bit(Point::new(at as i32 / 256 - 4, at as i32 % 256 - 4)) {
                    table[at] = bit as u8;
                }
                at += 1;
            }
            table
        };
        let at = usize::from(other.point.wrapping_sub(self.point).wrapping_add(MIDDLE));
        usize::from(BITS[at.min(BITS.len() - 1)]) % 64
    }
}
