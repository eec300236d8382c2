//! Whether a picture is clear enough to refute the game in it.
//!
//! A reading takes each segment for a stroke or for paper. A refutation must not rest on a close call, so here a
//! segment may also be unsure, and the fault has to remain whichever way the unsure ones are taken.

use super::field::{Field, Run, extent};
use super::probe::{Segment, core, is_diagonal, median};
use super::reading::Reading;
use crate::rules::Direction;

/// With this share of a thin line's ink, a segment is like the game's other strokes.
const ALIKE: f32 = 0.7;
/// With this share it may still be a stroke in a lighter pen.
const LIGHT: f32 = 0.3;
/// By these factors a stroke has more ink than the darkest paper: one like the others, and a lighter one.
const APART: (f32, f32) = (1.5, 4.0);
/// With less than this share of a thin line's ink, a segment is blank.
const BLANK: f32 = 0.5;
/// So far from its segment, in cells, a stroke may have been missed.
const ASTRAY: f32 = 0.13;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Sight {
    Stroke,
    Blank,
    Unsure,
}

/// The ink of the strokes and of the paper in one picture, for each direction.
pub(super) struct Clarity<'a> {
    reading: &'a Reading<'a>,
    /// The mass that nine in ten segments of the whole lines reach.
    thin: [f32; 4],
    /// The greatest mass among the game that was taken for paper.
    paper: [f32; 4],
}

/// In how many ways these segments in a row can be whole lines, of `segments` each, and paper.
fn ways_to_be_lines(sights: &[Sight], segments: usize) -> usize {
    let mut ways = vec![1usize];
    for end in 1..=sights.len() {
        let as_paper = if sights[end - 1] == Sight::Stroke { 0 } else { ways[end - 1] };
        let first = end.checked_sub(segments).filter(|&first| !sights[first..end].contains(&Sight::Blank));
        ways.push(as_paper.saturating_add(first.map_or(0, |first| ways[first])));
    }
    ways[sights.len()]
}

impl<'a> Clarity<'a> {
    pub fn of(reading: &'a Reading<'a>) -> Self {
        let whole = || reading.runs.iter().copied().filter(|run| run.is_whole(reading.length));
        let thin_among = |runs: &mut dyn Iterator<Item = Run>| {
            let mut masses: Vec<f32> = runs.flat_map(Run::segments).map(|segment| reading.mass(segment)).collect();
            masses.sort_by(f32::total_cmp);
            masses.get(masses.len() / 10).copied()
        };
        let thin = Direction::ALL.map(|direction| {
            let own = thin_among(&mut whole().filter(|run| run.direction == direction));
            own.or_else(|| thin_among(&mut whole())).unwrap_or(0.0)
        });
        let game = extent(whole());
        let is_inside = |segment: &Segment| {
            let ends = [segment.from, segment.from + segment.direction.step()];
            game.is_some_and(|game| ends.into_iter().all(|point| game.including(point) == game))
        };
        let darkest = Direction::ALL.map(|direction| {
            let blanks = reading.doubts.segments(direction).filter(is_inside).filter(|&one| !reading.is_inked(one));
            blanks.map(|segment| reading.mass(segment)).fold(0.0, f32::max)
        });
        // Paper looks the same when it is turned by a right angle.
        let paper = Direction::ALL.map(|direction| {
            let alike = Direction::ALL.into_iter().filter(|&other| is_diagonal(other) == is_diagonal(direction));
            alike.map(|other| darkest[other as usize]).fold(0.0, f32::max)
        });
        Self { reading, thin, paper }
    }

    fn sight(&self, segment: Segment) -> Sight {
        let (thin, paper) = (self.thin[segment.direction as usize], self.paper[segment.direction as usize]);
        let (mass, strip) = (self.reading.mass(segment), self.reading.probe.strip(segment));
        let core = core(segment.direction);
        if self.reading.is_inked(segment) {
            let stands_out = mass >= (ALIKE * thin).max(APART.0 * paper) || mass >= (LIGHT * thin).max(APART.1 * paper);
            return if stands_out && strip.is_even(core) { Sight::Stroke } else { Sight::Unsure };
        }
        // One gap leaves a thin stroke no mass, though most of it is there.
        let usual = median(core.iter().map(|&part| strip.ink(&[part]).mass).collect());
        if mass.max(usual) < BLANK * thin && !self.is_astray(segment) { Sight::Blank } else { Sight::Unsure }
    }

    /// Whether `segment` was taken for paper, but a stroke passes beside it, as where the lattice is a little off.
    fn is_astray(&self, segment: Segment) -> bool {
        let (strip, thin) = (self.reading.probe.strip(segment), self.thin[segment.direction as usize]);
        let is_stroke = |cells| strip.beside(cells).ink(core(segment.direction)).mass >= ALIKE * thin;
        !self.reading.is_inked(segment) && [-ASTRAY, ASTRAY].into_iter().any(is_stroke)
    }

    /// The runs of strokes that were missed because they pass beside the lattice.
    pub fn runs_astray(&self) -> Vec<Run> {
        let is_missed = |segment: Segment| {
            self.reading.mass(segment) < BLANK * self.thin[segment.direction as usize] && self.is_astray(segment)
        };
        Field::new(self.reading.doubts.size(), |segment| f32::from(is_missed(segment))).all_runs()
    }

    /// In how many ways `run` and the segments that may continue it can be whole lines.
    fn ways(&self, run: Run) -> usize {
        let size = self.reading.doubts.size();
        let is_open = |&index: &i32| self.sight(run.segment(index)) != Sight::Blank;
        let reach = size.x.max(size.y);
        let before = (-reach..0).rev().take_while(is_open).count() as i32;
        let after = (run.length..run.length + reach).take_while(is_open).count() as i32;
        let sights: Vec<Sight> = (-before..run.length + after).map(|index| self.sight(run.segment(index))).collect();
        ways_to_be_lines(&sights, self.reading.length.segments().into())
    }

    /// Whether no way to take the unsure segments makes `run` whole lines.
    pub fn is_surely_broken(&self, run: Run) -> bool {
        self.ways(run) == 0
    }

    /// A run near the game whose unsure segments could make other lines than those that were read.
    pub fn other_lines(&self, is_near: impl Fn(&Run) -> bool) -> Option<Run> {
        let is_open = |segment| f32::from(self.sight(segment) != Sight::Blank);
        let open = Field::new(self.reading.doubts.size(), is_open).all_runs();
        open.into_iter().filter(is_near).find(|&run| self.ways(run) > 1)
    }
}
