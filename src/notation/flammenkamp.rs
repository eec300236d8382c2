//! Flammenkamp's notation: the count, then `(x,y) z N` on each line.

use super::Record;
use super::move_list::{self, push_point};
use super::table::Format;
use super::writing::{Company, Writer, Written};
use crate::rules::{LineLength, Move, Variant};

/// The most characters of a line, without its line feed.
pub(crate) const LONGEST_LINE: usize = 254;

pub(super) static FORMAT: Format = move_list::format(
    "flammenkamp",
    Some("morpion"),
    spell,
    Some(Writer { variants: &Variant::ALL, custom_starts: true, remarks: true, write }),
);

pub(super) fn spell(mv: Move, length: LineLength) -> String {
    mv.display(length).to_string()
}

#[inline(always)]
pub(crate) fn push_move(out: &mut String, mv: Move, length: LineLength) {
    const SHIFTS: [&str; 9] = [" -2", " -1.5", " -1", " -0.5", " 0", " +0.5", " +1", " +1.5", " +2"];
    push_point(out, mv.point);
    out.push(' ');
    out.push(mv.direction.symbol());
    out.push_str(SHIFTS[(mv.shift(length).0 + 4) as usize]);
}

fn write(record: &Record, company: Company, written: &mut Written) {
    move_list::write_start(record, &mut written.text);
    move_list::write(record, company, None, push_move, written);
}
