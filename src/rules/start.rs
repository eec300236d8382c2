//! The points that exist before the first move.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::{Bounds, LineLength, Point, Symmetry};

const LARGE_CROSS: &str = "\
...XXXX...
...X..X...
...X..X...
XXXX..XXXX
X........X
X........X
XXXX..XXXX
...X..X...
...X..X...
...XXXX...";

const SMALL_CROSS: &str = "\
..XXX..
..X.X..
XXX.XXX
X.....X
XXX.XXX
..X.X..
..XXX..";

fn points_of(picture: &str) -> Vec<Point> {
    let mut points: Vec<Point> = (0..)
        .zip(picture.lines())
        .flat_map(|(y, row)| {
            (0..).zip(row.bytes()).filter(|&(_, cell)| cell == b'X').map(move |(x, _)| Point::new(x, y))
        })
        .collect();
    points.sort_unstable();
    points
}

/// The points that exist before the first move, in their own frame: the bounding box begins at (0,0).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Start {
    points: Cow<'static, [Point]>,
    bounds: Bounds,
    /// The line length whose cross this is, if it is one.
    cross_of: Option<LineLength>,
}

/// Why some points cannot be a start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    /// There are no points.
    #[error("the start has no points")]
    Empty,
    /// There are more than [`Start::MAX_POINTS`].
    #[error("the start has more than {} points", Start::MAX_POINTS)]
    TooManyPoints,
    /// The points do not fit a square of [`Start::MAX_SIDE`].
    #[error("the start is larger than {0} × {0}", Start::MAX_SIDE)]
    TooLarge,
}

impl Start {
    /// The most points that a start may have.
    pub const MAX_POINTS: usize = 4096;
    /// The greatest width and height of a start.
    pub const MAX_SIDE: u64 = 256;

    /// The hollow cross: 36 points for five-point lines, 24 for four-point lines.
    pub fn cross(length: LineLength) -> Self {
        static LARGE: LazyLock<Vec<Point>> = LazyLock::new(|| points_of(LARGE_CROSS));
        static SMALL: LazyLock<Vec<Point>> = LazyLock::new(|| points_of(SMALL_CROSS));
        let (points, far_side) = match length {
            LineLength::Five => (LARGE.as_slice(), 9),
            LineLength::Four => (SMALL.as_slice(), 6),
        };
        let bounds = Bounds { min: Point::default(), max: Point::new(far_side, far_side) };
        Self { points: Cow::Borrowed(points), bounds, cross_of: Some(length) }
    }

    /// The cross's reference point, its inner corner at the top left, in the cross's frame.
    pub const fn reference(length: LineLength) -> Point {
        match length {
            LineLength::Five => Point::new(3, 3),
            LineLength::Four => Point::new(2, 2),
        }
    }

    /// The start made of `points`, and where its frame's (0,0) lies among them. A cross, anywhere, is the cross.
    ///
    /// # Errors
    /// If there are no points, or they are past the limits.
    pub fn new(mut points: Vec<Point>) -> Result<(Self, Point), StartError> {
        let outline = Bounds::of(points.iter().copied()).ok_or(StartError::Empty)?;
        points.sort_unstable();
        points.dedup();
        if points.len() > Self::MAX_POINTS {
            return Err(StartError::TooManyPoints);
        }
        if outline.width().max(outline.height()) > Self::MAX_SIDE {
            return Err(StartError::TooLarge);
        }
        points.iter_mut().for_each(|point| *point = *point - outline.min);
        let cross_of =
            [LineLength::Five, LineLength::Four].into_iter().find(|&length| Self::cross(length).points == points);
        let bounds = Bounds { min: Point::default(), max: outline.max - outline.min };
        Ok((Self { points: Cow::Owned(points), bounds, cross_of }, outline.min))
    }

    /// The points, sorted by x, then y.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The bounding box, which begins at (0,0).
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Whether this is the cross of games with lines of `length`. The large cross is a custom start in 4T.
    pub fn is_cross(&self, length: LineLength) -> bool {
        self.cross_of == Some(length)
    }

    /// The image of this start, in its own frame.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        if self.cross_of.is_some() {
            return self.clone();
        }
        let image = symmetry.bounds(self.bounds);
        let mut points: Vec<Point> = self.points.iter().map(|&point| symmetry.point(point) - image.min).collect();
        points.sort_unstable();
        let bounds = Bounds { min: Point::default(), max: image.max - image.min };
        Self { points: Cow::Owned(points), bounds, cross_of: None }
    }
}
