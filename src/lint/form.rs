//! Departures from a notation's own rules. One pass over the lines both finds them and mends them.

use std::borrow::Cow;

use super::check::allowed_by;
use crate::finding::{Code, Finding};
use crate::notation::lines::{Lines, bare};
use crate::notation::move_list::{Kind, MoveLine, classify, write_start_points};
use crate::notation::{
    Directive, LONGEST_LINE, Metadata, Notation, Record, comment_lines, push_move, tidied, write_metadata,
};
use crate::rules::Point;

/// The first departure of a kind, and how many lines have one.
struct Departure<'r> {
    code: Code,
    place: &'r str,
    message: &'static str,
    remark: String,
    lines: usize,
}

pub(super) struct Form<'r> {
    record: &'r Record,
    notation: Notation,
    departures: Vec<Departure<'r>>,
    /// The kinds to mend.
    mending: &'r [Code],
    /// What mending a negative coordinate adds to all of them.
    offset: Point,
    /// The text so far, mended.
    text: String,
}

impl<'r> Form<'r> {
    /// One finding for each kind of departure.
    pub fn check(record: &'r Record, notation: Option<Notation>) -> Vec<Finding> {
        let Some(notation) = notation.filter(|notation| !matches!(notation, Notation::Png | Notation::Svg)) else {
            return Vec::new();
        };
        // A refused game has only the start of its text.
        if record.moves().is_empty() || record.findings().iter().any(|finding| finding.code == Code::LIMIT) {
            return Vec::new();
        }
        let finding = |Departure { code, place, message, remark, lines }| {
            let message = match lines {
                1 => message.to_owned(),
                _ => format!("{message} (the first of {lines} such lines)"),
            };
            let label = record.source().label(record.source().span_of(place), remark);
            Finding::new(code, message).with_label(label).with_help(help(code))
        };
        Self::walk(record, notation, &[], Point::default()).departures.into_iter().map(finding).collect()
    }

    /// The record's text with the departures of these kinds mended.
    pub fn mended(record: &'r Record, notation: Notation, mending: &'r [Code], offset: Point) -> String {
        Self::walk(record, notation, mending, offset).text
    }

    fn walk(record: &'r Record, notation: Notation, mending: &'r [Code], offset: Point) -> Self {
        let (source, data) = (record.source().text(), record.places.data.clone());
        let text = String::with_capacity(source.len() + 16);
        let mut form = Self { record, notation, departures: Vec::new(), mending, offset, text };
        if let Some(at) = source.find(char::REPLACEMENT_CHARACTER) {
            form.departs(Code::ENCODING, &source[at..at + 3], "some bytes did not decode", || "here".to_owned());
        }
        if notation == Notation::Flammenkamp && record.claims().count.is_none() {
            let count = record.moves().len() + record.gaps().len();
            if form.departs(Code::MISSING_COUNT, &source[data.clone()], "the game has no count line", || {
                format!("write {count} above this")
            }) {
                form.text.push_str(&format!("{count}\n"));
            }
        }
        if notation.is_move_list() {
            form.lines(source);
        } else {
            form.lines(&source[..data.start]);
            form.data(&source[data.clone()]);
            form.lines(&source[data.end..]);
        }
        form
    }

    /// Notes a departure, and says whether to mend it.
    fn departs(&mut self, code: Code, place: &'r str, message: &'static str, remark: impl FnOnce() -> String) -> bool {
        match self.departures.iter_mut().find(|departure| departure.code == code) {
            Some(departure) => departure.lines += 1,
            None => self.departures.push(Departure { code, place, message, remark: remark(), lines: 1 }),
        }
        self.mending.contains(&code)
    }

    /// Takes `line`, or `proper` if that is how it should be spelled and spelling is being mended.
    fn spelled(&mut self, line: &'r str, proper: &str) {
        let remark = || {
            if proper.len() < 60 && !proper.starts_with('#') {
                format!("write `{proper}`")
            } else {
                "remove what is around or inside it".to_owned()
            }
        };
        let mend = line != proper
            && self.departs(Code::SPELLING, line, "this is not spelled as its notation prescribes", remark);
        self.text.push_str(if mend { proper } else { line });
    }

