//! The syntax of one line of a move list.

use nom::branch::alt;
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{opt, recognize, value};
use nom::sequence::delimited;
use nom::{Finish, Parser};

use super::is_move_like;
use crate::finding::Code;
use crate::notation::lines::{is_blank, is_minus};
use crate::notation::syntax::{Mismatch, Parsed, blanks, comma, coordinate, mismatch, point, sign, token, whole};
use crate::notation::{Notation, json};
use crate::rules::{Direction, LineLength, Move, Point, Shift};

/// What a line is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Kind<'a> {
    Blank,
    Comment,
    Count(u64),
    /// A point alone: Pentasol's reference.
    Point(Point),
    Move(MoveLine<'a>),
    /// A move that cannot be read.
    Broken(Mismatch<'a>),
    Prose,
}

/// A move as a line gives it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct MoveLine<'a> {
    pub mv: Move,
    pub length: LineLength,
    /// Whether it is in Excoffier's form, with the line's centre in place of a shift.
    pub has_centre: bool,
    /// The move's own text.
    pub text: &'a str,
    pub note: &'a str,
}

impl MoveLine<'_> {
    /// Whether it is spelled as in the tight dialect: no blanks after the point, and always a sign.
    pub fn is_tight(&self) -> bool {
        let after_point = self.text.split_once(')').map_or("", |(_, rest)| rest);
        after_point.chars().count() == 3 && !after_point.contains(is_blank)
    }
}

pub(in crate::notation) fn is_count(line: &str) -> bool {
    !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit())
}

/// Says what a line without indentation or quoting is.
pub(crate) fn classify(line: &str) -> Kind<'_> {
    if line.is_empty() {
        return Kind::Blank;
    }
    if line.starts_with('#') {
        return Kind::Comment;
    }
    if is_count(line) {
        return Kind::Count(line.parse().unwrap_or(u64::MAX));
    }
    match move_line(line).finish() {
        Ok((_, parsed)) => Kind::Move(parsed),
        Err(mismatch) => match whole(line, point) {
            Some(point) => Kind::Point(point),
            None if is_move_like(line) => Kind::Broken(mismatch),
            None => Kind::Prose,
        },
    }
}

/// Whether `note` holds a move, or ends in one that has lost its first bracket or its shift.
pub(in crate::notation) fn holds_move(note: &str) -> bool {
    let is_move = |text| move_line(text).is_ok() || whole(text, (point, direction, sign)).is_some();
    let lacks_bracket = |text| whole(text, (comma, coordinate, char(')'), direction, shift)).is_some();
    note.match_indices(['(', ',']).any(|(at, _)| is_move(&note[at..]) || lacks_bracket(&note[at..]))
}

/// Whether `note` holds a whole record of another notation, as when a file with no final line feed is joined to one.
pub(super) fn holds_record(note: &str) -> bool {
    let is_data = |notation| Notation::opened_by(note, Some(notation)).is_some();
    json::has_moves_key(note) || is_data(Notation::Msr) || is_data(Notation::Pipes)
}

pub(super) fn direction(input: &str) -> Parsed<'_, Direction> {
    let symbol = alt((
        value(Direction::Horizontal, satisfy(is_minus)),
        value(Direction::Rising, char('/')),
        value(Direction::Vertical, char('|')),
        value(Direction::Falling, char('\\')),
    ));
    token("expected a direction: - / | or \\", symbol).parse(input)
}

/// A shift, as the line length and index that it stands for.
fn shift(input: &str) -> Parsed<'_, (LineLength, u8)> {
    let (start, _) = blanks(input)?;
    let (rest, (sign, digits, fraction)) =
        (sign, token("expected a shift, from -2 to +2", digit1), opt(recognize((one_of(".,"), digit1))))
            .parse(start)?;
    let (&[digit], None | Some(".0" | ".5" | ",5")) = (digits.as_bytes(), fraction) else {
        return mismatch(digits, Code::SYNTAX, "a shift is one digit; part a note from it with a space");
    };
    let halves = 2 * i16::from(digit - b'0') + i16::from(fraction.is_some_and(|fraction| fraction.ends_with('5')));
    match Shift(sign.unwrap_or(1) as i16 * halves).locate() {
        Some(located) => Ok((rest, located)),
        None => mismatch(digits, Code::OFF_LINE, "a shift is from -2 to +2"),
    }
}

/// Excoffier's centre and direction, as the move that adds `new`.
fn centred(new: Point, input: &str) -> Parsed<'_, Move> {
    let bracketed =
        delimited(token("expected a direction in brackets", char('(')), direction, token("expected `)`", char(')')));
    let (rest, (centre, direction)) = (point, bracketed).parse(input)?;
    match direction.steps_between(new, centre) {
        Some(steps @ -2..=2) => Ok((rest, Move { point: new, direction, index: (2 - steps) as u8 })),
        _ => mismatch(input, Code::OFF_LINE, "this centre is not within two steps of the point, along the direction"),
    }
}

