//! Fresh games to time things on.

use std::collections::HashSet;

use fastrand::Rng;
use morpion::{Board, Game, Move, Symmetry};

use crate::common::records;
use crate::common::samples::shuffled;

/// Longer games are too scarce to make 100,000 of them in a minute.
const LEAST_MOVES: usize = 165;

/// Distinct finished games of record length, in random orientations. Each is a variation of a record, or of an earlier
/// variation.
pub fn record_length(random: &mut Rng) -> impl Iterator<Item = Game> {
    let records = records().into_iter().map(|(_, game)| game.without_remarks());
    let mut parents: Vec<Game> = records.filter(|game| game.score() >= 177).collect();
    let mut seen = HashSet::new();
    let attempts = std::iter::repeat_with(move || {
        // The older parents have few variations left.
        let parent = &parents[random.usize(parents.len() * 3 / 4..parents.len())];
        let moves = Some(varied(parent, random)).filter(|moves| moves.len() >= LEAST_MOVES)?;
        let game =
            parent.with_moves(moves).ok().filter(|game| game.is_finished() && seen.insert(game.fingerprint()))?;
        let turned = game.transformed(random.choice(Symmetry::ALL).unwrap());
        parents.push(game);
        Some(if random.u8(..16) == 0 { shuffled(&turned, random) } else { turned })
    });
    attempts.flatten()
}

/// The moves of `parent` that can be played without one of them, and random ones where they run out.
fn varied(parent: &Game, random: &mut Rng) -> Vec<Move> {
    let (mut board, mut waiting, mut played) = (Board::cross(parent.variant()), parent.moves().to_vec(), Vec::new());
    let dropped = waiting.remove(random.usize(..waiting.len()));
    loop {
        played.extend(waiting.extract_if(.., |&mut mv| board.is_legal(mv) && board.play(mv).is_ok()));
        let mut legal = board.legal_moves();
        legal.retain(|&mv| mv != dropped);
        let Some(mv) = random.choice(legal) else { return played };
        waiting.insert(0, mv);
    }
}
