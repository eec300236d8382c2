//! A window on a stream of text: the game being cut out, and as much as is needed of what follows.

use std::borrow::Cow;
use std::io::{self, Read};

use super::{MAX_TEXT_BYTES, lines};
use crate::finding::Source;

/// Most files are small, and a large buffer would cost more to clear than they do to read.
const FIRST_READ: usize = 8 << 10;
const LARGEST_READ: usize = 128 << 10;

/// `String::from_utf8_lossy`, after the strict check, which is several times faster.
pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

/// Why the next line cannot be had.
pub(super) enum Halt {
    Io(io::Error),
    /// The game has grown past the limit.
    TooLong,
}

/// A place in the window, and the number of line ends before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cursor {
    pub offset: usize,
    pub lines: u64,
}

pub(super) struct Window<R> {
    input: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    at_end_of_input: bool,
    line: u64,
    column: usize,
}

impl<R: Read> Window<R> {
    pub fn new(input: R) -> Self {
        Self { input, buffer: Vec::new(), start: 0, end: 0, at_end_of_input: false, line: 1, column: 1 }
    }

    /// The bytes at hand, from the window's start.
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The line at `cursor` without its end, and the place after it.
    pub fn line(&mut self, cursor: Cursor) -> Result<Option<(&[u8], Cursor)>, Halt> {
        let mut searched = cursor.offset;
        loop {
            let bytes = self.bytes();
            let (length, end_length) = lines::measure(&bytes[searched..]);
            let line_end = searched + length;
            if line_end > MAX_TEXT_BYTES {
                return Err(Halt::TooLong);
            }
            // A CR at the very end may be half of a CRLF.
            let is_settled = line_end + end_length < bytes.len() || bytes[line_end..].ends_with(b"\n");
            if is_settled || self.at_end_of_input {
                let next = Cursor { offset: line_end + end_length, lines: cursor.lines + 1 };
                return Ok((next.offset > cursor.offset).then(|| (&self.bytes()[cursor.offset..line_end], next)));
            }
            searched = line_end;
            self.fill().map_err(Halt::Io)?;
        }
    }

    fn fill(&mut self) -> io::Result<()> {
        if self.end == self.buffer.len() {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            let room = (2 * self.buffer.len()).clamp(FIRST_READ, LARGEST_READ);
            self.buffer.resize(self.buffer.len().max(self.end + room), 0);
        }
        match self.input.read(&mut self.buffer[self.end..]) {
            Ok(length) => (self.end, self.at_end_of_input) = (self.end + length, length == 0),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Takes the text before `cursor` out of the window.
    pub fn take(&mut self, cursor: Cursor) -> Source {
        let text = text_of(&self.bytes()[..cursor.offset]).into_owned();
        let last_line = text.rsplit(['\n', '\r']).next().unwrap_or_default().chars().count();
        let source = Source::starting_at(text, self.line, self.column);
        self.column = last_line + if cursor.lines == 0 { self.column } else { 1 };
        self.start += cursor.offset;
        self.line += cursor.lines;
        source
    }

    /// Drops the first line, however long it is. Says whether there was one.
    pub fn skip_line(&mut self) -> io::Result<bool> {
        loop {
            match self.line(Cursor::default()) {
                Ok(None) => return Ok(false),
                Ok(Some((_, next))) => {
                    (self.start, self.line, self.column) = (self.start + next.offset, self.line + 1, 1);
                    return Ok(true);
                }
                Err(Halt::TooLong) => self.start += MAX_TEXT_BYTES,
                Err(Halt::Io(error)) => return Err(error),
            }
        }
    }

    /// Whether the window starts after the start of a line.
    pub fn is_inside_line(&self) -> bool {
        self.column > 1
    }

    /// The file's line where the window starts.
    pub fn first_line(&self) -> u64 {
        self.line
    }
}
