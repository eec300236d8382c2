//! Telling strokes from paper by their mass of ink.
//!
//! The level is chosen, for each direction, to leave whole lines. That alone would explain away a stroke that was
//! added in a lighter pen, so whatever stands out from the paper counts as ink, whether it makes a line or not.

use super::field::{Field, Run, extent};
use super::probe::{Segment, is_diagonal, median};
use crate::rules::{Bounds, Direction, LineLength, Point};

/// Below this share of a typical stroke's mass, and below this mass, nothing is ink.
const FLOOR: (f32, f32) = (0.08, 12.0);
/// Paper is what more than this many segments look like.
const FEW: usize = 12;
/// By this factor ink stands out from paper.
const STANDS_OUT: f32 = 1.4;

/// The segments that are taken for ink.
pub(super) struct Inked {
    /// Their masses, and 0 for paper.
    pub field: Field,
    /// Those that are weaker than every line in their direction, but stronger than the paper.
    pub weak: Vec<Segment>,
    /// The mass of a typical stroke.
    pub typical: f32,
}

/// The mass of the strokes: that of the diagonals, which paper lacks, unless there are none.
fn typical(masses: &Field) -> f32 {
    let sustained = |directions: [Direction; 2]| {
        let segments = directions.into_iter().flat_map(|direction| masses.segments(direction));
        let three = |Segment { from, direction }| Run { first: from, direction, length: 3 }.segments();
        let least = segments.map(|segment| three(segment).map(|next| masses.get(next)).fold(f32::INFINITY, f32::min));
        let values: Vec<f32> = least.filter(|&mass| mass > 0.0).collect();
        let strongest = values.iter().copied().fold(0.0, f32::max);
        (median(values.into_iter().filter(|&mass| mass > strongest / 4.0).collect()), strongest)
    };
    let (diagonal, _) = sustained([Direction::Rising, Direction::Falling]);
    let (_, straight) = sustained([Direction::Horizontal, Direction::Vertical]);
    if diagonal > straight / 10.0 { diagonal } else { straight }
}

/// A point's coordinates along a level or upright run, and across it.
fn along_and_across(run: Run, point: Point) -> (i32, i32) {
    if run.direction == Direction::Horizontal { (point.x, point.y) } else { (point.y, point.x) }
}

/// Whether `run` goes from side to side of `game`, as the lines of paper, axes and frames do.
fn spans(run: Run, game: Option<Bounds>) -> bool {
    let along = |point| along_and_across(run, point).0;
    !is_diagonal(run.direction)
        && run.length >= 7
        && game.is_none_or(|game| along(run.first) <= along(game.min) && along(run.last()) >= along(game.max))
}

fn passes_by(run: Run, game: Option<Bounds>) -> bool {
    let across = |point| along_and_across(run, point).1;
    game.is_some_and(|game| !(across(game.min)..=across(game.max)).contains(&across(run.first)))
}

/// How much the runs of one direction look like lines, and not like ruled paper.
fn score(runs: &[Run], length: LineLength, diagonals: Option<Bounds>) -> i32 {
    let mut wide: Vec<Run> = runs.iter().copied().filter(|&run| spans(run, diagonals)).collect();
    wide.sort_by_key(|run| run.length);
    // A game can have several rows of its full width, but they stick out on neither side, and are not most rows.
    let is_paper = |alike: &[Run]| {
        let size = diagonals.map(|game| along_and_across(alike[0], game.max - game.min));
        alike.len() >= 3
            && size.is_none_or(|(along, across)| alike[0].length >= along + 2 || 4 * alike.len() as i32 > 3 * across)
    };
    let is_ruled = wide.chunk_by(|a, b| a.length == b.length).any(is_paper);
    let worth = |&run: &Run| match spans(run, diagonals) {
        true if passes_by(run, diagonals) => 0,
        true if is_ruled => -1,
        _ if run.is_whole(length) => 2 * run.length / i32::from(length.segments()),
        _ => -1,
    };
    runs.iter().map(worth).sum()
}

