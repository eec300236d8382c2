//! The standard form: of all symmetries of a game and all legal orders of its moves, the least.

use std::cell::LazyCell;

use foldhash::HashMap;

use super::Fingerprint;
use super::order::{Dependencies, LeastOrder};
use crate::notation::{Notation, Refusal, Remarks, Written};
use crate::rules::Symmetry;
use crate::verify::Game;

/// A game in standard form, with its fingerprint.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Normalized {
    /// As [`Game::standard_form`] gives it.
    pub game: Game,
    /// The text of [`Game::bare_form`].
    pub bare_text: String,
    /// The SHA-256 of that text.
    pub fingerprint: Fingerprint,
}

impl Normalized {
    /// The standard form, with its remarks, as one of many games in `notation`.
    ///
    /// # Errors
    /// As for [`Game::write`].
    pub fn write(self, notation: Notation) -> Result<Written, Refusal> {
        let is_bare = !self.game.variant_is_declared && self.game.remarks == Remarks::default();
        if is_bare && notation == Notation::Flammenkamp {
            return Ok(Written { text: self.bare_text, lost: Vec::new() });
        }
        self.game.write_among_others(notation)
    }
}

impl Game {
    /// The game in standard form, with its remarks: the comments first, and each note with its move.
    ///
    /// ```
    /// use morpion::{Notation, Options, Record};
    ///
    /// let game = Record::parse("(28,28)\n(35,31) - -2\n").verify(&Options::default()).into_game()?;
    /// assert_eq!(game.standard_form().write(Notation::Flammenkamp)?.text, "1\n# reference: (4,3)\n(0,3) - +2\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn standard_form(&self) -> Self {
        let (bare, order) = self.least_image();
        self.annotate(bare, &order)
    }

    /// The standard form, its bare text and its fingerprint, for the price of one of them.
    pub fn normalized(&self) -> Normalized {
        let (bare, order) = self.least_image();
        let bare_text = bare.bare_text();
        Normalized { game: self.annotate(bare, &order), fingerprint: Fingerprint::of(&bare_text), bare_text }
    }

    /// Gives this game's remarks to its `bare` form, whose moves are this game's in `order`.
    fn annotate(&self, bare: Self, order: &[usize]) -> Self {
        let places = LazyCell::new(|| order.iter().copied().zip(0..).collect::<HashMap<usize, usize>>());
        let remarks = self.remarks.rearranged(|index| places.get(&index).copied(), |_| 0);
        Self { remarks, variant_is_declared: self.variant_is_declared, ..bare }
    }

    /// The text of a bare form.
    pub(super) fn bare_text(&self) -> String {
        self.write(Notation::Flammenkamp).expect("the notation holds any game without remarks").text
    }

    /// The standard form without remarks or a declared variant. Its text is what the fingerprint hashes.
    #[must_use]
    pub fn bare_form(&self) -> Self {
        self.least_image().0
    }

    /// The bare form, and the index in this game of each of its moves.
    fn least_image(&self) -> (Self, Vec<usize>) {
        let starts = Symmetry::ALL.map(|symmetry| self.start.transformed(symmetry));
        // The cross is its own image, which saves comparing points.
        let is_cross = self.starts_from_cross();
        let start = starts.iter().filter(|_| !is_cross).min_by_key(|start| start.points()).unwrap_or(&self.start);
        let graph = Dependencies::of(self);
        let openers: Vec<usize> = graph.openers().collect();
        let symmetries = Symmetry::ALL.into_iter().zip(&starts).filter(|&(_, image)| is_cross || image == start);
        let images = symmetries.map(|(symmetry, _)| symmetry.on_moves(self.start.bounds(), self.variant.length));
        // Most images lose at their first move, which is known without ordering anything.
        let images: Vec<_> =
            images.map(|image| (openers.iter().map(|&index| image(self.moves[index])).min(), image)).collect();
        let least_opening = images.iter().map(|&(opening, _)| opening).min();
        let mut rivals: Vec<_> = (images.into_iter().filter(|&(opening, _)| Some(opening) == least_opening))
            .map(|(_, image)| (LeastOrder::new(&self.moves, &graph, &openers, image), Vec::with_capacity(self.score())))
            .collect();
        // The others advance in step, and each drops out at its first move that is not the least.
        while rivals.len() > 1 {
            let Some(least) = rivals.iter().filter_map(|(order, _)| order.peek()).min() else { break };
            rivals.retain(|(order, _)| order.peek() == Some(least));
            rivals.iter_mut().for_each(|(order, taken)| taken.extend(order.next()));
        }
        let (mut winner, mut order) = rivals.swap_remove(0);
        order.extend(&mut winner);
        let moves = order.iter().map(|&index| winner.image_of(index)).collect();
        let game = Self {
            start: start.clone(),
            moves,
            origin: None,
            remarks: Remarks::default(),
            variant_is_declared: false,
            ..*self
        };
        (game, order)
    }
}
