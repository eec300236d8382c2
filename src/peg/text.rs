//! Positions as text.

use super::notation::Notation;
use super::write::spell_move;
use super::{Board, Game, Hole, Holes, Jump};

/// Panels in a row of a strip, which then fits 80 columns.
const PANELS_ACROSS: usize = 5;
const PANEL_WIDTH: usize = 16;
/// The most jumps in one panel, so that its caption fits.
const PANEL_JUMPS: usize = 3;

/// One position of a strip, and the jumps that led to it.
pub(super) struct Panel<'a> {
    pub pegs: Holes,
    pub jumps: &'a [Jump],
    /// The number of its move, from 1. The opening has 0.
    number: usize,
}

impl Panel<'_> {
    /// The move's number, and the jumps in algebraic notation.
    pub fn caption(&self, board: Board) -> String {
        match self.number {
            0 => "start".to_owned(),
            number => format!("{number}. {}", spell_move(self.jumps, Notation::Algebraic, board)),
        }
    }
}

/// The opening, and the position after each move. A move of more than `most_jumps` takes several panels.
pub(super) fn panels(game: &Game, most_jumps: usize) -> Vec<Panel<'_>> {
    let mut panels = vec![Panel { pegs: game.pegs_after(0), jumps: &[], number: 0 }];
    let mut played = 0;
    for (number, whole_move) in (1..).zip(game.moves()) {
        for jumps in whole_move.chunks(most_jumps) {
            played += jumps.len();
            panels.push(Panel { pegs: game.pegs_after(played), jumps, number });
        }
    }
    panels
}

/// A board under the letters of its columns and beside the numbers of its rows, with a symbol in each hole.
pub fn diagram(board: Board, symbol: impl Fn(Hole) -> String) -> String {
    let width = board.holes().iter().map(|hole| symbol(hole).chars().count()).max().unwrap_or(1);
    let letters: String = ('a'..='g').map(|letter| format!(" {letter:>width$}")).collect();
    let rows = (0..7).map(|row| format!("{} {}\n", row + 1, row_of(board, row, width, &symbol)));
    std::iter::once(format!(" {letters}\n")).chain(rows).collect()
}

fn row_of(board: Board, row: i32, width: usize, symbol: impl Fn(Hole) -> String) -> String {
    let holes = (0..7).map(|column| Hole::new(column, row).filter(|&hole| board.holes().contains(hole)));
    let text: String = holes.map(|hole| format!("{:>width$} ", hole.map(&symbol).unwrap_or_default())).collect();
    text.trim_end().to_owned()
}

fn peg_symbol(pegs: Holes, last_jump: Option<&Jump>, hole: Hole) -> String {
    let has_landed = last_jump.is_some_and(|jump| jump.to == hole);
    String::from(if has_landed {
        '@'
    } else if pegs.contains(hole) {
        'o'
    } else {
        '.'
    })
}

impl Game {
    /// The position now: `o` is a peg, `@` the peg that moved last and `.` an empty hole.
    pub fn diagram(&self) -> String {
        diagram(self.board(), |hole| peg_symbol(self.pegs(), self.jumps().last(), hole))
    }

    /// The position after each move, side by side, in the symbols of [`Self::diagram`].
    pub fn text_strip(&self) -> String {
        let band = |panels: &[Panel<'_>]| -> String {
            let line = |part: &dyn Fn(&Panel<'_>) -> String| {
                let text: String = panels.iter().map(|panel| format!("{:PANEL_WIDTH$}", part(panel))).collect();
                text.trim_end().to_owned() + "\n"
            };
            let heading = line(&|panel| panel.caption(self.board()));
            let rows = (0..7).map(|row| {
                line(&|panel| row_of(self.board(), row, 1, |hole| peg_symbol(panel.pegs, panel.jumps.last(), hole)))
            });
            std::iter::once(heading).chain(rows).collect()
        };
        panels(self, PANEL_JUMPS).chunks(PANELS_ACROSS).map(band).collect::<Vec<_>>().join("\n")
    }
}
