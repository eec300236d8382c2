//! Counting the positions and the solutions of the English central game.
//!
//! A position's *key* is the same for its eight images, and small enough to index a table of bits.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use foldhash::HashMap;

use super::{Board, Hole, Holes, Jump};

const BOARD: Board = Board::English;
/// A solution has 31 jumps. The position after 15 of them is the last with more pegs than empty holes.
const JUMPS: usize = 31;
/// The colouring fixes four of the 33 holes once the others are known.
const KEY_BITS: usize = 29;

/// The positions of the English central game that lie on some solution, up to symmetry.
#[derive(Debug)]
pub struct Winning {
    /// By the number of jumps made.
    levels: Vec<Vec<Holes>>,
}

impl Winning {
    /// Finds them, in about 90 MiB.
    pub fn find(threads: NonZeroUsize) -> Self {
        // Played backwards with pegs and empty holes exchanged, a solution is a solution. So a position wins if its
        // complement is reachable too, and only the first half of the game need be searched in full.
        let search = Search::new(threads);
        let mut level = search.opening();
        for _ in 0..JUMPS / 2 {
            level = search.advance(&level);
            level.retain(|&pegs| may_win(pegs));
        }
        let mut second_half = vec![search.advance_to_winning(&level)];
        while let Some(last) = second_half.last().filter(|_| second_half.len() <= JUMPS / 2) {
            second_half.push(search.advance_to_winning(last));
        }
        let complements = |level: &Vec<Holes>| level.iter().map(|&pegs| pegs ^ BOARD.holes()).collect();
        let mut levels: Vec<Vec<Holes>> = second_half.iter().rev().map(complements).collect();
        levels.append(&mut second_half);
        Self { levels }
    }

    /// How many there are after 0 to 31 jumps.
    pub fn counts(&self) -> Vec<usize> {
        self.levels.iter().map(Vec::len).collect()
    }

    /// The number of solutions, counting every order of jumps and every symmetry.
    pub fn solutions(&self) -> u64 {
        let keys = Keys::new();
        // The ways to reach a position or any of its images. All images have the same successors, up to symmetry.
        let mut ways: HashMap<u32, u64> = self.levels[0].iter().map(|&pegs| (keys.of(pegs), 1)).collect();
        for (level, next_level) in self.levels.iter().zip(&self.levels[1..]) {
            let mut next_ways: HashMap<u32, u64> = next_level.iter().map(|&pegs| (keys.of(pegs), 0)).collect();
            for &pegs in level {
                let images = keys.images(pegs);
                let ways_here = ways[&least(images)];
                pegs.for_each_jump(BOARD, |jump| {
                    if let Some(ways_there) = next_ways.get_mut(&keys.after(images, jump)) {
                        *ways_there += ways_here;
                    }
                });
            }
            ways = next_ways;
        }
        ways.values().sum()
    }
}

/// How many positions of the English central game are reachable after 0 to 31 jumps, up to symmetry.
///
/// Each count is computed when it is asked for. All of them take about 110 MiB.
pub fn reachable(threads: NonZeroUsize) -> impl Iterator<Item = usize> {
    let search = Search::new(threads);
    let mut level = search.opening();
    (0..=JUMPS).map(move |jumps| {
        if jumps > 0 {
            level = search.advance(&level);
        }
        level.len()
    })
}

/// Whether the pegs are worth at least as much as the last one must be. No jump raises their total:
///
/// ```text
///       -1  0 -1
///        1  1  1
/// -1  1  0  1  0  1 -1
///  0  1  1  2  1  1  0
/// -1  1  0  1  0  1 -1
///        1  1  1
///       -1  0 -1
/// ```
fn may_win(pegs: Holes) -> bool {
    let among = |holes| (pegs & Holes(holes)).count();
    among(0x00_1c_2a_36_2a_1c_00) + 2 * usize::from(pegs.contains(Hole::CENTRE)) >= among(0x14_00_41_00_41_00_14) + 2
}

/// The eight images of a set of holes, each packed into [`KEY_BITS`] bits.
type Images = [u32; 8];

struct Keys {
    /// The images of each pattern of pegs in each row.
    rows: Vec<[Images; 128]>,
    /// The images of the three holes of a jump, by [`jump_index`].
    jumps: [Images; 128],
}

fn xor(a: Images, b: Images) -> Images {
    std::array::from_fn(|symmetry| a[symmetry] ^ b[symmetry])
}

fn least(images: Images) -> u32 {
    // Small keys sort as the floats with the same bits do, and every processor has a vector minimum for those.
    let min = |a: f32, b: f32| if a < b { a } else { b };
    let [a, b, c, d, e, f, g, h] = images.map(f32::from_bits);
    min(min(min(a, e), min(c, g)), min(min(b, f), min(d, h))).to_bits()
}

