//! The four variants.

use std::fmt;
use std::str::FromStr;

/// How many points a line joins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LineLength {
    /// Four points, as in 4T and 4D.
    Four = 4,
    /// Five points, as in 5T and 5D.
    Five = 5,
}

impl LineLength {
    /// The number of points: 4 or 5.
    pub const fn points(self) -> u8 {
        self as u8
    }

    /// The number of segments: 3 or 4.
    pub const fn segments(self) -> u8 {
        self as u8 - 1
    }
}

impl fmt::Display for LineLength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Four => "four",
            Self::Five => "five",
        })
    }
}

/// A set of rules: 5T, 5D, 4T or 4D.
///
/// ```
/// use morpion::Variant;
///
/// assert_eq!("5d".parse(), Ok(Variant::FIVE_D));
/// assert_eq!(Variant::FIVE_D.touching().to_string(), "5T");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant {
    /// How many points a line joins.
    pub length: LineLength,
    /// D: two lines on one track share nothing. Otherwise T: they may share an end point.
    pub disjoint: bool,
}

impl Variant {
    /// Five points, touching: the classic game.
    pub const FIVE_T: Self = Self { length: LineLength::Five, disjoint: false };
    /// Five points, disjoint.
    pub const FIVE_D: Self = Self { length: LineLength::Five, disjoint: true };
    /// Four points, touching.
    pub const FOUR_T: Self = Self { length: LineLength::Four, disjoint: false };
    /// Four points, disjoint.
    pub const FOUR_D: Self = Self { length: LineLength::Four, disjoint: true };
    /// All four variants.
    pub const ALL: [Self; 4] = [Self::FIVE_T, Self::FIVE_D, Self::FOUR_T, Self::FOUR_D];

    /// The T variant of the same line length.
    #[must_use]
    pub const fn touching(self) -> Self {
        Self { disjoint: false, ..self }
    }

    /// The D variant of the same line length.
    #[must_use]
    pub const fn disjoint(self) -> Self {
        Self { disjoint: true, ..self }
    }

    /// `5T`, `5D`, `4T` or `4D`.
    pub const fn name(self) -> &'static str {
        match (self.length, self.disjoint) {
            (LineLength::Five, false) => "5T",
            (LineLength::Five, true) => "5D",
            (LineLength::Four, false) => "4T",
            (LineLength::Four, true) => "4D",
        }
    }

    /// Two lines on one track conflict when their first points are at most this many steps apart.
    pub const fn reach(self) -> u8 {
        self.length.segments() - 1 + self.disjoint as u8
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The text names no variant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a variant is 5T, 5D, 4T or 4D")]
pub struct ParseVariantError;

impl FromStr for Variant {
    type Err = ParseVariantError;

    /// Takes either case and either order: `5T`, `t5`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[a, b] = text.as_bytes() else {
            return Err(ParseVariantError);
        };
        Self::ALL
            .into_iter()
            .find(|variant| [[a, b], [b, a]].iter().any(|name| name.eq_ignore_ascii_case(variant.name().as_bytes())))
            .ok_or(ParseVariantError)
    }
}
