//! Reading a picture through one lattice: the runs of ink, and how sure they are.

use foldhash::{HashMap, HashSet};

use super::field::{Field, Run};
use super::lattice::Lattice;
use super::probe::{Probe, Segment, core, is_diagonal, median};
use super::threshold::Inked;
use crate::rules::{Direction, Line, LineLength, Point};

/// A line with less than this share of a typical stroke's ink may be what an eraser left.
const FAINT: f32 = 0.18;
/// A segment with less than this share of its line's ink is no part of it.
const GAP: f32 = 0.4;
/// Uneven ink with less than this share of a typical stroke's is a label.
const WEAK: f32 = 0.45;
/// Paper with this share of a stroke's ink is too like it to prove that a stroke is absent.
const CLOSE: f32 = 0.55;
/// In a game with so many runs, they meet one another.
const CONNECTED: usize = 24;
/// Parts of a segment that a stroke covers where no disc is in its way.
const END_TO_END: [f32; 8] = [0.5, 0.15, 0.85, 0.25, 0.75, 0.35, 0.65, 0.42];

pub(super) struct Reading<'a> {
    pub probe: Probe<'a>,
    pub length: LineLength,
    pub runs: Vec<Run>,
    /// Above 0 for the segments that are neither clearly strokes nor clearly paper.
    pub doubts: Field,
    /// The runs with the ink of a stroke that were taken for lettering.
    pub lettering: Vec<Run>,
    /// The mass of ink along every segment, paper included.
    masses: Field,
    inked: Inked,
}

/// The lattice numbered from its first point in the picture, and how many points it has there.
fn framed(mut probe: Probe<'_>) -> (Probe<'_>, Point) {
    let [x, y] = [0, 1].map(|axis| {
        let pitch = probe.lattice.pitch[axis];
        let slack = 0.25 * pitch;
        probe.lattice.origin[axis] = (probe.lattice.origin[axis] + slack).rem_euclid(pitch) - slack;
        ((probe.raster.size[axis] as f32 + slack - probe.lattice.origin[axis]) / pitch) as i32 + 1
    });
    (probe, Point::new(x, y))
}

/// The straight line `a + b·x` that fits the pairs best.
fn regression(pairs: &[(f32, f32)]) -> (f32, f32) {
    let mean = |value: &dyn Fn(&(f32, f32)) -> f32| pairs.iter().map(value).sum::<f32>() / pairs.len().max(1) as f32;
    let (x, y) = (mean(&|pair| pair.0), mean(&|pair| pair.1));
    let spread = mean(&|pair| (pair.0 - x).powi(2));
    let slope = if spread > 1.0 { mean(&|pair| (pair.0 - x) * (pair.1 - y)) / spread } else { 0.0 };
    (y - slope * x, slope)
}

impl<'a> Reading<'a> {
    /// A first reading, from the middle of each segment.
    pub fn glance(probe: Probe<'a>, lengths: &[LineLength]) -> Option<Self> {
        let (probe, size) = framed(probe);
        let masses = Field::new(size, |segment| probe.strip(segment).ink(core(segment.direction)).mass);
        Self::best_of(probe, &masses, lengths)
    }

    fn best_of(probe: Probe<'a>, masses: &Field, lengths: &[LineLength]) -> Option<Self> {
        let readings = lengths.iter().map(|&length| {
            let inked = Inked::new(masses, length);
            Self {
                probe,
                length,
                runs: inked.field.all_runs(),
                doubts: Field::new(masses.size(), |_| 0.0),
                lettering: Vec::new(),
                masses: masses.clone(),
                inked,
            }
        });
        readings.max_by_key(Self::merit)
    }

    /// How much the runs look like a game's.
    pub fn merit(&self) -> i32 {
        let weight = |run: &Run| if run.is_whole(self.length) { 2 } else { -1 - i32::from(run.is_long()) };
        let worth = |run: &Run| run.length * weight(run);
        // Many runs in one direction and hardly any in the others are ruled paper.
        let count = |direction| self.long_runs().filter(|run| run.direction == direction).count();
        let (most, all) = (Direction::ALL.map(count).into_iter().max().unwrap_or(0), self.long_runs().count());
        if most >= 7 && most > 4 * (all - most) {
            return 0;
        }
        // Counted in pixels, a lattice that is too fine explains as much ink, so the coarser gets a little more.
        let side = (self.probe.lattice.pitch[0] * self.probe.lattice.pitch[1]).sqrt();
        (self.runs.iter().map(worth).sum::<i32>() as f32 * side.powf(1.25)) as i32
    }

