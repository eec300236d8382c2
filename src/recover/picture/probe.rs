//! Measuring the ink along the segments of a lattice.

use super::lattice::Lattice;
use super::raster::{Colour, Raster, distance};
use crate::rules::{Direction, Point};

/// Places in a cell that no line and no disc reaches, and that paper ruled through the cells' centres misses too.
const CLEAR_PLACES: [[f32; 2]; 4] = [[0.42, 0.18], [0.82, 0.42], [0.58, 0.82], [0.18, 0.58]];
/// How far from a segment its stroke is looked for, in cells.
const BAND: f32 = 0.085;
/// A difference of colour that is no ink.
const INVISIBLE: f32 = 5.0;

/// The step from a point of the lattice to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Segment {
    pub from: Point,
    pub direction: Direction,
}

pub(super) fn is_diagonal(direction: Direction) -> bool {
    matches!(direction, Direction::Rising | Direction::Falling)
}

/// The parts of a segment, from 0 to 1, that the largest discs leave free, and that the crossing diagonal misses.
pub(super) fn core(direction: Direction) -> &'static [f32] {
    if is_diagonal(direction) { &[0.36, 0.64, 0.39, 0.61] } else { &[0.5, 0.46, 0.54] }
}

/// The ink that runs along a segment.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Ink {
    /// Its width in pixels times its contrast. Blurring and scaling spread this, but keep it.
    pub mass: f32,
    /// Its greatest contrast.
    pub peak: f32,
    /// How far its middle is from the segment, in pixels: rightwards of an upright one, and below a level one.
    pub offset: f32,
}

pub(super) fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}

/// A picture, looked at through a lattice.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub raster: &'a Raster,
    pub lattice: Lattice,
    /// The colour between the strokes of the game.
    paper: Colour,
}

/// One segment, ready to be sampled.
pub(super) struct Strip<'a> {
    raster: &'a Raster,
    start: [f32; 2],
    along: [f32; 2],
    /// One pixel across.
    across: [f32; 2],
    cell_size: f32,
    /// A slanting stroke is a staircase of pixels, which strays from the straight line.
    is_slanting: bool,
    backgrounds: [Colour; 3],
}

impl<'a> Probe<'a> {
    pub fn new(raster: &'a Raster, lattice: Lattice, landmarks: &[[f32; 2]]) -> Self {
        let places = landmarks.iter().zip(CLEAR_PLACES.iter().cycle());
        let colours: Vec<Colour> =
            places.map(|(&mark, &clear)| raster.sample(lattice.place(lattice.cell_of(mark), clear))).collect();
        let paper = [0, 1, 2, 3].map(|channel| median(colours.iter().map(|colour| colour[channel]).collect()));
        Self { raster, lattice, paper }
    }

    /// The colour behind the cell whose top left is `corner`, which follows shading and passes over labels.
    pub fn background(&self, corner: Point) -> Colour {
        let mut best = (f32::INFINITY, self.paper);
        for clear in CLEAR_PLACES {
            let colour = self.raster.sample(self.lattice.place(corner, clear));
            let difference = distance(colour, self.paper);
            if difference < INVISIBLE {
                return colour;
            } else if difference < best.0 {
                best = (difference, colour);
            }
        }
        best.1
    }

