//! The legal moves that are still undecided, and the number of ways to pick some that go together.

use std::num::NonZeroU64;

use super::footprint::Footprint;

/// The slots of a set, lowest first.
#[inline(always)]
pub(super) fn slots(set: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(NonZeroU64::new(set), |rest| NonZeroU64::new(rest.get() & (rest.get() - 1)));
    rests.map(|rest| rest.trailing_zeros() as usize)
}

/// Up to 64 moves in numbered slots. A set of them is a bit for each slot.
#[derive(Debug, Clone)]
pub(super) struct Choices {
    /// The slots in use.
    pub open: u64,
    pub moves: [Footprint; 64],
    /// For each move, the others that it excludes. Bits of slots not in use mean nothing.
    pub rivals: [u64; 64],
}

/// A polynomial in which the coefficient of xⁿ is a number of ways to pick n moves.
type Ways = [u64; 65];

impl Choices {
    pub const NONE: Self = Self { open: 0, moves: [Footprint::UNUSED; 64], rivals: [0; 64] };

    /// Puts `mv` in a free slot, if there is one.
    #[inline(always)]
    pub fn insert(&mut self, mv: Footprint, rivals: u64) -> Option<usize> {
        let new = slots(!self.open).next()?;
        self.rivals.iter_mut().for_each(|rivals| *rivals &= !(1 << new));
        slots(rivals).for_each(|slot| self.rivals[slot] |= 1 << new);
        (self.moves[new], self.rivals[new]) = (mv, rivals);
        self.open |= 1 << new;
        Some(new)
    }

    /// Visits `team` joined by each `size` moves of `set` of which none excludes another.
    pub fn for_each_team(&self, mut set: u64, size: u32, team: u64, visit: &mut impl FnMut(u64)) {
        for slot in slots(set) {
            set &= set - 1;
            if size == 1 {
                visit(team | 1 << slot);
            } else {
                self.for_each_team(set & !self.rivals[slot], size - 1, team | 1 << slot, visit);
            }
        }
    }

    /// The moves of `set` and all that they exclude.
    #[inline(always)]
    pub fn with_rivals(&self, set: u64) -> u64 {
        slots(set).fold(set, |all, slot| all | self.rivals[slot])
    }

    /// Adds to each `totals[n]` the number of ways to pick n moves of which none excludes another.
    #[inline(always)]
    pub fn tally(&self, totals: &mut [u64]) {
        if let [none, one, two] = totals {
            let count = u64::from(self.open.count_ones());
            let excluded: u32 = slots(self.open).map(|slot| (self.rivals[slot] & self.open).count_ones()).sum();
            *none += 1;
            *one += count;
            *two += (count * count - count - u64::from(excluded)) / 2;
        } else {
            let mut ways: Ways = [0; 65];
            let most = (totals.len() - 1).min(self.open.count_ones() as usize);
            ways[0] = 1;
            self.multiply(self.open, &mut ways[..=most]);
            totals.iter_mut().zip(&ways[..=most]).for_each(|(total, ways)| *total += ways);
        }
    }

    /// Multiplies `ways` by the ways to pick from `set`, a connected group of rivals at a time.
    fn multiply(&self, mut set: u64, ways: &mut [u64]) {
        while set != 0 {
            let first = set.trailing_zeros() as usize % 64;
            let mut group = self.rivals[first] & set | 1 << first;
            let (mut any, mut all) = (0, u64::MAX);
            for slot in slots(group) {
                let near = self.rivals[slot] & set | 1 << slot;
                (any, all) = (any | near, all & near);
            }
            if any == all {
                // Each excludes all the others: the factor is 1 + size·x.
                let size = u64::from(group.count_ones());
                let mut below = 0;
                for ways in ways.iter_mut() {
                    (*ways, below) = (*ways + size * below, *ways);
                }
            } else {
                while any != group {
                    (any, group) = (any | self.with_rivals(any & !group) & set, any);
                }
                self.multiply_connected(group, ways);
            }
            set &= !group;
        }
    }

    fn multiply_connected(&self, group: u64, ways: &mut [u64]) {
        let pivot = slots(group).max_by_key(|&slot| (self.rivals[slot] & group).count_ones()).unwrap_or_default();
        let others = group & !(1 << pivot);
        let mut with_pivot: Ways = [0; 65];
        let with_pivot = &mut with_pivot[..ways.len() - 1];
        with_pivot.copy_from_slice(&ways[..with_pivot.len()]);
        if with_pivot.len() > 1 {
            self.multiply(others & !self.rivals[pivot], with_pivot);
        }
        self.multiply(others, ways);
        ways[1..].iter_mut().zip(with_pivot).for_each(|(ways, more)| *ways += *more);
    }
}
