//! Reading one game: what all notations do alike, and the lines around their data.

use super::directive::Directive;
use super::lines::{Lines, bare};
use super::syntax::Mismatch;
use super::{MAX_MOVES, MAX_TEXT_BYTES, Notation, Placement, Record};
use crate::finding::{Code, Finding, Label, Source};
use crate::rules::{LineLength, Move, Point, Start, Variant};

/// More errors than this would bury the first, and each costs a pass over the text.
const MAX_ERRORS: usize = 10;

/// A record while it is read.
pub(super) struct Reading<'a> {
    pub source: &'a Source,
    pub record: Record,
    /// The notation that the user named.
    pub required: Option<Notation>,
    /// The line length that the moves themselves show.
    pub length_of_moves: Option<LineLength>,
    /// Points of a custom start, from any number of lines.
    start_points: Vec<Point>,
    start_place: Option<&'a str>,
}

pub(super) fn read(source: Source, required: Option<Notation>) -> Record {
    let mut reading = Reading::new(&source, required);
    if source.text().len() > MAX_TEXT_BYTES {
        reading.record.findings.push(too_much_text());
    } else {
        reading.read_all();
    }
    let mut record = reading.record;
    record.places.source = source;
    record
}

pub(super) fn too_much_text() -> Finding {
    Finding::new(Code::LIMIT, format!("the game has more than {} MiB of text", MAX_TEXT_BYTES >> 20))
}

impl<'a> Reading<'a> {
    pub fn new(source: &'a Source, required: Option<Notation>) -> Self {
        Self {
            source,
            record: Record::empty(),
            required,
            length_of_moves: None,
            start_points: Vec::new(),
            start_place: None,
        }
    }

    fn read_all(&mut self) {
        let text = self.source.text();
        let mut lines = Lines::new(text);
        let opening = loop {
            let data = lines.rest;
            let Some(line) = lines.next().map(bare) else { break None };
            if let Some(notation) = Notation::opened_by(line, self.required) {
                break Some((self.required.or_else(|| Notation::of_data(line, data)).unwrap_or(notation), data));
            }
        };
        let Some((notation, data)) = opening else {
            self.record.notation = self.required;
            self.read_margin(text);
            return self.finish();
        };
        self.record.notation = Some(notation);
        self.read_margin(&text[..text.len() - data.len()]);
        let rest = (notation.format().read)(self, data);
        self.record.places.data = text.len() - data.len()..text.len() - rest.len();
        self.read_margin(rest);
        self.finish();
    }

    /// Reads the lines above or below the data: comments, and titles or signatures, which become comments.
    pub fn read_margin(&mut self, text: &'a str) {
        let mut lines = Lines::new(text);
        while let Some(line) = lines.next().map(bare) {
            if line.starts_with('#') {
                self.comment(line, &mut lines);
            } else if let Some(other) = Notation::opened_by(line, None) {
                self.stray_data(line, other);
            } else if self
                .record
                .notation
                .is_some_and(|notation| !line.is_empty() && (notation.format().resembles)(line))
            {
                self.report(|reading| {
                    Finding::new(Code::SYNTAX, "this looks like a piece of a damaged record")
                        .with_label(reading.label(line, "not a title or a signature"))
                        .with_help("Mend the line, or begin it with `#` if it is a remark.")
                });
            } else {
                self.record.remarks.add_comment(self.record.moves.len(), line);
            }
        }
    }

    fn stray_data(&mut self, line: &str, other: Notation) {
        self.report(|reading| match reading.required {
            Some(required) if required != other => {
                Finding::new(Code::SYNTAX, format!("this line is not in the {required} notation"))
                    .with_label(reading.label(line, "it looks like another"))
                    .with_help("Leave out `--from`, or rename a `.pack` file, to tell the notation by content.")
            }
            _ => reading.second_game(line),
        });
    }

    pub fn second_game(&self, line: &str) -> Finding {
        Finding::new(Code::SYNTAX, "more data follows the end of the game")
            .with_label(self.label(line, "this may begin another game"))
            .with_help("Begin each game on a line of its own.")
    }

