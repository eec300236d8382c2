//! A faulty record, as a list of entries that a search can edit.

use crate::finding::{Code, Finding};
use crate::notation::lines::{Lines, bare, is_blank};
use crate::notation::{Notation, Placement, Record};
use crate::rules::{Move, Point};
use crate::verify::{Game, Options, Verdict};

/// The errors that a change of moves or of the count can mend.
const OF_MOVES: [Code; 6] =
    [Code::MISSING_POINT, Code::POINT_TAKEN, Code::OVERLAP, Code::TOUCH, Code::OFF_LINE, Code::WRONG_COUNT];
/// The errors that leave a gap among the moves.
const OF_GAPS: [Code; 5] =
    [Code::SYNTAX, Code::OFF_LINE, Code::LINE_LENGTH, Code::PROSE_BETWEEN_MOVES, Code::MOVE_IN_NOTE];

/// A place in the list of moves.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    /// The move, in the start's frame, unless its line cannot be read.
    pub mv: Option<Move>,
    /// Its place in the file's list, unreadable lines included, unless it was inserted.
    pub listed: Option<u32>,
    /// Whether the search wrote this move, and so need not doubt it.
    pub is_settled: bool,
}

impl Entry {
    pub fn adds(&self, point: Point) -> bool {
        self.mv.is_some_and(|mv| mv.point == point)
    }
}

/// Text among the moves that could not be read as one.
#[derive(Debug)]
pub(super) struct Gap<'a> {
    /// Its place in the file's list.
    pub listed: usize,
    pub line: u64,
    pub text: &'a str,
    pub is_prose: bool,
    /// Whether it stands after a move, on that move's line.
    pub is_note: bool,
}

impl Gap<'_> {
    /// So many of its characters are compared with a move.
    pub const LONGEST: usize = 64;

    /// How many characters must be added, dropped or changed to make this text `spelled`, blanks aside.
    pub fn distance(&self, spelled: &str) -> u32 {
        let solid = |text: &str| text.chars().filter(|&c| !is_blank(c)).take(Self::LONGEST).collect::<Vec<char>>();
        let wanted = solid(spelled);
        let mut row: Vec<u32> = (0..=wanted.len() as u32).collect();
        for character in solid(self.text) {
            let mut diagonal = row[0];
            row[0] += 1;
            for (index, &other) in wanted.iter().enumerate() {
                let best = (diagonal + u32::from(character != other)).min(row[index].min(row[index + 1]) + 1);
                diagonal = std::mem::replace(&mut row[index + 1], best);
            }
        }
        row[wanted.len()]
    }
}

pub(super) struct Damaged<'a> {
    pub record: &'a Record,
    pub notation: Notation,
    /// The legal moves before the first fault, which carry the start, the rules and the file's coordinates.
    pub prefix: Game,
    pub entries: Vec<Entry>,
    pub gaps: Vec<Gap<'a>>,
    /// What to add to the moves to place the cross where they fit best, if the file states another place.
    pub better_offset: Option<Point>,
}

impl<'a> Damaged<'a> {
    /// Fails if the record has a fault that is not in its moves, its count or its reference point.
    pub fn of(record: &'a Record, verdict: &Verdict, options: &Options) -> Option<Self> {
        let (prefix, notation) = (verdict.legal_prefix()?.clone(), verdict.notation()?);
        let is_gap = |finding: &&Finding| {
            OF_GAPS.contains(&finding.code) || finding.code == Code::LIMIT && finding.move_number.is_some()
        };
        let of_gaps: Vec<&Finding> = record.findings.iter().filter(is_gap).collect();
        let is_mendable = |finding: &Finding| OF_MOVES.contains(&finding.code) || of_gaps.contains(&finding);
        // A pack's bits mean nothing after a slip.
        if notation == Notation::Pack
            || of_gaps.len() != record.gaps.len()
            || !verdict.findings().iter().filter(|finding| finding.is_error()).all(is_mendable)
        {
            return None;
        }
        let mut gaps: Vec<Gap<'_>> = of_gaps.iter().map(|finding| gap(record, finding)).collect::<Option<_>>()?;
        gaps.sort_by_key(|gap| gap.line);
        let mut moves: Vec<Option<Move>> = prefix.moves().iter().chain(verdict.unplayed()).copied().map(Some).collect();
        for (earlier, (gap, &moves_before)) in gaps.iter_mut().zip(&record.gaps).enumerate() {
            gap.listed = moves_before + earlier;
            moves.insert(gap.listed, None);
        }
        let entries =
            (0..).zip(moves).map(|(listed, mv)| Entry { mv, listed: Some(listed), is_settled: false }).collect();
        let may_be_misplaced = options.reference.is_none()
            && matches!(record.placement, Placement::Reference(_))
            && verdict.illegal_move().is_some();
        let better_offset = may_be_misplaced.then(|| {
            let unplaced = Record { placement: Placement::Unstated, ..record.clone() }.verify(options);
            Some(prefix.origin() - unplaced.legal_prefix().filter(|other| other.score() > prefix.score())?.origin())
        });
        Some(Self { record, notation, entries, gaps, better_offset: better_offset.flatten(), prefix })
    }

    pub fn gap(&self, entry: Entry) -> Option<&Gap<'a>> {
        self.gaps.iter().find(|gap| Some(gap.listed as u32) == entry.listed)
    }

    /// The index among the record's moves of what is listed at `listed`, or of the next move if that is a gap.
    pub fn move_index(&self, listed: usize) -> usize {
        listed - self.gaps.iter().filter(|gap| gap.listed < listed).count()
    }

    /// A move of the start's frame as the file would write it.
    pub fn spell(&self, mv: Move) -> String {
        self.notation.spell(mv.translated(self.prefix.origin()), self.prefix.variant().length)
    }

    /// Whether one wrong field turns one move into the other.
    pub fn differ_in_a_field(&self, a: Move, b: Move) -> bool {
        let fields = [a.point.x != b.point.x, a.point.y != b.point.y, a.direction != b.direction, a.index != b.index];
        // These give the line apart from the new point, which can so slip along it.
        let states_line = matches!(self.notation, Notation::Excoffier | Notation::Pipes | Notation::Gillioz);
        fields.into_iter().filter(|&differs| differs).count() == 1
            || states_line && a.line() == b.line() && fields[0] != fields[1]
    }
}

fn gap<'a>(record: &'a Record, finding: &Finding) -> Option<Gap<'a>> {
    let (line, source) = (finding.line()?, record.source());
    let whole = Lines::new(source.text()).nth(line.checked_sub(source.first_line())? as usize)?;
    let is_note = finding.code == Code::MOVE_IN_NOTE;
    let text = match record.notation?.is_move_list() {
        true if is_note => record.remarks.note(finding.move_number?.checked_sub(2)?)?,
        true => bare(whole),
        false => "",
    };
    Some(Gap { listed: 0, line, text, is_prose: finding.code == Code::PROSE_BETWEEN_MOVES, is_note })
}
