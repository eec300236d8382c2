//! The differences between a record and its repair.

use std::fmt;

use super::damaged::{Damaged, Entry};
use super::search::Draft;
use crate::notation::Remarks;
use crate::rules::{Point, Start};

/// One change to a record. Moves are numbered as the damaged file lists them, from 1, and spelled in its notation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    /// A move was miswritten.
    Replace {
        /// Its number.
        number: usize,
        /// What the file says.
        old: String,
        /// What it should say.
        new: String,
    },
    /// A move was missing.
    Insert {
        /// The number of the move before it, or 0.
        after: usize,
        /// The move.
        new: String,
    },
    /// A move was one too many.
    Remove {
        /// Its number.
        number: usize,
        /// What the file says.
        old: String,
        /// The number of the move that it repeats, if it does.
        repeats: Option<usize>,
    },
    /// A move stood in the wrong place.
    Reorder {
        /// Its number.
        number: usize,
        /// The number of the move that it should follow, or 0.
        after: usize,
    },
    /// A move stood on the line of the one before it.
    Split {
        /// Its number.
        number: usize,
        /// The move.
        new: String,
    },
    /// A line among the moves was a remark.
    Comment {
        /// The file's line.
        line: u64,
    },
    /// The stated number of moves was wrong.
    Count {
        /// What the file says.
        old: u64,
        /// The number of moves.
        new: usize,
    },
    /// The reference point was wrong.
    Reference {
        /// What the file says.
        old: Point,
        /// Where the moves have it.
        new: Point,
    },
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |after: &usize| if *after == 0 { "first".to_owned() } else { format!("after move {after}") };
        match self {
            Self::Replace { number, old, new } if old.is_empty() => write!(f, "change move {number} to `{new}`"),
            Self::Replace { number, old, new } => write!(f, "change move {number} from `{old}` to `{new}`"),
            Self::Insert { after, new } => write!(f, "insert `{new}` {}", place(after)),
            Self::Remove { number, old, repeats: Some(other) } => {
                write!(f, "remove move {number}, `{old}`, which repeats move {other}")
            }
            Self::Remove { number, old, .. } if old.is_empty() => write!(f, "remove move {number}"),
            Self::Remove { number, old, .. } => write!(f, "remove move {number}, `{old}`"),
            Self::Reorder { number, after } => write!(f, "put move {number} {}", place(after)),
            Self::Split { number, new } => write!(f, "put move {number}, `{new}`, on a line of its own"),
            Self::Comment { line } => write!(f, "make line {line} a comment"),
            Self::Count { old, new } => write!(f, "change the count from {old} to {new}"),
            Self::Reference { old, new } => write!(f, "change the reference point from {old} to {new}"),
        }
    }
}

/// For each place in the file's list, its place in the draft.
fn places(damaged: &Damaged<'_>, draft: &Draft) -> Vec<Option<usize>> {
    let mut places = vec![None; damaged.entries.len()];
    for (place, entry) in draft.entries.iter().enumerate() {
        entry.listed.into_iter().for_each(|listed| places[listed as usize] = Some(place));
    }
    places
}

/// The longest rising subsequence: the moves that can be said to have stayed in place.
fn unmoved(listed: &[usize]) -> Vec<usize> {
    let (mut tails, mut before) = (Vec::<usize>::new(), Vec::new());
    for (index, &value) in listed.iter().enumerate() {
        let length = tails.partition_point(|&tail| listed[tail] < value);
        before.push(length.checked_sub(1).map(|shorter| tails[shorter]));
        if length == tails.len() { tails.push(index) } else { tails[length] = index }
    }
    let backwards = std::iter::successors(tails.last().copied(), |&index| before[index]);
    let mut values: Vec<usize> = backwards.map(|index| listed[index]).collect();
    values.reverse();
    values
}