/// Erases what is no stronger than a line that runs right past the game on its track, however the tracks differ.
/// Gives the masses of those lines.
fn erase_ruling(masses: &mut Field, direction: Direction, diagonals: Option<Bounds>, typical: f32) -> Vec<f32> {
    let axis = Run { first: Point::default(), direction, length: 0 };
    let (points, tracks) = along_and_across(axis, masses.size());
    let game = diagonals.map(|game| (along_and_across(axis, game.min).0, along_and_across(axis, game.max).0));
    let rulings = (0..tracks).map(|across| {
        let first = if direction == Direction::Horizontal { Point::new(0, across) } else { Point::new(across, 0) };
        let track = Run { first, direction, length: points - 1 };
        let values: Vec<f32> = track.segments().map(|segment| masses.get(segment)).collect();
        let sustained = |margin: i32| {
            let (from, to) = game.map_or((i32::MAX, 0), |(min, max)| ((min - margin).max(0), max + margin));
            let width = to.min(track.length).saturating_sub(from).max(8 + margin);
            let past = (0..)
                .zip(values.windows(width as usize))
                .filter(|(at, _)| *at <= from && at + width >= to.min(track.length));
            past.map(|(_, window)| window.iter().copied().fold(f32::INFINITY, f32::min)).fold(0.0, f32::max)
        };
        // A row of the game's own lines can reach a little past the diagonals, or to the edge of a tight picture.
        let ruling = match sustained(1) {
            light if light < 0.3 * typical => light,
            _ if game.is_some_and(|(min, max)| min < 2 && max + 2 > track.length) => 0.0,
            _ => sustained(3),
        };
        let ruled = track.segments().zip(&values).filter(|&(_, &mass)| mass <= STANDS_OUT * ruling);
        ruled.for_each(|(segment, _)| masses.set(segment, 0.0));
        ruling
    });
    rulings.filter(|&ruling| ruling > 0.0).collect()
}

impl Inked {
    pub fn new(masses: &Field, length: LineLength) -> Self {
        let (field, typical) = (Field::new(masses.size(), |_| 0.0), typical(masses));
        let (mut inked, floor) = (Self { field, weak: Vec::new(), typical }, (FLOOR.0 * typical).max(FLOOR.1));
        inked.add(masses, Direction::Rising, floor, length, None);
        inked.add(masses, Direction::Falling, floor, length, None);
        let diagonals = extent(inked.field.all_runs().into_iter().filter(|run| run.is_long() && run.is_whole(length)));
        let mut masses = masses.clone();
        for direction in [Direction::Horizontal, Direction::Vertical] {
            let rulings = erase_ruling(&mut masses, direction, diagonals, typical);
            // One or two are a frame. More are paper, and what is like them is paper too.
            let paper = if rulings.len() < 4 { 0.0 } else { median(rulings) };
            inked.add(&masses, direction, floor.max(paper), length, diagonals);
        }

        let runs = inked.field.all_runs();
        let game = extent(runs.iter().copied().filter(|&run| run.is_long() && !spans(run, diagonals)));
        let frames = runs.into_iter().filter(|&run| run.length > 8 && spans(run, game) && passes_by(run, game));
        frames.flat_map(Run::segments).for_each(|segment| inked.field.set(segment, 0.0));
        inked
    }

    fn add(&mut self, masses: &Field, direction: Direction, floor: f32, length: LineLength, diagonals: Option<Bounds>) {
        let mut strongest: Vec<Segment> =
            masses.segments(direction).filter(|&segment| masses.get(segment) > floor).collect();
        strongest.sort_by(|&a, &b| masses.get(b).total_cmp(&masses.get(a)));
        let count_above = |level: f32| strongest.partition_point(|&segment| masses.get(segment) > level);
        let (mut best, mut level, mut tried) = ((i32::MIN, floor), floor, usize::MAX);
        while tried > 0 {
            if std::mem::replace(&mut tried, count_above(level)) != tried {
                let runs: Vec<Run> = masses.runs(strongest[..tried].iter().copied(), level).collect();
                let score = score(&runs, length, diagonals);
                best = if score > best.0 { (score, level) } else { best };
            }
            level *= 1.1;
        }
        let in_lines = count_above(best.1);
        let paper = strongest.get(in_lines + FEW).map_or(floor, |&segment| masses.get(segment));
        let inked = &strongest[..count_above(STANDS_OUT * paper).max(in_lines)];
        inked.iter().for_each(|&segment| self.field.set(segment, masses.get(segment)));
        self.weak.extend(&inked[in_lines..]);
    }
}
