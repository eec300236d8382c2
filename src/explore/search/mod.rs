//! The search for long games: ruin and recreate (`rebuild`), in best-first climbs (`climb`), which compete
//! (`tournament`). It knows no game but the one it is given.

mod climb;
mod rebuild;
mod tournament;

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use fastrand::Rng;

use self::climb::climb;
use self::rebuild::Rebuilder;
use self::tournament::{Heat, Tournament};
use super::{lock, on_threads, replayed};
use crate::notation::MAX_MOVES;
use crate::rules::{Board, Move};
use crate::verify::{Game, IllegalMove};

/// How often the caller hears of the search.
const REPORT_EVERY: Duration = Duration::from_millis(50);

/// A search for a long game. It ends at the first limit that it meets, or when told to.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use morpion::Variant;
/// use morpion::explore::{Search, new_game};
///
/// let search = Search { iterations: Some(5_000), ..Search::new(new_game(Variant::FIVE_T), 1) };
/// let found = search.run(|_| ControlFlow::Continue(()))?;
/// assert!(found.best.is_finished() && found.best.score() > 80);
/// # Ok::<(), morpion::verify::IllegalMove>(())
/// ```
#[derive(Debug, Clone)]
pub struct Search {
    /// The game to improve on, which gives the start and the rules too.
    pub from: Game,
    /// How many of its first moves every game keeps.
    pub keep: usize,
    /// The seed of all random choices.
    pub seed: u64,
    /// The most time to take.
    pub time: Option<Duration>,
    /// The most games to rebuild. With this limit alone, a seed gives the same game on any number of threads.
    pub iterations: Option<u64>,
    /// How many threads share the work.
    pub threads: NonZeroUsize,
}

/// What a search has found so far.
#[derive(Debug, Clone)]
pub struct Found {
    /// The longest game, replayed from its start. It is [`Search::from`] until a longer one is found.
    pub best: Game,
    /// The iterations done.
    pub iterations: u64,
    /// The time taken.
    pub elapsed: Duration,
}

/// What the threads of a search share.
struct Shared<'a> {
    search: &'a Search,
    /// The position after the kept moves.
    root: Board,
    kept: &'a [Move],
    entrant: &'a [Move],
    tournament: Mutex<Tournament>,
    /// The moves after the kept ones, and the offset of their heat: of equal games, the earliest heat's is the best.
    best: Mutex<(Vec<Move>, u64)>,
    iterations: AtomicU64,
    stop: AtomicBool,
}

impl Search {
    /// A search from `from` on all cores, without a limit.
    pub fn new(from: Game, seed: u64) -> Self {
        Self { from, keep: 0, seed, time: None, iterations: None, threads: super::all_cores() }
    }

    /// Searches. `watch` is called on this thread some twenty times a second, and may end the search.
    ///
    /// # Errors
    /// If the game found fails its replay, which would be a fault of this library.
    pub fn run(&self, mut watch: impl FnMut(&Found) -> ControlFlow<()>) -> Result<Found, IllegalMove> {
        let began = Instant::now();
        let (kept, entrant) = self.from.moves().split_at(self.keep.min(self.from.score()));
        let shared = &Shared {
            search: self,
            root: self.from.prefix(kept.len()).board(),
            kept,
            entrant,
            tournament: Mutex::default(),
            best: Mutex::default(),
            iterations: AtomicU64::new(0),
            stop: AtomicBool::new(false),
        };
        let mut found = Found { best: self.from.clone(), iterations: 0, elapsed: Duration::ZERO };
        let (working, has_ended) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let _stop = StopOnDrop(&shared.stop);
            scope.spawn(move || {
                on_threads(self.threads, || shared.work());
                drop(working);
            });
            loop {
                let left = self.time.map_or(Duration::MAX, |time| time.saturating_sub(began.elapsed()));
                let wait = has_ended.recv_timeout(left.min(REPORT_EVERY));
                if left <= REPORT_EVERY || wait == Err(mpsc::RecvTimeoutError::Disconnected) {
                    return Ok(());
                }
                shared.update(&mut found, began)?;
                if watch(&found).is_break() {
                    return Ok(());
                }
            }
        })?;
        shared.update(&mut found, began)?;
        Ok(found)
    }
}

/// Ends the threads however their watcher leaves.
struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Shared<'_> {
    fn update(&self, found: &mut Found, began: Instant) -> Result<(), IllegalMove> {
        let moves = [self.kept, &lock(&self.best).0].concat();
        if moves.len() > self.search.from.score() && moves != found.best.moves() {
            found.best = replayed(&self.search.from, moves)?;
        }
        (found.iterations, found.elapsed) = (self.iterations.load(Relaxed), began.elapsed());
        Ok(())
    }

    fn work(&self) {
        let mut rebuilder = Rebuilder::new(&self.root, MAX_MOVES.saturating_sub(self.kept.len()));
        let mut promoted = None;
        loop {
            let next = promoted.take();
            let (heat, entrant) = next.unwrap_or_else(|| (lock(&self.tournament).fresh(), self.entrant.to_vec()));
            let budget = self.search.iterations.unwrap_or(u64::MAX).saturating_sub(heat.offset());
            // The very first heat always gives a finished game, however soon the search ends.
            if heat.offset() > 0 && (budget == 0 || self.stop.load(Relaxed)) {
                if heat.round == 0 {
                    return;
                }
                continue;
            }
            let winner = self.run_heat(&mut rebuilder, heat, &entrant, budget.min(heat.iterations()));
            promoted = lock(&self.tournament).finish(heat, winner);
        }
    }

    fn run_heat(&self, rebuilder: &mut Rebuilder, heat: Heat, entrant: &[Move], iterations: u64) -> Vec<Move> {
        let offset = heat.offset();
        let mut rng = Rng::with_seed(Rng::with_seed(self.search.seed).u64(..) ^ offset).fork();
        let mut offered = 0;
        climb(rebuilder, entrant, iterations, &mut rng, |moves, iterations| {
            if moves.len() > offered {
                offered = moves.len();
                let mut best = lock(&self.best);
                if (moves.len(), Reverse(offset)) > (best.0.len(), Reverse(best.1)) {
                    *best = (moves.to_vec(), offset);
                }
            }
            self.iterations.fetch_add(iterations, Relaxed);
            !self.stop.load(Relaxed)
        })
    }
}
