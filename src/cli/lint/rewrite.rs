//! Putting mended games back together as files, or as diffs.

use std::borrow::Cow;
use std::fs;
use std::sync::Arc;
use std::time::Duration;

use morpion::finding::{Source, printable};
use morpion::notation::{Encoding, Refusal};
use similar::TextDiff;

use crate::cli::batch::Sink;
use crate::cli::files::InputFile;
use crate::cli::input::Place;
use crate::cli::output::Output;
use crate::cli::status::Failure;

/// A file's text is held up to this size, so that a clean file costs no temporary one.
const MOST_HELD: usize = 1 << 20;

/// One game's share of its file.
pub struct Piece {
    pub old: String,
    pub new: Option<String>,
    /// How many findings are mended, or would be but for the obstacle.
    pub fixes: usize,
    /// Whether a byte order mark came before it.
    pub has_mark: bool,
    pub is_last: bool,
    /// Why the file cannot be written back.
    pub obstacle: Option<String>,
}

pub fn is_read_only(file: &InputFile) -> bool {
    !file.is_stdin() && fs::metadata(&file.path).is_ok_and(|metadata| metadata.permissions().readonly())
}

/// The file being put together.
#[derive(Default)]
struct Draft {
    /// Kept only for a diff.
    old: String,
    new: String,
    output: Option<Output>,
    fixes: usize,
    obstacle: Option<String>,
    has_mark: bool,
    /// The lines added so far, less those removed.
    shift: i64,
}

pub struct Rewrite {
    is_diff: bool,
    encoding: Option<&'static Encoding>,
    current: Option<(Arc<InputFile>, Draft)>,
    /// The findings mended in files that were written or shown.
    pub fixes: usize,
}

fn line_ends(text: &str) -> i64 {
    Source::new(text).line_at(text.len()) as i64
}

impl Rewrite {
    pub fn new(is_diff: bool, encoding: Option<&'static Encoding>) -> Self {
        Self { is_diff, encoding, current: None, fixes: 0 }
    }

    /// Takes the next game, and finishes its file if it is the last. Says by how many lines the game has moved.
    ///
    /// A file that is never seen to its end, because it could not be read, is left as it was.
    pub fn take(&mut self, place: &Place, piece: Piece, sink: &mut Sink<'_>) -> Result<i64, Failure> {
        let file = &place.file;
        let mut draft =
            self.current.take().filter(|(own, _)| Arc::ptr_eq(own, file)).map(|(_, draft)| draft).unwrap_or_default();
        let (shift, text) = (draft.shift, piece.new.as_ref().unwrap_or(&piece.old));
        draft.new.push_str(text);
        draft.fixes += piece.fixes;
        draft.has_mark |= piece.has_mark;
        let undecoded = || text.contains(char::REPLACEMENT_CHARACTER).then(|| Refusal::UndecodedText.to_string());
        draft.obstacle = draft.obstacle.or(piece.obstacle).or_else(undecoded);
        if self.is_diff {
            draft.old.extend([if piece.has_mark { "\u{feff}" } else { "" }, &piece.old]);
        } else {
            draft.shift += piece.new.as_ref().map_or(0, |new| line_ends(new) - line_ends(&piece.old));
            let is_due = if piece.is_last { draft.fixes > 0 || file.is_stdin() } else { draft.new.len() > MOST_HELD };
            if is_due && let Err(failure) = self.spill(file, &mut draft) {
                draft.obstacle = Some(failure.to_string());
            }
        }
        if piece.is_last {
            self.finish(file, draft, sink)?;
        } else {
            self.current = Some((Arc::clone(file), draft));
        }
        Ok(shift)
    }

    /// Moves the text held to the file's replacement.
    fn spill(&self, file: &InputFile, draft: &mut Draft) -> Result<(), Failure> {
        let text = std::mem::take(&mut draft.new);
        if draft.obstacle.is_some() {
            return Ok(());
        }
        // A named encoding stays, so that the same command reads the file again.
        let bytes = match self.encoding.filter(|_| !draft.has_mark) {
            None => Cow::Borrowed(text.as_bytes()),
            Some(encoding) if encoding == encoding_rs::UTF_16LE => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Some(encoding) if encoding == encoding_rs::UTF_16BE => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Some(encoding) => match encoding.encode(&text) {
                (bytes, _, false) => bytes,
                _ => return Err(Failure::new(format!("{} cannot hold its text", encoding.name()))),
            },
        };
        match &mut draft.output {
            Some(output) => output.write(bytes),
            none => none.insert(Output::open(Some(&file.path))?).write(bytes),
        }
    }

    fn finish(&mut self, file: &InputFile, draft: Draft, sink: &mut Sink<'_>) -> Result<(), Failure> {
        if draft.fixes == 0 && (self.is_diff || !file.is_stdin()) {
            return Ok(());
        }
        let outcome = match (draft.obstacle, draft.output) {
            (Some(obstacle), _) => Err(Failure::new(obstacle)),
            (None, Some(output)) => output.finish(),
            (None, None) => Ok(sink.output.write_file_text(&diff(&printable(&file.name), &draft.old, &draft.new))?),
        };
        match outcome {
            Ok(()) => self.fixes += draft.fixes,
            Err(cause) => sink.trouble(&file.failure(format!("not fixed: {cause}"))),
        }
        Ok(())
    }
}

/// A unified diff as `patch` reads it, for which only LF ends a line.
fn diff(name: &str, old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    // Past the time limit the diff is longer than it need be, but still right.
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_slices(&old, &new);
    let mut text = format!("--- {name}\n+++ {name}\n");
    for hunk in diff.unified_diff().iter_hunks() {
        text += &format!("{}\n", hunk.header());
        for change in hunk.iter_changes() {
            let end = if change.value().ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
            text += &format!("{}{}{end}", change.tag(), change.value());
        }
    }
    text
}
