//! The six notations, and what each calls a hole.

use super::{Board, Hole};

/// The letters by rows. The French board's own holes are `y`, `z`, `Z` and `Y`.
const LETTERS: &[u8; 37] = b"abcydefzghijklmnopxPONMLKJIHGZFEDYCBA";

/// The words of a jump list, each with its step in columns and rows.
pub(super) const DIRECTIONS: [(&str, (i32, i32)); 4] =
    [("UP", (0, -2)), ("DOWN", (0, 2)), ("LEFT", (-2, 0)), ("RIGHT", (2, 0))];

/// A way to write jumps. The examples are all the jump from d2 to d4.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Notation {
    /// `d2-d4`.
    Algebraic,
    /// `42-44`: column and row from 1.
    Digits,
    /// `5-17`: the board's holes numbered by rows, from 1.
    Numbers,
    /// `e-x`: a letter for each hole, and its capital for the opposite one.
    Letters,
    /// `(3,1) (3,3)`: column and row from 0.
    Pairs,
    /// `1,Jump DOWN at (0, 2).`: the origin at the centre, y upwards.
    JumpList,
}

impl Notation {
    /// All six.
    pub const ALL: [Self; 6] =
        [Self::Algebraic, Self::Digits, Self::Numbers, Self::Letters, Self::Pairs, Self::JumpList];

    /// Its name in options, directives and reports.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Algebraic => "algebraic",
            Self::Digits => "digits",
            Self::Numbers => "numbers",
            Self::Letters => "letters",
            Self::Pairs => "pairs",
            Self::JumpList => "jump-list",
        }
    }

    /// What it calls `hole`, if it has a name for it on this board.
    pub(super) fn spell(self, hole: Hole, board: Board) -> Option<String> {
        let (column, row) = (hole.column(), hole.row());
        let place_on = |board: Board| board.holes().iter().position(|other| other == hole);
        Some(match self {
            Self::Algebraic => hole.to_string(),
            Self::Digits => format!("{}{}", column + 1, row + 1),
            Self::Numbers => (place_on(board)? + 1).to_string(),
            Self::Letters => char::from(LETTERS[place_on(Board::French)?]).to_string(),
            Self::Pairs => format!("({column},{row})"),
            Self::JumpList => format!("({}, {})", column - 3, 3 - row),
        })
    }
}

pub(super) fn lettered_hole(letter: char) -> Option<Hole> {
    Board::French.holes().iter().zip(LETTERS).find(|&(_, &other)| char::from(other) == letter).map(|(hole, _)| hole)
}

pub(super) fn numbered_hole(number: i32, board: Board) -> Option<Hole> {
    board.holes().iter().nth(usize::try_from(number - 1).ok()?)
}
