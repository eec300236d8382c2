//! How two games are related.

use std::cmp::Reverse;

use foldhash::HashSet;

use crate::notation::Remarks;
use crate::rules::{Line, Point, Symmetry};
use crate::verify::Game;

/// The closest thing that can be said of two games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    /// The same moves in the same order.
    Identical,
    /// The same moves in another order.
    Reordered,
    /// The same moves after a turn or a reflection, perhaps in another order.
    Symmetric,
    /// The second game has all the moves of the first, and more.
    FirstContained,
    /// The first game has all the moves of the second, and more.
    SecondContained,
    /// None of these.
    Different,
}

impl Relation {
    /// Whether the two are one game, with one fingerprint.
    pub fn is_same_game(self) -> bool {
        matches!(self, Self::Identical | Self::Reordered | Self::Symmetric)
    }
}

/// Two games, under the symmetry that makes them share the most lines, and then the most points.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comparison {
    /// How they are related.
    pub relation: Relation,
    /// What was done to the second game.
    pub symmetry: Symmetry,
    /// The second game after that.
    pub second: Game,
    /// Whether they begin with the same points, after that.
    pub same_start: bool,
    /// Whether the moves of the shorter are, after that, the first moves of the other, in order.
    pub same_order: bool,
    /// How many points moves add in both games.
    pub shared_points: usize,
    /// How many lines both games draw.
    pub shared_lines: usize,
}

impl Game {
    /// This game turned or reflected, without its remarks.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let moves =
            self.moves.iter().copied().map(symmetry.on_moves(self.start.bounds(), self.variant.length)).collect();
        Self { start: self.start.transformed(symmetry), moves, origin: None, remarks: Remarks::default(), ..*self }
    }

    /// Compares this game, the first, with `second`. T and D do not matter, nor where in its file a game stands.
    ///
    /// ```
    /// use morpion::normalize::Relation;
    /// use morpion::{Options, Record, Symmetry};
    ///
    /// let game = Record::parse("(28,28)\n(25,27) | +2\n").verify(&Options::default()).into_game()?;
    /// let comparison = game.compare(&game.transformed(Symmetry::QuarterTurn));
    /// assert_eq!((comparison.relation, comparison.symmetry), (Relation::Symmetric, Symmetry::ThreeQuarterTurn));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compare(&self, second: &Self) -> Comparison {
        let points: HashSet<Point> = self.moves.iter().map(|mv| mv.point).collect();
        let lines: HashSet<Line> = self.moves.iter().map(|mv| mv.line()).collect();
        let same_length = self.variant.length == second.variant.length;
        let under = |symmetry: Symmetry| {
            let second = second.transformed(symmetry);
            let same_start = second.start == self.start;
            let same_order = self.moves.iter().zip(&second.moves).all(|(a, b)| a == b);
            let shared_points = second.moves.iter().filter(|mv| points.contains(&mv.point)).count();
            let shared_lines = second.moves.iter().filter(|mv| same_length && lines.contains(&mv.line())).count();
            // The set of lines is the game: it settles which point each line adds.
            let relation = match (shared_lines == self.score(), shared_lines == second.score()) {
                _ if !same_start || !same_length => Relation::Different,
                (true, true) if symmetry != Symmetry::Identity => Relation::Symmetric,
                (true, true) if same_order => Relation::Identical,
                (true, true) => Relation::Reordered,
                (true, false) => Relation::FirstContained,
                (false, true) => Relation::SecondContained,
                (false, false) => Relation::Different,
            };
            Comparison { relation, symmetry, second, same_start, same_order, shared_points, shared_lines }
        };
        let closeness = |c: &Comparison| {
            (c.same_start, c.shared_lines, c.shared_points, c.symmetry == Symmetry::Identity, c.same_order)
        };
        Symmetry::ALL
            .into_iter()
            .map(under)
            .min_by_key(|comparison| Reverse(closeness(comparison)))
            .expect("there are eight symmetries")
    }
}
