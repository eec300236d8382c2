//! MSR 0.1 as JSON.
//!
//! MSR allows unknown fields, so comments and notes travel in fields of our own: `comments` (in the record, those
//! before the first move; in a move, those after it) and `note`.

mod parse;
mod plain;
mod read;
mod write;

pub(super) use read::read;
pub(super) use write::{WRITER, write_one_line};

use super::extent::Layout;
use super::json;
use super::table::Format;
use crate::rules::{LineLength, Move};

pub(super) static FORMAT: Format = Format {
    name: "json",
    extension: Some("json"),
    layout: Layout::Json,
    opens: json::opens,
    confirms: Some(|_| true),
    resembles: json::resembles,
    read,
    locate: Some(|data, index| json::item_span(data, "moves", index)),
    spell,
    writer: Some(WRITER),
};

/// The names of the directions, in their order.
const DIRECTIONS: [&str; 4] = ["H", "DP", "V", "DN"];

/// Whether the field `name` is the game itself or follows from it, and so is not metadata.
pub(super) fn is_structural(name: &str) -> bool {
    matches!(name, "version" | "variant" | "score" | "moves" | "available_moves" | "terminal" | "bbox")
}

pub(super) fn spell(mv: Move, _: LineLength) -> String {
    let mut text = String::new();
    write::push_move(&mut text, mv);
    text + "}"
}
