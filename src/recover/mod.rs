//! Games from what is left of them: loose lines, a numbered grid, a picture, or a damaged record.
//!
//! The set of lines is the game: play any line that lacks exactly one point until none is left. Each source is
//! therefore turned into lines, and whatever comes back has been replayed.
//!
//! ```
//! use morpion::{Options, recover};
//!
//! // The first line needs the point that the second adds.
//! let lines = "# reference: (3,3)\n(4,3) (8,3)\n(0,3) (4,3)\n";
//! assert!(recover::from_text(lines, &Options::default()).game().is_some_and(|game| game.score() == 2));
//!
//! let refuted = recover::from_text("# reference: (3,3)\n(4,3) (8,3)\n", &Options::default());
//! assert_eq!(refuted.findings()[0].message, "the line cannot be played");
//! ```

mod codes;
mod grid;
mod line_list;
mod loose;
mod order;
mod picture;
mod recovery;
mod repair;

pub use picture::{Hints, Seen, from_picture, is_picture};
pub use recovery::{Fits, Recovery, Stroke};
pub use repair::{Change, Mended, Repair, order_hint, repair, small_repair};

use crate::finding::{Code, Finding, Source};
use crate::notation::{MAX_TEXT_BYTES, Record};
use crate::verify::Options;

pub use loose::from_record;

/// Recovers a game from bare lines, a numbered grid, or moves in any order and notation, told apart by content.
pub fn from_text(text: &str, options: &Options) -> Recovery {
    if text.len() <= MAX_TEXT_BYTES {
        if line_list::is_line_list(text) {
            return loose::from_lines(&line_list::read(text), options);
        }
        if grid::is_grid(text) {
            return grid::recover(&Source::new(text), options);
        }
    }
    let record = Record::parse(text);
    if record.notation().is_none() && text.len() <= MAX_TEXT_BYTES {
        let finding = Finding::new(Code::NO_MOVES, "there are no moves, no lines and no numbered grid");
        return Recovery::failed(finding.with_help(
            "`recover` reads a PNG, GIF or JPEG, moves in any notation, lines such as `(0,3) (4,3)`, or a table of \
             numbers with `+` on the points of the start. For text that is not UTF-8, give `--encoding`.",
        ));
    }
    from_record(&record, options)
}

/// The first few of `items`, and how many more there are.
fn some_of(items: impl ExactSizeIterator<Item = impl ToString>) -> String {
    const MOST: usize = 12;
    let more = items.len().saturating_sub(MOST);
    let listed = items.take(MOST).map(|item| item.to_string()).collect::<Vec<_>>().join(", ");
    if more == 0 { listed } else { format!("{listed} and {more} more") }
}