    pub fn strip(&self, Segment { from, direction }: Segment) -> Strip<'a> {
        let step = direction.step();
        let along = [step.x as f32 * self.lattice.pitch[0], step.y as f32 * self.lattice.pitch[1]];
        let length = along[0].hypot(along[1]);
        let side = if direction == Direction::Vertical { -length } else { length };
        let own = self.background(from + Point::new(0, step.y.min(0)));
        let other = if is_diagonal(direction) { own } else { self.background(from - Point::new(step.y, step.x)) };
        Strip {
            raster: self.raster,
            start: self.lattice.place(from, [0.0; 2]),
            along,
            across: [-along[1] / side, along[0] / side],
            cell_size: self.lattice.cell_size(),
            is_slanting: is_diagonal(direction),
            backgrounds: [own, other, self.paper],
        }
    }

    /// A quick sign of the right lattice: in the cells of the landmarks, the ink on the segments, less the ink between
    /// them, which is where a lattice that is too coarse or half a cell off has its lines.
    pub fn promise(&self, landmarks: &[[f32; 2]]) -> f32 {
        let of_cell = |&mark: &[f32; 2]| {
            let corner = self.lattice.cell_of(mark);
            let peaks = Direction::ALL.map(|direction| {
                let from = corner + Point::new(0, i32::from(direction == Direction::Rising));
                self.strip(Segment { from, direction }).ink(core(direction)).peak
            });
            let background = self.background(corner);
            let contrast = |offset| distance(self.raster.sample(self.lattice.place(corner, offset)), background);
            let stray = |across: f32| {
                let [upper, lower] = [0.2, 0.8].map(|down| contrast([across, down]));
                let [left, right] = [0.2, 0.8].map(|down| contrast([down, across]));
                upper + lower + left + right
            };
            peaks.iter().sum::<f32>() - [0.48, 0.5, 0.52].map(stray).into_iter().fold(0.0, f32::max)
        };
        landmarks.iter().map(of_cell).sum()
    }

    /// The mean contrast of what is drawn around `point`.
    pub fn mark(&self, point: Point) -> f32 {
        let background = self.background(point);
        let offsets = (-8i8..=8).flat_map(|x| (-8i8..=8).map(move |y| [x, y].map(|step| f32::from(step) * 0.045)));
        let contrast = |offset| distance(self.raster.sample(self.lattice.place(point, offset)), background);
        offsets.map(contrast).sum::<f32>() / 289.0
    }

    /// The mean contrast between the lines that could meet at `point`, if it is alike on all sides, as a disc's is.
    pub fn disc(&self, point: Point) -> f32 {
        let background = self.background(point);
        let side = |[x, y]: [f32; 2]| {
            let offsets =
                (2u8..16).map(|step| 0.025 * f32::from(step)).flat_map(|far| [[far, 0.4 * far], [0.4 * far, far]]);
            let places = offsets.map(|offset| self.lattice.place(point, [x * offset[0], y * offset[1]]));
            places.map(|place| distance(self.raster.sample(place), background)).sum::<f32>() / 28.0
        };
        let sides = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(side);
        let least = sides.into_iter().fold(f32::INFINITY, f32::min);
        if sides.iter().all(|&side| side < 1.5 * least) { least } else { 0.0 }
    }
}

impl Strip<'_> {
    #[inline]
    fn place(&self, part: f32, aside: f32) -> [f32; 2] {
        let along = |axis: usize| self.start[axis] + part * self.along[axis] + aside * self.across[axis];
        [along(0), along(1)]
    }

    /// The contrast at `part` of the way along, and `aside` pixels across. Ink differs from the background on both
    /// sides, which the edge of a shaded area does not.
    #[inline]
    fn contrast(&self, part: f32, aside: f32) -> f32 {
        let colour = self.raster.sample(self.place(part, aside));
        let [a, b, c] = self.backgrounds;
        distance(colour, a).min(distance(colour, b)).min(distance(colour, c))
    }

    /// The ink that is there at every one of `parts`, in a straight line. Lettering has little.
    pub fn ink(&self, parts: &[f32]) -> Ink {
        let reach = (BAND * self.cell_size).round().max(1.0) as i32;
        let mut ink = Ink::default();
        for aside in (-reach..=reach).map(|aside| aside as f32) {
            let least = parts.iter().try_fold(f32::INFINITY, |least, &part| {
                let contrast = match self.is_slanting {
                    true => self.contrast(part, aside - 0.35).max(self.contrast(part, aside + 0.35)),
                    false => self.contrast(part, aside),
                };
                Some(least.min(contrast)).filter(|&least| least > INVISIBLE)
            });
            let least = least.unwrap_or(0.0);
            ink = Ink { mass: ink.mass + least, peak: ink.peak.max(least), offset: ink.offset + least * aside };
        }
        Ink { offset: ink.offset / ink.mass.max(1.0), ..ink }
    }

    /// The strip that runs beside this one, `cells` of a cell away.
    pub fn beside(&self, cells: f32) -> Self {
        Self { start: self.place(0.0, cells * self.cell_size), ..*self }
    }

    /// Whether the ink is much the same at all `parts`, as a stroke's is.
    pub fn is_even(&self, parts: &[f32]) -> bool {
        let total: f32 = parts.iter().map(|&part| self.ink(&[part]).mass).sum();
        self.ink(parts).mass * parts.len() as f32 >= 0.6 * total
    }

    /// Whether there is paper on both sides of it, where a game leaves room.
    pub fn stands_clear(&self, parts: &[f32]) -> bool {
        let (part, peak) = (if self.is_slanting { 0.36 } else { 0.5 }, self.ink(parts).peak);
        [-0.18, 0.18].into_iter().all(|aside| self.contrast(part, aside * self.cell_size) < 0.5 * peak)
    }

    /// Whether ink as strong as its own lies all about it, as in a caption, at places that count.
    pub fn is_crowded(&self, parts: &[f32], counts: impl Fn([f32; 2]) -> bool) -> bool {
        let strong = 0.6 * self.ink(parts).peak;
        let asides = (3u8..=12).flat_map(|step| [-0.07, 0.07].map(|unit| unit * f32::from(step) * self.cell_size));
        let places = asides.flat_map(|aside| (-10i8..30).map(move |step| (f32::from(step) * 0.05, aside)));
        places.filter(|&(part, aside)| self.contrast(part, aside) > strong && counts(self.place(part, aside))).count()
            > 24
    }
}