fn jump_index(jump: Jump) -> usize {
    // The ends are 2 apart in a row and 16 in a column, so bit 1 tells which.
    jump.middle().index() * 2 + ((jump.from.index() ^ jump.to.index()) >> 1 & 1)
}

impl Keys {
    fn new() -> Self {
        // The classes of the four holes at c1, d1, c2 and d2 generate all sixteen, so these are left out.
        let packed: Vec<Hole> = BOARD.holes().iter().filter(|hole| hole.row() > 1 || hole.column() > 3).collect();
        let bit = |hole: Hole| packed.binary_search(&hole).map_or(0, |place| 1 << place);
        let images = |holes: Holes| holes.iter().map(|hole| hole.images().map(bit)).fold([0; 8], xor);
        let rows = (0..7).map(|row| std::array::from_fn(|pegs| images(Holes((pegs as u64) << (8 * row))))).collect();
        let mut jumps = [[0; 8]; 128];
        for empty in BOARD.holes().iter() {
            let pegs = BOARD.holes() ^ empty.into();
            pegs.for_each_jump(BOARD, |jump| jumps[jump_index(jump)] = images(jump.holes()));
        }
        Self { rows, jumps }
    }

    fn images(&self, pegs: Holes) -> Images {
        self.rows.iter().zip(pegs.0.to_le_bytes()).map(|(row, pegs)| row[usize::from(pegs % 128)]).fold([0; 8], xor)
    }

    fn of(&self, pegs: Holes) -> u32 {
        least(self.images(pegs))
    }

    /// The key of the position that `jump` makes of the one with these images.
    #[inline(always)]
    fn after(&self, images: Images, jump: Jump) -> u32 {
        least(xor(images, self.jumps[jump_index(jump)]))
    }
}

/// A breadth-first search, with a bit for each key that it has reached.
struct Search {
    keys: Keys,
    reached: Vec<AtomicU64>,
    threads: NonZeroUsize,
}

impl Search {
    fn new(threads: NonZeroUsize) -> Self {
        let reached = (0..(1 << KEY_BITS) / 64).map(|_| AtomicU64::new(0)).collect();
        Self { keys: Keys::new(), reached, threads }
    }

    fn opening(&self) -> Vec<Holes> {
        let pegs = BOARD.holes() ^ Hole::CENTRE.into();
        self.set(self.keys.of(pegs), true);
        vec![pegs]
    }

    fn is_reached(&self, key: u32) -> bool {
        self.reached[key as usize / 64].load(Relaxed) >> (key % 64) & 1 == 1
    }

    /// Sets or clears a key's bit, and says whether that changed it.
    fn set(&self, key: u32, reached: bool) -> bool {
        let (word, bit) = (&self.reached[key as usize / 64], 1 << (key % 64));
        if reached { word.fetch_or(bit, Relaxed) & bit == 0 } else { word.fetch_and(!bit, Relaxed) & bit != 0 }
    }

    /// The positions one jump on.
    fn advance(&self, level: &[Holes]) -> Vec<Holes> {
        self.successors(level, Holes(0), true)
    }

    /// The positions one jump on whose complement was reached. Clearing its bit keeps each from being found twice.
    fn advance_to_winning(&self, level: &[Holes]) -> Vec<Holes> {
        self.successors(level, BOARD.holes(), false)
    }

    /// The successors for which setting the bit of `successor ^ flip` to `reached` changes it.
    fn successors(&self, level: &[Holes], flip: Holes, reached: bool) -> Vec<Holes> {
        let expand = |share: &[Holes]| {
            const BATCH: usize = 32;
            let mut found = Vec::new();
            // The board has 38 rows of three, each with one jump at most.
            let mut candidates = [(0, Holes(0)); BATCH * 38];
            // Short loops without a branch on the table let the processor wait for many of its words at once.
            for batch in share.chunks(BATCH) {
                let mut listed = 0;
                for &pegs in batch {
                    let images = self.keys.images(pegs ^ flip);
                    pegs.for_each_jump(BOARD, |jump| {
                        candidates[listed] = (self.keys.after(images, jump), pegs ^ jump.holes());
                        listed += 1;
                    });
                }
                let mut kept = 0;
                for index in 0..listed {
                    candidates[kept] = candidates[index];
                    kept += usize::from(self.is_reached(candidates[index].0) != reached);
                }
                found.extend(
                    candidates[..kept].iter().filter(|(key, _)| self.set(*key, reached)).map(|&(_, pegs)| pegs),
                );
            }
            found
        };
        let share = level.len().div_ceil(self.threads.get()).max(1 << 12);
        std::thread::scope(|scope| {
            let workers: Vec<_> = level.chunks(share).map(|share| scope.spawn(|| expand(share))).collect();
            let found =
                workers.into_iter().map(|worker| worker.join().unwrap_or_else(|p| std::panic::resume_unwind(p)));
            found.reduce(|mut all, mut more| {
                all.append(&mut more);
                all
            })
        })
        .unwrap_or_default()
    }
}
