//! What Flammenkamp's, Excoffier's and the Pentasol notations share: a header, then a move on each line.

mod line;
mod read;
mod suspect;
mod write;

pub(crate) use line::{Kind, MoveLine, classify};
pub(super) use line::{holds_move, is_count};
pub(super) use read::read;
pub(super) use suspect::is_move_like;
pub(crate) use write::write_start_points;
pub(super) use write::{push_point, write, write_start};

use super::extent::Layout;
use super::table::Format;
use super::writing::Writer;
use crate::rules::{LineLength, Move};

/// The row of the table for a notation of this family. Reading tells its members apart.
pub(super) const fn format(
    name: &'static str,
    extension: Option<&'static str>,
    spell: fn(Move, LineLength) -> String,
    writer: Option<Writer>,
) -> Format {
    Format {
        name,
        extension,
        layout: Layout::MoveList,
        opens: |line| is_count(line) || is_move_like(line),
        confirms: Some(|_| true),
        resembles: |_| false,
        read,
        locate: None,
        spell,
        writer,
    }
}
