//! Cuts a count into tasks. Of tasks that are images of each other, one is kept and weighs for all.

use super::CountError;
use super::choices::slots;
use super::family::Family;
use super::footprint::Footprint;
use super::plan::Plan;
use super::shard::checksum;
use crate::rules::{Board, Move, Start, Symmetry, Variant};

/// A family of sets of moves, and how many such families it stands for.
#[derive(Debug, Clone)]
pub(super) struct Task {
    pub board: Board,
    pub family: Family,
    pub weight: u64,
    /// The symmetries that map the family to itself.
    group: Vec<Symmetry>,
}

/// The function that maps moves by a symmetry of the cross.
pub(super) fn about_the_cross(symmetry: Symmetry, variant: Variant) -> impl Fn(Move) -> Move {
    symmetry.on_moves(Start::cross(variant.length).bounds(), variant.length)
}

impl Task {
    fn image(&self, plan: Plan, symmetry: Symmetry) -> Plan {
        let map = about_the_cross(symmetry, self.board.variant());
        let map = |mv: Footprint| Footprint::of(map(mv.to_move()));
        let choices = &self.family.choices;
        let images = slots(plan.needs).map(|slot| map(choices.moves[slot]));
        let needs = images.filter_map(|image| slots(choices.open).find(|&slot| choices.moves[slot] == image));
        Plan { needs: needs.map(|slot| 1 << slot).sum(), goal: map(plan.goal) }
    }

    /// Decides `plan` and its images in every way, the way that gives them all up first.
    fn split(mut self, plan: Plan, parts: &mut Vec<Self>) -> Result<(), CountError> {
        let mut orbit = Vec::new();
        for &symmetry in &self.group {
            let image = self.image(plan, symmetry);
            if !orbit.contains(&image) {
                orbit.push(image);
            }
        }
        self.family.plans.retain(|plan| !orbit.contains(plan));
        let place = |image: Plan| orbit.iter().position(|&plan| plan == image).unwrap_or_default();
        let permutations: Vec<Vec<usize>> = (self.group.iter())
            .map(|&symmetry| orbit.iter().map(|&plan| place(self.image(plan, symmetry))).collect())
            .collect();
        for chosen in 0..1_u64 << orbit.len() {
            let images = permutations.iter().map(|places| slots(chosen).map(|at| 1 << places[at]).sum::<u64>());
            if images.clone().any(|image| image < chosen) {
                continue;
            }
            let plans: Vec<Plan> = slots(chosen).map(|at| orbit[at]).collect();
            if let Some(mut part) = self.carrying_out(&plans)? {
                let mut keeps = images.map(|image| image == chosen);
                part.group.retain(|_| keeps.next() == Some(true));
                part.weight = (Symmetry::ALL.len() / part.group.len()) as u64;
                parts.push(part);
            }
        }
        Ok(())
    }

    /// The part of this task that carries out all of `plans`, if they go together and there is room.
    fn carrying_out(&self, plans: &[Plan]) -> Result<Option<Self>, CountError> {
        let mut needs = plans.iter().fold(0, |needs, plan| needs | plan.needs);
        if needs.count_ones() + plans.len() as u32 > self.family.room {
            return Ok(None);
        }
        let mut part = self.clone();
        for plan in plans {
            let moves = slots(needs).map(|slot| self.family.choices.moves[slot]).chain([plan.goal]);
            if part.board.replay(moves.map(Footprint::to_move)).is_err() {
                return Ok(None);
            }
            let parent = std::mem::replace(&mut part.family, Family::EMPTY);
            let step = Plan { needs: std::mem::take(&mut needs), goal: plan.goal };
            part.family.descend(&parent, &parent.plans, step, &part.board, &mut Vec::new())?;
        }
        Ok(Some(part))
    }
}

/// Tasks that between them hold every set of moves once. They come in the same order on every machine.
#[derive(Debug, Clone)]
pub(super) struct Tasks {
    waiting: Vec<Task>,
    /// A task with more room than this is split.
    room: u32,
}

/// What tells one way of cutting a count from another.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outline {
    pub tasks: usize,
    pub checksum: u32,
}

impl Tasks {
    /// Tasks with less room take longer to make than to do.
    const LEAST_ROOM: u32 = 6;

    /// Cuts the sets of up to `moves` moves into at least `wanted` tasks, unless they would be tiny.
    pub fn new(variant: Variant, moves: u32, wanted: usize) -> Result<(Self, Outline), CountError> {
        let board = Board::cross(variant);
        let whole = Task { family: Family::new(&board, moves)?, board, weight: 1, group: Symmetry::ALL.to_vec() };
        let mut tasks = Self { waiting: vec![whole], room: moves };
        loop {
            let outline = tasks.clone().outline()?;
            if outline.tasks >= wanted || tasks.room <= Self::LEAST_ROOM {
                return Ok((tasks, outline));
            }
            tasks.room -= 1;
        }
    }

    fn outline(mut self) -> Result<Outline, CountError> {
        self.try_fold(Outline { tasks: 0, checksum: 0 }, |outline, task| {
            let Task { family, weight, .. } = task?;
            let facts = [weight as u32, family.room, family.plans.len() as u32, family.choices.open.count_ones()];
            Ok(Outline { tasks: outline.tasks + 1, checksum: checksum(outline.checksum, facts) })
        })
    }
}

impl Iterator for Tasks {
    type Item = Result<Task, CountError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let task = self.waiting.pop()?;
            let Some(&plan) = task.family.plans.last().filter(|_| task.family.room > self.room) else {
                return Some(Ok(task));
            };
            if let Err(error) = task.split(plan, &mut self.waiting) {
                return Some(Err(error));
            }
        }
    }
}
