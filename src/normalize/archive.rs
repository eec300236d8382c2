//! Finding the known game that is most like a new one.

use foldhash::HashMap;

use crate::rules::{Line, LineLength, Start, Symmetry};
use crate::verify::Game;

/// Known games, each kept as a set of lines in a few hundred bytes, with a `T` of the caller's to name it.
///
/// ```
/// use morpion::normalize::Archive;
/// use morpion::{Options, Record};
///
/// let text = std::fs::read_to_string("fixtures/records/rosin178.morpion")?;
/// let record = Record::parse(&text).verify(&Options::default()).into_game()?;
/// let mut archive = Archive::default();
/// archive.add(&record, "Rosin");
/// let nearest = archive.nearest(&record.prefix(170).standard_form()).unwrap();
/// assert_eq!((*nearest.name, nearest.shared_lines), ("Rosin", 170));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Archive<T> {
    shelves: Vec<Shelf<T>>,
}

/// The known game that shares most lines with another, under the best symmetry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Nearest<'a, T> {
    /// What it was added with.
    pub name: &'a T,
    /// Its number of moves.
    pub score: usize,
    /// How many lines the two share.
    pub shared_lines: usize,
}

/// The games of one start and line length.
#[derive(Debug, Clone)]
struct Shelf<T> {
    start: Start,
    length: LineLength,
    /// A number for each line that any of the games draws. All games from the cross draw only a few thousand.
    numbers: HashMap<Line, usize>,
    games: Vec<(T, Box<[u64]>)>,
}

impl<T> Default for Archive<T> {
    fn default() -> Self {
        Self { shelves: Vec::new() }
    }
}

fn bit_set(numbers: impl Iterator<Item = usize>) -> Box<[u64]> {
    let mut words = Vec::new();
    for number in numbers {
        words.resize(words.len().max(number / 64 + 1), 0);
        words[number / 64] |= 1 << (number % 64);
    }
    words.into()
}

impl<T> Shelf<T> {
    /// The lines of each image of `game` that has this shelf's start.
    fn images<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = impl Iterator<Item = Line>> {
        let fits = move |&symmetry: &Symmetry| {
            game.variant.length == self.length && game.start.transformed(symmetry) == self.start
        };
        Symmetry::ALL.into_iter().filter(fits).map(|symmetry| {
            game.moves.iter().copied().map(symmetry.on_moves(game.start.bounds(), self.length)).map(|mv| mv.line())
        })
    }
}

impl<T> Archive<T> {
    /// Adds a known game.
    pub fn add(&mut self, game: &Game, name: T) {
        let index = self.shelves.iter().position(|shelf| shelf.images(game).next().is_some()).unwrap_or_else(|| {
            let (start, length) = (game.start.clone(), game.variant.length);
            self.shelves.push(Shelf { start, length, numbers: HashMap::default(), games: Vec::new() });
            self.shelves.len() - 1
        });
        let shelf = &mut self.shelves[index];
        let lines: Vec<Line> = shelf.images(game).take(1).flatten().collect();
        let set = bit_set(lines.into_iter().map(|line| {
            let next = shelf.numbers.len();
            *shelf.numbers.entry(line).or_insert(next)
        }));
        shelf.games.push((name, set));
    }

    /// The earliest of the known games from the same start that share most lines with `game`.
    ///
    /// This looks at every known game.
    pub fn nearest(&self, game: &Game) -> Option<Nearest<'_, T>> {
        let shelf = self.shelves.iter().find(|shelf| shelf.images(game).next().is_some())?;
        let images: Vec<_> = shelf
            .images(game)
            .map(|lines| bit_set(lines.filter_map(|line| shelf.numbers.get(&line).copied())))
            .collect();
        let count =
            |a: &[u64], b: &[u64]| a.iter().zip(b).map(|(a, b)| u64::from((a & b).count_ones())).sum::<u64>() as usize;
        let shared = |known: &[u64]| images.iter().map(|image| count(image, known)).max().unwrap_or(0);
        let scored = shelf.games.iter().rev().map(|(name, known)| (name, known, shared(known)));
        let (name, known, shared_lines) = scored.max_by_key(|&(_, _, shared_lines)| shared_lines)?;
        Some(Nearest { name, score: count(known, known), shared_lines })
    }
}
