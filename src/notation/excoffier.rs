//! Excoffier's notation: the new point, the line's centre and the direction, as in `(18,14) (16,12) (\)`.

use super::Record;
use super::move_list::{self, push_point};
use super::table::Format;
use super::writing::{Company, Writer, Written};
use crate::rules::{LineLength, Move, Variant};

pub(super) static FORMAT: Format = move_list::format(
    "excoffier",
    Some("exc"),
    spell,
    Some(Writer { variants: &[Variant::FIVE_T, Variant::FIVE_D], custom_starts: true, remarks: true, write }),
);

fn spell(mv: Move, length: LineLength) -> String {
    let mut text = String::new();
    push_move(&mut text, mv, length);
    text
}

fn push_move(out: &mut String, mv: Move, _: LineLength) {
    push_point(out, mv.point);
    out.push(' ');
    push_point(out, mv.line().point(2));
    out.extend([' ', '(', mv.direction.symbol(), ')']);
}

fn write(record: &Record, company: Company, written: &mut Written) {
    move_list::write_start(record, &mut written.text);
    move_list::write(record, company, None, push_move, written);
}
