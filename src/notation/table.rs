//! The table of notations. A new notation is a file with a [`Format`], and a line here.

use std::fmt;

use super::extent::Layout;
use super::reading::Reading;
use super::writing::Writer;
use super::{compact, embedded, excoffier, flammenkamp, gillioz, msr, pack, pentasol, pipes};
use crate::finding::Span;
use crate::rules::{LineLength, Move};

/// All that the rest of the library knows of a notation.
pub(super) struct Format {
    /// As in `--from`, `--to` and reports.
    pub name: &'static str,
    /// The extension of its files, if it has one.
    pub extension: Option<&'static str>,
    /// How to find the end of a game in a file of many.
    pub layout: Layout,
    /// Whether a line, without indentation or quoting, is the first data line of a game, even a damaged one.
    pub opens: fn(&str) -> bool,
    /// Whether the text from that line on is this notation's, where several open alike. One that cannot be told by
    /// content is `None`.
    pub confirms: Option<fn(&str) -> bool>,
    /// Whether a line above or below the data could be a damaged piece of it, and so is no title or signature.
    pub resembles: fn(&str) -> bool,
    /// Reads one game from the start of the text, and returns the rest.
    pub read: for<'a> fn(&mut Reading<'a>, &'a str) -> &'a str,
    /// Finds move number `index` in the data, for readers that save time by keeping no spans.
    pub locate: Option<fn(&str, usize) -> Option<Span>>,
    /// One move as this notation spells it.
    pub spell: fn(Move, LineLength) -> String,
    pub writer: Option<Writer>,
}

macro_rules! notations {
    ($($(#[$doc:meta])* $variant:ident => $format:expr,)*) => {
        /// A way to write games.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Notation {
            $($(#[$doc])* $variant,)*
        }

        impl Notation {
            /// Every notation, in the order in which they are tried on a text.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            pub(super) fn format(self) -> &'static Format {
                match self {
                    $(Self::$variant => &$format,)*
                }
            }
        }
    };
}

notations! {
    /// An SVG picture that carries a record. Read only.
    Svg => embedded::SVG,
    /// A PNG picture that carries a record. Read only.
    Png => embedded::PNG,
    /// The JSON of Gillioz's PyMorpionSolitaire. Read only.
    Gillioz => gillioz::FORMAT,
    /// MSR as JSON.
    Json => msr::FORMAT,
    /// MSR in its compact form, `MS1:…`.
    Msr => compact::FORMAT,
    /// Tishchenko's pipes, `2,9,2,9,e|…`. Read only.
    Pipes => pipes::FORMAT,
    /// Flammenkamp's standard notation, `(18,14) \ -2`.
    Flammenkamp => flammenkamp::FORMAT,
    /// Excoffier's notation, `(18,14) (16,12) (\)`.
    Excoffier => excoffier::FORMAT,
    /// Pentasol: a reference point, then moves as in Flammenkamp's notation.
    Pentasol => pentasol::FORMAT,
    /// The tight dialect of Pentasol, `(3,1)--2`, with the opposite sign. Read only.
    TightPentasol => pentasol::TIGHT,
    /// Tishchenko's pack: a 5T game in about 50 characters. Never detected by content.
    Pack => pack::FORMAT,
}

impl Notation {
    /// The name used by `--from`, `--to` and reports.
    pub fn name(self) -> &'static str {
        self.format().name
    }

    /// The notation of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|notation| notation.name().eq_ignore_ascii_case(name))
    }

    /// The extension of its files, without the dot.
    pub fn extension(self) -> Option<&'static str> {
        self.format().extension
    }

    /// The notation whose files have this extension, in any case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        let matches = |own: &str| own.eq_ignore_ascii_case(extension);
        Self::ALL.iter().copied().find(|notation| notation.extension().is_some_and(matches))
    }

    /// Whether games can be written in it.
    pub fn is_writable(self) -> bool {
        self.format().writer.is_some()
    }

    /// One move as this notation spells it.
    pub fn spell(self, mv: Move, length: LineLength) -> String {
        (self.format().spell)(mv, length)
    }

    /// Whether it has a move on each line.
    pub(crate) fn is_move_list(self) -> bool {
        self.format().layout == Layout::MoveList
    }

    /// The notation of a game whose first data line is `line`, if it is one, as far as that line tells.
    pub(super) fn opened_by(line: &str, required: Option<Self>) -> Option<Self> {
        if line.is_empty() || line.starts_with('#') {
            return None;
        }
        match required {
            Some(notation) => (notation.format().opens)(line).then_some(notation),
            None => Self::detectable().find(|notation| (notation.format().opens)(line)),
        }
    }

    /// The notation of `data`, whose first line is `line`.
    pub(super) fn of_data(line: &str, data: &str) -> Option<Self> {
        let fits = |format: &Format| (format.opens)(line) && format.confirms.is_some_and(|confirms| confirms(data));
        Self::ALL.iter().copied().find(|notation| fits(notation.format()))
    }

    fn detectable() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|notation| notation.format().confirms.is_some())
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