/// What turns the record into the draft, in the order of the file.
pub(super) fn changes(damaged: &Damaged<'_>, draft: &Draft) -> Vec<Change> {
    let as_listed = |entry: &Entry| entry.mv.map(|mv| mv.translated(draft.offset * -1));
    let written = |listed: usize| match (damaged.entries[listed].mv, damaged.gap(damaged.entries[listed])) {
        (Some(mv), _) => damaged.spell(mv),
        (None, gap) => gap.map_or("", |gap| gap.text).chars().take(80).collect(),
    };
    let kept: Vec<usize> = draft.entries.iter().filter_map(|entry| Some(entry.listed? as usize)).collect();
    let (unmoved, mut changes, mut after) = (unmoved(&kept), Vec::new(), 0);
    for entry in &draft.entries {
        let new = || as_listed(entry).map(|mv| damaged.spell(mv)).unwrap_or_default();
        let Some(listed) = entry.listed.map(|listed| listed as usize) else {
            changes.push((after, Change::Insert { after, new: new() }));
            continue;
        };
        let number = listed + 1;
        if damaged.gap(*entry).is_some_and(|gap| gap.is_note && gap.distance(&new()) == 0) {
            changes.push((number, Change::Split { number, new: new() }));
        } else if as_listed(entry) != damaged.entries[listed].mv {
            changes.push((number, Change::Replace { number, old: written(listed), new: new() }));
        }
        if unmoved.binary_search(&listed).is_err() {
            changes.push((number, Change::Reorder { number, after }));
        }
        after = number;
    }
    let places = places(damaged, draft);
    for listed in (0..places.len()).filter(|&listed| places[listed].is_none()) {
        let (entry, number) = (damaged.entries[listed], listed + 1);
        let twin = draft.entries.iter().find(|other| entry.mv.is_some() && as_listed(other) == entry.mv);
        let repeats = twin.and_then(|twin| Some(twin.listed? as usize + 1));
        changes.push(match damaged.gap(entry) {
            Some(gap) if gap.is_prose => (number, Change::Comment { line: gap.line }),
            _ => (number, Change::Remove { number, old: written(listed), repeats }),
        });
    }
    changes.sort_by_key(|&(number, _)| number);

    let score = draft.entries.len();
    let count =
        damaged.record.claims.count.filter(|&old| old != score as u64).map(|old| Change::Count { old, new: score });
    let old = damaged.prefix.origin() + Start::reference(damaged.prefix.variant().length);
    let reference = (draft.offset != Point::default()).then(|| Change::Reference { old, new: old - draft.offset });
    count.into_iter().chain(reference).chain(changes.into_iter().map(|(_, change)| change)).collect()
}

/// The record's remarks, each still with its move.
pub(super) fn remarks(damaged: &Damaged<'_>, draft: &Draft) -> Remarks {
    let places = places(damaged, draft);
    let place_from = |listed: usize| places[listed..].iter().find_map(|&place| place).unwrap_or(draft.entries.len());
    let of_moves: Vec<usize> = (0..places.len()).filter(|&listed| damaged.entries[listed].mv.is_some()).collect();
    let mut own = damaged.record.remarks.clone();
    for gap in damaged.gaps.iter().filter(|gap| gap.is_note) {
        // The note was a move. Left as a note, it would be the same fault again.
        let joined = damaged.move_index(gap.listed).checked_sub(1);
        own = own.rearranged(|index| Some(index).filter(|_| Some(index) != joined), |moves| moves);
    }
    let comment_at =
        |moves| if moves == 0 { 0 } else { place_from(of_moves.get(moves).copied().unwrap_or(places.len())) };
    let mut remarks = own.rearranged(|index| places[*of_moves.get(index)?], comment_at);
    for gap in damaged.gaps.iter().filter(|gap| !gap.is_note) {
        // What follows a damaged move may be its note, so only text that is hardly more than the move is dropped.
        let mended = places[gap.listed].and_then(|place| draft.entries[place].mv);
        if mended.map_or(gap.is_prose, |mv| gap.text.len() > damaged.spell(mv).len() + 3) {
            remarks.add_comment(place_from(gap.listed), gap.text);
        }
    }
    remarks
}
