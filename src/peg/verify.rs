//! Choosing how to read a file, replaying it, and explaining its first fault.

use super::read::{self, Reader, Record, Written};
use super::write::spell_jump;
use super::{Board, Game, Hole, Illegal, Jump, Notation};
use crate::finding::{Code, Finding, Source};

/// What is known or required of a file. Whatever is left out is taken from the file.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    /// The notation to read.
    pub notation: Option<Notation>,
    /// The board to play on.
    pub board: Option<Board>,
    /// The hole that must be empty at first.
    pub start: Option<Hole>,
    /// The hole where a single peg must be left.
    pub finish: Option<Hole>,
}

/// The judgement on a file.
#[derive(Debug, Clone)]
pub struct Verdict {
    /// The notation it was read in, unless none could be told.
    pub notation: Option<Notation>,
    /// The legal jumps before any fault, unless there are none.
    pub game: Option<Game>,
    /// The first fault.
    pub fault: Option<Finding>,
    /// The title, the signature and the comments, but for directives.
    pub comments: Vec<String>,
}

impl Verdict {
    /// The whole game.
    ///
    /// # Errors
    /// The fault, if there is one.
    pub fn into_game(self) -> Result<Game, Finding> {
        match self.fault {
            Some(fault) => Err(fault),
            None => self.game.ok_or_else(no_jumps),
        }
    }
}

/// The verdict on a file that cannot be read at all.
impl From<Finding> for Verdict {
    fn from(fault: Finding) -> Self {
        Self { notation: None, game: None, fault: Some(fault), comments: Vec::new() }
    }
}

/// Reads and replays one game. It starts with the hole empty where its first jump lands.
///
/// Unless the options or the directives `# notation:` and `# board:` say, the notation and the board are those that
/// the jumps fit best.
pub fn verify(source: &Source, options: &Options) -> Verdict {
    let text = source.text();
    let notation = options.notation.or_else(|| declared_notation(text));
    let board = options.board.or_else(|| declared_board(text));
    let notations = Notation::ALL.into_iter().filter(|&each| notation.is_none_or(|stated| stated == each));
    let boards = Board::ALL.into_iter().filter(|&each| board.is_none_or(|stated| stated == each));
    let mut replays: Vec<Replay<'_>> = notations
        .filter(|&each| {
            notation.is_some() || Reader { notation: each, board: Board::French }.scan(text).next().is_some()
        })
        .flat_map(|notation| boards.clone().map(move |board| Replay::new(source, Reader { notation, board })))
        .collect();
    replays.sort_by_cached_key(|replay| std::cmp::Reverse(replay.merit()));

    let mut replays = replays.into_iter();
    let Some(best) = replays.next() else { return Verdict::from(no_notation(source)) };
    if best.fault.is_none() && replays.next().is_some_and(|rival| rival.merit() == best.merit()) {
        return Verdict::from(ambiguity(source, &best));
    }
    let is_remark = |comment: &&str| declared_notation(comment).is_none() && declared_board(comment).is_none();
    let remarks = best.reader.loose_lines(text).chain(read::comments(text)).filter(is_remark);
    let comments = remarks.filter(|comment| !comment.is_empty()).map(str::to_owned).collect();
    let notation = Some(best.reader.notation);
    if let Some(fault) = options.start.and_then(|start| best.wrong_start(start)) {
        return Verdict { notation, game: None, fault: Some(fault), comments };
    }
    let wrong_finish = options.finish.and_then(|finish| best.wrong_finish(finish));
    Verdict { notation, game: best.game, fault: best.fault.or(wrong_finish), comments }
}

fn declared_notation(text: &str) -> Option<Notation> {
    let named = |value: &str| Notation::ALL.into_iter().find(|notation| notation.name().eq_ignore_ascii_case(value));
    read::directives(text, "notation").find_map(named)
}

fn declared_board(text: &str) -> Option<Board> {
    let named = |value: &str| Board::ALL.into_iter().find(|board| board.name().eq_ignore_ascii_case(value));
    read::directives(text, "board").find_map(named)
}

