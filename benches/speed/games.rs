//! Fresh games to time things on.

use std::collections::HashSet;

use fastrand::Rng;
use morpion::{Board, Game, Symmetry};

use crate::common::records;
use crate::common::samples::shuffled;

/// Distinct finished games of 170 moves or more, in random orientations. Each is an earlier one, or a record, with a
/// few moves replaced at random.
pub fn record_length(random: &mut Rng) -> impl Iterator<Item = Game> {
    let records = records().into_iter().map(|(_, game)| game.without_remarks());
    let mut parents: Vec<Game> = records.filter(|game| game.score() >= 177).collect();
    let mut seen = HashSet::new();
    let attempts = std::iter::repeat_with(move || {
        let parent = &parents[random.usize(..parents.len())];
        let (mut board, mut waiting, mut kept) = (Board::cross(parent.variant()), parent.moves().to_vec(), Vec::new());
        let dropped = waiting.remove(random.usize(..waiting.len()));
        loop {
            waiting.retain(|&mv| board.play(mv).map(|()| kept.push(mv)).is_err());
            let legal = board.legal_moves();
            let Some(&mv) =
                random.choice(legal.iter().filter(|&&mv| mv != dropped).collect::<Vec<_>>()).or(legal.first())
            else {
                break;
            };
            waiting.insert(0, mv);
        }
        let game =
            parent.with_moves(kept).ok().filter(|game| game.score() >= 170 && seen.insert(game.fingerprint()))?;
        let turned = game.transformed(random.choice(Symmetry::ALL).unwrap());
        parents.push(game);
        Some(if random.u8(..16) == 0 { shuffled(&turned, random) } else { turned })
    });
    attempts.flatten()
}
