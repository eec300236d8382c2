//! Games and files to test with.

use fastrand::Rng;
use morpion::notation::Reader;
use morpion::{Board, Game, Notation, Options, Point, Start, Variant, Verdict};

use super::{random_game, random_game_from};

/// Random points in a few clusters, which may be far enough apart to leave the board's inner part.
pub fn custom_start(random: &mut Rng) -> Start {
    let spread = random.choice([0, 30, 245]).unwrap();
    let mut points = Vec::new();
    for _ in 0..3 {
        let corner = Point::new(random.i32(0..=spread), random.i32(0..=spread));
        points.extend((0..30).map(|_| corner + Point::new(random.i32(0..6), random.i32(0..6))));
    }
    Start::new(points).unwrap().0
}

/// A game of any variant, start and length but zero.
pub fn any_game(random: &mut Rng) -> Game {
    let variant = random.choice(Variant::ALL).unwrap();
    let start = if random.u8(..4) == 0 { custom_start(random) } else { Start::cross(variant.length) };
    let most = if random.bool() { random.usize(1..12) } else { 80 };
    Some(random_game_from(variant, start, most, random))
        .filter(|game| game.score() > 0)
        .unwrap_or_else(|| any_game(random))
}

/// The same moves in a random legal order.
pub fn shuffled(game: &Game, random: &mut Rng) -> Game {
    let (mut board, mut waiting, mut order) =
        (Board::new(game.variant(), game.start()), game.moves().to_vec(), Vec::new());
    random.shuffle(&mut waiting);
    while let Some(next) = waiting.iter().position(|&mv| board.play(mv).is_ok()) {
        order.push(waiting.remove(next));
    }
    game.with_moves(order).unwrap()
}

/// The notations that are told by content or by `--from`, pictures aside.
pub const TEXT_NOTATIONS: [Notation; 9] = [
    Notation::Flammenkamp,
    Notation::Excoffier,
    Notation::Pentasol,
    Notation::TightPentasol,
    Notation::Json,
    Notation::Msr,
    Notation::Pack,
    Notation::Pipes,
    Notation::Gillioz,
];

pub fn five_t(random: &mut Rng) -> Game {
    random_game(Variant::FIVE_T, random).with_inferred_variant()
}

/// A 5T game from the cross in any notation, those that are only read included.
pub fn text_of(game: &Game, notation: Notation) -> String {
    let spelled =
        |offset: Point| game.moves().iter().map(move |mv| notation.spell(mv.translated(offset), game.variant().length));
    match notation {
        Notation::TightPentasol => spelled(Point::new(1, 1)).map(|line| line + "\n").collect(),
        Notation::Pipes => spelled(Point::default()).collect::<Vec<_>>().join("|") + "\n",
        Notation::Gillioz => {
            let dots: Vec<[i32; 2]> = game.start().points().iter().map(|point| [point.x - 2, point.y + 27]).collect();
            let moves = spelled(Point::new(-2, 27)).collect::<Vec<_>>().join(",\n");
            format!("{{\"Disjoint\":false,\"InitialDots\":{dots:?},\"LineLength\":4,\"Moves\":[\n{moves}]}}\n")
        }
        _ => game.write(notation).unwrap().text,
    }
}

/// What `--from` must say for a file in `notation`.
pub fn required(notation: Notation) -> Option<Notation> {
    (notation == Notation::Pack).then_some(notation)
}

pub fn verdicts(bytes: impl AsRef<[u8]>, notation: Option<Notation>) -> Vec<Verdict> {
    Reader::new(bytes.as_ref())
        .notation(notation)
        .map(|entry| entry.unwrap().read().verify(&Options::default()))
        .collect()
}
