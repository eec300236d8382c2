//! The search for the cheapest slips that explain a record.
//!
//! A list is replayed up to its first fault. Any repair must change that move or what stands in its way, which leaves
//! few edits to try, however long before the fault the slip lies.

use std::collections::BTreeMap;

use super::damaged::{Damaged, Entry, Gap};
use crate::rules::{Board, Bounds, Direction, LineLength, Move, Point, Violation};

/// What each slip costs. The common ones cost alike, so that they tie when the record cannot tell them apart.
pub(super) mod cost {
    /// A wrong field or reference point, or a missing, repeated or misplaced move.
    pub const SLIP: u32 = 20;
    /// A move that is wrong in several fields.
    pub const REWRITE: u32 = 30;
    /// Dropping a move that repeats none. It explains nothing, so it is the last resort.
    pub const REMOVAL: u32 = 35;
    pub const COUNT: u32 = 10;
    /// Lowering the count of an unfinished game, which has more likely lost moves.
    pub const SHORTFALL: u32 = 3 * SLIP + COUNT;
}

/// An edited list of moves.
#[derive(Debug, Clone)]
pub(super) struct Draft {
    pub entries: Vec<Entry>,
    /// What was added to the moves' points, if the start was moved.
    pub offset: Point,
    pub cost: u32,
    /// How many more slips may be assumed.
    pub slips: usize,
}

pub(super) struct Search<'a> {
    damaged: &'a Damaged<'a>,
    empty: Board,
    length: LineLength,
    /// How many more moves may be replayed.
    fuel: usize,
    least_cost: u32,
    /// The cheapest legal drafts, by their sorted moves: those that differ only in order are one game.
    found: BTreeMap<Vec<Move>, Draft>,
}

/// A draft that has been replayed up to the entry at `at`.
struct Stop<'a> {
    draft: &'a Draft,
    at: usize,
    board: &'a Board,
}

/// The cheapest repairs with at most `slips` slips, or nothing if `fuel` runs out first.
pub(super) fn nearest(damaged: &Damaged<'_>, slips: usize, fuel: usize) -> Option<Vec<Draft>> {
    let (variant, found) = (damaged.prefix.variant(), BTreeMap::new());
    let empty = Board::new(variant, damaged.prefix.start());
    let mut search = Search { damaged, empty, length: variant.length, fuel, least_cost: u32::MAX, found };
    for slips in 0..=slips {
        if slips as u32 * cost::SLIP > search.least_cost {
            break;
        }
        search.explore(Draft { entries: damaged.entries.clone(), offset: Point::default(), cost: 0, slips });
        if let Some((offset, slips)) = damaged.better_offset.zip(slips.checked_sub(1)) {
            let moved = |entry: &Entry| Entry { mv: entry.mv.map(|mv| mv.translated(offset)), ..*entry };
            search.explore(Draft {
                entries: damaged.entries.iter().map(moved).collect(),
                offset,
                cost: cost::SLIP,
                slips,
            });
        }
    }
    (search.fuel > 0).then(|| search.found.into_values().collect())
}

