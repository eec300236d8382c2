//! The nearest legal record to a damaged one.

mod change;
mod damaged;
mod search;

pub use change::Change;
use damaged::Damaged;
use search::Draft;

use crate::finding::{Code, Finding};
use crate::notation::Record;
use crate::verify::{Game, Options};

const MOST_SLIPS: usize = 3;
/// How many moves a repair may replay, which takes a few seconds, and how many a hint may, which takes milliseconds.
const FUEL: usize = 400_000_000;
const HINT_FUEL: usize = 2_000_000;
/// So many tied repairs are listed.
const MOST_TIES: usize = 20;

/// A legal game, and what was changed in the record to get it.
#[derive(Debug, Clone)]
pub struct Mended {
    /// The game, with the record's remarks and a comment for each change.
    pub game: Game,
    /// The changes, in the order of the file.
    pub changes: Vec<Change>,
}

/// What comes of trying to repair a record.
#[derive(Debug, Clone)]
pub enum Repair {
    /// The record is legal as it is.
    Needless(Game),
    /// One repair is nearer than all others.
    Found(Mended),
    /// Several repairs are equally near, and give different games.
    Tied {
        /// The first twenty of them.
        repairs: Vec<Mended>,
        /// The finding that lists them.
        finding: Finding,
    },
    /// There is no repair, for this reason.
    Failed(Finding),
}

/// Finds the nearest legal record, assuming up to three slips: wrong fields, and missing, extra or misplaced moves.
///
/// ```
/// use morpion::recover::{Repair, repair};
/// use morpion::{Options, Record};
///
/// let text = std::fs::read_to_string("fixtures/recover/typo.morpion")?;
/// let Repair::Found(mended) = repair(&Record::parse(&text), &Options::default()) else { panic!("no repair") };
/// assert_eq!(mended.changes.len(), 1);
/// assert!(mended.game.is_finished());
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn repair(record: &Record, options: &Options) -> Repair {
    let verdict = record.verify(options);
    if let Some(game) = verdict.game() {
        return Repair::Needless(game.clone());
    }
    let Some(damaged) = Damaged::of(record, &verdict, options) else {
        let finding = Finding::new(Code::NO_REPAIR, "the fault is not a slip in a few moves, so it has no repair");
        return Repair::Failed(finding.with_help("Mend it by hand, and try again."));
    };
    let Some(drafts) = search::nearest(&damaged, MOST_SLIPS, FUEL) else {
        return Repair::Failed(Finding::new(Code::SEARCH_LIMIT, "the search for a repair stopped at its limit"));
    };
    let mut repairs: Vec<Mended> = drafts.iter().take(MOST_TIES).filter_map(|draft| mend(&damaged, draft)).collect();
    if repairs.len() > 1 {
        return Repair::Tied { finding: tie(&repairs, drafts.len()), repairs };
    }
    repairs.pop().map_or_else(|| Repair::Failed(no_repair(record, options)), Repair::Found)
}

/// The one change that makes an illegal record legal, if there is exactly one and it is small. This takes a few
/// milliseconds at most, beyond two replays.
pub fn small_repair(record: &Record, options: &Options) -> Option<Mended> {
    let verdict = Some(record.verify(options)).filter(|verdict| !verdict.is_valid())?;
    let damaged = Damaged::of(record, &verdict, options)?;
    match search::nearest(&damaged, 1, HINT_FUEL)?.as_slice() {
        [only] if (1..search::cost::REWRITE).contains(&only.cost) => mend(&damaged, only),
        _ => None,
    }
}

fn mend(damaged: &Damaged<'_>, draft: &Draft) -> Option<Mended> {
    let mut game = damaged.prefix.with_moves(draft.entries.iter().filter_map(|entry| entry.mv).collect()).ok()?;
    game.origin = game.origin.map(|origin| origin - draft.offset);
    game.remarks = change::remarks(damaged, draft);
    let changes = change::changes(damaged, draft);
    changes.iter().for_each(|change| game.remarks.add_comment(0, &format!("repaired by morpion: {change}")));
    Some(Mended { game, changes })
}

fn tie(repairs: &[Mended], count: usize) -> Finding {
    let mut finding = Finding::new(Code::TIED_REPAIRS, format!("{count} repairs are equally near, so none was picked"));
    for (number, repair) in (1..).zip(repairs) {
        let changes: Vec<String> = repair.changes.iter().map(Change::to_string).collect();
        let state = if repair.game.is_finished() { "finished" } else { "unfinished" };
        finding.add_help(format!("{number}. {} (score {}, {state})", changes.join("; "), repair.game.score()));
    }
    if count > repairs.len() {
        finding.add_help(format!("There are {} more.", count - repairs.len()));
    }
    finding
}

fn no_repair(record: &Record, options: &Options) -> Finding {
    let finding = Finding::new(Code::NO_REPAIR, "no three slips explain this record");
    let otherwise = "`morpion recover` says how many of its lines can be played in any order.";
    finding.with_help(order_hint(record, options).unwrap_or(otherwise))
}

/// Help for an illegal record, if its lines can be played in another order.
pub fn order_hint(record: &Record, options: &Options) -> Option<&'static str> {
    let is_playable = super::from_record(record, options).game().is_some();
    is_playable.then_some("Its lines make a legal game in another order, which `morpion recover` finds.")
}