    /// Takes a line that begins with `#`. A directive's value may go on in the `following` lines.
    pub fn comment(&mut self, line: &'a str, following: &mut Lines<'a>) {
        let mut ahead = following.clone();
        match Directive::parse(&line[1..], &mut ahead) {
            Some(Directive::Reference(point)) => self.set_reference(point, line),
            Some(Directive::Start(points)) => self.add_start(points, line),
            Some(Directive::Variant(variant)) => self.declare(variant, line),
            Some(Directive::Joined) => self.report_gap(|reading| {
                Finding::new(Code::MOVE_IN_NOTE, "a move stands on the line of a directive")
                    .with_label(reading.label(line, "the move would be lost as a comment"))
                    .with_help("Put each move on a line of its own.")
            }),
            Some(Directive::Field { name, json }) if !self.record.remarks.metadata.contains(&name) => {
                self.record.remarks.metadata.set_json(&name, json);
                *following = ahead;
            }
            _ => self.record.remarks.add_raw_comment(self.record.moves.len(), &line[1..]),
        }
    }

    pub fn set_reference(&mut self, point: Point, place: &str) {
        self.place(Placement::Reference(point), place);
    }

    /// Adds points to the custom start.
    pub fn add_start(&mut self, points: Vec<Point>, place: &'a str) {
        self.start_points.extend(points);
        self.start_place.get_or_insert(place);
    }

    pub fn place(&mut self, placement: Placement, place: &str) {
        if self.record.placement == Placement::Unstated {
            self.record.placement = placement;
            self.record.places.placement = Some(self.source.span_of(place));
        } else if self.record.placement != placement {
            self.conflict("start", place, self.record.places.placement.clone());
        }
    }

    pub fn declare(&mut self, variant: Variant, place: &str) {
        if !self.record.variant_is_declared {
            (self.record.variant, self.record.variant_is_declared) = (variant, true);
            self.record.places.variant = Some(self.source.span_of(place));
        } else if self.record.variant != variant {
            self.conflict("variant", place, self.record.places.variant.clone());
        }
    }

    fn conflict(&mut self, subject: &str, place: &str, earlier: Option<crate::finding::Span>) {
        self.report(|reading| {
            Finding::new(Code::CONFLICTING_DIRECTIVE, format!("the {subject} is stated twice, differently"))
                .with_label(reading.label(place, "stated again here"))
                .with_label(earlier.map(|span| reading.source.label(span, "first stated here")))
                .with_help("Remove the one that is wrong.")
        });
    }

    /// Adds a move, written in the `length` bytes from `offset`.
    #[inline(always)]
    pub fn push_move_at(&mut self, mv: Move, offset: usize, length: usize) {
        self.record.moves.push(mv);
        self.record.places.moves.push((offset as u32, (offset + length) as u32));
    }

    pub fn push_move(&mut self, mv: Move, place: &str) {
        self.push_move_at(mv, self.source.span_of(place).start, place.len());
    }

    /// The number of moves so far, those that could not be read included.
    #[inline(always)]
    pub fn listed(&self) -> usize {
        self.record.moves.len() + self.record.gaps.len()
    }

