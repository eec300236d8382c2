//! Reading a move list, and telling which notation it is in.

use super::line::{holds_move, holds_record, plain_move};
use super::{Kind, MoveLine, classify};
use crate::finding::{Code, Finding};
use crate::notation::lines::{Lines, bare};
use crate::notation::reading::Reading;
use crate::notation::record::Doubt;
use crate::notation::syntax::Mismatch;
use crate::notation::{MAX_MOVES, Notation, Placement, pentasol};
use crate::rules::{Direction, LineLength, Move, Point};

/// What the first move settles for all the others.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Style {
    length: LineLength,
    has_centre: bool,
}

const PLAIN: Style = Style { length: LineLength::Five, has_centre: false };

struct List<'r, 'a> {
    reading: &'r mut Reading<'a>,
    style: Option<Style>,
    has_reference_line: bool,
    all_tight: bool,
    /// The first note that is itself a move, and the number of moves up to it.
    suspect_note: Option<(&'a str, usize)>,
}

pub(in crate::notation) fn read<'a>(reading: &mut Reading<'a>, data: &'a str) -> &'a str {
    let expected = (data.len() / 10).min(MAX_MOVES);
    reading.record.moves.reserve(expected);
    reading.record.places.moves.reserve(expected);
    let mut list = List { reading, style: None, has_reference_line: false, all_tight: true, suspect_note: None };
    let mut lines = Lines::new(data);
    // Comments and prose are among the moves only if more data follows, so they wait until it does.
    let mut waiting = data;
    while !list.reading.is_full() {
        let from_here = lines.rest;
        let Some(line) = lines.next().map(bare) else {
            list.finish();
            return waiting;
        };
        let kind = classify(line);
        if matches!(kind, Kind::Blank | Kind::Comment | Kind::Prose) {
            continue;
        }
        list.read_between(&waiting[..waiting.len() - from_here.len()]);
        list.read_data(line, kind);
        if list.style == Some(PLAIN) {
            lines.rest = list.read_plain_moves(lines.rest);
        }
        waiting = lines.rest;
    }
    ""
}

impl<'a> List<'_, 'a> {
    fn read_plain_moves(&mut self, text: &'a str) -> &'a str {
        let offset = self.reading.source.span_of(text).start;
        let mut taken = 0;
        while let Some((mv, length, whole_length)) = plain_move(&text.as_bytes()[taken..]) {
            self.reading.push_move_at(mv, offset + taken, length);
            taken += whole_length;
        }
        self.all_tight &= taken == 0;
        &text[taken..]
    }

    fn read_between(&mut self, text: &'a str) {
        let mut lines = Lines::new(text);
        while let Some(line) = lines.next().map(bare) {
            if line.starts_with('#') {
                self.reading.comment(line, &mut lines);
            } else if !line.is_empty() && !self.reading.is_full() {
                self.reading.report_gap(|reading| {
                    Finding::new(Code::PROSE_BETWEEN_MOVES, "this line is neither a move nor a comment")
                        .with_label(reading.label(line, "it stands among the moves"))
                        .with_help("If it is a damaged move, mend it. If it is a remark, begin it with `#`.")
                });
            }
        }
    }

    fn read_data(&mut self, line: &'a str, kind: Kind<'a>) {
        let is_header = self.reading.listed() == 0;
        let takes_reference = matches!(self.reading.required, None | Some(Notation::Pentasol));
        match kind {
            Kind::Count(count) if is_header && self.reading.record.claims.count.is_none() => {
                self.reading.record.claims.count = Some(count);
                self.reading.record.places.count = Some(self.reading.source.span_of(line));
            }
            Kind::Count(_) => self.reading.report_gap(|reading| reading.second_game(line)),
            Kind::Point(point) if is_header && takes_reference && !self.has_reference_line => {
                self.has_reference_line = true;
                self.reading.set_reference(point, line);
            }
            Kind::Point(_) => {
                self.unreadable(Mismatch {
                    at: &line[line.len()..],
                    code: Code::SYNTAX,
                    remark: "the move stops after its point",
                });
            }
            Kind::Broken(mismatch) => self.unreadable(mismatch),
            Kind::Move(parsed) => self.read_move(&parsed),
            Kind::Blank | Kind::Comment | Kind::Prose => {}
        }
    }

    fn unreadable(&mut self, mismatch: Mismatch<'a>) {
        let example = Move { point: Point::new(18, 14), direction: Direction::Falling, index: 0 };
        let form = self.notation().spell(example, self.style.unwrap_or(PLAIN).length);
        self.reading.unreadable_move(mismatch, &form);
    }

    fn read_move(&mut self, parsed: &MoveLine<'a>) {
        let has_centre = self.reading.required.map_or(parsed.has_centre, |required| required == Notation::Excoffier);
        let style = *self.style.get_or_insert(Style { length: parsed.length, has_centre });
        if parsed.has_centre != style.has_centre {
            let remark = if style.has_centre { "expected a centre" } else { "expected a direction: - / | or \\" };
            let after_point = parsed.text.split_once(')').map_or(parsed.text, |(_, rest)| rest.trim_start());
            return self.unreadable(Mismatch { at: after_point, code: Code::SYNTAX, remark });
        }
        if parsed.length != style.length {
            return self.reading.report_gap(|reading| {
                let message = format!(
                    "move {} draws a {}-point line in a game of {}-point lines",
                    reading.listed() + 1,
                    parsed.length,
                    style.length
                );
                Finding::new(Code::LINE_LENGTH, message)
                    .at_move(reading.listed())
                    .with_label(reading.label(parsed.text, "its shift is unlike those before"))
                    .with_help("Five-point lines have whole shifts; four-point lines have -1.5, -0.5, +0.5 or +1.5.")
            });
        }
        if !parsed.note.is_empty() {
            self.reading.record.remarks.set_note(self.reading.record.moves.len(), parsed.note);
            if holds_record(parsed.note) {
                self.reading.report(|reading| reading.second_game(parsed.note));
            } else if self.suspect_note.is_none() && holds_move(parsed.note) {
                self.suspect_note = Some((parsed.note, self.reading.record.moves.len() + 1));
            }
        }
        self.all_tight = self.all_tight && parsed.is_tight();
        self.reading.push_move(parsed.mv, parsed.text);
    }

    fn notation(&self) -> Notation {
        match self.reading.required {
            Some(required) if required != Notation::Pentasol => required,
            _ if self.style.is_some_and(|style| style.has_centre) => Notation::Excoffier,
            _ if self.has_reference_line => Notation::Pentasol,
            _ => self.reading.required.unwrap_or(Notation::Flammenkamp),
        }
    }

    fn finish(mut self) {
        let notation = self.notation();
        self.check_notes();
        self.reading.length_of_moves = self.style.map(|style| style.length);
        let record = &mut self.reading.record;
        record.notation = Some(notation);
        if notation == Notation::TightPentasol {
            record.moves.iter_mut().for_each(|mv| *mv = pentasol::from_tight(*mv));
            if record.placement == Placement::Unstated {
                record.placement = Placement::Reference(pentasol::TIGHT_REFERENCE);
            }
        } else if self.all_tight
            && self.style == Some(PLAIN)
            && record.claims.count.is_none()
            && self.reading.required != Some(Notation::Flammenkamp)
        {
            record.doubt = Some(Doubt::TightDialect);
        }
    }

    fn check_notes(&mut self) {
        let record = &mut self.reading.record;
        let is_vouched_for = record.claims.count == Some(record.moves.len() as u64);
        let Some((note, moves_before)) = self.suspect_note.filter(|_| !is_vouched_for) else { return };
        record.gaps.insert(record.gaps.partition_point(|&gap| gap < moves_before), moves_before);
        self.reading.report(|reading| {
            Finding::new(Code::MOVE_IN_NOTE, format!("the text after move {moves_before} is itself a move"))
                .at_move(moves_before)
                .with_label(reading.label(note, "this would be lost as a note"))
                .with_help("Put each move on a line of its own.")
        });
    }
}
