//! A climb: a best-first search over sets of points, from one game.
//!
//! The pool holds one game for each set of points. The game with the highest priority is varied for a turn. Its
//! priority begins at its length and sinks with every turn, so the search leaves a peak that yields nothing more.

use std::collections::BinaryHeap;

use fastrand::Rng;
use foldhash::HashSet;

use super::rebuild::Rebuilder;
use crate::rules::Move;

/// The iterations of a turn.
const TURN: u64 = 20;
/// A move is worth this much priority, and a turn costs 1.
const TURNS_PER_MOVE: i64 = 2;
/// A new game joins the pool if it is at most this many moves below the priority of its parent.
const WINDOW: i64 = 4;
/// When the pool holds more moves than this (96 MiB), its worse half goes.
const POOL_MOVES: usize = 1 << 23;
/// When more sets of points than this have been seen, they are forgotten.
const MEMORY: usize = 1 << 20;

/// Entries sort by priority, then by lot.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    priority: i64,
    lot: u64,
    moves: Vec<Move>,
}

#[derive(Default)]
struct Pool {
    entries: BinaryHeap<Entry>,
    moves_held: usize,
    seen: HashSet<u64>,
}

impl Pool {
    fn add(&mut self, moves: &[Move], rng: &mut Rng) {
        self.moves_held += moves.len();
        self.entries.push(Entry {
            priority: moves.len() as i64 * TURNS_PER_MOVE,
            lot: rng.u64(..),
            moves: moves.to_vec(),
        });
    }

    fn trim(&mut self) {
        if self.moves_held > POOL_MOVES {
            let mut entries = std::mem::take(&mut self.entries).into_sorted_vec();
            entries.drain(..entries.len() / 2);
            self.moves_held = entries.iter().map(|entry| entry.moves.len()).sum();
            self.entries = entries.into();
        }
        if self.seen.len() > MEMORY {
            self.seen.clear();
        }
    }
}

/// The longest game found from `from` in `iterations`.
///
/// After each turn, `go_on` gets the longest game so far and the iterations of that turn, and may end the climb.
pub(super) fn climb(
    rebuilder: &mut Rebuilder,
    from: &[Move],
    mut iterations: u64,
    rng: &mut Rng,
    mut go_on: impl FnMut(&[Move], u64) -> bool,
) -> Vec<Move> {
    rebuilder.load(from);
    rebuilder.finish(rng);
    let mut best = rebuilder.child.moves.clone();
    let mut pool = Pool::default();
    pool.seen.insert(rebuilder.child.shape);
    pool.add(&best, rng);
    while let Some(mut entry) = pool.entries.pop() {
        rebuilder.load(&entry.moves);
        let least = entry.priority / TURNS_PER_MOVE - WINDOW;
        let turn = iterations.min(TURN);
        for _ in 0..turn {
            if !rebuilder.vary(rng) || (rebuilder.child.moves.len() as i64) < least {
                continue;
            }
            let child = &rebuilder.child;
            if child.shape == rebuilder.parent.shape {
                // Other lines through the same points leave other gaps: keep them moving.
                rebuilder.adopt();
            } else if pool.seen.insert(child.shape) {
                pool.add(&child.moves, rng);
                if child.moves.len() > best.len() {
                    best.clone_from(&child.moves);
                }
            }
        }
        iterations -= turn;
        if !go_on(&best, turn) || iterations == 0 {
            break;
        }
        entry.moves.clone_from(&rebuilder.parent.moves);
        pool.entries.push(Entry { priority: entry.priority - 1, lot: 0, ..entry });
        pool.trim();
    }
    best
}
