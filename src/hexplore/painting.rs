//! Hidden boards, and the player's results on many of them.

use std::num::NonZeroUsize;

use super::{Cell, Colour, Game, PROBE_LIMIT, Player, Probe, Size};

/// A board with every cell painted by a fair coin.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Painting {
    size: Size,
    colours: Vec<Colour>,
}

impl Painting {
    /// The board of this seed, which is the same on every machine.
    pub fn from_seed(size: Size, seed: u64) -> Self {
        // Near seeds begin near streams, so the seed is stirred first.
        let mut coin = fastrand::Rng::with_seed(seed).fork();
        Self { size, colours: size.cells().map(|_| if coin.bool() { Colour::X } else { Colour::O }).collect() }
    }

    /// Looks at a cell, if the board has it.
    pub fn probe(&self, cell: Cell) -> Option<Probe> {
        self.size.contains(cell).then(|| Probe { cell, colour: self.colours[self.size.index(cell)] })
    }

    /// The [`Player`]'s game on this board.
    pub fn solve(&self) -> Game {
        let mut player = Player::new(self.size);
        while let Some(probe) = player.choose().and_then(|cell| self.probe(cell))
            && player.observe(probe).is_ok()
        {}
        player.into_game()
    }
}

/// How long the [`Player`]'s games were.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    /// The number of games of each length.
    games: Vec<u64>,
}

impl Tally {
    /// Plays `games` boards, whose seeds count up from `first_seed`. Any thread calls `progress` after each game.
    pub fn play(size: Size, first_seed: u64, games: u64, threads: NonZeroUsize, progress: impl Fn() + Sync) -> Self {
        let threads = usize::try_from(games).map_or(threads.get(), |games| games.min(threads.get()));
        let total = std::sync::Mutex::new(vec![0; size.area() + 1]);
        std::thread::scope(|scope| {
            for thread in 0..threads as u64 {
                let (total, progress) = (&total, &progress);
                scope.spawn(move || {
                    for game in (thread..games).step_by(threads) {
                        let probes = Painting::from_seed(size, first_seed.wrapping_add(game)).solve().probes().len();
                        total.lock().unwrap_or_else(std::sync::PoisonError::into_inner)[probes] += 1;
                        progress();
                    }
                });
            }
        });
        Self { games: total.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner) }
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.games.iter().sum()
    }

    /// The mean number of probes.
    pub fn mean(&self) -> f64 {
        self.mean_of(|probes| probes)
    }

    /// The standard error of [`Self::mean`]. Not a number, with fewer than two games.
    pub fn standard_error(&self) -> f64 {
        let mean = self.mean();
        (self.mean_of(|probes| (probes - mean).powi(2)) / (self.games() as f64 - 1.0)).sqrt()
    }

    /// The share of games, from 0 to 1, that took at most [`PROBE_LIMIT`] probes.
    pub fn share_within_limit(&self) -> f64 {
        self.mean_of(|probes| f64::from(probes <= PROBE_LIMIT as f64))
    }

    fn mean_of(&self, value: impl Fn(f64) -> f64) -> f64 {
        let sum: f64 = (0..).zip(&self.games).map(|(probes, &games)| value(f64::from(probes)) * games as f64).sum();
        sum / self.games() as f64
    }
}
