//! The embedded font, so that a picture is the same on every machine.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

use super::Color;

/// The height of digits and capitals, as a share of the size.
pub(super) const CAPITAL_HEIGHT: f32 = 0.711;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Regular,
    Bold,
}

struct Face {
    charmap: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
    /// Look-ups in the font's tables would take most of the time of numbering a game.
    ascii_advances: [f32; 128],
}

impl Face {
    fn of(weight: Weight) -> &'static Self {
        static REGULAR: LazyLock<Face> =
            LazyLock::new(|| Face::new(include_bytes!("font/RobotoCondensed-Regular.ttf")));
        static BOLD: LazyLock<Face> = LazyLock::new(|| Face::new(include_bytes!("font/RobotoCondensed-Bold.ttf")));
        if weight == Weight::Bold { &BOLD } else { &REGULAR }
    }

    fn new(data: &'static [u8]) -> Self {
        let font = FontRef::new(data).expect("the embedded font is valid");
        let metrics = font.glyph_metrics(Size::new(1000.0), LocationRef::default());
        let mut face =
            Self { charmap: font.charmap(), metrics, outlines: font.outline_glyphs(), ascii_advances: [0.0; 128] };
        face.ascii_advances = std::array::from_fn(|code| face.look_up_advance(char::from(code as u8)));
        face
    }

    /// A character that the font lacks is drawn as its box.
    fn glyph(&self, character: char) -> GlyphId {
        self.charmap.map(character).unwrap_or(GlyphId::NOTDEF)
    }

    fn look_up_advance(&self, character: char) -> f32 {
        self.metrics.advance_width(self.glyph(character)).unwrap_or_default() / 1000.0
    }
}

/// Which part of a text stands at the given place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

/// How to draw text.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lettering {
    /// The font's size in pixels.
    pub size: f32,
    /// Whether it is bold.
    pub bold: bool,
    /// The ink.
    pub color: Color,
    /// Which part stands at the given place.
    pub anchor: Anchor,
}

impl Lettering {
    pub(super) fn weight(&self) -> Weight {
        if self.bold { Weight::Bold } else { Weight::Regular }
    }

    pub(super) fn advance(&self, character: char) -> f32 {
        let face = Face::of(self.weight());
        self.size
            * face.ascii_advances.get(character as usize).copied().unwrap_or_else(|| face.look_up_advance(character))
    }

    /// The width of `text` in pixels.
    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// `text` on one line, cut with an ellipsis if it is wider than `room`.
    pub fn fitted(&self, text: &str, room: f32) -> String {
        let (mut line, mut width) = (String::new(), 0.0);
        for character in text.chars().map(|character| if character.is_control() { ' ' } else { character }) {
            width += self.advance(character).max(0.1);
            if width > room {
                line.truncate(line.char_indices().nth_back(1).map_or(0, |(at, _)| at));
                return line + "…";
            }
            line.push(character);
        }
        line
    }
}

pub(super) fn outline(character: char, size: f32, weight: Weight) -> Option<Path> {
    let (face, mut pen) = (Face::of(weight), Pen(PathBuilder::new()));
    face.outlines.get(face.glyph(character))?.draw(Size::new(size), &mut pen).ok()?;
    pen.0.finish()
}

/// Turns y downwards.
struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
