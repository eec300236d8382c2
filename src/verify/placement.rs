//! Placing the cross under moves that do not say where it is.

use std::sync::LazyLock;

use crate::rules::{Board, LineLength, Move, Point, Start, Symmetry, Variant};

/// So many early moves propose placements, and so many judge each proposal.
const PROPOSERS: usize = 12;
const VOTERS: usize = 32;

/// The origins of the cross's frame at which `mv` could open a game.
fn proposals(mv: Move, length: LineLength) -> impl Iterator<Item = Point> {
    static OPENINGS: LazyLock<[Vec<Move>; 2]> =
        LazyLock::new(|| [Variant::FOUR_T, Variant::FIVE_T].map(|variant| Board::cross(variant).legal_moves()));
    OPENINGS[usize::from(length == LineLength::Five)]
        .iter()
        .filter(move |opening| (opening.direction, opening.index) == (mv.direction, mv.index))
        .map(move |opening| mv.point - opening.point)
}

pub(super) fn in_frame(moves: &[Move], origin: Point) -> impl Iterator<Item = Move> {
    let offset = origin * -1;
    moves.iter().map(move |mv| mv.translated(offset))
}

/// The origins at which the first moves are all legal; if there are several, those at which all moves are.
pub(super) fn unopposed(moves: &[Move], variant: Variant) -> Vec<Point> {
    let Some(&first) = moves.first() else { return Vec::new() };
    let mut board = Board::cross(variant);
    let fits = |&origin: &Point, count: usize, board: &mut Board| {
        let moves = &moves[..moves.len().min(count)];
        let played = board.replay(in_frame(moves, origin)).map_or_else(|(index, _)| index, |()| moves.len());
        in_frame(&moves[..played], origin).for_each(|mv| board.undo(mv));
        played == moves.len()
    };
    // Wrong placements rarely outlive five moves, so the long trial is seldom needed.
    let mut origins: Vec<Point> =
        proposals(first, variant.length).filter(|origin| fits(origin, 10, &mut board)).collect();
    if origins.len() > 1 {
        origins.retain(|origin| fits(origin, moves.len(), &mut board));
    }
    origins
}

/// The origin at which most of the early moves are legal, each being given its point whether it is legal or not.
pub(super) fn elected(moves: &[Move], variant: Variant) -> Option<Point> {
    let mut origins: Vec<Point> = moves.iter().take(PROPOSERS).flat_map(|&mv| proposals(mv, variant.length)).collect();
    origins.sort_unstable();
    origins.dedup();
    origins.into_iter().max_by_key(|&origin| {
        let mut board = Board::cross(variant);
        let (mut votes, mut first_fault) = (0, VOTERS);
        for (index, mv) in in_frame(moves, origin).take(VOTERS).enumerate() {
            if board.play(mv).is_ok() {
                votes += 1;
            } else {
                first_fault = first_fault.min(index);
                board.add_point(mv.point);
            }
        }
        (votes, first_fault)
    })
}

/// The origins at which all of `moves` are legal.
pub(super) fn legal_origins(moves: &[Move], variant: Variant) -> impl Iterator<Item = Point> {
    unopposed(moves, variant)
        .into_iter()
        .filter(move |&origin| Board::cross(variant).replay(in_frame(moves, origin)).is_ok())
}

/// Whether the moves give one game, up to symmetry, from all these origins.
pub(super) fn give_one_game(moves: &[Move], origins: &[Point], length: LineLength) -> bool {
    let least_image = |&origin: &Point| {
        let images = Symmetry::ALL.map(|symmetry| {
            let mut image: Vec<Move> =
                in_frame(moves, origin).map(symmetry.on_moves(Start::cross(length).bounds(), length)).collect();
            image.sort_unstable();
            image
        });
        images.into_iter().min()
    };
    origins.windows(2).all(|pair| least_image(&pair[0]) == least_image(&pair[1]))
}
