//! Games in which each move is drawn uniformly from the legal ones.

use fastrand::Rng;

use super::{draw, replayed};
use crate::notation::MAX_MOVES;
use crate::rules::{Board, Move};
use crate::verify::Game;

/// Finished random games without end. A seed always gives the same games.
///
/// A start that allows an endless game has it cut at [`MAX_MOVES`].
///
/// ```
/// use morpion::explore::{RandomGames, new_game};
/// use morpion::Variant;
///
/// for game in RandomGames::new(new_game(Variant::FIVE_T), 7).take(10) {
///     assert!(game.is_finished() && game.score() >= 20);
/// }
/// ```
#[derive(Debug, Clone)]
pub struct RandomGames {
    opening: Game,
    board: Board,
    first_moves: Vec<Move>,
    rng: Rng,
}

impl RandomGames {
    /// Games that go on from the end of `opening`.
    pub fn new(opening: Game, seed: u64) -> Self {
        let board = opening.board();
        Self { first_moves: board.legal_moves(), board, opening, rng: Rng::with_seed(seed) }
    }
}

impl Iterator for RandomGames {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        let mut board = self.board.clone();
        let mut moves = Vec::with_capacity(self.opening.score() + 96);
        moves.extend_from_slice(self.opening.moves());
        // A move is listed once, when it becomes legal. Drawing again after one that no longer is keeps the draw fair.
        let mut candidates = self.first_moves.clone();
        while moves.len() < MAX_MOVES
            && let Some(mv) = draw(&mut candidates, &mut self.rng)
        {
            if board.is_legal(mv) {
                board.play_unchecked(mv);
                moves.push(mv);
                board.for_each_move_through(mv.point, |new| candidates.push(new));
            }
        }
        replayed(&self.opening, moves).ok()
    }
}
