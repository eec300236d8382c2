//! The text that findings point into.

use std::borrow::Cow;
use std::ops::Range;

/// A range of bytes in a [`Source`]'s text.
pub type Span = Range<usize>;

/// How many characters of a long line are kept on either side of a label, and of the label itself.
const MARGIN: usize = 24;
const LONGEST_MARK: usize = 48;

/// A piece of a file's text, and where in the file it begins. LF, CRLF and a lone CR all end a line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Source {
    text: String,
    first_line: u64,
    first_column: usize,
}

/// A remark on a place in a file, with a window on that line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    /// The line, from 1.
    pub line: u64,
    /// The column of the first character, from 1.
    pub column: usize,
    /// The column after the last character.
    pub end_column: usize,
    /// The remark.
    pub text: String,
    /// The line, cut to a window and made [`printable`].
    pub(super) excerpt: String,
    /// The labelled bytes of the excerpt.
    pub(super) mark: Span,
}

impl Source {
    /// A whole file's text.
    pub fn new(text: impl Into<String>) -> Self {
        Self::starting_at(text.into(), 1, 1)
    }

    /// Text that begins at this line and column of its file.
    pub fn starting_at(text: String, first_line: u64, first_column: usize) -> Self {
        Self { text, first_line, first_column }
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The file's line where the text begins.
    pub fn first_line(&self) -> u64 {
        self.first_line
    }

    /// The span of `part`, which must be a slice of this text.
    pub fn span_of(&self, part: &str) -> Span {
        let start = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr()).min(self.text.len());
        start..start + part.len()
    }

    /// The file's line that holds the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> u64 {
        let bytes = self.text.as_bytes();
        let before = &bytes[..offset.min(bytes.len())];
        let lone_returns = memchr::memchr_iter(b'\r', before).filter(|&at| bytes.get(at + 1) != Some(&b'\n')).count();
        self.first_line + (memchr::memchr_iter(b'\n', before).count() + lone_returns) as u64
    }

    /// A label on `span`, cut to its first line. An empty span marks the place where something is missing.
    ///
    /// This takes time in proportion to the text before the span, so callers cap their findings.
    pub fn label(&self, span: Span, remark: impl Into<String>) -> Label {
        let text = self.text.as_str();
        let start = text.floor_char_boundary(span.start);
        let line_start = memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..start]).map_or(0, |at| at + 1);
        let line_end = memchr::memchr2(b'\n', b'\r', &text.as_bytes()[start..]).map_or(text.len(), |at| start + at);
        let end = text.ceil_char_boundary(span.end).clamp(start, line_end);
        let (before, marked, after) = (&text[line_start..start], &text[start..end], &text[end..line_end]);

        let column = before.chars().count() + if line_start == 0 { self.first_column } else { 1 };
        let mut excerpt = match before.char_indices().nth_back(MARGIN) {
            Some((at, cut)) => format!("…{}", printable(&before[at + cut.len_utf8()..])),
            None => printable(before).into_owned(),
        };
        let mark_start = excerpt.len();
        let whole = push_start_of(&mut excerpt, marked, LONGEST_MARK);
        let mut mark = mark_start..excerpt.len();
        if whole {
            push_start_of(&mut excerpt, after, MARGIN);
        }
        if mark.is_empty() {
            // miette drops a label that marks nothing at the end of a line.
            excerpt.push(' ');
            mark.end = excerpt.ceil_char_boundary(mark_start + 1);
        }
        let end_column = column + marked.chars().count().max(1);
        Label { line: self.line_at(start), column, end_column, text: remark.into(), excerpt, mark }
    }
}

/// Appends at most `most` characters of `text`, and says whether that was all of it.
fn push_start_of(excerpt: &mut String, text: &str, most: usize) -> bool {
    let cut = text.char_indices().nth(most).map(|(at, _)| at);
    excerpt.push_str(&printable(&text[..cut.unwrap_or(text.len())]));
    excerpt.extend(cut.map(|_| '…'));
    cut.is_none()
}

/// `text` with every character that could steer a terminal or break a line replaced by a visible one.
///
/// ```
/// assert_eq!(morpion::finding::printable("a\u{1b}[2J\nb"), "a␛[2J␊b");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    fn stand_in(character: char) -> Option<char> {
        match character {
            '\t' => Some(' '),
            '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(character)),
            // Other controls, Unicode's line breaks, and the marks that reorder text.
            '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => Some('␦'),
            _ => None,
        }
    }
    if text.chars().any(|character| stand_in(character).is_some()) {
        text.chars().map(|character| stand_in(character).unwrap_or(character)).collect()
    } else {
        Cow::Borrowed(text)
    }
}