fn no_jumps() -> Finding {
    Finding::new(Code::PEG_NO_JUMPS, "there are no jumps").with_help("a jump looks like d2-d4, 42-44, 5-17 or e-x")
}

fn no_notation(source: &Source) -> Finding {
    let record = Reader { notation: Notation::Algebraic, board: Board::English }.read(source.text());
    no_jumps().with_label(record.unreadable.map(|word| source.label(source.span_of(word), "in no known notation")))
}

fn ambiguity(source: &Source, replay: &Replay<'_>) -> Finding {
    Finding::new(Code::PEG_AMBIGUOUS, "the jumps are legal both as two digits and as hole numbers")
        .with_label(replay.record.jumps.first().map(|first| source.label(source.span_of(first.text), "")))
        .with_help("give --from digits or --from numbers")
}

/// A file as one reader reads it, played as far as it is legal.
struct Replay<'a> {
    source: &'a Source,
    reader: Reader,
    record: Record<'a>,
    game: Option<Game>,
    fault: Option<Finding>,
}

impl<'a> Replay<'a> {
    fn new(source: &'a Source, reader: Reader) -> Self {
        let mut replay = Self { source, reader, record: reader.read(source.text()), game: None, fault: None };
        replay.fault = replay.play().err();
        replay
    }

    fn play(&mut self) -> Result<(), Finding> {
        for (index, written) in self.record.jumps.iter().enumerate() {
            self.check_serial(index)?;
            let jump = written.jump().ok_or_else(|| self.nameless(index, written))?;
            let played = match &mut self.game {
                Some(game) => game.play(jump),
                None => Game::new(self.reader.board, jump.to)
                    .and_then(|mut game| game.play(jump).map(|()| self.game = Some(game))),
            };
            played.map_err(|illegal| self.illegal(index, jump, illegal))?;
        }
        match self.record.unreadable {
            Some(word) => Err(self.syntax(word)),
            None if self.game.is_none() => Err(no_jumps()),
            None => Ok(()),
        }
    }

    /// How well the file reads this way. In a faulty game, one jump that needs the French board may be the slip.
    fn merit(&self) -> (isize, bool, bool, usize) {
        let (legal, english) = (self.fault.is_none(), self.reader.board == Board::English);
        let fitting = self.reader.scan(self.source.text()).filter(|written| self.reader.fits(written)).count();
        let played = self.game.as_ref().map_or(0, |game| game.jumps().len());
        (fitting.cast_signed() - isize::from(!english && !legal), legal, english, played)
    }

    /// A hole in the file's own terms.
    fn name(&self, hole: Hole) -> String {
        self.reader.notation.spell(hole, self.reader.board).unwrap_or_else(|| hole.to_string())
    }

    fn fault_at(&self, index: usize, code: Code, reason: &str) -> Finding {
        let label = self.source.label(self.source.span_of(self.record.jumps[index].text), "this jump");
        Finding::new(code, format!("jump {}: {reason}", index + 1)).at_move(index).with_label(label)
    }

    /// A jump list numbers its jumps, from 1 or from 0. In other notations a number may count moves, or anything else.
    fn check_serial(&self, index: usize) -> Result<(), Finding> {
        let expected = index + usize::from(self.record.serials[0] != Some(0));
        match self.record.serials[index] {
            Some(serial) if self.reader.notation == Notation::JumpList && serial as usize != expected => {
                let fault =
                    self.fault_at(index, Code::PEG_WRONG_NUMBER, &format!("it is numbered {serial}, not {expected}"));
                Err(fault.with_help("look for a line that is missing, or renumber the list"))
            }
            _ => Ok(()),
        }
    }

    fn nameless(&self, index: usize, written: &Written<'_>) -> Finding {
        let board = self.reader.board;
        let reason = match (written.from.hole, self.reader.notation) {
            (None, _) => format!("{} is not a hole of the {board} board", written.from.text),
            (_, Notation::JumpList) => format!("the peg would leave the {board} board"),
            _ => format!("{} is not a hole of the {board} board", written.to.text),
        };
        self.fault_at(index, Code::PEG_NO_HOLE, &reason)
    }