    fn lines(&mut self, text: &'r str) {
        let (mut lines, mut moves) =
            (Lines::new(text), self.record.moves().iter().zip(&self.record.places.moves).peekable());
        let is_strict = self.notation == Notation::Flammenkamp;
        while let Some((line, end)) = lines.next_with_end() {
            let (start, span) = (self.text.len(), self.record.source().span_of(line));
            // Nearly every line is just the move that was read from it, which need not be parsed again.
            if let Some((&mv, _)) = moves.next_if(|(_, place)| (place.0 as usize) < span.end)
                && matches!(self.notation, Notation::Flammenkamp | Notation::Pentasol)
                && mv.point.x.min(mv.point.y) >= 0
            {
                push_move(&mut self.text, mv.translated(self.offset), self.record.line_length());
            }
            if line.is_empty() || self.text[start..] != *line {
                self.text.truncate(start);
                let kind = classify(bare(line));
                if kind == Kind::Blank
                    && is_strict
                    && self.departs(Code::SPELLING, line, "the notation has no blank lines", || "remove it".to_owned())
                {
                    continue;
                }
                self.line(line, kind);
            }
            if is_strict && line.len() > LONGEST_LINE && line.chars().count() > LONGEST_LINE {
                self.long_line(line, start);
            }
            self.end(line, end);
        }
    }

    fn end(&mut self, line: &'r str, end: &'r str) {
        let message = match (end, self.notation == Notation::Flammenkamp) {
            ("\r", _) => "the line ends in a lone CR",
            ("\r\n", true) => "the line ends in CRLF",
            ("", true) => "the last line has no line end",
            _ => return self.text.push_str(end),
        };
        let mend = self.departs(Code::LINE_ENDING, &line[line.len()..], message, || "expected LF".to_owned());
        self.text.push_str(if mend { "\n" } else { end });
    }

    fn line(&mut self, line: &'r str, kind: Kind<'r>) {
        let is_list = self.notation.is_move_list();
        match kind {
            Kind::Comment => self.comment(line),
            Kind::Prose => {
                let data = &self.record.places.data;
                let is_outside = !data.contains(&self.record.source().span_of(line).start);
                if is_outside
                    && self.departs(Code::LOOSE_TEXT, bare(line), "this text is not a comment", || {
                        "begin it with `#`".to_owned()
                    })
                {
                    self.rewritten(|form| {
                        comment_lines(&format!(" {}", bare(line)), &Metadata::default(), &mut form.text)
                    });
                } else {
                    self.text.push_str(line);
                }
            }
            Kind::Count(count) if is_list => self.spelled(line, &count.to_string()),
            Kind::Point(point) if is_list => self.spelled(line, &point.to_string()),
            Kind::Move(parsed) if is_list => self.one_move(line, &parsed),
            Kind::Blank if line.contains('>') => self.spelled(line, ""),
            _ => self.text.push_str(line),
        }
    }

    /// Takes the lines that `write` appends, but for the last one's end.
    fn rewritten(&mut self, write: impl FnOnce(&mut Self)) {
        write(self);
        self.text.pop();
    }

    fn one_move(&mut self, line: &'r str, parsed: &MoveLine<'r>) {
        // Whatever follows the move is its note.
        let (own, after) =
            line.split_at(self.record.source().span_of(parsed.text).end - self.record.source().span_of(line).start);
        let is_negative = self.notation == Notation::Flammenkamp && parsed.mv.point.x.min(parsed.mv.point.y) < 0;
        if is_negative {
            self.departs(Code::NEGATIVE_COORDINATE, parsed.text, "a coordinate is negative", || {
                "the notation counts from 0".to_owned()
            });
        }
        let mv =
            if self.notation == Notation::TightPentasol { crate::notation::from_tight(parsed.mv) } else { parsed.mv };
        let proper = self.notation.spell(mv.translated(self.offset), parsed.length);
        // The record site's own files leave out the plus sign.
        let is_pentasol = self.notation == Notation::Pentasol && own == proper.replace('+', "");
        if self.offset != Point::default() {
            self.text.push_str(&proper);
        } else {
            self.spelled(own, if is_pentasol { own } else { &proper });
        }
        // A note like `.5` must not join a shift that has lost its `.0`.
        self.text
            .extend((own != proper && after.starts_with(['.', ',']) && self.text.ends_with(&proper)).then_some(' '));
        self.text.push_str(after);
    }

