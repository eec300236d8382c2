//! What the JSON notations share: following the text's structure, tolerance, and placing faults.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny};
use serde_json::value::RawValue;

use super::MAX_COORDINATE;
use super::lines::{is_blank, is_minus};
use super::reading::Reading;
use crate::finding::{Code, Finding, Span};

/// Deeper than any record needs, and shallow enough for every other JSON reader.
const MAX_DEPTH: i64 = 64;

/// Follows strings and nesting through JSON text, valid or not.
#[derive(Debug, Default)]
pub(super) struct Scanner {
    in_string: bool,
    escaped: bool,
}

impl Scanner {
    /// Takes the next byte, and says whether it is outside all strings and their quotes.
    #[inline(always)]
    pub fn is_outside(&mut self, byte: u8) -> bool {
        let is_quote = (byte == b'"') & !self.escaped;
        self.escaped = self.in_string & !self.escaped & (byte == b'\\');
        self.in_string ^= is_quote;
        !self.in_string & !is_quote
    }
}

/// Whether a bare line begins a JSON object, or a list of them.
pub(super) fn opens(line: &str) -> bool {
    let follows = |bracket, next: &[char]| {
        let rest = line.strip_prefix(bracket).map(|rest| rest.trim_start_matches(is_blank));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(next))
    };
    follows('{', &['"', '}', '\'', '“']) || follows('[', &['{', '[']) || has_moves_key(line)
}

/// A quick test that a line is one whole object. It fails for some that are, and is only fooled by braces in strings
/// that make up for missing ones.
pub(super) fn is_one_object(line: &[u8]) -> bool {
    let count = |wanted: u8| memchr::memchr_iter(wanted, line).count();
    let is_joined = memchr::memmem::find(line, b"}{").is_some() || memchr::memmem::find(line, b"} ").is_some();
    line.starts_with(b"{") && line.ends_with(b"}") && !is_joined && count(b'{') == count(b'}')
}

/// The length of the object at the start of `bytes`, if another follows it on the same line.
pub(super) fn joined_length(bytes: &[u8]) -> Option<usize> {
    let (mut scanner, mut depth) = (Scanner::default(), 0);
    let length = 1 + bytes.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).position(|&byte| {
        let is_outside = scanner.is_outside(byte);
        depth += i64::from(is_outside && byte == b'{') - i64::from(is_outside && byte == b'}');
        is_outside && byte == b'}' && depth == 0
    })?;
    (bytes[length..].iter().find(|byte| !matches!(byte, b' ' | b'\t')) == Some(&b'{')).then_some(length)
}

/// Whether `text` has the key `"moves"`, in any case.
pub(super) fn has_moves_key(text: &str) -> bool {
    let bytes = text.as_bytes();
    memchr::memchr_iter(b'"', bytes)
        .any(|at| bytes.get(at + 1..at + 7).is_some_and(|key| key.eq_ignore_ascii_case(b"moves\"")))
}

/// Whether a line could be a piece of a JSON record.
pub(super) fn resembles(line: &str) -> bool {
    line.contains("\":") || line.starts_with(['[', ']']) && !line.contains(char::is_alphabetic)
}

/// `value` without blanks between its tokens, unless it is nested too deep.
pub(super) fn minified(value: &RawValue) -> Option<String> {
    let (mut scanner, mut depth, mut deepest) = (Scanner::default(), 0, 0);
    let mut text = value.get().to_owned();
    text.retain(|character| {
        let is_outside = scanner.is_outside(u8::try_from(character).unwrap_or(u8::MAX));
        if is_outside {
            depth += i64::from(matches!(character, '[' | '{')) - i64::from(matches!(character, ']' | '}'));
            deepest = deepest.max(depth);
        }
        !(is_outside && character.is_ascii_whitespace())
    });
    (deepest <= MAX_DEPTH).then_some(text)
}

/// `text` as valid JSON if only mail quoting, odd blanks and signs spoil it. Offsets are kept.
pub(crate) fn tidied(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && memchr::memchr2(b'>', b'+', text.as_bytes()).is_none() {
        return Cow::Borrowed(text);
    }
    let (mut scanner, mut tidy, mut is_indent) = (Scanner::default(), String::new(), true);
    let (mut copied, mut previous) = (0, ' ');
    for (at, character) in text.char_indices() {
        let is_outside = scanner.is_outside(u8::try_from(character).unwrap_or(u8::MAX));
        is_indent = matches!(character, '\n' | '\r') || is_indent && (character == '>' || is_blank(character));
        let is_plus_sign = character == '+' && !matches!(previous, 'e' | 'E');
        previous = character;
        let last = match character {
            _ if !is_outside => continue,
            '>' if is_indent => ' ',
            '+' if is_plus_sign => ' ',
            _ if character.is_ascii() => continue,
            _ if is_blank(character) => ' ',
            _ if is_minus(character) => '-',
            _ => continue,
        };
        tidy.push_str(&text[copied..at]);
        tidy.extend(std::iter::repeat_n(' ', character.len_utf8() - 1).chain([last]));
        copied = at + character.len_utf8();
    }
    if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(tidy + &text[copied..]) }
}

