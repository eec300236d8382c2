//! Where a game ends in a file of many.

use std::io::Read;
use std::ops::ControlFlow;

use super::json::{self, Scanner};
use super::lines::{Lines, bare};
use super::move_list::{Kind, classify, is_count};
use super::window::{Cursor, Halt, Window, text_of};
use super::{Directive, Notation, Placement, Record, compact};
use crate::rules::{Board, LineLength, Point, Start, Variant};

/// How a notation lays its games out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// A move on each line, until the next count or reference.
    MoveList,
    /// One JSON value.
    Json,
    /// One line of Base64, which may have been wrapped.
    Wrapped,
    Line,
    WholeFile,
}

/// Finds the ends of games in a window.
pub(super) struct Extent<'w, R> {
    pub window: &'w mut Window<R>,
    pub required: Option<Notation>,
}

impl<R: Read> Extent<'_, R> {
    /// What `look` makes of the bare line at `cursor`, and the place after it.
    pub fn look<T>(&mut self, cursor: Cursor, look: impl FnOnce(&str) -> T) -> Result<Option<(T, Cursor)>, Halt> {
        Ok(self.window.line(cursor)?.map(|(line, next)| (look(bare(&text_of(line))), next)))
    }

    /// The next line that begins a game, and its notation, or else the end of the input.
    pub fn next_opening(&mut self, mut cursor: Cursor) -> Result<(Cursor, Option<Notation>), Halt> {
        let required = self.required;
        while let Some((notation, next)) = self.look(cursor, |line| Notation::opened_by(line, required))? {
            if notation.is_some() {
                return Ok((cursor, notation));
            }
            cursor = next;
        }
        Ok((cursor, None))
    }

    /// The end of the data that begins at `start`.
    pub fn end_of(&mut self, layout: Layout, start: Cursor) -> Result<Cursor, Halt> {
        match layout {
            Layout::MoveList => self.end_of_move_list(start),
            Layout::Json => self.end_of_json(start),
            Layout::Wrapped => self.end_of_wrapped(start),
            Layout::Line => self.after_line(start),
            Layout::WholeFile => self.end_of_file(start),
        }
    }

    fn after_line(&mut self, cursor: Cursor) -> Result<Cursor, Halt> {
        Ok(self.window.line(cursor)?.map_or(cursor, |(_, next)| next))
    }

    fn end_of_file(&mut self, mut cursor: Cursor) -> Result<Cursor, Halt> {
        while let Some((_, next)) = self.window.line(cursor)? {
            cursor = next;
        }
        Ok(cursor)
    }

    fn end_of_wrapped(&mut self, start: Cursor) -> Result<Cursor, Halt> {
        let (mut end, mut last_number) = (self.after_line(start)?, None);
        let continues = |line: &str| (line.is_empty() || compact::continues(line), is_count(line));
        while let Some(((true, is_number), next)) = self.look(end, continues)? {
            last_number = if is_number { Some(end) } else { last_number };
            end = next;
        }
        // Digits alone may be the record's last few characters, or the count of a move list that follows.
        let Some(number) = last_number else { return Ok(end) };
        let (opening, notation) = self.next_opening(end)?;
        let lacks_count =
            notation.is_some_and(Notation::is_move_list) && matches!(self.look(opening, is_count)?, Some((false, _)));
        Ok(if lacks_count { number } else { end })
    }

    fn end_of_move_list(&mut self, start: Cursor) -> Result<Cursor, Halt> {
        let mut list = ListSoFar { required: self.required, ..ListSoFar::default() };
        let (mut cursor, mut end, mut is_cut) = (start, start, false);
        loop {
            let Some((role, next)) = self.look(cursor, |line| list.take(line))? else { return Ok(end) };
            let line = std::mem::replace(&mut cursor, next);
            match role {
                // The game would otherwise pass as legal up to a move that was cut short.
                Role::Reference(point)
                    if !self.opens_game(point, next, list.moves)? && (is_cut || self.could_add(point, line)) =>
                {
                    (list.moves, end, is_cut) = (list.moves + 1, next, true);
                }
                Role::NextGame | Role::Reference(_) => return Ok(end),
                Role::Other => {}
                Role::Data if list.moves == 0 => end = cursor,
                Role::Data => {
                    let run = plain_run(&self.window.bytes()[cursor.offset..]);
                    cursor = Cursor { offset: cursor.offset + run.offset, lines: cursor.lines + run.lines };
                    list.moves += run.lines;
                    end = cursor;
                }
            }
        }
    }

    /// Whether the first moves from `cursor` on open a game that has this `reference` point.
    fn opens_game(&mut self, reference: Point, mut cursor: Cursor, moves_before: u64) -> Result<bool, Halt> {
        /// A wrong placement of the cross hardly ever outlives this many moves.
        const TRIAL: usize = 6;
        let (mut board, offset) = (Board::cross(Variant::FIVE_T), Start::reference(LineLength::Five) - reference);
        let mut played = 0;
        while played < TRIAL {
            let play = |line: &str| match classify(line) {
                Kind::Move(parsed) => ControlFlow::Continue(Some(board.play(parsed.mv.translated(offset)).is_ok())),
                Kind::Blank | Kind::Comment => ControlFlow::Continue(None),
                _ => ControlFlow::Break(()),
            };
            let Some((ControlFlow::Continue(is_legal), next)) = self.look(cursor, play)? else { break };
            if is_legal == Some(false) {
                return Ok(false);
            }
            (played, cursor) = (played + usize::from(is_legal.is_some()), next);
        }
        // A move or two fit by chance, and are believed only among other short games.
        Ok(played == TRIAL || played > 0 && moves_before < 20)
    }

    /// Whether a legal move could add `point` to the game before `end`.
    fn could_add(&self, point: Point, end: Cursor) -> bool {
        let record = Record::parse(&text_of(&self.window.bytes()[..end.offset]));
        let Placement::Reference(reference) = *record.placement() else { return false };
        let (mut board, offset) = (Board::cross(Variant::FIVE_T), Start::reference(LineLength::Five) - reference);
        board.replay(record.moves_in_cross_frame()).is_ok()
            && board.legal_moves().iter().any(|mv| mv.point == point + offset)
    }

    fn end_of_json(&mut self, start: Cursor) -> Result<Cursor, Halt> {
        let (mut cursor, mut depth, mut last) = (start, 0, b'[');
        let mut is_list = None;
        while let Some((line, next)) = self.window.line(cursor)? {
            let is_list = *is_list.get_or_insert_with(|| bare(&text_of(line)).starts_with('['));
            // A record that lacks its closing brace must not swallow the one on the next line.
            let cannot_belong = || {
                let line = text_of(line);
                json::has_moves_key(&line) || json::opens(bare(&line)) && !matches!(last, b'[' | b',' | b':')
            };
            if cursor != start && !is_list && line.starts_with(b"{") && cannot_belong() {
                break;
            }
            // Following every byte would take longer than reading the record. One that fills its line needs only counting.
            if cursor == start && !is_list && json::is_one_object(line) {
                return Ok(next);
            }
            let (open, close) = if is_list { (b'[', b']') } else { (b'{', b'}') };
            let mut scanner = Scanner::default();
            for (at, &byte) in line.iter().enumerate() {
                let is_outside = scanner.is_outside(byte);
                depth += i64::from(is_outside & (byte == open)) - i64::from(is_outside & (byte == close));
                if is_outside & (byte == close) & (depth <= 0) {
                    match line[at + 1..].trim_ascii_start().first() {
                        // Files without a final line feed, joined.
                        Some(b'{') => return Ok(Cursor { offset: cursor.offset + at + 1, ..cursor }),
                        // An opening brace is missing: the record goes on.
                        Some(b',') => depth = 1,
                        _ => return Ok(next),
                    }
                }
            }
            last = line.trim_ascii_end().last().copied().unwrap_or(last);
            cursor = next;
        }
        Ok(cursor)
    }
}