    /// Whether there are too many moves, so that reading on is pointless.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.listed() > MAX_MOVES
    }

    pub fn label(&self, place: &str, remark: impl Into<String>) -> Label {
        self.source.label(self.source.span_of(place), remark)
    }

    pub fn report(&mut self, finding: impl FnOnce(&Self) -> Finding) {
        // Warnings are few, and must never crowd out the error that makes a game invalid.
        if self.record.findings.iter().filter(|finding| finding.is_error()).count() < MAX_ERRORS {
            self.record.findings.push(finding(self));
        }
    }

    /// Reports a fault that may have cost a move, so that the moves after it are not replayed.
    pub fn report_gap(&mut self, finding: impl FnOnce(&Self) -> Finding) {
        self.report(finding);
        self.record.gaps.push(self.record.moves.len());
    }

    /// Reports that the next move cannot be read. `form` is an example of a move.
    pub fn unreadable_move(&mut self, mismatch: Mismatch<'_>, form: &str) {
        self.report_gap(|reading| {
            let word = mismatch.at.find(|character: char| !character.is_ascii_alphanumeric());
            let culprit = &mismatch.at[..mismatch.at.ceil_char_boundary(word.unwrap_or(usize::MAX).max(1))];
            let fault =
                if mismatch.code == Code::OFF_LINE { "adds a point that is not on its line" } else { "cannot be read" };
            let finding = Finding::new(mismatch.code, format!("move {} {fault}", reading.listed() + 1))
                .at_move(reading.listed())
                .with_label(reading.label(culprit, mismatch.remark));
            finding.with_help(if culprit.contains(char::REPLACEMENT_CHARACTER) {
                "These bytes are not UTF-8. Name the file's encoding with `--encoding`, such as `windows-1252`."
                    .to_owned()
            } else {
                format!("A move is written like `{form}`. If this is a remark, begin its line with `#`.")
            })
        });
    }

    pub fn finish(&mut self) {
        self.finish_length();
        self.finish_start();
        if self.is_full() {
            self.record.findings = vec![
                Finding::new(Code::LIMIT, "the game has more than 100,000 moves")
                    .with_help("If these are many games, begin each with its count or its reference point."),
            ];
            self.record.gaps = vec![0];
        } else if self.record.moves.is_empty() && !self.record.findings.iter().any(Finding::is_error) {
            self.report(Self::no_moves);
        } else if let Some(count) = self.record.claims.count
            && count != self.record.moves.len() as u64
            && self.record.gaps.is_empty()
        {
            self.report(|reading| reading.wrong_count(count));
        }
    }

    fn finish_length(&mut self) {
        let Some(length) = self.length_of_moves else { return };
        if let Some(declared) = self.record.declared_variant().filter(|declared| declared.length != length) {
            self.report(|reading| {
                Finding::new(
                    Code::LINE_LENGTH,
                    format!("the file declares {declared}, but its moves draw {length}-point lines"),
                )
                .with_label(
                    reading.record.places.variant.clone().map(|span| reading.source.label(span, "declared here")),
                )
                .with_help("Correct the variant. Whole shifts mean five-point lines, half shifts four-point lines.")
            });
        }
        self.record.variant.length = length;
    }

    fn finish_start(&mut self) {
        let Some(place) = self.start_place else { return };
        let length = self.record.variant.length;
        match Start::new(std::mem::take(&mut self.start_points)) {
            Ok((start, origin)) if start.is_cross(length) => {
                self.set_reference(origin + Start::reference(length), place)
            }
            Ok((start, origin)) => self.place(Placement::Custom { start, origin }, place),
            Err(error) => {
                self.report(|reading| {
                    Finding::new(Code::LIMIT, error.to_string()).with_label(reading.label(place, ""))
                });
                self.record.gaps.insert(0, 0);
            }
        }
    }

    fn no_moves(&self) -> Finding {
        let finding = Finding::new(Code::NO_MOVES, "there are no moves");
        let text = self.source.text();
        let data = self.record.places.data.clone();
        if text.starts_with("GIF8") || text.get(..24).is_some_and(|head| head.contains("JFIF") || head.contains("Exif"))
        {
            finding.with_help("This is a picture. `morpion recover` reads a game from its drawing.")
        } else if text.contains('\0') {
            finding
                .with_help("This is not UTF-8 text. For UTF-16 without a byte order mark, give `--encoding utf-16le`.")
        } else if text.trim().is_empty() {
            finding.with_help("The file is empty.")
        } else if data.is_empty() {
            finding.with_help(
                "No line is in a known notation. Packs are read only from `.pack` files or with `--from pack`.\n\
                 For a numbered grid use `morpion recover`, and for peg solitaire `morpion peg`.",
            )
        } else {
            finding
                .with_label(self.source.label(data, "a game begins here"))
                .with_help("Add the moves. If this line is a remark, begin it with `#`.")
        }
    }

    fn wrong_count(&self, count: u64) -> Finding {
        let listed = self.record.moves.len();
        let place = self.record.places.count.clone().or_else(|| super::json::key_span(self.source.text(), "score"));
        Finding::new(
            Code::WRONG_COUNT,
            format!("the file claims a score of {count}, but the moves listed number {listed}"),
        )
        .with_label(self.source.label(place.unwrap_or(self.record.places.data.clone()), format!("claims {count}")))
        .with_help(format!("Look for moves that were lost or repeated. If there are none, the score is {listed}."))
    }
}
