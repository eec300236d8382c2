//! The choices of how a diagram looks.

use super::Color;
use crate::rules::Direction;

/// How to draw a diagram.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    /// The distance between neighbouring points, in pixels.
    pub cell: u16,
    /// Whether each move's point bears its number.
    pub numbers: bool,
    /// The colours.
    pub theme: Theme,
}

impl Default for Style {
    fn default() -> Self {
        Self { cell: 48, numbers: true, theme: Theme::LIGHT }
    }
}

/// The colours of a diagram.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    /// The background.
    pub paper: Color,
    /// The start's points, the numbers and the caption.
    pub ink: Color,
    /// The lines of each direction, in the order `- / | \`.
    pub lines: [Color; 4],
    /// What is wrong.
    pub fault: Color,
}

impl Theme {
    /// On white. The four hues stay apart in the common kinds of colour blindness.
    pub const LIGHT: Self = Self {
        paper: Color(0xffffff),
        ink: Color(0x16191f),
        lines: [Color(0x1668b3), Color(0xc9770a), Color(0x0d8a6a), Color(0x96479f)],
        fault: Color(0xe0182d),
    };

    /// On near black.
    pub const DARK: Self = Self {
        paper: Color(0x14171c),
        ink: Color(0xf2f4f7),
        lines: [Color(0x5aaaf0), Color(0xf0b04a), Color(0x45c9a2), Color(0xcf94dc)],
        fault: Color(0xff4d5e),
    };

    /// The same paper, with everything in shades of its ink.
    #[must_use]
    pub fn monochrome(self) -> Self {
        let grey = |color: Color| Color(u32::from(color.channels()[1]) * 0x01_0101);
        let (paper, ink) = (grey(self.paper), grey(self.ink));
        Self { paper, ink, lines: [ink.mixed(paper, 24); 4], fault: ink }
    }

    /// The colour of lines in this direction.
    pub fn line(&self, direction: Direction) -> Color {
        self.lines[direction as usize]
    }

    /// A light wash of `color` on the paper: `strength` 256ths of it.
    pub fn wash(&self, color: Color, strength: u32) -> Color {
        self.paper.mixed(color, strength)
    }

    pub(super) fn is_monochrome(&self) -> bool {
        self.fault == self.ink
    }
}
