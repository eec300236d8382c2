//! The eight symmetries of the square grid.

use std::fmt;

use super::{Bounds, Direction, LineLength, Move, Point};

/// A rotation or a reflection, as seen on a screen (y downwards).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    ThreeQuarterTurn,
    /// Swaps left and right.
    MirrorLeftRight,
    /// Swaps top and bottom.
    MirrorTopBottom,
    /// Reflects in the `\` diagonal: swaps x and y.
    MirrorFalling,
    /// Reflects in the `/` diagonal.
    MirrorRising,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::MirrorFalling,
        Self::MirrorRising,
    ];

    /// The images of the steps (1,0) and (0,1).
    const fn axes(self) -> [Point; 2] {
        const AXES: [[i32; 4]; 8] = [
            [1, 0, 0, 1],
            [0, 1, -1, 0],
            [-1, 0, 0, -1],
            [0, -1, 1, 0],
            [-1, 0, 0, 1],
            [1, 0, 0, -1],
            [0, 1, 1, 0],
            [0, -1, -1, 0],
        ];
        let [a, b, c, d] = AXES[self as usize];
        [Point::new(a, b), Point::new(c, d)]
    }

    /// The image of `point`, with (0,0) fixed.
    pub fn point(self, point: Point) -> Point {
        let [right, down] = self.axes();
        right * point.x + down * point.y
    }

    /// The image of a bounding box, with (0,0) fixed.
    pub fn bounds(self, bounds: Bounds) -> Bounds {
        let corner = self.point(bounds.min);
        Bounds { min: corner, max: corner }.including(self.point(bounds.max))
    }

    /// The function that maps moves, so that the image of `frame` begins at (0,0).
    ///
    /// With a start's bounds as `frame`, moves in the start's frame go to the frame of the start's image.
    pub fn on_moves(self, frame: Bounds, length: LineLength) -> impl Fn(Move) -> Move {
        let corner = self.bounds(frame).min;
        let directions = Direction::ALL.map(|direction| {
            let step = self.point(direction.step());
            let image = Direction::of_step(step).unwrap_or(direction);
            (image, image.step() != step)
        });
        move |mv| {
            let (direction, reversed) = directions[mv.direction as usize];
            let index = if reversed { length.segments().wrapping_sub(mv.index) } else { mv.index };
            Move { point: self.point(mv.point) - corner, direction, index }
        }
    }

    /// A name for programs, such as `quarter-turn`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Identity => "identity",
            Self::QuarterTurn => "quarter-turn",
            Self::HalfTurn => "half-turn",
            Self::ThreeQuarterTurn => "three-quarter-turn",
            Self::MirrorLeftRight => "mirror-left-right",
            Self::MirrorTopBottom => "mirror-top-bottom",
            Self::MirrorFalling => "mirror-falling-diagonal",
            Self::MirrorRising => "mirror-rising-diagonal",
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Identity => "no turn or reflection",
            Self::QuarterTurn => "a quarter turn clockwise",
            Self::HalfTurn => "a half turn",
            Self::ThreeQuarterTurn => "a quarter turn anticlockwise",
            Self::MirrorLeftRight => "a left-right reflection",
            Self::MirrorTopBottom => "a top-bottom reflection",
            Self::MirrorFalling => "a reflection in the \\ diagonal",
            Self::MirrorRising => "a reflection in the / diagonal",
        })
    }
}
