//! The standard form: of all symmetries of a game and all legal orders of its moves, the least.

use super::Fingerprint;
use super::order::{Dependencies, LeastOrder, Ranked};
use crate::notation::{Notation, Refusal, Remarks, Written};
use crate::rules::{Start, Symmetry};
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
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &index)| places[index] = place);
        let remarks = self.remarks.rearranged(|index| places.get(index).copied(), |_| 0);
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
        let start = starts.iter().min_by_key(|start| start.points()).unwrap_or(&self.start);
        let graph = Dependencies::of(self, self.bounds());
        let openers: Vec<usize> = graph.openers().collect();
        let keeps_start = |&(_, image): &(Symmetry, &Start)| image == start;
        let mut rivals: Vec<_> = (Symmetry::ALL.into_iter().zip(&starts).filter(keeps_start))
            .map(|(symmetry, _)| symmetry.on_moves(self.start.bounds(), self.variant.length))
            .map(|image| (LeastOrder::new(&self.moves, &graph, &openers, image), Vec::new()))
            .collect();
        // The images advance in step, and each drops out at its first move that is not the least.
        while rivals.len() > 1 {
            let Some(least) = rivals.iter().filter_map(|(order, _)| order.peek()).map(Ranked::rank).min() else {
                break;
            };
            rivals.retain(|(order, _)| order.peek().is_some_and(|next| next.rank() == least));
            rivals.iter_mut().for_each(|(order, taken)| taken.extend(order.next()));
        }
        let (mut winner, mut order) = rivals.swap_remove(0);
        order.reserve(self.score());
        order.extend(&mut winner);
        let moves = order.iter().map(|&index| (winner.image)(self.moves[index])).collect();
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