    /// The lines that the whole runs are made of.
    pub fn lines(&self) -> Vec<Line> {
        self.runs.iter().filter(|run| run.is_whole(self.length)).flat_map(|run| run.lines(self.length)).collect()
    }

    /// The ink along `segment`, whether it was taken for a stroke or not.
    pub fn mass(&self, segment: Segment) -> f32 {
        self.masses.get(segment)
    }

    pub fn is_inked(&self, segment: Segment) -> bool {
        self.inked.field.get(segment) > 0.0
    }

    fn long_runs(&self) -> impl Iterator<Item = Run> {
        self.runs.iter().copied().filter(|run| run.is_long())
    }

    /// The lattice that runs through the middle of the level and upright strokes.
    fn centred(&self) -> Lattice {
        let mut lattice = self.probe.lattice;
        for (axis, direction) in [Direction::Vertical, Direction::Horizontal].into_iter().enumerate() {
            let segments = self.long_runs().filter(|run| run.direction == direction).flat_map(Run::segments);
            let offset = |segment: Segment| {
                ([segment.from.x, segment.from.y][axis] as f32, self.probe.strip(segment).ink(core(direction)).offset)
            };
            let (shift, stretch) = regression(&segments.map(offset).collect::<Vec<_>>());
            lattice.origin[axis] += shift;
            lattice.pitch[axis] += stretch.clamp(-0.02 * lattice.pitch[axis], 0.02 * lattice.pitch[axis]);
        }
        lattice
    }

    /// The parts of a segment at which this picture's strokes show, and no disc, label or gap hides them.
    fn visible_parts(&self, diagonal: bool) -> Vec<f32> {
        let segments = self.long_runs().filter(|run| is_diagonal(run.direction) == diagonal).flat_map(Run::segments);
        let strips: Vec<_> =
            segments.map(|segment| (self.probe.strip(segment), self.inked.field.get(segment))).collect();
        let shows = |part: f32| {
            let hidden =
                strips.iter().filter(|(strip, mass)| !(0.7..1.8).contains(&(strip.ink(&[part]).mass / mass))).count();
            hidden * 5 <= strips.len() && hidden < 3.max(strips.len() / 50)
        };
        let mut parts = core(if diagonal { Direction::Rising } else { Direction::Horizontal }).to_vec();
        let (nearest, steps) = if diagonal { (0.16, 0..8u8) } else { (0.06, 0..9) };
        for side in [-1.0, 1.0] {
            let outwards = steps.clone().map(|step| 0.5 + side * (nearest + 0.02 * f32::from(step)));
            let mut showing: Vec<f32> = outwards.take_while(|&part| shows(part)).collect();
            // The last is on the rim of whatever hides the next.
            showing.pop();
            parts.extend(showing);
        }
        parts
    }

    /// A closer reading: on a centred lattice, along all that shows of each segment, and without lettering.
    pub fn study(&self, lengths: &[LineLength]) -> Option<Self> {
        let mut probe = self.probe;
        probe.lattice = self.centred();
        let glance = Self::glance(probe, lengths)?;
        let (probe, parts) = (glance.probe, [false, true].map(|diagonal| glance.visible_parts(diagonal)));
        let parts = |segment: Segment| parts[usize::from(is_diagonal(segment.direction))].as_slice();
        let masses = Field::new(glance.doubts.size(), |segment| probe.strip(segment).ink(parts(segment)).mass);
        let mut reading = Self::best_of(probe, &masses, lengths)?;
        for segment in glance.runs.iter().flat_map(|run| run.segments()) {
            // Inked in the middle only: a label, or a stroke with a gap.
            if reading.inked.field.get(segment) == 0.0 && glance.inked.field.get(segment) > 0.5 * glance.inked.typical {
                reading.doubts.set(segment, 1.0);
            }
        }
        reading.drop_lettering(parts);
        reading.open_gaps();
        Some(reading)
    }

