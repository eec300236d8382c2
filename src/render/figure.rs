//! The outline of a shape, wherever it stands. A picture has thousands of shapes but only dozens of figures.

use tiny_skia::{LineCap, Path, PathBuilder, Stroke};

use super::font::{self, Weight};

/// A length in sixteenths of a pixel, so that figures can be compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fixed(i32);

impl From<f32> for Fixed {
    fn from(pixels: f32) -> Self {
        Self((pixels * 16.0).round() as i32)
    }
}

impl Fixed {
    fn pixels(self) -> f32 {
        self.0 as f32 / 16.0
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Figure {
    Disc {
        radius: Fixed,
    },
    Ring {
        radius: Fixed,
        width: Fixed,
    },
    /// From the origin, with round ends.
    Stroke {
        to: [Fixed; 2],
        width: Fixed,
    },
    Polygon(Vec<[Fixed; 2]>),
    /// With the left end of its baseline at the origin.
    Glyph {
        character: char,
        size: Fixed,
        weight: Weight,
    },
}

impl Figure {
    /// The area to fill, unless it is empty.
    pub fn outline(&self) -> Option<Path> {
        let stroked = |path: Path, width: &Fixed| {
            path.stroke(&Stroke { width: width.pixels(), line_cap: LineCap::Round, ..Stroke::default() }, 4.0)
        };
        let mut path = PathBuilder::new();
        match self {
            Self::Disc { radius } => PathBuilder::from_circle(0.0, 0.0, radius.pixels()),
            Self::Ring { radius, width } => stroked(PathBuilder::from_circle(0.0, 0.0, radius.pixels())?, width),
            Self::Stroke { to: [x, y], width } => {
                path.move_to(0.0, 0.0);
                path.line_to(x.pixels(), y.pixels());
                stroked(path.finish()?, width)
            }
            Self::Polygon(corners) => {
                let ([x, y], others) = corners.split_first()?;
                path.move_to(x.pixels(), y.pixels());
                others.iter().for_each(|[x, y]| path.line_to(x.pixels(), y.pixels()));
                path.close();
                path.finish()
            }
            Self::Glyph { character, size, weight } => font::outline(*character, size.pixels(), *weight),
        }
    }
}
