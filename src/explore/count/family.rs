//! Counts sets of moves by the family, not one at a time.
//!
//! A legal move stays undecided for as long as nothing is built on its point. What is decided is a *plan*: a move
//! that is not legal yet, with the undecided moves that would make it so. Each plan in turn is carried out, and then
//! given up for good. With no plan left, the sets of the family differ only in which undecided moves they hold, and
//! those are counted by a product of polynomials.

use super::CountError;
use super::choices::{Choices, slots};
use super::footprint::Footprint;
use super::plan::{Plan, Survey};
use crate::rules::Board;

/// All sets of moves that go on from a board, without the moves and plans that were given up.
#[derive(Debug, Clone)]
pub(super) struct Family {
    pub choices: Choices,
    pub plans: Vec<Plan>,
    /// How many more moves a set may hold.
    pub room: u32,
}

impl Family {
    pub const EMPTY: Self = Self { choices: Choices::NONE, plans: Vec::new(), room: 0 };

    /// All sets of up to `room` moves from `board`.
    pub fn new(board: &Board, room: u32) -> Result<Self, CountError> {
        let mut family = Self { room, ..Self::EMPTY };
        let mut ready = board.legal_moves().into_iter().map(Footprint::of).collect();
        family.admit(board, &mut ready)?;
        Ok(family)
    }

    /// Becomes the part of `parent` that carries out `plan`, which `board` has played. Of the parent's plans only
    /// `kept` remain. `ready` is empty scratch space.
    #[inline(always)]
    pub fn descend(
        &mut self,
        parent: &Self,
        kept: &[Plan],
        plan: Plan,
        board: &Board,
        ready: &mut Vec<Footprint>,
    ) -> Result<(), CountError> {
        let reach = u32::from(board.variant().reach());
        self.room = parent.room - plan.needs.count_ones() - 1;
        self.choices.clone_from(&parent.choices);
        self.choices.open &= !parent.choices.with_rivals(plan.needs);
        let near = Survey::of(plan.goal, &self.choices, reach);
        self.choices.open &= !near.rivals;
        self.plans.clear();
        for other in parent.survivors(kept, plan, self.choices.open, reach) {
            if other.needs == 0 {
                ready.push(other.goal);
            } else if other.needs.count_ones() < self.room {
                self.plans.push(other);
            }
        }
        near.for_each_plan(&self.choices, board, self.room.saturating_sub(1), |plan| {
            if plan.needs == 0 { ready.push(plan.goal) } else { self.plans.push(plan) }
        });
        self.admit(board, ready)?;
        if self.room > 3 {
            // The last plan is taken first, with the most others beside it: let it be one that leaves little room.
            self.plans.sort_by_key(|plan| plan.needs.count_ones());
        }
        Ok(())
    }

    /// What is left of the plans `kept` once `plan` is carried out and only the slots `open` are undecided.
    #[inline(always)]
    fn survivors(&self, kept: &[Plan], plan: Plan, open: u64, reach: u32) -> impl Iterator<Item = Plan> {
        kept.iter()
            .filter(move |other| other.needs & !(open | plan.needs) == 0)
            .filter(move |other| {
                let excluded = |excluded, slot: usize| excluded | other.goal.excludes(self.choices.moves[slot], reach);
                !slots(plan.needs).fold(other.goal.excludes(plan.goal, reach), excluded)
            })
            .map(move |other| Plan { needs: other.needs & open, goal: other.goal })
    }

    /// Takes the newly legal moves out of `ready` and makes them choices, with the plans that build on them.
    #[inline(always)]
    fn admit(&mut self, board: &Board, ready: &mut Vec<Footprint>) -> Result<(), CountError> {
        let reach = u32::from(board.variant().reach());
        while let Some(mv) = ready.pop() {
            let near = Survey::of(mv, &self.choices, reach);
            let slot = self.choices.insert(mv, near.rivals).ok_or(CountError::TooManyChoices)?;
            if let Some(most_needs) = self.room.checked_sub(2) {
                near.for_each_plan(&self.choices, board, most_needs, |plan| {
                    self.plans.push(Plan { needs: plan.needs | 1 << slot, ..plan });
                });
            }
        }
        Ok(())
    }

    /// Adds the number of sets of each size to `totals`, whose last entry is for the sets that fill the room.
    /// `below` is a family of scratch space for each move of room.
    pub fn tally(
        &self,
        board: &mut Board,
        below: &mut [Self],
        ready: &mut Vec<Footprint>,
        totals: &mut [u64],
    ) -> Result<(), CountError> {
        let last = totals.len() - 1;
        self.choices.tally(&mut totals[last - self.room as usize..]);
        let Some((child, below)) = below.split_first_mut().filter(|_| self.room > 2) else {
            // With room for two moves, each plan is one set.
            totals[last] += self.plans.len() as u64;
            return Ok(());
        };
        for (index, &plan) in self.plans.iter().enumerate() {
            let room = self.room - plan.needs.count_ones() - 1;
            if room == 0 {
                totals[last] += 1;
                continue;
            }
            let kept = &self.plans[..index];
            self.toggle(plan, board);
            if room == 1 {
                totals[last - 1] += 1;
                totals[last] += self.last_moves(kept, plan, board);
            } else {
                child.descend(self, kept, plan, board, ready)?;
                child.tally(board, below, ready, totals)?;
            }
            self.toggle(plan, board);
        }
        Ok(())
    }

    /// Plays the moves of `plan`, or takes them back.
    #[inline(always)]
    fn toggle(&self, plan: Plan, board: &mut Board) {
        slots(plan.needs).for_each(|slot| board.play_unchecked(self.choices.moves[slot].to_move()));
        board.play_unchecked(plan.goal.to_move());
    }

    /// The number of choices that [`Self::descend`] would give.
    #[inline(always)]
    fn last_moves(&self, kept: &[Plan], plan: Plan, board: &Board) -> u64 {
        let reach = u32::from(board.variant().reach());
        let open = self.choices.open & !self.choices.with_rivals(plan.needs);
        let old = slots(open).filter(|&slot| !plan.goal.excludes(self.choices.moves[slot], reach)).count();
        let mut count = old + self.survivors(kept, plan, 0, reach).count();
        board.for_each_move_through(plan.goal.to_move().point, |_| count += 1);
        count as u64
    }
}