    /// Drops the ink that is plainly no stroke. Full-strength ink that touches a line is never dropped.
    fn drop_lettering<'p>(&mut self, parts: impl Fn(Segment) -> &'p [f32]) {
        for segment in std::mem::take(&mut self.inked.weak) {
            let is_weak = self.inked.field.get(segment) < WEAK * self.inked.typical;
            if is_weak && !self.probe.strip(segment).is_even(parts(segment)) {
                self.inked.field.set(segment, 0.0);
            }
        }
        self.runs = self.inked.field.all_runs();
        let strip = |segment| self.probe.strip(segment);
        let is_mostly = |run: Run, test: &dyn Fn(Segment) -> bool| {
            2 * run.segments().filter(|&one| test(one)).count() >= run.length as usize
        };
        let is_stroke = |segment| strip(segment).is_even(parts(segment)) && strip(segment).stands_clear(parts(segment));
        let mut lines: Vec<Run> = self.long_runs().filter(|&run| is_mostly(run, &is_stroke)).collect();
        if lines.len() >= CONNECTED {
            let mut sharing = HashMap::<Point, usize>::default();
            self.long_runs().flat_map(Run::points).for_each(|point| *sharing.entry(point).or_default() += 1);
            lines.retain(|run| run.points().any(|point| sharing[&point] > 1));
        }
        let game: HashSet<Point> = lines.into_iter().flat_map(Run::points).collect();
        let is_elsewhere = |place| !game.contains(&self.probe.lattice.point_nearest(place));
        for &run in self.runs.iter().filter(|run| !run.points().any(|point| game.contains(&point))) {
            let is_lettering = |segment| {
                let strip = strip(segment);
                !is_stroke(segment) || !strip.is_even(&END_TO_END) || strip.is_crowded(parts(segment), is_elsewhere)
            };
            if is_mostly(run, &is_lettering) {
                let is_strong = is_mostly(run, &|segment| self.masses.get(segment) >= WEAK * self.inked.typical);
                self.lettering.extend((is_strong || is_mostly(run, &is_stroke)).then_some(run));
                run.segments().for_each(|segment| self.inked.field.set(segment, 0.0));
                run.segments().filter(|_| run.is_long()).for_each(|segment| self.doubts.set(segment, 1.0));
            }
        }
        self.runs = self.inked.field.all_runs();
        // A segment without which its run would be whole may be a label.
        let segments = i32::from(self.length.segments());
        for run in self.runs.iter().filter(|run| run.length % segments == 1) {
            let spare = run.segments().step_by(segments as usize);
            spare
                .filter(|&segment| !strip(segment).is_even(parts(segment)))
                .for_each(|segment| self.doubts.set(segment, 1.0));
        }
    }

    /// Takes what is much weaker than the rest of its line for a gap, and doubts all faint ink.
    fn open_gaps(&mut self) {
        let (lines, field) = (self.lines(), &mut self.inked.field);
        let segments = i32::from(self.length.segments());
        for line in lines {
            let line = Run { first: line.first, direction: line.direction, length: segments };
            let usual = median(line.segments().map(|segment| field.get(segment)).collect());
            for segment in line.segments() {
                if field.get(segment) < GAP * usual {
                    self.doubts.set(segment, (field.get(segment) - FAINT * usual).max(0.0));
                    field.set(segment, 0.0);
                }
            }
        }
        self.runs = field.all_runs();
        for segment in self.runs.iter().flat_map(|run| run.segments()) {
            if field.get(segment) < FAINT * self.inked.typical {
                self.doubts.set(segment, 1.0);
            }
        }
    }

    /// Whether `run` has a doubtful segment in it or at either end, or the paper beyond an end looks much like it.
    pub fn is_doubtful(&self, run: Run) -> bool {
        let weakest = self.weakest(run.segments());
        [-1, run.length].into_iter().any(|index| self.masses.get(run.segment(index)) > CLOSE * weakest)
            || (-1..=run.length).any(|index| self.doubts.get(run.segment(index)) > 0.0)
    }

    fn weakest(&self, segments: impl Iterator<Item = Segment>) -> f32 {
        segments.map(|segment| self.masses.get(segment)).fold(f32::INFINITY, f32::min)
    }

    /// The runs that were taken for paper, but have nearly the ink of the weakest strokes in their direction.
    pub fn near_misses(&self) -> Vec<Run> {
        let weakest = Direction::ALL.map(|direction| {
            self.weakest(self.runs.iter().filter(|run| run.direction == direction).flat_map(|run| run.segments()))
        });
        let is_close = |segment: Segment| {
            self.inked.field.get(segment) == 0.0
                && self.masses.get(segment) > CLOSE * weakest[segment.direction as usize]
        };
        Field::new(self.masses.size(), |segment| f32::from(is_close(segment))).all_runs()
    }
}
