//! The notations: reading them, writing them and telling them apart.
//!
//! [`Reader`] cuts a stream of bytes into one [`Entry`] per game. Reading an entry gives a [`Record`]: what the file
//! says, faults included. Readers know no rules, except that of packs, which is defined by them.

mod compact;
mod directive;
mod embedded;
mod excoffier;
mod extent;
mod flammenkamp;
mod gillioz;
mod json;
pub(crate) mod lines;
pub(crate) mod move_list;
mod msr;
mod pack;
mod pentasol;
mod pipes;
mod reader;
mod reading;
mod record;
mod remarks;
mod syntax;
mod table;
mod window;
mod writing;

pub(crate) use directive::{Directive, comment_lines, write_metadata};
pub use embedded::Embedded;
pub use encoding_rs::Encoding;
pub(crate) use flammenkamp::{LONGEST_LINE, push_move};
pub(crate) use json::tidied;
pub(crate) use pentasol::{TIGHT_REFERENCE, from_tight};
pub use reader::{Entry, Reader, decoded, holds_games};
pub(crate) use record::Doubt;
pub use record::{Claims, Placement, Record};
pub use remarks::{Metadata, Remarks};
pub use syntax::parse_point;
pub use table::Notation;
pub(crate) use writing::push_number;
pub use writing::{Refusal, Written};

/// The most text that one game may have, after inflating.
pub const MAX_TEXT_BYTES: usize = 16 << 20;
/// The most moves that one game may have.
pub const MAX_MOVES: usize = 100_000;
/// The most pixels of a picture, read or written.
pub const MAX_PIXELS: u64 = 64_000_000;
/// The greatest coordinate, of either sign: sums and differences of two stay within an `i32`.
pub(crate) const MAX_COORDINATE: i32 = 999_999_999;
