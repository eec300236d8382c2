//! Telling a damaged move from a title or a signature.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{digit1, one_of, satisfy};
use nom::combinator::{not, recognize};

use super::line::direction;
use crate::notation::lines::{is_blank, is_minus};
use crate::notation::syntax::{blanks, comma, pair, sign};

/// Whether a bare line is a move or could be what is left of one. Such a line is never passed over.
pub(in crate::notation) fn is_move_like(line: &str) -> bool {
    begins_as_point(line)
        || begins_as_move(line)
        || has_bracketed_pair(line)
        || ends_in_shift(line)
        || ends_in_bracketed_direction(line)
}

fn after_number(text: &str) -> Option<&str> {
    (sign, blanks, digit1).parse(text).ok().map(|(rest, _)| rest)
}

fn begins_as_point(line: &str) -> bool {
    line.strip_prefix(['(', '（']).is_some_and(|rest| rest.is_empty() || after_number(rest).is_some())
}

/// A move with other brackets, or none: a pair of numbers, and then a direction and a shift, or a pair and a direction.
fn begins_as_move(line: &str) -> bool {
    let brackets = || take_while(|character| "[]{}<>".contains(character) || is_blank(character));
    let point = || (brackets(), pair, brackets());
    let shift = (sign, blanks, one_of("012"), not(satisfy(char::is_alphanumeric)));
    (point(), alt((recognize((direction, shift)), recognize((point(), direction))))).parse(line).is_ok()
}

fn has_bracketed_pair(line: &str) -> bool {
    line.match_indices([',', ';']).any(|(at, _)| {
        let first = line[..at].trim_end_matches(is_blank);
        let before = first.trim_end_matches(|character: char| character.is_ascii_digit());
        let after = comma(&line[at..]).ok().and_then(|(rest, _)| after_number(rest));
        let is_filler = |character| is_blank(character) || is_minus(character) || character == '+';
        before.len() < first.len()
            && after.is_some_and(|after| {
                before.trim_end_matches(is_filler).ends_with('(') || after.trim_start_matches(is_blank).starts_with(')')
            })
    })
}

fn before_direction(text: &str) -> Option<&str> {
    text.trim_end_matches(is_blank).strip_suffix(|character| is_minus(character) || "/|\\".contains(character))
}

fn ends_in_shift(line: &str) -> bool {
    let Some(before_digit) = line.strip_suffix(".5").unwrap_or(line).strip_suffix(['0', '1', '2']) else {
        return false;
    };
    let before_sign = before_digit.trim_end_matches(is_blank).strip_suffix(|sign| sign == '+' || is_minus(sign));
    // 2027-1-2 and 1/2 are a date and a fraction.
    let is_inside_number = before_digit
        .strip_suffix(['-', '/'])
        .is_some_and(|before| before.ends_with(|digit: char| digit.is_ascii_digit()) && !before.contains([',', '(']));
    before_sign.and_then(before_direction).is_some() || (before_direction(before_digit).is_some() && !is_inside_number)
}

fn ends_in_bracketed_direction(line: &str) -> bool {
    let before = line.strip_suffix(')').and_then(before_direction);
    before.is_some_and(|before| before.trim_end_matches(is_blank).ends_with('('))
}