impl Search<'_> {
    /// The position before the first of `entries` that is not a legal move, and its index.
    fn replay(&mut self, entries: &[Entry]) -> (Board, usize) {
        self.fuel = self.fuel.saturating_sub(entries.len() + 64);
        let mut board = self.empty.clone();
        let played = entries.iter().take_while(|entry| entry.mv.is_some_and(|mv| board.play(mv).is_ok())).count();
        (board, played)
    }

    fn explore(&mut self, draft: Draft) {
        let (board, at) = self.replay(&draft.entries);
        let stop = Stop { draft: &draft, at, board: &board };
        let Some(&entry) = draft.entries.get(at) else { return self.finish(&stop) };
        if !self.can_afford(&draft, cost::SLIP) {
            return;
        }
        let Some(mv) = entry.mv else { return self.fill(&stop) };
        self.rework(&stop);
        let earlier = || draft.entries[..at].iter();
        let culprit = match board.check(mv) {
            Err(Violation::MissingPoint(point)) => return self.supply(&stop, mv, point),
            Err(Violation::PointTaken) => earlier().position(|entry| entry.adds(mv.point)),
            Err(Violation::Overlap(line) | Violation::Touch(line)) => {
                earlier().position(|entry| entry.mv.is_some_and(|mv| mv.line() == line))
            }
            Err(Violation::OffLine) | Ok(()) => None,
        };
        if let Some(at) = culprit {
            let (board, _) = self.replay(&draft.entries[..at]);
            self.rework(&Stop { draft: &draft, at, board: &board });
        }
    }

    fn can_afford(&self, draft: &Draft, cost: u32) -> bool {
        draft.slips > 0 && self.fuel > 0 && draft.cost + cost <= self.least_cost
    }

    /// Assumes one more slip, which `edit` undoes.
    fn assume(&mut self, draft: &Draft, cost: u32, edit: impl FnOnce(&mut Vec<Entry>)) {
        if self.can_afford(draft, cost) {
            let mut edited = Draft { cost: draft.cost + cost, slips: draft.slips - 1, ..draft.clone() };
            edit(&mut edited.entries);
            self.explore(edited);
        }
    }

    fn replace(&mut self, draft: &Draft, at: usize, mv: Move, cost: u32) {
        self.assume(draft, cost, |entries| entries[at] = Entry { mv: Some(mv), is_settled: true, ..entries[at] });
    }

    fn remove(&mut self, draft: &Draft, at: usize, cost: u32) {
        self.assume(draft, cost, |entries| {
            entries.remove(at);
        });
    }

    fn insert(&mut self, draft: &Draft, at: usize, mv: Move) {
        self.assume(draft, cost::SLIP, |entries| {
            entries.insert(at, Entry { mv: Some(mv), listed: None, is_settled: true })
        });
    }

    /// Keeps a legal draft, and looks for the moves that the count says it lacks.
    fn finish(&mut self, stop: &Stop<'_>) {
        let (draft, score) = (stop.draft, stop.at as u64);
        let count = self.damaged.record.claims.count.unwrap_or(score);
        let open = if count > score { stop.board.legal_moves() } else { Vec::new() };
        let surcharge = if open.is_empty() { cost::COUNT * u32::from(count != score) } else { cost::SHORTFALL };
        if score > 0 && draft.cost + surcharge <= self.least_cost {
            if draft.cost + surcharge < self.least_cost {
                self.least_cost = draft.cost + surcharge;
                self.found.clear();
            }
            let mut moves: Vec<Move> = draft.entries.iter().filter_map(|entry| entry.mv).collect();
            moves.sort_unstable();
            self.fuel = self.fuel.saturating_sub(16 * moves.len());
            self.found.entry(moves).or_insert_with(|| draft.clone());
        }
        if count.saturating_sub(score) <= draft.slips as u64 {
            open.into_iter().for_each(|mv| self.insert(draft, stop.at, mv));
        }
    }

    /// Whether the slips left after this one could make `mv` legal.
    fn is_within_reach(&self, stop: &Stop<'_>, mv: Move) -> bool {
        let absent = mv.supports(self.length).filter(|&point| !stop.board.has_point(point)).count();
        let obstacles = absent + usize::from(stop.board.has_point(mv.point));
        stop.board.is_legal(mv) || obstacles.max(1) < stop.draft.slips
    }

    /// Tries the entry at the stop as a miswritten move, and as one too many.
    fn rework(&mut self, stop: &Stop<'_>) {
        let Stop { draft, at, board } = *stop;
        let Entry { mv: Some(written), is_settled: false, .. } = draft.entries[at] else { return };
        let legal = board.legal_moves();
        self.fuel = self.fuel.saturating_sub(at + legal.len());
        let mut near: Vec<Move> =
            legal.iter().copied().filter(|&mv| self.damaged.differ_in_a_field(written, mv)).collect();
        if draft.slips > 1 {
            // Another slip, not yet found, may stand in the way of the true move.
            near.extend(
                self.variations(stop, written).filter(|&mv| !board.is_legal(mv) && self.is_within_reach(stop, mv)),
            );
        }
        near.iter().for_each(|&mv| self.replace(draft, at, mv, cost::SLIP));
        let is_repeat = draft.entries.iter().filter(|entry| entry.mv == Some(written)).count() > 1;
        self.remove(draft, at, if is_repeat { cost::SLIP } else { cost::REMOVAL });
        for mv in legal.into_iter().filter(|mv| *mv != written && !near.contains(mv)) {
            self.replace(draft, at, mv, cost::REWRITE);
        }
    }

    /// The moves that differ from `mv` in one field, and lie about the points played so far.
    fn variations(&self, stop: &Stop<'_>, mv: Move) -> impl Iterator<Item = Move> + use<> {
        let points = stop.draft.entries[..stop.at].iter().filter_map(|entry| Some(entry.mv?.point));
        let Bounds { min, max } = points.fold(self.damaged.prefix.start().bounds(), Bounds::including);
        let across = (min.x - 1..=max.x + 1).map(move |x| Point { x, ..mv.point });
        let down = (min.y - 1..=max.y + 1).map(move |y| Point { y, ..mv.point });
        let length = self.length.points();
        (across.chain(down).map(move |point| Move { point, ..mv }))
            .chain(Direction::ALL.map(|direction| Move { direction, ..mv }))
            .chain((0..length).map(move |index| Move { index, ..mv }))
            .filter(move |&other| other != mv && other.index < length)
    }

    /// Tries each way in which `point`, which the move `needy` at the stop lacks, could have been there.
    fn supply(&mut self, stop: &Stop<'_>, needy: Move, point: Point) {
        let Stop { draft, at, .. } = *stop;
        if let Some(later) = (at + 1..draft.entries.len()).find(|&index| draft.entries[index].adds(point)) {
            self.reorder(stop, needy, later);
        }
        for (index, entry) in draft.entries[..at].iter().enumerate().filter(|(_, entry)| !entry.is_settled) {
            let Some(written) = entry.mv else { continue };
            let meant = [Some(Move { point, ..written }), written.line().through(point, self.length)];
            for mv in meant.into_iter().flatten().filter(|&mv| self.damaged.differ_in_a_field(written, mv)) {
                self.replace(draft, index, mv, cost::SLIP);
            }
        }
        for direction in Direction::ALL {
            for mv in (0..self.length.points()).map(|index| Move { point, direction, index }) {
                if self.is_within_reach(stop, mv) {
                    self.insert(draft, at, mv);
                }
            }
        }
    }

    /// Tries the move at the stop as too early, the one at `later` as too late, and the former as swapped with another.
    fn reorder(&mut self, stop: &Stop<'_>, needy: Move, later: usize) {
        let Stop { draft, at, board } = *stop;
        let supports = |entry: &Entry| needy.supports(self.length).any(|point| entry.adds(point));
        let last_support = draft.entries.iter().rposition(supports).unwrap_or(later).max(later);
        self.assume(draft, cost::SLIP, |entries| entries[at..=last_support].rotate_left(1));
        self.assume(draft, cost::SLIP, |entries| entries[at..=later].rotate_right(1));
        for other in last_support..draft.entries.len() {
            if draft.entries[other].mv.is_some_and(|mv| board.is_legal(mv)) {
                self.assume(draft, cost::SLIP, |entries| entries.swap(at, other));
            }
        }
    }

    /// Tries the unreadable line at the stop as each legal move, the more alike the cheaper, and as no move.
    fn fill(&mut self, stop: &Stop<'_>) {
        let Stop { draft, at, board } = *stop;
        let Some(gap) = self.damaged.gap(draft.entries[at]) else { return };
        for mv in board.legal_moves() {
            let distance = gap.distance(&self.damaged.spell(mv.translated(draft.offset * -1)));
            self.fuel = self.fuel.saturating_sub(Gap::LONGEST);
            self.replace(draft, at, mv, (cost::SLIP + distance.saturating_sub(1)).min(cost::REWRITE));
        }
        self.remove(draft, at, if gap.is_prose { cost::SLIP } else { cost::REMOVAL });
    }
}
