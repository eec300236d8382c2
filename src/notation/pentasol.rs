//! Pentasol: the reference point on a line, then moves as in Flammenkamp's notation. And its tight dialect.

use super::table::Format;
use super::writing::{Company, Writer, Written};
use super::{Placement, Record, flammenkamp, move_list};
use crate::rules::{LineLength, Move, Point, Variant};

pub(super) static FORMAT: Format = move_list::format(
    "pentasol",
    Some("psol"),
    flammenkamp::spell,
    Some(Writer { variants: &[Variant::FIVE_T, Variant::FIVE_D], custom_starts: false, remarks: true, write }),
);

pub(super) static TIGHT: Format = move_list::format("pentasol-tight", None, spell_tight, None);

/// The dialect's frame is the cross's, moved by (1,1).
pub(crate) const TIGHT_REFERENCE: Point = Point::new(4, 4);

/// The move that the dialect means by a line that Flammenkamp's notation reads as `mv`: the sign is the opposite.
pub(crate) fn from_tight(mv: Move) -> Move {
    Move { index: LineLength::Five.segments().saturating_sub(mv.index), ..mv }
}

fn spell_tight(mv: Move, _: LineLength) -> String {
    format!("{}{}{:+}", mv.point, mv.direction, i32::from(mv.index) - 2)
}

fn write(record: &Record, company: Company, written: &mut Written) {
    let reference = match record.placement {
        Placement::Reference(reference) => Some(reference),
        _ => None,
    };
    move_list::write(record, company, reference, flammenkamp::push_move, written);
}
