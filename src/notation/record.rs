//! What a file says of one game.

use super::{Notation, Remarks, reading};
use crate::finding::{Finding, Label, Source, Span};
use crate::rules::{LineLength, Move, Point, Start, Variant};

/// Where a record says its start is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Placement {
    /// Nowhere: the cross must be placed by the moves.
    Unstated,
    /// The notation has no coordinates of its own: the moves are in the cross's frame.
    CrossFrame,
    /// The cross, with its reference point here.
    Reference(Point),
    /// A start other than the cross.
    Custom {
        /// Its points, in their own frame.
        start: Start,
        /// Where that frame's (0,0) is in the file.
        origin: Point,
    },
}

/// Facts that a record states, and that the moves can prove wrong.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Claims {
    /// The count line, or MSR's `score`.
    pub count: Option<u64>,
    /// MSR's `available_moves`.
    pub moves_left: Option<u64>,
    /// MSR's `terminal`.
    pub finished: Option<bool>,
    /// MSR's `bbox`: the least x and y, then the greatest.
    pub bounds: Option<[i64; 4]>,
}

/// What a file says of one game, unchecked. [`Record::verify`] turns it into a [`Game`](crate::Game).
///
/// Reading never fails: what could not be read is in [`Record::findings`].
///
/// ```
/// use morpion::{Notation, Record};
///
/// let record = Record::parse("(28,28)\n(25,27) | +2 a note\n");
/// assert_eq!(record.notation(), Some(Notation::Pentasol));
/// assert_eq!(record.moves().len(), 1);
/// assert_eq!(record.remarks().note(0), Some("a note"));
/// ```
#[derive(Debug, Clone)]
pub struct Record {
    pub(crate) notation: Option<Notation>,
    pub(crate) moves: Vec<Move>,
    /// The declared variant, or else the one to write where the notation demands one.
    pub(crate) variant: Variant,
    pub(crate) variant_is_declared: bool,
    pub(crate) placement: Placement,
    pub(crate) claims: Claims,
    pub(crate) remarks: Remarks,
    pub(crate) findings: Vec<Finding>,
    pub(crate) gaps: Vec<usize>,
    /// Set when the text alone cannot settle how to read the moves.
    pub(crate) doubt: Option<Doubt>,
    pub(crate) places: Places,
}

/// A second way to read a record, to be taken if it replays further.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// It is spelled as the tight dialect, whose shifts have the other sign.
    TightDialect,
    /// Nothing says how long its lines are.
    LineLength,
}

/// Where the parts of a record are in its text.
#[derive(Debug, Clone)]
pub(crate) struct Places {
    pub source: Source,
    /// From the first data line to the end of the last.
    pub data: Span,
    pub moves: Vec<(u32, u32)>,
    pub count: Option<Span>,
    pub placement: Option<Span>,
    pub variant: Option<Span>,
}

impl Record {
    /// Reads one game, in the notation that its content shows. For files, and for many games, use a
    /// [`Reader`](super::Reader).
    pub fn parse(text: &str) -> Self {
        reading::read(Source::new(text), None)
    }

    /// Reads one game in `notation`.
    pub fn parse_as(text: &str, notation: Notation) -> Self {
        Self::read(Source::new(text), Some(notation))
    }

    pub(crate) fn read(source: Source, notation: Option<Notation>) -> Self {
        reading::read(source, notation)
    }

    pub(crate) fn empty() -> Self {
        let source = Source::new(String::new());
        Self {
            notation: None,
            moves: Vec::new(),
            variant: Variant::FIVE_T,
            variant_is_declared: false,
            placement: Placement::Unstated,
            claims: Claims::default(),
            remarks: Remarks::default(),
            findings: Vec::new(),
            gaps: Vec::new(),
            doubt: None,
            places: Places { source, data: 0..0, moves: Vec::new(), count: None, placement: None, variant: None },
        }
    }

    /// The notation it was read in, unless it holds no data at all.
    pub fn notation(&self) -> Option<Notation> {
        self.notation
    }

    /// The moves that could be read, in the file's coordinates.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves of a record that has the cross, moved into the cross's frame.
    pub(super) fn moves_in_cross_frame(&self) -> impl Iterator<Item = Move> + Clone {
        let offset = match self.placement {
            Placement::Reference(reference) => Start::reference(self.variant.length) - reference,
            _ => Point::default(),
        };
        self.moves.iter().map(move |mv| mv.translated(offset))
    }

    /// For each line that could not be read and may have been a move, the number of moves before it.
    pub fn gaps(&self) -> &[usize] {
        &self.gaps
    }

    /// The variant that the file declares.
    pub fn declared_variant(&self) -> Option<Variant> {
        self.variant_is_declared.then_some(self.variant)
    }

    /// The length of its lines.
    pub fn line_length(&self) -> LineLength {
        self.variant.length
    }

    /// Where it says the start is.
    pub fn placement(&self) -> &Placement {
        &self.placement
    }

    /// The count, and MSR's derived fields.
    pub fn claims(&self) -> Claims {
        self.claims
    }

    /// Its metadata, comments and notes.
    pub fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    /// The faults found in reading, before any rule of the game is applied.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The text it was read from.
    pub fn source(&self) -> &Source {
        &self.places.source
    }

    /// The file's line where its data begins.
    pub fn line(&self) -> u64 {
        self.source().line_at(self.places.data.start)
    }

    /// Where the move at `index` is in [`Record::source`], unless the notation hides its moves.
    pub fn move_span(&self, index: usize) -> Option<Span> {
        if let Some(&(start, end)) = self.places.moves.get(index) {
            return Some(start as usize..end as usize);
        }
        let data = self.places.data.clone();
        let span = self.notation?.format().locate?(&self.source().text()[data.clone()], index)?;
        Some(data.start + span.start..data.start + span.end)
    }

    /// A label on the move at `index`, or on the whole record where the notation hides its moves.
    pub fn label_move(&self, index: usize, remark: impl Into<String>) -> Option<Label> {
        self.label(self.move_span(index), remark)
    }

    /// A label on `span`, or else on the first line of data. There is none where the file has no lines to show.
    pub(crate) fn label(&self, span: Option<Span>, remark: impl Into<String>) -> Option<Label> {
        let has_lines = self.notation != Some(Notation::Png) && !self.source().text().is_empty();
        has_lines.then(|| self.source().label(span.unwrap_or(self.places.data.clone()), remark))
    }

    /// A label on the key of the JSON field `name`.
    pub(crate) fn label_field(&self, name: &str, remark: impl Into<String>) -> Option<Label> {
        self.label(super::json::key_span(self.source().text(), name), remark)
    }
}