fn move_line(line: &str) -> Parsed<'_, MoveLine<'_>> {
    let (after_point, (new, _)) = (point, blanks).parse(line)?;
    let has_centre = after_point.starts_with('(');
    let (rest, (mv, length)) = if has_centre {
        centred(new, after_point).map(|(rest, mv)| (rest, (mv, LineLength::Five)))?
    } else {
        let (rest, (direction, (length, index))) = (direction, shift).parse(after_point)?;
        (rest, (Move { point: new, direction, index }, length))
    };
    let text = &line[..line.len() - rest.len()];
    Ok(("", MoveLine { mv, length, has_centre, text, note: rest.trim_start_matches(is_blank) }))
}

/// A shortcut for the lines that programs write, `(12,34) / -1` and its line end, which are nearly all the input.
///
/// Gives the move, the length of its text and the length with the line end. It accepts nothing that [`classify`] would
/// read otherwise.
#[inline(always)]
pub(super) fn plain_move(bytes: &[u8]) -> Option<(Move, usize, usize)> {
    const NONE: u8 = 4;
    const DIRECTIONS: [u8; 256] = {
        let mut table = [NONE; 256];
        let mut at = 0;
        while at < 4 {
            table[Direction::ALL[at].symbol() as usize] = at as u8;
            at += 1;
        }
        table
    };
    /// One or two digits and then `end`, and the bytes after that. Computed, as the number of digits is unpredictable.
    #[inline(always)]
    fn number(bytes: u64, end: u8) -> (i32, u64, usize, bool) {
        let (first, second) = ((bytes as u8).wrapping_sub(b'0'), ((bytes >> 8) as u8).wrapping_sub(b'0'));
        let is_long = second < 10;
        let value = if is_long { i32::from(first) * 10 + i32::from(second) } else { i32::from(first) };
        let rest = if is_long { bytes >> 16 } else { bytes >> 8 };
        (value, rest >> 8, 2 + usize::from(is_long), (first < 10) & (rest as u8 == end))
    }
    const EACH_BYTE: u64 = u64::MAX / 255;
    let bytes = bytes.first_chunk::<16>()?;
    let word_at = |at: usize| Some(u64::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    // The line feed is found apart from the rest, so that the processor can begin the next line meanwhile.
    let others = word_at(8)? ^ (EACH_BYTE * u64::from(b'\n'));
    let line_feed = 8 + (others.wrapping_sub(EACH_BYTE) & !others & EACH_BYTE << 7).trailing_zeros() as usize / 8;

    let (x, rest, x_length, x_fits) = number(word_at(1)?, b',');
    let (y, _, y_length, y_fits) = number(rest, b')');
    let rest = word_at(1 + x_length + y_length)?;
    let [space, symbol, second_space, sign, ..] = rest.to_le_bytes();
    let is_signed = (sign == b'+') | (sign == b'-');
    let [digit, end, ..] = (rest >> (24 + 8 * u32::from(is_signed))).to_le_bytes();
    let (size, direction) = (digit.wrapping_sub(b'0'), DIRECTIONS[usize::from(symbol)]);
    let length = 5 + x_length + y_length + usize::from(is_signed);
    let fits = (bytes[0] == b'(') & x_fits & y_fits & (space == b' ') & (second_space == b' ') & (size <= 2);
    if !(fits & (direction != NONE) & (length + usize::from(end == b'\r') == line_feed)) {
        return None;
    }
    let index = if sign == b'-' { 2 + size } else { 2 - size };
    let mv = Move { point: Point::new(x, y), direction: Direction::ALL[usize::from(direction) % 4], index };
    Some((mv, length, line_feed + 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::lines::{Lines, bare};

    #[test]
    fn the_shortcut_agrees_with_the_parser() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut taken = 0;
        for _ in 0..300_000 {
            let shift = ["-2", "-1", "0", "+1", "+2", "2", "-0"][random.usize(..7)];
            let end = ["\n", "\r\n", "\r"][random.usize(..3)];
            let direction = Direction::ALL[random.usize(..4)];
            let mut bytes = format!("({},{}) {direction} {shift}{end}(1,1) - 0\n\n", random.u8(..120), random.u8(..20))
                .into_bytes();
            for _ in 0..random.usize(..3) {
                bytes[random.usize(..15)] = random.choice(*b"()0123,; -+/|\\\r\n.5x").unwrap();
            }
            let Some((mv, length, whole_length)) = plain_move(&bytes) else { continue };
            let text = str::from_utf8(&bytes).unwrap();
            let (line, end) = Lines::new(text).next_with_end().unwrap();
            let expected =
                MoveLine { mv, length: LineLength::Five, has_centre: false, text: &text[..length], note: "" };
            assert_eq!(classify(bare(line)), Kind::Move(expected));
            assert_eq!(whole_length, line.len() + end.len());
            taken += 1;
        }
        assert!(taken > 50_000);
    }
}