    fn illegal(&self, index: usize, jump: Jump, illegal: Illegal) -> Finding {
        let fault = |code| self.fault_at(index, code, &illegal.describe(|hole| self.name(hole)));
        let (fault, culprit) = match illegal {
            Illegal::NoHole(hole, _) if Board::French.holes().contains(hole) => {
                return fault(Code::PEG_NO_HOLE).with_help("the French board has it: give --board french");
            }
            Illegal::NoHole(..) => (fault(Code::PEG_NO_HOLE), None),
            Illegal::NotAJump => (fault(Code::PEG_NOT_A_JUMP), None),
            Illegal::NoPeg(hole) => (fault(Code::PEG_NO_PEG), Some((hole, "emptied"))),
            Illegal::NothingToJump(hole) => (fault(Code::PEG_NOTHING_TO_JUMP), Some((hole, "emptied"))),
            Illegal::Occupied(hole) => (fault(Code::PEG_OCCUPIED), Some((hole, "filled"))),
        };
        let Some(game) = &self.game else { return fault };
        let cause = culprit.and_then(|(hole, verb)| {
            let earlier = game.jumps().iter().rposition(|jump| jump.holes().contains(hole))?;
            let remark = format!("jump {} {verb} {}", earlier + 1, self.name(hole));
            Some(self.source.label(self.source.span_of(self.record.jumps[earlier].text), remark))
        });
        fault.with_label(cause).with_help(self.advice(game, index, jump))
    }

    /// Names the jumps that are legal in place of `jump`, or the one among them that makes the whole file legal.
    fn advice(&self, game: &Game, index: usize, jump: Jump) -> String {
        let spell = |&jump: &Jump| spell_jump(index + 1, jump, self.reader.notation, self.reader.board);
        let later = &self.record.jumps[index + 1..];
        let mends = |first: Jump| {
            let mut game = game.clone();
            let mut jumps = std::iter::once(Some(first)).chain(later.iter().map(Written::jump));
            !later.is_empty() && jumps.all(|jump| jump.is_some_and(|jump| game.play(jump).is_ok()))
        };
        let legal = game.legal_jumps();
        let shares_an_end = |other: &&Jump| other.from == jump.from || other.to == jump.to;
        let near: Vec<String> = legal.iter().filter(shares_an_end).map(spell).collect();
        match legal.iter().find(|&&other| mends(other)) {
            Some(mend) => format!("with `{}` in its place, every jump is legal", spell(mend)),
            None if legal.is_empty() => "the game was over: no jump was left".to_owned(),
            None if near.is_empty() => "look for a slip in this jump, or for an earlier one that is missing".to_owned(),
            None => format!("`{}` would be legal", near.join("` or `")),
        }
    }

    fn syntax(&self, word: &str) -> Finding {
        let Reader { notation, board } = self.reader;
        let example = Game::new(board, Hole::CENTRE).ok().and_then(|game| game.legal_jumps().first().copied());
        let example = example.map(|jump| spell_jump(1, jump, notation, board)).unwrap_or_default();
        Finding::new(Code::PEG_SYNTAX, format!("this is not a jump in {} notation", notation.name()))
            .at_move(self.record.jumps.len())
            .with_label(self.source.label(self.source.span_of(word), "cannot be read"))
            .with_help(format!("a jump looks like `{example}`, and a remark begins with #"))
    }

    fn wrong_start(&self, start: Hole) -> Option<Finding> {
        let actual = Some(self.game.as_ref()?.start()).filter(|&actual| actual != start)?;
        let reason = format!("the game starts with {} empty, not {}", self.name(actual), self.name(start));
        Some(self.fault_at(0, Code::PEG_WRONG_START, &reason))
    }

    fn wrong_finish(&self, finish: Hole) -> Option<Finding> {
        let game = self.game.as_ref().filter(|game| game.pegs() != finish.into())?;
        let reason = match game.pegs().count() {
            1 => format!("the last peg stands on {}, not on {}", self.name(game.last_hole()?), self.name(finish)),
            pegs => format!("the game ends with {pegs} pegs, not with one on {}", self.name(finish)),
        };
        Some(self.fault_at(game.jumps().len() - 1, Code::PEG_WRONG_FINISH, &reason))
    }
}
