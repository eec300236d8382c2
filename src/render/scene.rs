//! A picture as a list of coloured shapes, each shown for some steps of an animation.

use std::fmt;
use std::ops::{Bound, Range, RangeBounds};

use foldhash::HashMap;
use tiny_skia::Path;

use super::figure::{Figure, Fixed};
use super::font::{Anchor, CAPITAL_HEIGHT, Lettering};
use crate::notation::{Embedded, MAX_PIXELS};

/// An opaque colour, as `0xRRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Color(pub u32);

impl Color {
    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour with `share` 256ths of `other` in it.
    #[must_use]
    #[inline]
    pub const fn mixed(self, other: Self, share: u32) -> Self {
        // Red and blue are far enough apart to share a multiplication.
        let outer = (self.0 & 0xFF00FF) * (256 - share) + (other.0 & 0xFF00FF) * share + 0x80_0080;
        let green = (self.0 & 0xFF00) * (256 - share) + (other.0 & 0xFF00) * share + 0x8000;
        Self((outer & 0xFF00_FF00 | green & 0xFF_0000) >> 8)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// x and y in pixels, from the top left corner.
pub type Position = [f32; 2];

/// A picture is past a limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    /// It would have more than [`MAX_PIXELS`].
    #[error("the picture would be {width} × {height} pixels, past the limit of 64 megapixels")]
    Picture {
        /// In pixels.
        width: u64,
        /// In pixels.
        height: u64,
    },
    /// It is too much for a GIF.
    #[error("a GIF has at most 65,535 pixels a side, 2,000 frames, and 1,000 megapixels in all its frames")]
    Animation,
    /// It is too much for text.
    #[error("the grid would take more than 16 million characters")]
    Text,
}

#[derive(Debug, Clone)]
pub(super) struct Shape {
    /// Its place in [`Scene::outlines`].
    pub figure: usize,
    pub at: Position,
    pub color: Color,
    pub steps: Range<u32>,
}

/// A picture. Later shapes cover earlier ones. Still formats show the last step.
#[derive(Debug, Clone)]
pub struct Scene {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) background: Color,
    pub(super) shapes: Vec<Shape>,
    pub(super) outlines: Vec<Path>,
    figures: HashMap<Figure, Option<usize>>,
    steps: Range<u32>,
    pub(super) last_step: u32,
    /// What the picture shows, in words, for those who cannot see it.
    pub title: String,
    /// The record that a PNG or SVG of it carries.
    pub record: Option<Embedded>,
}

impl Scene {
    /// An empty picture of this size in pixels.
    ///
    /// # Errors
    /// Past [`MAX_PIXELS`].
    pub fn new(width: u64, height: u64, background: Color) -> Result<Self, TooLarge> {
        let (width, height) = (width.max(1), height.max(1));
        if width.saturating_mul(height) > MAX_PIXELS {
            return Err(TooLarge::Picture { width, height });
        }
        Ok(Self {
            width: width as u32,
            height: height as u32,
            background,
            shapes: Vec::new(),
            outlines: Vec::new(),
            figures: HashMap::default(),
            steps: 0..u32::MAX,
            last_step: 0,
            title: String::new(),
            record: None,
        })
    }

    /// The width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    /// Shows the shapes drawn from now on only in these steps of an animation. At first that is all of them, `..`.
    pub fn during(&mut self, steps: impl RangeBounds<u32>) -> &mut Self {
        let edge = |bound: Bound<&u32>, unbounded, is_end: bool| match bound {
            Bound::Included(&step) => step.saturating_add(is_end.into()),
            Bound::Excluded(&step) => step.saturating_add((!is_end).into()),
            Bound::Unbounded => unbounded,
        };
        self.steps = edge(steps.start_bound(), 0, false)..edge(steps.end_bound(), u32::MAX, true);
        self
    }

    fn add(&mut self, figure: Figure, at: Position, color: Color) {
        let known = self.figures.entry(figure).or_insert_with_key(|figure| {
            self.outlines.push(figure.outline()?);
            Some(self.outlines.len() - 1)
        });
        let Some(figure) = *known else { return };
        let steps = self.steps.clone();
        self.last_step = self.last_step.max(if steps.end == u32::MAX { steps.start } else { steps.end });
        self.shapes.push(Shape { figure, at, color, steps });
    }

    /// Draws a filled circle.
    pub fn disc(&mut self, centre: Position, radius: f32, color: Color) {
        self.add(Figure::Disc { radius: radius.into() }, centre, color);
    }

    /// Draws a circle's outline, centred on `radius`.
    pub fn ring(&mut self, centre: Position, radius: f32, width: f32, color: Color) {
        self.add(Figure::Ring { radius: radius.into(), width: width.into() }, centre, color);
    }

    /// Draws a straight stroke with round ends.
    pub fn stroke(&mut self, from: Position, to: Position, width: f32, color: Color) {
        self.add(Figure::Stroke { to: relative(to, from), width: width.into() }, from, color);
    }

    /// Draws a filled polygon.
    pub fn polygon(&mut self, corners: &[Position], color: Color) {
        let Some(&first) = corners.first() else { return };
        self.add(Figure::Polygon(corners.iter().map(|&corner| relative(corner, first)).collect()), first, color);
    }

    /// Draws one line of text, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, at: Position, lettering: &Lettering) {
        let mut x = match lettering.anchor {
            Anchor::Start => at[0],
            Anchor::Middle => at[0] - lettering.width(text) / 2.0,
            Anchor::End => at[0] - lettering.width(text),
        };
        // A baseline between two rows of pixels would blur.
        let baseline = (at[1] + lettering.size * CAPITAL_HEIGHT / 2.0).round();
        for character in text.chars() {
            let glyph = Figure::Glyph { character, size: lettering.size.into(), weight: lettering.weight() };
            self.add(glyph, [x, baseline], lettering.color);
            x += lettering.advance(character);
        }
    }

    pub(super) fn shapes_at(&self, step: u32) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().filter(move |shape| shape.steps.contains(&step))
    }
}

fn relative(position: Position, origin: Position) -> [Fixed; 2] {
    [(position[0] - origin[0]).into(), (position[1] - origin[1]).into()]
}
