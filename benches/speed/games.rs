//! Fresh games to time things on.

use fastrand::Rng;
use morpion::{Game, Symmetry};

use crate::common::records;
use crate::common::samples::shuffled;

/// Endless games of 160 to 178 moves, nearly all distinct: a record, turned and reordered, with a few moves dropped
/// (and what depends on them) and the rest played at random.
pub fn record_length(random: &mut Rng) -> impl Iterator<Item = Game> {
    let records: Vec<Game> = records().into_iter().map(|(_, game)| game).filter(|game| game.score() >= 170).collect();
    let mut walkers = records.iter().map(|game| game.without_remarks()).collect::<Vec<_>>();
    std::iter::from_fn(move || {
        loop {
            let index = random.usize(..walkers.len());
            let parent = &walkers[index];
            let (mut board, mut moves) = (morpion::Board::cross(parent.variant()), parent.moves().to_vec());
            (0..2).for_each(|_| drop(moves.remove(random.usize(..moves.len()))));
            let (mut waiting, mut kept) = (moves, Vec::new());
            loop {
                waiting.retain(|&mv| board.play(mv).map(|()| kept.push(mv)).is_err());
                let Some(mv) = random.choice(board.legal_moves()) else { break };
                if !waiting.iter().any(|&mv| board.is_legal(mv)) {
                    board.play_unchecked(mv);
                    kept.push(mv);
                }
            }
            if kept.len() >= 160 {
                let game = parent.with_moves(kept).unwrap();
                let turned = game.transformed(random.choice(Symmetry::ALL).unwrap());
                walkers[index] = game;
                return Some(if random.u8(..16) == 0 { shuffled(&turned, random) } else { turned });
            }
        }
    })
}
