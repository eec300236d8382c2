//! Lines of text as people save them.

/// The length of the line at the start of `bytes`, and of the LF, CRLF or CR that ends it, if one does.
#[inline]
pub(crate) fn measure(bytes: &[u8]) -> (usize, usize) {
    match memchr::memchr2(b'\n', b'\r', bytes) {
        Some(length) => (length, if bytes[length..].starts_with(b"\r\n") { 2 } else { 1 }),
        None => (bytes.len(), 0),
    }
}

/// The lines of a text, without their ends.
#[derive(Debug, Clone)]
pub(crate) struct Lines<'a> {
    pub rest: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// The next line and its end.
    pub fn next_with_end(&mut self) -> Option<(&'a str, &'a str)> {
        if self.rest.is_empty() {
            return None;
        }
        let (length, end_length) = measure(self.rest.as_bytes());
        let (line, rest) = self.rest.split_at(length + end_length);
        self.rest = rest;
        Some(line.split_at(length))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.next_with_end().map(|(line, _)| line)
    }
}

/// White space of any width, the byte order mark of a concatenated file, and DOS's end of file.
#[inline]
pub(crate) fn is_blank(character: char) -> bool {
    if character.is_ascii() {
        return matches!(character, ' ' | '\t'..='\r' | '\x1a');
    }
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// A minus, or what a word processor makes of one.
pub(crate) fn is_minus(character: char) -> bool {
    matches!(character, '-' | '\u{2212}' | '\u{2010}'..='\u{2014}')
}

/// `line` without indentation, mail quoting and trailing blanks.
pub(crate) fn bare(line: &str) -> &str {
    line.trim_start_matches(|character| character == '>' || is_blank(character)).trim_end_matches(is_blank)
}
