//! From a stream of bytes to the text of each game in it.

use std::io::{self, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::embedded::{PNG_SIGNATURE, png_text};
use super::extent::Extent;
use super::move_list::{Kind, classify, is_move_like};
use super::window::{Cursor, Halt, Window};
use super::{Notation, Record, compact, json, reading};
use crate::finding::{Finding, Source};

/// `input` as UTF-8: it is that already, unless a byte order mark or `encoding` says otherwise.
///
/// Bytes that are not valid UTF-8 pass through, for the caller's `String::from_utf8_lossy`.
pub fn decoded<R: Read>(input: R, encoding: Option<&'static Encoding>) -> impl Read + use<R> {
    DecodeReaderBytesBuilder::new().encoding(encoding).utf8_passthru(true).strip_bom(true).build(input)
}

type Stream<'a> = Box<dyn Read + Send + 'a>;

/// The text of one game, not yet read. Cutting is quick and serial; [`Entry::read`] can be left to other threads.
///
/// A text file's entries, joined, are its whole text.
#[derive(Debug, Clone)]
pub struct Entry {
    /// Its place in the file, from 1.
    pub number: u64,
    /// Whether no game follows it in the file.
    pub is_last: bool,
    source: Source,
    notation: Option<Notation>,
    refusal: Option<Box<Finding>>,
}

impl Entry {
    /// Whether it has its file to itself.
    pub fn is_alone(&self) -> bool {
        self.number == 1 && self.is_last
    }

    /// Whether [`Entry::source`] is all of the file's text for this game. It is not for a PNG, or past the size limit.
    pub fn is_verbatim(&self) -> bool {
        self.refusal.is_none() && self.notation != Some(Notation::Png)
    }

    /// Its text.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Reads the game.
    pub fn read(self) -> Record {
        let mut record = match self.refusal {
            None => reading::read(self.source, self.notation),
            Some(finding) => {
                let mut record = Record { notation: self.notation, findings: vec![*finding], ..Record::empty() };
                record.places.source = self.source;
                record
            }
        };
        if record.notation == Some(Notation::Png) {
            record.findings.iter_mut().for_each(|finding| finding.labels.clear());
        }
        record
    }
}

/// Cuts a file of any length into games, in constant memory. There is always at least one, which may have no moves.
///
/// ```
/// use morpion::notation::Reader;
///
/// let file = "1\n(1,0) | +2\n2\n(1,0) | +2\n(3,-2) - +2\n";
/// let counts: Vec<usize> = Reader::new(file.as_bytes()).map(|entry| entry.unwrap().read().moves().len()).collect();
/// assert_eq!(counts, [1, 2]);
/// ```
pub struct Reader<'a> {
    state: State<'a>,
    notation: Option<Notation>,
    encoding: Option<&'static Encoding>,
    games: u64,
    has_byte_order_mark: bool,
}

