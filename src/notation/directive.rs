//! Comments that mean something, such as `# reference: (4,4)` and `# author: …`: reading and writing them.

use std::collections::BTreeMap;

use nom::multi::many1;
use serde_json::value::RawValue;

use super::flammenkamp::LONGEST_LINE;
use super::lines::{Lines, bare, is_blank};
use super::move_list::holds_move;
use super::syntax::{point, whole};
use super::{Metadata, json, msr};
use crate::rules::{Point, Variant};

/// The directive for a field that has no directive of its own: `# msr: {"name":value}`.
const OTHER_FIELD: &str = "msr";

/// A comment whose value parses.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Directive {
    Reference(Point),
    Start(Vec<Point>),
    Variant(Variant),
    Field {
        name: String,
        json: String,
    },
    /// A start or a variant with a move after it: two lines have been joined.
    Joined,
}

impl Directive {
    /// The word before the colon of a comment (without its `#`), and the value after it.
    pub fn split(comment: &str) -> Option<(&str, &str)> {
        let (key, value) = comment.split_once(':')?;
        Some((key.trim_matches(is_blank), value.trim_matches(is_blank)))
    }

    /// Reads a comment without its `#`. A quoted value may go on in the `following` lines, which are then consumed.
    pub fn parse(comment: &str, following: &mut Lines<'_>) -> Option<Self> {
        let (key, value) = Self::split(comment)?;
        let is = |name: &str| key.eq_ignore_ascii_case(name);
        let joined = |begins_well: bool| (begins_well && holds_move(value)).then_some(Self::Joined);
        if is("reference") {
            whole(value, point).map(Self::Reference).or_else(|| joined(point(value).is_ok()))
        } else if is("start") {
            whole(value, many1(point)).map(Self::Start).or_else(|| joined(point(value).is_ok()))
        } else if is("variant") {
            let variant = value.strip_suffix('#').unwrap_or(value).parse().ok();
            variant
                .map(Self::Variant)
                .or_else(|| joined(value.get(..2).is_some_and(|name| name.parse::<Variant>().is_ok())))
        } else if is(OTHER_FIELD) {
            other_field(&unquoted(value, following)?)
        } else {
            let name = Metadata::known_name(key)?;
            let json = field_json(name, &unquoted(value, following)?)?;
            Some(Self::Field { name: name.to_owned(), json })
        }
    }

    /// Whether a comment (without its `#`) would be taken for a directive in a file that has this `metadata`.
    pub fn would_apply(comment: &str, metadata: &Metadata) -> bool {
        match Self::parse(comment, &mut Lines::new("")) {
            Some(Self::Field { name, .. }) => !metadata.contains(&name),
            Some(_) => true,
            // The head of a quoted value, which the next comments might complete.
            None => Self::split(comment).is_some_and(|(key, value)| {
                let name = Metadata::known_name(key);
                let is_free =
                    key.eq_ignore_ascii_case(OTHER_FIELD) || name.is_some_and(|name| !metadata.contains(name));
                is_free && quoted_piece(value).is_some_and(|(_, goes_on)| goes_on)
            }),
        }
    }
}

/// A JSON string, and whether a backslash after it says that another follows on the next line.
fn quoted_piece(text: &str) -> Option<(String, bool)> {
    let head = text.strip_suffix('\\');
    Some((serde_json::from_str(head.unwrap_or(text)).ok()?, head.is_some()))
}

fn unquoted(value: &str, following: &mut Lines<'_>) -> Option<String> {
    let Some((mut text, mut goes_on)) = quoted_piece(value) else {
        return (!value.is_empty()).then(|| value.to_owned());
    };
    while goes_on {
        let piece;
        (piece, goes_on) =
            quoted_piece(following.by_ref().map(bare).find(|line| !line.is_empty())?.strip_prefix('#')?)?;
        text.push_str(&piece);
    }
    Some(text)
}

fn field_json(name: &str, text: &str) -> Option<String> {
    let json = match name {
        "tags" if !text.starts_with('[') => serde_json::Value::from_iter(text.split(',').map(str::trim)).to_string(),
        "tags" | "solver" => json::minified(serde_json::from_str(text).ok()?)?,
        _ => serde_json::Value::from(text).to_string(),
    };
    Metadata::fits(name, &json).then_some(json)
}

fn other_field(text: &str) -> Option<Directive> {
    let mut fields: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
    let (name, value) = fields.pop_first().filter(|(name, _)| fields.is_empty() && !msr::is_structural(name))?;
    Some(Directive::Field { name, json: json::minified(value)? })
}

/// Writes each field as a directive that reads back whole.
pub(crate) fn write_metadata(metadata: &Metadata, out: &mut String) {
    for (name, json) in metadata.fields() {
        let is_own = Metadata::known_name(name) == Some(name) && Metadata::fits(name, json);
        let (key, text) = if is_own {
            (name, metadata.text(name).unwrap_or_else(|| json.to_owned()))
        } else {
            (OTHER_FIELD, format!("{{{}:{json}}}", serde_json::Value::from(name)))
        };
        let is_plain = !text.is_empty()
            && !text.starts_with('"')
            && text.trim_matches(is_blank) == text
            && !text.contains(char::is_control)
            && key.len() + 4 + text.chars().count() <= LONGEST_LINE;
        out.extend(["# ", key, ": "]);
        if is_plain {
            out.push_str(&text);
        } else {
            write_quoted(&text, out);
        }
        out.push('\n');
    }
}

/// Writes `text` as JSON strings, a line each, broken after each line of the text and wherever one grows long.
fn write_quoted(text: &str, out: &mut String) {
    const PIECE_WIDTH: usize = 100;
    let (mut start, mut width) = (0, 0);
    for (at, character) in text.char_indices() {
        if text[start..at].ends_with('\n')
            || width >= 2 * PIECE_WIDTH
            || (width >= PIECE_WIDTH && text[..at].ends_with(' '))
        {
            out.extend([serde_json::Value::from(&text[start..at]).to_string().as_str(), " \\\n#   "]);
            (start, width) = (at, 0);
        }
        width += if character.is_control() || matches!(character, '"' | '\\') { 6 } else { 1 };
    }
    out.push_str(&serde_json::Value::from(&text[start..]).to_string());
}

/// Writes a comment (without its `#`) as lines that are short enough, and that cannot be taken for directives.
pub(crate) fn comment_lines(comment: &str, metadata: &Metadata, out: &mut String) {
    let mut rest = comment;
    loop {
        let too_long = rest.chars().nth(LONGEST_LINE - 1).is_some();
        let cut = match rest.char_indices().nth(LONGEST_LINE - 2) {
            Some((limit, _)) if too_long || Directive::would_apply(rest, metadata) => {
                rest[..limit].trim_end().rfind(' ').filter(|&space| space > limit / 2).unwrap_or(limit)
            }
            _ => rest.len(),
        };
        let line = rest[..cut].trim_end();
        out.extend([if Directive::would_apply(line, metadata) { "##" } else { "#" }, line, "\n"]);
        rest = &rest[cut..];
        if rest.is_empty() {
            return;
        }
    }
}
