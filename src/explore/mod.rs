//! Making games and counting them: [`RandomGames`], the [`Search`] for long games, and the [`Count`] of grids.

mod count;
mod random;
mod search;

use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{iter, panic, thread};

pub use count::{Count, CountError, MergeError, PartialCount, Shard, ShardError, merge};
pub use random::RandomGames;
pub use search::{Found, Search};

use crate::rules::{Move, Start, Variant};
use crate::verify::{Game, IllegalMove};

/// The game on the cross before its first move.
pub fn new_game(variant: Variant) -> Game {
    Game::new(variant, Start::cross(variant.length), Vec::new()).expect("no move is illegal among none")
}

/// As [`Game::with_moves`], but the variant stays that of `game`: it is declared where it would not be inferred.
///
/// # Errors
/// The first illegal move.
pub fn replayed(game: &Game, moves: Vec<Move>) -> Result<Game, IllegalMove> {
    let other = game.with_moves(moves)?;
    if other.variant() == game.variant() {
        return Ok(other);
    }
    Ok(Game { origin: game.origin, ..Game::new(game.variant(), other.start, other.moves)? })
}

/// Takes one of `moves` at random, in a way that does not depend on the machine's word size.
#[inline(always)]
fn draw(moves: &mut Vec<Move>, rng: &mut fastrand::Rng) -> Option<Move> {
    (!moves.is_empty()).then(|| moves.swap_remove(rng.u32(..moves.len() as u32) as usize))
}

fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// The results of `work` on so many threads, this one among them. Threads that the system refuses are done without.
fn on_threads<T: Send>(threads: NonZeroUsize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads.get()).map_while(|_| thread::Builder::new().spawn_scoped(scope, &work).ok()).collect();
        let others = others.into_iter().map(|other| other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        iter::once(work()).chain(others).collect()
    })
}

/// A thread's panic is passed on when it is joined, so the lock need not report it too.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
