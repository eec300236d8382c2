//! Plans: moves that some undecided moves would make legal.

use super::choices::{Choices, slots};
use super::footprint::Footprint;
use crate::rules::Board;

/// A move, and the undecided moves that must be played before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Plan {
    pub needs: u64,
    pub goal: Footprint,
}

/// How a move stands to the undecided moves.
pub(super) struct Survey {
    mv: Footprint,
    /// The moves that it excludes.
    pub rivals: u64,
    /// The points that the other moves would add on its tracks, by [`Board::neighbour_bit`].
    hoped: u64,
    /// The other moves that would add those points.
    helpers: u64,
}

impl Survey {
    #[inline(always)]
    pub fn of(mv: Footprint, choices: &Choices, reach: u32) -> Self {
        let (mut rivals, mut hoped, mut helpers) = (0, 0, 0);
        for slot in slots(choices.open) {
            let other = choices.moves[slot];
            let excluded = mv.excludes(other, reach);
            let bit = if excluded { 0 } else { mv.neighbour_bit(other) };
            rivals |= u64::from(excluded) << slot;
            hoped |= 1 << bit;
            helpers |= u64::from(bit != 0) << slot;
        }
        Self { mv, rivals, hoped: hoped & !1, helpers }
    }

    /// Visits the plans that build on the surveyed move and need at most `most_needs` others.
    #[inline(always)]
    pub fn for_each_plan(&self, choices: &Choices, board: &Board, most_needs: u32, mut visit: impl FnMut(Plan)) {
        let reach = u32::from(board.variant().reach());
        board.for_each_move_after(self.mv.to_move(), self.hoped, |goal, points| {
            let goal = Footprint::of(goal);
            if points == 0 {
                visit(Plan { needs: 0, goal });
            } else if points.count_ones() <= most_needs {
                let useful = slots(self.helpers).fold(0, |useful, slot| {
                    let helper = choices.moves[slot];
                    let adds_a_point = points >> self.mv.neighbour_bit(helper) & 1;
                    useful | (adds_a_point & u64::from(!goal.excludes(helper, reach))) << slot
                });
                // Moves that add the same point are rivals, so a team of this size adds all the points.
                choices.for_each_team(useful, points.count_ones(), 0, &mut |needs| visit(Plan { needs, goal }));
            }
        });
    }
}
