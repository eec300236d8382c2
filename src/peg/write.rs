//! Writing a game in any notation.

use super::notation::DIRECTIONS;
use super::{Board, Game, Hole, Jump, Notation, Options, verify};
use crate::finding::{Source, printable};

/// The game as text that [`verify`] reads back: the comments, then a move a line (a jump, where the notation has no
/// moves).
pub fn write(game: &Game, notation: Notation, comments: &[String]) -> String {
    let mut text: String = comments.iter().map(|comment| format!("# {}\n", printable(comment))).collect();
    if game.board() != Board::English {
        text += &format!("# board: {}\n", game.board().name());
    }
    let jumps = lines(game, notation, game.board());
    let options = Options { board: Some(game.board()), ..Options::default() };
    if verify(&Source::new(jumps.as_str()), &options).notation != Some(notation) {
        text += &format!("# notation: {}\n", notation.name());
    }
    text + &jumps
}

fn lines(game: &Game, notation: Notation, board: Board) -> String {
    match notation {
        Notation::Pairs | Notation::JumpList => {
            (1..).zip(game.jumps()).map(|(number, &jump)| spell_jump(number, jump, notation, board) + "\n").collect()
        }
        _ => game.moves().map(|jumps| spell_move(jumps, notation, board) + "\n").collect(),
    }
}

/// A jump that stands alone, the `number`th of its game.
pub(super) fn spell_jump(number: usize, jump: Jump, notation: Notation, board: Board) -> String {
    let name = |hole: Hole| notation.spell(hole, board).unwrap_or_default();
    match notation {
        Notation::Pairs => format!("{} {}", name(jump.from), name(jump.to)),
        Notation::JumpList => {
            let step = (jump.to.column() - jump.from.column(), jump.to.row() - jump.from.row());
            let direction = DIRECTIONS.iter().find(|direction| direction.1 == step).map_or("", |direction| direction.0);
            format!("{number},Jump {direction} at {}.", name(jump.from))
        }
        _ => spell_move(&[jump], notation, board),
    }
}

/// The holes that one peg visits, joined by hyphens.
pub(super) fn spell_move(jumps: &[Jump], notation: Notation, board: Board) -> String {
    let holes = jumps.first().map(|jump| jump.from).into_iter().chain(jumps.iter().map(|jump| jump.to));
    holes.filter_map(|hole| notation.spell(hole, board)).collect::<Vec<_>>().join("-")
}
