//! Random slips in records, and what `repair` makes of them. The benchmark uses these too.

use fastrand::Rng;
use morpion::recover::Repair;
use morpion::{Direction, Game, Move, Notation, Options, Point, Record};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    /// One digit of a coordinate, the direction or the shift is another.
    Typo,
    /// Any one character of a move is another, lost or doubled, so that the line may not parse.
    Keystroke,
    Missing,
    Repeated,
    /// Two moves, anywhere, have changed places.
    Swapped,
    /// A move stands somewhere else.
    Moved,
}

pub const SLIPS: [Slip; 6] = [Slip::Typo, Slip::Keystroke, Slip::Missing, Slip::Repeated, Slip::Swapped, Slip::Moved];

fn other_digit(number: i32, random: &mut Rng) -> i32 {
    let place = if number > 9 && random.bool() { 10 } else { 1 };
    let digit = number / place % 10;
    number + ((digit + random.i32(1..10)) % 10 - digit) * place
}

fn mistyped(mv: Move, points: u8, random: &mut Rng) -> Move {
    match random.u8(..4) {
        0 => Move { point: Point { x: other_digit(mv.point.x, random), ..mv.point }, ..mv },
        1 => Move { point: Point { y: other_digit(mv.point.y, random), ..mv.point }, ..mv },
        2 => Move { direction: Direction::ALL[(mv.direction as usize + random.usize(1..4)) % 4], ..mv },
        _ => Move { index: (mv.index + random.u8(1..points)) % points, ..mv },
    }
}

/// `game` in Flammenkamp's notation, with these slips and its true count.
fn with_slips(game: &Game, slips: &[Slip], random: &mut Rng) -> String {
    let text = game.write(Notation::Flammenkamp).unwrap().text;
    let (mut moves, header): (Vec<String>, Vec<String>) =
        text.lines().map(str::to_owned).partition(|line| line.starts_with('('));
    let length = game.variant().length;
    for slip in slips {
        let (at, other) = (random.usize(..moves.len()), random.usize(..moves.len()));
        match slip {
            Slip::Typo => {
                if let &[mv] = Record::parse(&moves[at]).moves() {
                    moves[at] = mistyped(mv, length.points(), random).display(length).to_string();
                }
            }
            Slip::Keystroke => {
                let place = random.usize(..moves[at].len());
                let typed = [String::new(), moves[at][place..=place].repeat(2), random.char('$'..='z').to_string()];
                moves[at].replace_range(place..=place, &typed[random.usize(..3)]);
            }
            Slip::Missing => drop(moves.remove(at)),
            Slip::Repeated => moves.insert(if random.bool() { at } else { other }, moves[at].clone()),
            Slip::Swapped => moves.swap(at, other),
            Slip::Moved => {
                let line = moves.remove(at);
                moves.insert(other, line);
            }
        }
    }
    [header, moves].concat().join("\n") + "\n"
}

/// A record of `game` that these slips have made invalid. Slips that leave it legal cannot be seen, and are drawn again.
pub fn damaged(game: &Game, slips: &[Slip], random: &mut Rng) -> Record {
    let mut records = std::iter::repeat_with(|| Record::parse(&with_slips(game, slips, random)));
    records.find(|record| !record.verify(&Options::default()).is_valid()).unwrap()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Restored,
    /// Several repairs tie, and the original is one of them.
    Listed,
    /// Another legal game is nearer, or as near and listed instead.
    Other,
    Unrepaired,
}

pub fn fate(original: &Game, repair: &Repair) -> Fate {
    let is_original = |game: &Game| game.fingerprint() == original.fingerprint();
    match repair {
        Repair::Found(mended) if is_original(&mended.game) => Fate::Restored,
        Repair::Tied { repairs, .. } if repairs.iter().any(|mended| is_original(&mended.game)) => Fate::Listed,
        Repair::Failed(_) => Fate::Unrepaired,
        _ => Fate::Other,
    }
}
