//! What comes of trying to recover a game.

use super::Seen;
use crate::finding::Finding;
use crate::render::Diagram;
use crate::rules::{Line, LineLength, Point};
use crate::verify::Game;

/// A straight stroke between two points of the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stroke {
    /// One end.
    pub from: Point,
    /// The other, or the same if only a point is meant.
    pub to: Point,
}

impl Stroke {
    pub(super) fn of(line: Line, length: LineLength) -> Self {
        Self { from: line.first, to: line.last(length) }
    }

    pub(super) fn translated(self, offset: Point) -> Self {
        Self { from: self.from + offset, to: self.to + offset }
    }
}

/// How many sets of lines fit a numbered grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fits {
    /// All were counted.
    Exactly(usize),
    /// The count was cut short.
    AtLeast(usize),
}

/// A recovered game, or why there is none.
#[derive(Debug, Clone, Default)]
pub struct Recovery {
    pub(super) playable: Option<Game>,
    pub(super) faulty: Vec<Stroke>,
    pub(super) findings: Vec<Finding>,
    pub(super) fits: Option<Fits>,
    pub(super) seen: Option<Seen>,
}

impl Recovery {
    pub(super) fn failed(finding: Finding) -> Self {
        Self { findings: vec![finding], ..Self::default() }
    }

    /// Says in a comment what the game was recovered from, if it was.
    pub(super) fn signed(mut self, source: &str) -> Self {
        self.findings.sort_by_key(|finding| finding.severity);
        if self.game().is_some()
            && let Some(game) = &mut self.playable
        {
            game.remarks.add_comment(0, &format!("recovered by morpion from {source}"));
        }
        self
    }

    /// The game, if there is a legal one. A comment in it says that it was recovered.
    pub fn game(&self) -> Option<&Game> {
        self.playable.as_ref().filter(|_| !self.findings.iter().any(Finding::is_error))
    }

    /// As much as can be played, if the start could be placed.
    pub fn playable(&self) -> Option<&Game> {
        self.playable.as_ref()
    }

    /// The strokes that cannot be played, in the frame of the start of [`Recovery::playable`].
    pub fn faulty(&self) -> &[Stroke] {
        &self.faulty
    }

    /// The errors, which say why there is no game, then the warnings.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The diagram of the game, or of as much as can be played with the faulty strokes marked.
    pub fn diagram(&self) -> Option<Diagram<'_>> {
        let game = self.playable.as_ref()?;
        let diagram = Diagram::of(game);
        let Some(fault) = self.findings.iter().find(|finding| finding.is_error()) else { return Some(diagram) };
        let marked = diagram.with_faults(self.faulty.iter().map(|stroke| (stroke.from, stroke.to)));
        Some(marked.with_caption(format!("{} · no legal game", game.class()), [fault.message.clone()]))
    }

    /// For a numbered grid, how many sets of lines fit. Unless it is one, the score is proved and the game is not.
    pub fn fits(&self) -> Option<Fits> {
        self.fits
    }

    /// For a picture in which a lattice was found, what was seen on it.
    pub fn seen(&self) -> Option<&Seen> {
        self.seen.as_ref()
    }
}