enum State<'a> {
    Unopened(Stream<'a>),
    AtGame(Window<Stream<'a>>),
    /// Inside a game that was refused for its size.
    Lost(Window<Stream<'a>>),
    Done,
}

impl<'a> Reader<'a> {
    /// A reader that tells the notation of each game by its content.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self {
            state: State::Unopened(Box::new(input)),
            notation: None,
            encoding: None,
            games: 0,
            has_byte_order_mark: false,
        }
    }

    /// Reads all games in this notation, if one is given.
    #[must_use]
    pub fn notation(self, notation: Option<Notation>) -> Self {
        Self { notation, ..self }
    }

    /// Decodes the bytes with this encoding, if one is given and there is no byte order mark.
    #[must_use]
    pub fn encoding(self, encoding: Option<&'static Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Whether the file began with a byte order mark. This is known once an entry has been read.
    pub fn has_byte_order_mark(&self) -> bool {
        self.has_byte_order_mark
    }

    fn entry(&mut self, source: Source, refusal: Option<Finding>) -> Entry {
        self.games += 1;
        let is_last = matches!(self.state, State::Done);
        Entry { number: self.games, is_last, source, notation: self.notation, refusal: refusal.map(Box::new) }
    }

    fn open(&mut self, mut input: Stream<'a>) -> io::Result<Option<Entry>> {
        let mut head = Vec::with_capacity(PNG_SIGNATURE.len());
        input.by_ref().take(PNG_SIGNATURE.len() as u64).read_to_end(&mut head)?;
        let is_png = head == PNG_SIGNATURE;
        self.has_byte_order_mark = Encoding::for_bom(&head).is_some();
        let input = io::Cursor::new(head).chain(input);
        if !is_png {
            return self.cut(Window::new(Box::new(decoded(input, self.encoding)))).map(Some);
        }
        self.notation = Some(Notation::Png);
        Ok(Some(match png_text(input)? {
            Ok(text) => self.entry(Source::new(text), None),
            Err(finding) => self.entry(Source::new(""), Some(finding)),
        }))
    }

    fn cut(&mut self, mut window: Window<Stream<'a>>) -> io::Result<Entry> {
        // Among records joined on one line, looking at the whole line each time would take quadratic time.
        if let Some(offset) = window.is_inside_line().then(|| json::joined_length(window.bytes())).flatten() {
            let source = window.take(Cursor { offset, lines: 0 });
            self.state = State::AtGame(window);
            return Ok(self.entry(source, None));
        }
        let mut extent = Extent { window: &mut window, required: self.notation };
        let mut has_data = false;
        let end = extent.next_opening(Cursor::default()).and_then(|(start, notation)| {
            let Some(notation) = notation else { return Ok((start, true)) };
            has_data = true;
            let end = extent.end_of(notation.format().layout, start)?;
            match extent.next_opening(end) {
                Ok((end_of_file, None)) => Ok((end_of_file, true)),
                // What is too long there is the next game's fault.
                Ok(_) | Err(Halt::TooLong) => Ok((end, false)),
                Err(halt) => Err(halt),
            }
        });
        match end {
            Ok((end, is_last)) => {
                let source = window.take(end);
                if !is_last {
                    self.state = State::AtGame(window);
                }
                Ok(self.entry(source, None))
            }
            Err(Halt::Io(error)) => Err(error),
            Err(Halt::TooLong) => {
                let head = String::from_utf8_lossy(&window.bytes()[..80]).into_owned();
                let source = Source::starting_at(head, window.first_line(), 1);
                let mut finding = reading::too_much_text().with_label(source.label(0..1, "it begins here"));
                // Without any sign of a game, this is some other kind of file, and may be endless.
                if has_data || self.games > 0 || Notation::opened_by(source.text(), self.notation).is_some() {
                    self.state = State::Lost(window);
                } else {
                    finding.add_help("No game begins in that much of the file, so the rest was not read.");
                }
                Ok(self.entry(source, Some(finding)))
            }
        }
    }

    /// Skips the rest of an oversized game: all up to a line that can only begin one.
    fn find_way(&mut self, mut window: Window<Stream<'a>>) -> io::Result<Option<Entry>> {
        let required = self.notation;
        let begins_game = |line: &str| match Notation::opened_by(line, required) {
            Some(notation) if notation.is_move_list() => matches!(classify(line), Kind::Count(_) | Kind::Point(_)),
            Some(Notation::Gillioz | Notation::Json) => line.starts_with('{') && json::has_moves_key(line),
            Some(Notation::Msr) => line.starts_with(compact::PREFIX),
            other => other.is_some(),
        };
        let mut has_left_header = false;
        loop {
            match (Extent { window: &mut window, required })
                .look(Cursor::default(), |line| (begins_game(line), is_move_like(line) || line.len() > 40))
            {
                Ok(Some(((true, _), _))) if has_left_header => return self.cut(window).map(Some),
                Ok(Some(((begins, is_data), _))) => has_left_header |= is_data && !begins,
                Ok(None) => return Ok(None),
                Err(Halt::TooLong) => has_left_header = true,
                Err(Halt::Io(error)) => return Err(error),
            }
            window.skip_line()?;
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        match std::mem::replace(&mut self.state, State::Done) {
            State::Unopened(input) => self.open(input).transpose(),
            State::AtGame(window) => Some(self.cut(window)),
            State::Lost(window) => self.find_way(window).transpose(),
            State::Done => None,
        }
    }
}

/// Whether a `.txt` or `.json` file holds a move-like line, a pipe list, `MS1:` or a `moves` key, readable or not.
///
/// # Errors
/// If `input` cannot be read.
pub fn holds_games(input: impl Read, encoding: Option<&'static Encoding>) -> io::Result<bool> {
    let is_sign = |line: &str| {
        // UTF-16 without a byte order mark is to be refused with its cause, not passed over.
        let line = &line.replace('\0', "");
        let is_pipe_list = Notation::opened_by(line, Some(Notation::Pipes)).is_some();
        is_move_like(line) || is_pipe_list || line.contains(compact::PREFIX) || json::has_moves_key(line)
    };
    let mut window = Window::new(decoded(input, encoding));
    loop {
        match (Extent { window: &mut window, required: None }).look(Cursor::default(), is_sign) {
            Ok(Some((false, _))) => {}
            Ok(found) => return Ok(found.is_some()),
            Err(Halt::TooLong) if is_sign(&String::from_utf8_lossy(window.bytes())) => return Ok(true),
            Err(Halt::TooLong) => {}
            Err(Halt::Io(error)) => return Err(error),
        }
        window.skip_line()?;
    }
}
