//! Counts the sets of moves that a symmetry maps to themselves, which Burnside's lemma needs. They are few enough to
//! visit one at a time: each move, with its images, is played and then never played.

use super::split::about_the_cross;
use crate::rules::{Board, Move, Symmetry, Variant};

/// Adds to each `totals[n]` the number of sets of n moves that `symmetry` keeps.
pub(super) fn tally(variant: Variant, symmetry: Symmetry, totals: &mut [u64]) {
    let board = Board::cross(variant);
    let map = about_the_cross(symmetry, variant);
    let undecided = board.legal_moves().into_iter().filter(|&mv| leads(mv, &map)).collect();
    Walk { board, map, undecided }.visit(0, totals);
}

/// `mv` and its images, each once.
fn orbit(mv: Move, map: &impl Fn(Move) -> Move) -> impl Iterator<Item = Move> {
    std::iter::successors(Some(mv), move |&last| Some(map(last)).filter(|&image| image != mv))
}

/// Whether `mv` is the one that stands for its orbit.
fn leads(mv: Move, map: &impl Fn(Move) -> Move) -> bool {
    orbit(mv, map).all(|image| image >= mv)
}

struct Walk<M> {
    board: Board,
    map: M,
    undecided: Vec<Move>,
}

impl<M: Fn(Move) -> Move> Walk<M> {
    /// `totals` begins with the entry for the moves on the board.
    fn visit(&mut self, first: usize, totals: &mut [u64]) {
        totals[0] += 1;
        let end = self.undecided.len();
        for index in first..end {
            let leader = self.undecided[index];
            let mut played = 0;
            let whole = orbit(leader, &self.map).all(|mv| self.board.play(mv).map(|()| played += 1).is_ok());
            if whole && played < totals.len() {
                for mv in orbit(leader, &self.map) {
                    self.board.for_each_move_through(mv.point, |new| {
                        if leads(new, &self.map) && !self.undecided[end..].contains(&new) {
                            self.undecided.push(new);
                        }
                    });
                }
                self.visit(index + 1, &mut totals[played..]);
                self.undecided.truncate(end);
            }
            orbit(leader, &self.map).take(played).for_each(|mv| self.board.undo(mv));
        }
    }
}