enum Role {
    Data,
    Other,
    NextGame,
    /// A point alone, in a list with no count to say whether the next game begins there.
    Reference(Point),
}

/// What decides whether the next line of a move list still belongs to it.
#[derive(Default)]
struct ListSoFar {
    required: Option<Notation>,
    count: Option<u64>,
    has_reference_line: bool,
    moves: u64,
    /// Whether `# reference:` or `# start:` came after the last move.
    is_placed_anew: bool,
}

impl ListSoFar {
    fn take(&mut self, line: &str) -> Role {
        let moves_are_due = self.count.is_some_and(|count| self.moves < count);
        let is_other_notation = || {
            let has_begun = self.moves > 0 || self.count.is_some() || self.has_reference_line;
            has_begun && Notation::opened_by(line, self.required).is_some_and(|notation| !notation.is_move_list())
        };
        match classify(line) {
            Kind::Blank => Role::Other,
            Kind::Comment => {
                let is_placing = || {
                    matches!(
                        Directive::parse(&line[1..], &mut Lines::new("")),
                        Some(Directive::Reference(_) | Directive::Start(_))
                    )
                };
                self.is_placed_anew |= self.moves > 0 && !moves_are_due && is_placing();
                Role::Other
            }
            Kind::Count(_) if self.moves > 0 || self.count.is_some() => Role::NextGame,
            Kind::Count(count) => {
                self.count = Some(count);
                Role::Data
            }
            Kind::Point(_) if self.moves == 0 && !self.has_reference_line => {
                self.has_reference_line = true;
                Role::Data
            }
            Kind::Point(point) if self.count.is_none() => Role::Reference(point),
            Kind::Point(_) if !moves_are_due => Role::NextGame,
            Kind::Prose | Kind::Broken(_) if is_other_notation() => Role::NextGame,
            Kind::Prose => Role::Other,
            _ if self.is_placed_anew => Role::NextGame,
            Kind::Point(_) | Kind::Move(_) | Kind::Broken(_) => {
                self.moves += 1;
                Role::Data
            }
        }
    }
}

