//! The nom parsers that the text notations share. They skip blanks before each token.

use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{opt, value};
use nom::error::{ErrorKind, ParseError};
use nom::sequence::{delimited, preceded, separated_pair};
use nom::{IResult, Parser};

use super::MAX_COORDINATE;
use super::lines::{is_blank, is_minus};
use crate::finding::Code;
use crate::rules::Point;

/// Why a piece of text cannot be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Mismatch<'a> {
    /// The text from the place of the fault on.
    pub at: &'a str,
    pub code: Code,
    /// The label for that place, such as "expected a direction".
    pub remark: &'static str,
}

impl<'a> ParseError<&'a str> for Mismatch<'a> {
    fn from_error_kind(at: &'a str, _: ErrorKind) -> Self {
        Self { at, code: Code::SYNTAX, remark: "not expected here" }
    }

    fn append(_: &'a str, _: ErrorKind, inner: Self) -> Self {
        inner
    }
}

pub(crate) type Parsed<'a, T> = IResult<&'a str, T, Mismatch<'a>>;

pub(crate) fn mismatch<'a, T>(at: &'a str, code: Code, remark: &'static str) -> Parsed<'a, T> {
    Err(nom::Err::Error(Mismatch { at, code, remark }))
}

#[inline(always)]
pub(crate) fn blanks(input: &str) -> Parsed<'_, &str> {
    // Mostly there are none, which one byte shows.
    if input.as_bytes().first().is_some_and(u8::is_ascii_graphic) {
        Ok((input, ""))
    } else {
        take_while(is_blank).parse(input)
    }
}

/// `parser` after any blanks, with `remark` as the label if it fails.
pub(crate) fn token<'a, T>(
    remark: &'static str,
    mut parser: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| {
        let (input, _) = blanks(input)?;
        parser.parse(input).or_else(|_| mismatch(input, Code::SYNTAX, remark))
    }
}

/// A written sign, as 1 or -1.
#[inline]
pub(crate) fn sign(input: &str) -> Parsed<'_, Option<i32>> {
    opt(preceded(blanks, alt((value(1, char('+')), value(-1, satisfy(is_minus)))))).parse(input)
}

#[inline]
pub(crate) fn coordinate(input: &str) -> Parsed<'_, i32> {
    let (start, _) = blanks(input)?;
    let (rest, (sign, digits)) = (sign, token("expected a number", digit1)).parse(start)?;
    match digits.parse::<i32>() {
        Ok(size) if size <= MAX_COORDINATE => Ok((rest, sign.unwrap_or(1) * size)),
        _ => mismatch(start, Code::LIMIT, "a coordinate has at most nine digits"),
    }
}

#[inline]
pub(crate) fn comma(input: &str) -> Parsed<'_, char> {
    token("expected `,`", one_of(",;")).parse(input)
}

/// `x,y`
#[inline]
pub(crate) fn pair(input: &str) -> Parsed<'_, Point> {
    separated_pair(coordinate, comma, coordinate).map(|(x, y)| Point::new(x, y)).parse(input)
}

/// `(x,y)`
pub(crate) fn point(input: &str) -> Parsed<'_, Point> {
    delimited(token("expected `(`", char('(')), pair, token("expected `)`", char(')'))).parse(input)
}

/// What `parser` makes of `text`, if that leaves only blanks.
pub(crate) fn whole<'a, T>(text: &'a str, parser: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>) -> Option<T> {
    let (rest, (output, _)) = (parser, blanks).parse(text).ok()?;
    rest.is_empty().then_some(output)
}

/// Reads `x,y` or `(x,y)`, with the tolerance of the text notations.
pub fn parse_point(text: &str) -> Option<Point> {
    whole(text, alt((point, pair)))
}
