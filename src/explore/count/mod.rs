//! Counts the distinct grids, up to symmetry, after each number of moves.
//!
//! A grid is a set of moves. By Burnside's lemma, eight times the number of classes is the number of pairs of a set
//! and a symmetry that keeps it: `family` counts those of the identity and `symmetric` the others.

mod choices;
mod family;
mod footprint;
mod plan;
mod shard;
mod split;
mod symmetric;

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

pub use shard::{MergeError, PartialCount, Shard, ShardError, merge};

use self::family::Family;
use self::split::{Task, Tasks};
use super::{lock, on_threads};
use crate::rules::{Symmetry, Variant};

/// Why grids could not be counted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CountError {
    /// The depth is past [`Count::MAX_MOVES`].
    #[error("grids are counted up to {} moves", Count::MAX_MOVES)]
    TooDeep,
    /// A position has more legal moves than the counter has room for. None is known.
    #[error("a position has more than 64 legal moves, which is more than can be counted")]
    TooManyChoices,
    /// The sums failed their check.
    #[error(transparent)]
    Inconsistent(#[from] MergeError),
}

/// A count of the distinct grids that games from the cross reach.
///
/// ```
/// use morpion::{Variant, explore::Count};
///
/// assert_eq!(Count::new(Variant::FIVE_T, 4).run(|_, _| ())?, [1, 4, 56, 428, 2741]);
/// # Ok::<(), morpion::explore::CountError>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Count {
    /// The rules.
    pub variant: Variant,
    /// The greatest number of moves.
    pub moves: u32,
    /// How many threads share the work. The result does not depend on it.
    pub threads: NonZeroUsize,
}

enum Job {
    Symmetric(Symmetry),
    Family(Box<Task>),
}

impl Count {
    /// The greatest depth: past the end of 4T and 4D, and far past what can be run of 5T and 5D.
    pub const MAX_MOVES: u32 = 100;

    /// A count up to `moves` moves, on all cores.
    pub fn new(variant: Variant, moves: u32) -> Self {
        Self { variant, moves, threads: super::all_cores() }
    }

    /// The number of grids after 0, 1, 2, … moves. `progress` hears how many tasks are done, and of how many.
    ///
    /// # Errors
    /// If the count is past a limit.
    pub fn run(self, progress: impl Fn(u64, u64) + Sync) -> Result<Vec<u64>, CountError> {
        Ok(merge(&[self.run_shard(Shard::WHOLE, progress)?])?)
    }

    /// One shard's part of [`Self::run`], for [`merge`].
    ///
    /// # Errors
    /// If the count is past a limit.
    pub fn run_shard(self, shard: Shard, progress: impl Fn(u64, u64) + Sync) -> Result<PartialCount, CountError> {
        if self.moves > Self::MAX_MOVES {
            return Err(CountError::TooDeep);
        }
        // Tasks differ much in size: a shard needs many for the shards to be alike.
        let wanted = (shard.parts() * 256).clamp(1 << 13, 1 << 18);
        let (tasks, outline) = Tasks::new(self.variant, self.moves, wanted)?;
        let symmetries = &Symmetry::ALL[1..];
        let total = (0..symmetries.len() + outline.tasks).filter(|&index| shard.owns(index)).count() as u64;
        let jobs = (symmetries.iter().map(|&symmetry| Ok(Job::Symmetric(symmetry))))
            .chain(tasks.map(|task| Ok(Job::Family(Box::new(task?)))))
            .enumerate()
            .filter_map(|(index, job): (_, Result<_, CountError>)| shard.owns(index).then_some(job));
        let jobs = Mutex::new(jobs);
        let next = || lock(&jobs).next();
        let done = AtomicU64::new(0);
        let results = on_threads(self.threads, || {
            let result = self.work(next, || progress(done.fetch_add(1, Ordering::Relaxed) + 1, total));
            // After an error, leave the other threads nothing to do.
            while next().is_some() {}
            result
        });
        let mut sums = vec![0; self.moves as usize + 1];
        for result in results {
            sums.iter_mut().zip(result?).for_each(|(sum, more)| *sum += more);
        }
        Ok(PartialCount::new(self.variant, shard, outline.checksum, sums))
    }

    fn work(self, next: impl Fn() -> Option<Result<Job, CountError>>, done: impl Fn()) -> Result<Vec<u64>, CountError> {
        let mut sums = vec![0; self.moves as usize + 1];
        let mut below = vec![Family::EMPTY; sums.len()];
        while let Some(job) = next() {
            match job? {
                Job::Symmetric(symmetry) => symmetric::tally(self.variant, symmetry, &mut sums),
                Job::Family(mut task) => {
                    let mut totals = vec![0; sums.len()];
                    task.family.tally(&mut task.board, &mut below, &mut Vec::new(), &mut totals)?;
                    sums.iter_mut().zip(totals).for_each(|(sum, total)| *sum += total * task.weight);
                }
            }
            done();
        }
        Ok(sums)
    }
}