/// Skips lines that are plainly moves or damaged ones: they begin with `(` and a digit, and do not end as a reference
/// point might. This is the one part of a large file's work that no second core can share, so it looks at a block at a
/// time, in a form that the compiler turns into vector instructions.
fn plain_run(bytes: &[u8]) -> Cursor {
    const BLOCK: usize = 32;
    /// How many bytes before a line's end, and after it, are looked at.
    const BEFORE: usize = 3;
    const AFTER: usize = 2;
    let begins_move = |bracket: u8, digit: u8| (bracket == b'(') & digit.is_ascii_digit();
    let mut run = Cursor::default();
    if !matches!(bytes, &[bracket, digit, third, ..] if begins_move(bracket, digit) && third >= b' ') {
        return run;
    }
    while let Some(block) = bytes[run.offset..].first_chunk::<{ BEFORE + BLOCK + AFTER }>() {
        let (mut is_odd, mut line_feeds) = (false, 0_u8);
        for at in BEFORE..BEFORE + BLOCK {
            let (before, byte, next) = (block[at - 1], block[at], block[at + 1]);
            // A shift, or Excoffier's bracketed direction.
            let ends_well = before.is_ascii_digit() | (before == b')') & (block[at - 3] == b'(');
            is_odd |= (byte == b'\n') & !((ends_well | (before == b'\r')) & begins_move(next, block[at + 2]));
            is_odd |= (byte == b'\r') & !(ends_well & (next == b'\n'));
            line_feeds += u8::from(byte == b'\n');
        }
        if is_odd {
            break;
        }
        run = Cursor { offset: run.offset + BLOCK, lines: run.lines + u64::from(line_feeds) };
    }
    // Back to the start of the line that the last block ends in.
    let whole_lines = memchr::memrchr(b'\n', &bytes[..run.offset + BEFORE]).map_or(0, |at| at + 1);
    Cursor { offset: whole_lines, ..run }
}
