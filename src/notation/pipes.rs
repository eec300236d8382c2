//! Tishchenko's pipes: a game on a line, its moves `x,y,sx,sy,dir` joined by `|`, in the cross's frame.

use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{digit1, satisfy};
use nom::combinator::{eof, not, value};
use nom::{Finish, Parser};

use super::Placement;
use super::extent::Layout;
use super::lines::{Lines, bare, is_blank};
use super::reading::Reading;
use super::syntax::{Parsed, blanks, comma, mismatch, pair, sign, token};
use super::table::Format;
use crate::finding::Code;
use crate::rules::{Direction, Line, LineLength, Move};

pub(super) static FORMAT: Format = Format {
    name: "pipes",
    extension: None,
    layout: Layout::Line,
    opens,
    confirms: Some(|_| true),
    resembles: |line| line.matches(',').count() >= 3 && line.matches(char::is_alphabetic).count() <= 3,
    read,
    locate: None,
    spell,
    writer: None,
};

const NAMES: [&str; 4] = ["e", "ne", "s", "se"];

/// Whether the line holds the tail of a move anywhere, so that one fault cannot turn a game into a title.
fn opens(line: &str) -> bool {
    let is_tail =
        |text| (comma, sign, blanks, digit1, comma, direction, not(satisfy(char::is_alphanumeric))).parse(text).is_ok();
    !line.starts_with('(') && line.match_indices([',', ';']).any(|(at, _)| is_tail(&line[at..]))
}

fn direction(input: &str) -> Parsed<'_, Direction> {
    let named = |direction: Direction| value(direction, tag_no_case(NAMES[direction as usize]));
    let names =
        (named(Direction::Rising), named(Direction::Falling), named(Direction::Horizontal), named(Direction::Vertical));
    token("expected a direction: e, ne, s or se", alt(names)).parse(input)
}

fn one_move(input: &str) -> Parsed<'_, Move> {
    let (rest, (new, _, first, _, direction, _)) =
        (pair, comma, pair, comma, direction, token("expected `|`", eof)).parse(input)?;
    match (Line { first, direction }).through(new, LineLength::Five) {
        Some(mv) => Ok((rest, mv)),
        None => mismatch(input, Code::OFF_LINE, "this point is not on the line that follows it"),
    }
}

fn read<'a>(reading: &mut Reading<'a>, data: &'a str) -> &'a str {
    let mut lines = Lines::new(data);
    let line = lines.next().map_or("", bare);
    reading.place(Placement::CrossFrame, line);
    reading.length_of_moves = Some(LineLength::Five);
    for text in line.split('|').map(|text| text.trim_matches(is_blank)) {
        match one_move(text).finish() {
            _ if reading.is_full() => break,
            Ok((_, mv)) => reading.push_move(mv, text),
            Err(mismatch) => reading.unreadable_move(mismatch, "7,7,5,9,ne"),
        }
    }
    lines.rest
}

fn spell(mv: Move, _: LineLength) -> String {
    let first = mv.line().first;
    format!("{},{},{},{},{}", mv.point.x, mv.point.y, first.x, first.y, NAMES[mv.direction as usize])
}