/// Reads the JSON value at the start of `data` into `state`, and returns what follows it, or reports where it fails.
pub(super) fn read<'a, S>(reading: &mut Reading<'a>, data: &'a str, state: &mut S, what: &str) -> Option<&'a str>
where
    for<'s, 'de> &'s mut S: DeserializeSeed<'de, Value = ()>,
    S: Progress,
{
    let mut attempt = |text: &str| {
        state.restart();
        parse(text, &mut *state)
    };
    // Tidying costs as much as reading, and nearly all files need none.
    let outcome = attempt(data).or_else(|error| match tidied(data) {
        Cow::Owned(tidy) => attempt(&tidy),
        Cow::Borrowed(_) => Err(error),
    });
    match outcome {
        Ok(end) => return Some(&data[end..]),
        Err(error) => report(reading, data, &error, state.move_in_progress(), what),
    }
    None
}

/// Reads the JSON value at the start of `text` into `seed`, and gives its length.
pub(super) fn parse<'de>(text: &'de str, seed: impl DeserializeSeed<'de, Value = ()>) -> serde_json::Result<usize> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    seed.deserialize(&mut deserializer).map(|()| deserializer.into_iter::<IgnoredAny>().byte_offset())
}

/// What [`read`] needs of a reader's state.
pub(super) trait Progress {
    /// Forgets all that was read.
    fn restart(&mut self);
    /// The index of the move that was being read, if one was.
    fn move_in_progress(&self) -> Option<usize>;
}

fn report(reading: &mut Reading<'_>, data: &str, error: &serde_json::Error, in_move: Option<usize>, what: &str) {
    let line_start: usize = data.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = data.floor_char_boundary((line_start + error.column().saturating_sub(1)).min(data.trim_end().len()));
    let description = error.to_string();
    let description = description.rsplit_once(" at line ").map_or(description.as_str(), |(head, _)| head);
    let description = &description[..description.floor_char_boundary(120)];
    let is_limit = description.starts_with(LIMIT_MARK);
    let message = match in_move {
        Some(index) => format!("move {} cannot be read: {description}", index + 1),
        None => format!("this is not {what}: {description}"),
    };
    let help = if data.trim_start().starts_with('[') {
        "A file of many games has an object on each line. `jq -c '.[]'` makes one of a list."
    } else if error.is_eof() {
        "The file was cut short. Copy it again."
    } else {
        "Mend the JSON here, or export the game again."
    };
    reading.report(|reading| Finding {
        move_number: in_move.map(|index| index + 1),
        ..Finding::new(if is_limit { Code::LIMIT } else { Code::SYNTAX }, message)
            .with_label(reading.label(&data[at..data.ceil_char_boundary(at + 1)], "here"))
            .with_help(help)
    });
}

/// Begins the text of errors that are refusals at a limit.
const LIMIT_MARK: &str = "past a limit";

pub(super) fn past_limit<E: de::Error>(limit: &str) -> E {
    E::custom(format_args!("{LIMIT_MARK}: {limit}"))
}

/// A whole number of at most nine digits.
#[derive(Debug, Clone, Copy)]
pub(super) struct Coordinate(pub i32);

impl<'de> de::Deserialize<'de> for Coordinate {
    #[inline]
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Self(0))
    }
}

impl de::Visitor<'_> for Coordinate {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    #[inline]
    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self, E> {
        let is_small = number.unsigned_abs() <= MAX_COORDINATE as u64;
        if is_small { Ok(Self(number as i32)) } else { Err(past_limit("a coordinate has at most nine digits")) }
    }

    #[inline]
    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self, E> {
        self.visit_i64(i64::try_from(number).unwrap_or(i64::MAX))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self, E> {
        if number.fract() == 0.0 {
            self.visit_i64(number as i64)
        } else {
            Err(E::invalid_type(de::Unexpected::Float(number), &self))
        }
    }
}

/// Where the key `name` of the outermost object is, quotes included.
pub(super) fn key_span(text: &str, name: &str) -> Option<Span> {
    let key = format!("\"{name}\"");
    let (mut scanner, mut depth) = (Scanner::default(), 0);
    let start = text.find('{')?;
    let at = (start..text.len()).find(|&at| {
        let rest = &text.as_bytes()[at..];
        let is_key = depth == 1
            && !scanner.in_string
            && rest.strip_prefix(key.as_bytes()).is_some_and(|after| after.trim_ascii_start().starts_with(b":"));
        if scanner.is_outside(rest[0]) {
            depth += i64::from(matches!(rest[0], b'[' | b'{')) - i64::from(matches!(rest[0], b']' | b'}'));
        }
        is_key
    })?;
    Some(at..at + key.len())
}

/// Where item `index` of the list under the key `name` is.
pub(super) fn item_span(text: &str, name: &str, index: usize) -> Option<Span> {
    let tidy = tidied(text);
    let after_key = &tidy[key_span(&tidy, name)?.end..];
    let mut rest = &after_key[after_key.find('[')?..];
    for current in 0.. {
        let mut values = serde_json::Deserializer::from_str(rest.get(1..)?).into_iter::<&RawValue>();
        let length = values.next()?.ok()?.get().len();
        rest = &rest[1 + values.byte_offset()..];
        if current == index {
            return Some(tidy.len() - rest.len() - length..tidy.len() - rest.len());
        }
        rest = rest.trim_start();
    }
    None
}
