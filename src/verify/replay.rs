//! Replaying a record, in whichever reading takes it furthest.

use std::borrow::Cow;

use super::Options;
use super::placement::{self, in_frame};
use crate::notation::{Doubt, Notation, Placement, Record, TIGHT_REFERENCE, from_tight};
use crate::rules::{Board, LineLength, Move, Point, Start, Variant, Violation};

/// Who said where the start is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum PlacedBy {
    User,
    File,
    Notation,
    /// The moves, which also fit these other origins.
    Moves(Vec<Point>),
}

/// One reading of a record, and how far it is legal.
pub(super) struct Replay<'r> {
    pub notation: Notation,
    /// All the moves, in the file's coordinates.
    pub moves: Cow<'r, [Move]>,
    pub start: Start,
    pub origin: Point,
    pub placed_by: PlacedBy,
    /// The position after the legal moves. It is too large to move about.
    pub board: Box<Board>,
    pub played: usize,
    pub violation: Option<Violation>,
}

impl<'r> Replay<'r> {
    /// Replays the moves up to the first line that could not be read. Fails if the cross cannot be placed.
    pub fn of(record: &'r Record, notation: Notation, variant: Variant, options: &Options) -> Option<Self> {
        let trusted = record.gaps.first().map_or(record.moves.len(), |&gap| gap);
        let run = |notation, moves, variant, placement: &Placement| {
            Self::run(notation, moves, trusted, variant, placement, options.reference)
        };
        let usual = run(notation, Cow::Borrowed(&record.moves), variant, &record.placement);
        let other = match record.doubt {
            Some(Doubt::TightDialect) if record.placement == Placement::Unstated && options.reference.is_none() => {
                let moves = record.moves.iter().copied().map(from_tight).collect();
                run(Notation::TightPentasol, moves, variant, &Placement::Reference(TIGHT_REFERENCE))
            }
            Some(Doubt::LineLength) if options.variant.is_none() => {
                let shorter = Variant { length: LineLength::Four, ..variant };
                run(notation, Cow::Borrowed(&record.moves), shorter, &record.placement)
            }
            _ => return usual,
        };
        let reach = |replay: &Option<Self>| replay.as_ref().map_or(0, |replay| replay.played);
        if reach(&other) > reach(&usual) { other } else { usual }
    }

    fn run(
        notation: Notation,
        moves: Cow<'r, [Move]>,
        trusted: usize,
        variant: Variant,
        placement: &Placement,
        reference: Option<Point>,
    ) -> Option<Self> {
        let (cross, corner) = (Start::cross(variant.length), Start::reference(variant.length));
        let (start, origin, placed_by) = match (reference, placement) {
            (Some(reference), _) => (cross, reference - corner, PlacedBy::User),
            (None, Placement::Reference(reference)) => (cross, *reference - corner, PlacedBy::File),
            (None, Placement::Custom { start, origin }) => (start.clone(), *origin, PlacedBy::File),
            (None, Placement::CrossFrame) => (cross, Point::default(), PlacedBy::Notation),
            (None, Placement::Unstated) => {
                let mut origins = placement::unopposed(&moves, variant);
                let origin = origins.pop().or_else(|| placement::elected(&moves, variant))?;
                (cross, origin, PlacedBy::Moves(origins))
            }
        };
        let mut board = Box::new(Board::new(variant, &start));
        let stop = board.replay(in_frame(&moves[..trusted], origin)).err();
        let (played, violation) = (stop.map_or(trusted, |stop| stop.0), stop.map(|stop| stop.1));
        Some(Self { notation, moves, start, origin, placed_by, board, played, violation })
    }

    /// The file's coordinates of the reference point, were the cross's frame at `origin`.
    pub fn reference_at(&self, origin: Point) -> Point {
        origin + Start::reference(self.board.variant().length)
    }
}
