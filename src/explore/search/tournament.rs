//! The order of the climbs: a knock-out without end.
//!
//! How far a climb gets depends much on its beginning. So many short climbs begin afresh, and the best of every few
//! goes on to a longer one. Each heat's seed, length and place in one fixed sequence depend on nothing but its round
//! and number, so a budget in iterations gives the same game on any number of threads.

use std::cmp::Reverse;

use foldhash::HashMap;

use crate::rules::Move;

/// The iterations of a heat in the first round.
const FIRST_ROUND: u64 = 50_000;
/// Of this many heats, one goes on.
const RIVALS: u64 = 3;
/// Each round's heats are this many times as long as the last round's.
const GROWTH: u64 = 3;

/// One climb.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Heat {
    pub round: u32,
    pub number: u64,
}

impl Heat {
    pub fn iterations(self) -> u64 {
        FIRST_ROUND.saturating_mul(GROWTH.saturating_pow(self.round))
    }

    /// The iterations before this heat, if one thread runs each heat as soon as its entrant is known.
    pub fn offset(self) -> u64 {
        let fresh = (self.number + 1) * RIVALS.pow(self.round);
        let rounds = (0..=fresh.ilog(RIVALS)).map(|round| {
            let earlier = (fresh - u64::from(round >= self.round)) / RIVALS.pow(round);
            earlier.saturating_mul(Self { round, number: 0 }.iterations())
        });
        rounds.fold(0, u64::saturating_add)
    }
}

/// The heats that have not begun.
#[derive(Debug, Default)]
pub(super) struct Tournament {
    fresh: u64,
    /// The results so far of the heats that lead to each.
    waiting: HashMap<Heat, Vec<(u64, Vec<Move>)>>,
}

impl Tournament {
    /// The next heat of the first round.
    pub fn fresh(&mut self) -> Heat {
        self.fresh += 1;
        Heat { round: 0, number: self.fresh - 1 }
    }

    /// Takes a heat's result. If its rivals are in too, gives the next round's heat and its entrant.
    pub fn finish(&mut self, heat: Heat, moves: Vec<Move>) -> Option<(Heat, Vec<Move>)> {
        let next = Heat { round: heat.round + 1, number: heat.number / RIVALS };
        let results = self.waiting.entry(next).or_default();
        results.push((heat.number, moves));
        if (results.len() as u64) < RIVALS {
            return None;
        }
        let results = self.waiting.remove(&next)?;
        let (_, winner) = results.into_iter().max_by_key(|(number, moves)| (moves.len(), Reverse(*number)))?;
        Some((next, winner))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_are_those_of_a_single_thread() {
        let mut tournament = Tournament::default();
        let (mut spent, mut next) = (0, None);
        for _ in 0..1000 {
            let heat = next.unwrap_or_else(|| tournament.fresh());
            assert_eq!(heat.offset(), spent, "{heat:?}");
            spent += heat.iterations();
            next = tournament.finish(heat, Vec::new()).map(|(heat, _)| heat);
        }
    }
}
