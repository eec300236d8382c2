//! Parts of a count that are run apart, and their sum.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::{Symmetry, Variant};

/// Part I of N of a count, from 1. It is written `I/N`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    number: u32,
    of: u32,
}

impl Shard {
    /// The only part of a count that is not split.
    pub const WHOLE: Self = Self { number: 1, of: 1 };
    /// The most parts that a count may have.
    pub const MAX: u32 = 10_000;

    /// Part `number` of `of`.
    ///
    /// # Errors
    /// Unless 1 ≤ `number` ≤ `of` ≤ [`Self::MAX`].
    pub fn new(number: u32, of: u32) -> Result<Self, ShardError> {
        if (1..=of).contains(&number) && of <= Self::MAX { Ok(Self { number, of }) } else { Err(ShardError) }
    }

    pub(super) fn parts(self) -> usize {
        self.of as usize
    }

    /// Whether the task with this index belongs here.
    pub(super) fn owns(self, task: usize) -> bool {
        task % self.parts() + 1 == self.number as usize
    }
}

/// The text or the numbers name no shard.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a shard is I/N, such as 3/16, with I from 1 to N and N at most {}", Shard::MAX)]
pub struct ShardError;

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let (number, of) = text.split_once('/').ok_or(ShardError)?;
        let parse = |part: &str| part.trim().parse().map_err(|_| ShardError);
        Self::new(parse(number)?, parse(of)?)
    }
}

impl TryFrom<String> for Shard {
    type Error = ShardError;

    fn try_from(text: String) -> Result<Self, ShardError> {
        text.parse()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

/// What one shard has counted. Its sums mean nothing until [`merge`] adds those of all shards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartialCount {
    variant: String,
    moves: u32,
    shard: Shard,
    /// A checksum of how the count was cut, which another version of the program may do otherwise.
    split: u32,
    /// For each number of moves, this shard's pairs of a set of moves and a symmetry that keeps it.
    sums: Vec<u64>,
    /// A checksum of the sums, against damage to the file.
    check: u32,
}

/// Mixes `words` into a checksum.
pub(super) fn checksum(sum: u32, words: impl IntoIterator<Item = u32>) -> u32 {
    words.into_iter().fold(sum, |sum, word| (sum ^ word).wrapping_mul(0x0100_0193).rotate_left(5))
}

impl PartialCount {
    pub(super) fn new(variant: Variant, shard: Shard, split: u32, sums: Vec<u64>) -> Self {
        let part = Self { variant: variant.to_string(), moves: sums.len() as u32 - 1, shard, split, sums, check: 0 };
        Self { check: part.due_check(), ..part }
    }

    fn due_check(&self) -> u32 {
        checksum(self.shard.number, self.sums.iter().flat_map(|&sum| [sum as u32, (sum >> 32) as u32]))
    }

    fn describe(&self) -> String {
        format!("shard {} of {} to {} moves", self.shard, self.variant.escape_default(), self.moves)
    }
}

/// Why some partial counts do not make a whole one. Parts are named by their index in the list.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MergeError {
    /// The list is empty.
    #[error("there are no shards to merge")]
    Empty,
    /// A part has another variant, depth or number of shards than the first.
    #[error("{found} does not belong with {first}")]
    Mismatched {
        /// The part.
        part: usize,
        /// What it is.
        found: String,
        /// What the first part is.
        first: String,
    },
    /// A part was cut in another way than the first.
    #[error("shard {1} was counted by a version of morpion that cuts the work differently")]
    OtherSplit(usize, Shard),
    /// A part is the same shard as an earlier one.
    #[error("shard {1} is given twice")]
    Repeated(usize, Shard),
    /// A part fails its checksum.
    #[error("shard {1} has been changed since it was counted: run it again")]
    Changed(usize, Shard),
    /// These shards are absent.
    #[error("{}", missing(.0))]
    Missing(Vec<Shard>),
    /// The sums cannot be those of a count.
    #[error("the sums do not add up to whole numbers of grids")]
    Inconsistent,
}

impl MergeError {
    /// The index of the part at fault, if it is one part's fault.
    pub fn part(&self) -> Option<usize> {
        match *self {
            Self::Mismatched { part, .. }
            | Self::OtherSplit(part, _)
            | Self::Repeated(part, _)
            | Self::Changed(part, _) => Some(part),
            Self::Empty | Self::Missing(_) | Self::Inconsistent => None,
        }
    }
}

fn missing(shards: &[Shard]) -> String {
    const SHOWN: usize = 12;
    let names = shards.iter().take(SHOWN).map(Shard::to_string).collect::<Vec<_>>().join(", ");
    match shards.len() {
        1 => format!("shard {names} is missing"),
        count if count <= SHOWN => format!("shards {names} are missing"),
        count => format!("shards {names} and {} more are missing", count - SHOWN),
    }
}

/// The number of distinct grids after 0, 1, 2, … moves, from all shards of a count in any order.
///
/// # Errors
/// Unless `parts` are the shards of one count, each once.
pub fn merge(parts: &[PartialCount]) -> Result<Vec<u64>, MergeError> {
    let first = parts.first().ok_or(MergeError::Empty)?;
    let mut seen = vec![false; first.shard.parts()];
    let mut sums = vec![0_u64; first.sums.len()];
    for (index, part) in parts.iter().enumerate() {
        if (&part.variant, part.moves, part.shard.of) != (&first.variant, first.moves, first.shard.of) {
            return Err(MergeError::Mismatched { part: index, found: part.describe(), first: first.describe() });
        }
        if part.split != first.split {
            return Err(MergeError::OtherSplit(index, part.shard));
        }
        if std::mem::replace(&mut seen[part.shard.number as usize - 1], true) {
            return Err(MergeError::Repeated(index, part.shard));
        }
        if part.sums.len() as u64 != u64::from(part.moves) + 1 || part.check != part.due_check() {
            return Err(MergeError::Changed(index, part.shard));
        }
        for (sum, &more) in sums.iter_mut().zip(&part.sums) {
            *sum = sum.checked_add(more).ok_or(MergeError::Inconsistent)?;
        }
    }
    let absent = (1..).zip(seen).filter(|&(_, seen)| !seen).map(|(number, _)| Shard { number, ..first.shard });
    let absent: Vec<Shard> = absent.collect();
    if !absent.is_empty() {
        return Err(MergeError::Missing(absent));
    }
    let order = Symmetry::ALL.len() as u64;
    sums.into_iter().map(|sum| if sum % order == 0 { Ok(sum / order) } else { Err(MergeError::Inconsistent) }).collect()
}