    fn comment(&mut self, line: &'r str) {
        let comment = &line[line.find('#').unwrap_or_default()..];
        let directive = Directive::parse(&bare(line)[1..], &mut Lines::new(""));
        let is_key = |key: &str| ["reference", "start", "variant"].iter().any(|name| key.eq_ignore_ascii_case(name));
        let is_unreadable = directive.is_none() && Directive::split(&comment[1..]).is_some_and(|(key, _)| is_key(key));
        if is_unreadable || allowed_by(&comment[1..]).is_some_and(|(_, is_sound)| !is_sound) {
            self.departs(Code::BAD_DIRECTIVE, comment, "this directive cannot be read", || {
                "taken as a plain comment".to_owned()
            });
        }
        if self.notation == Notation::Json {
            self.departs(Code::LOOSE_TEXT, comment, "JSON has no comments", || "other readers refuse this".to_owned());
        }
        let offset = self.offset;
        match directive.filter(|_| offset != Point::default()) {
            Some(Directive::Reference(point)) => self.text.push_str(&format!("# reference: {}", point + offset)),
            Some(Directive::Start(points)) => {
                self.rewritten(|form| write_start_points(&points, offset, &mut form.text))
            }
            _ => self.spelled(line, comment),
        }
    }

    /// Wraps the comment that was taken from `start` on. A move's note cannot be wrapped.
    fn long_line(&mut self, line: &'r str, start: usize) {
        let remark = || format!("{} characters, of at most {LONGEST_LINE}", line.chars().count());
        let mend = self.departs(Code::LONG_LINE, line, "the line is too long", remark);
        if !mend || !self.text[start..].starts_with('#') || self.text[start..].contains('\n') {
            return;
        }
        let comment = self.text.split_off(start);
        let comment = &bare(&comment)[1..];
        let metadata = &self.record.remarks().metadata;
        self.rewritten(|form| match Directive::parse(comment, &mut Lines::new("")) {
            Some(Directive::Start(points)) => write_start_points(&points, Point::default(), &mut form.text),
            Some(Directive::Field { name, json }) if metadata.fields().any(|field| field == (&name, &json)) => {
                let mut field = Metadata::default();
                field.set_json(&name, json);
                write_metadata(&field, &mut form.text);
            }
            _ => comment_lines(comment, &Metadata::default(), &mut form.text),
        });
    }

    /// The data of a notation that is not a move list.
    fn data(&mut self, data: &'r str) {
        let body = data.trim_end_matches(['\n', '\r']);
        let proper: Cow<'_, str> = match self.notation {
            Notation::Json | Notation::Gillioz => tidied(body),
            _ if !self.record.findings().is_empty() => body.into(),
            Notation::Pipes => {
                let moves: Vec<String> =
                    self.record.moves().iter().map(|&mv| self.notation.spell(mv, self.record.line_length())).collect();
                moves.join("|").into()
            }
            Notation::Msr if body.split_whitespace().nth(1).is_some() || !body.is_ascii() || body.contains('=') => {
                // It is mended by writing the record anew.
                self.departs(Code::SPELLING, body, "the compact record is wrapped, quoted or padded", || {
                    "it should be one plain word".to_owned()
                });
                body.into()
            }
            _ => bare(body).into(),
        };
        self.spelled(body, &proper);
        let mut rest = Lines::new(&data[body.len()..]);
        while let Some((line, end)) = rest.next_with_end() {
            self.end(line, end);
        }
    }
}

fn help(code: Code) -> &'static str {
    if code == Code::ENCODING {
        "Save the file as UTF-8, or name its encoding with `--encoding`, such as `windows-1252`."
    } else if code == Code::BAD_DIRECTIVE {
        "Write `# reference: (x,y)`, `# start: (x,y) …`, `# variant: 5T` or `# allow:` and warnings' codes, or reword it."
    } else if code == Code::LONG_LINE {
        "`morpion lint --fix` wraps a comment. Shorten a note by hand."
    } else {
        "`morpion lint --fix` mends this."
    }
}
