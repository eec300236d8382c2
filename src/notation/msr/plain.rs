//! A shortcut for the moves that programs write, `{"x":4,"y":3,"dir":"H","pos":4}` with any spacing, which are nearly
//! all of a record's bytes. It accepts nothing that the full parser would read otherwise.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::value;

use super::parse::Document;
use crate::notation::{MAX_MOVES, json};
use crate::rules::{Direction, Move, Point};

/// The record at the start of `data` and the text after it, if its moves are plain and it has no fault.
pub(super) fn read(data: &str) -> Option<(Document, &str)> {
    let list = &data.as_bytes()[json::key_span(data, "moves")?.end..];
    let mut rest = after(after(list, b":")?, b"[")?;
    let (first, mut moves) = (data.len() - rest.len(), Vec::with_capacity(192));
    while moves.len() < MAX_MOVES {
        let mv;
        (rest, mv) = one_move(rest)?;
        moves.push(mv);
        let Some(next) = after(rest, b",") else { break };
        rest = next;
    }
    // The full parser takes all the rest, and checks that the list ends here.
    let (skipped, mut document) = (data.len() - rest.len() - first, Document::default());
    after(rest, b"]")?;
    let length = json::parse(&[&data[..first], &data[first + skipped..]].concat(), &mut document).ok()?;
    document.moves = Some(moves);
    (length > first).then(|| (document, &data[length + skipped..]))
}

/// The input after `token`, which may follow blanks.
#[inline(always)]
fn after<'a, const N: usize>(input: &'a [u8], token: &[u8; N]) -> Option<&'a [u8]> {
    skip_blanks(input).strip_prefix(token)
}

#[inline(always)]
fn skip_blanks(mut input: &[u8]) -> &[u8] {
    while let [b' ' | b'\n' | b'\r' | b'\t', rest @ ..] = input {
        input = rest;
    }
    input
}

/// One or two digits, perhaps after a minus. A third would fail as the next token.
#[inline(always)]
fn number(input: &[u8]) -> Option<(&[u8], i32)> {
    let input = skip_blanks(input);
    let is_negative = input.first() == Some(&b'-');
    let (rest, size) = match &input[usize::from(is_negative)..] {
        [tens @ b'1'..=b'9', units @ b'0'..=b'9', rest @ ..] => (rest, (tens - b'0') * 10 + (units - b'0')),
        [units @ b'0'..=b'9', rest @ ..] => (rest, units - b'0'),
        _ => return None,
    };
    Some((rest, if is_negative { -i32::from(size) } else { i32::from(size) }))
}

#[inline(always)]
fn one_move(input: &[u8]) -> Option<(&[u8], Move)> {
    let (rest, x) = number(after(after(input, b"{")?, b"\"x\":")?)?;
    let (rest, y) = number(after(after(rest, b",")?, b"\"y\":")?)?;
    let name = |direction, name: &'static str| value(direction, tag::<_, _, ()>(name.as_bytes()));
    let mut direction = alt((
        name(Direction::Horizontal, "H\""),
        name(Direction::Vertical, "V\""),
        name(Direction::Rising, "DP\""),
        name(Direction::Falling, "DN\""),
    ));
    let (rest, direction) = direction.parse(after(after(after(rest, b",")?, b"\"dir\":")?, b"\"")?).ok()?;
    let (rest, index) = number(after(after(rest, b",")?, b"\"pos\":")?)?;
    Some((after(rest, b"}")?, Move { point: Point::new(x, y), direction, index: index.try_into().ok()? }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_agrees_with_the_parser() {
        let record = r#"{"a":"\"moves\":[","b":{"moves":[]}, "moves" : [{"x":-4,"y":13,"dir":"H","pos":4},
            { "x": 0, "y": -10, "dir": "DP", "pos": 1 }],"score":2} rest"#;
        let (mut random, mut taken) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..100_000 {
            let mut text = record.to_owned();
            for _ in 0..random.usize(..3) {
                let at = random.usize(..text.len());
                let stray = random
                    .choice(["", "0", "1", "-", ",", ":", " ", "\"", "\\", "{", "}", "[", "]", ".5", "V", "N"])
                    .unwrap();
                text.replace_range(at..at + random.usize(..2), stray);
            }
            let Some((document, rest)) = read(&text) else { continue };
            let mut full = Document::default();
            assert_eq!(json::parse(&text, &mut full).ok(), Some(text.len() - rest.len()), "{text}");
            assert_eq!(
                (document.moves, document.fields, document.move_fields),
                (full.moves, full.fields, full.move_fields)
            );
            taken += 1;
        }
        assert!(taken > 30_000);
    }
}
