//! Proposing lattices: the periods and the axes of symmetry of a picture's upright and level edges.

use std::f32::consts::TAU;

use super::raster::Raster;
use crate::rules::Point;

/// The least pitch at which strokes can be told apart, in pixels.
pub(super) const LEAST_PITCH: f32 = 6.0;
/// The most cells across a picture.
pub(super) const MOST_CELLS: f32 = 300.0;
/// Pixels are summed over this length along an edge, which favours lines over lettering and noise.
const EDGE_LENGTH: usize = 8;
/// So many pitches are proposed for each axis.
const PITCHES: usize = 6;
/// The most that a cell's sides may differ.
const MOST_ASPECT: f32 = 2.2;

/// Where the points of the grid are in a picture, along x and along y.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Lattice {
    /// The place of the point (0,0).
    pub origin: [f32; 2],
    pub pitch: [f32; 2],
}

impl Lattice {
    /// The place that is `offset` cells from `point`.
    #[inline]
    pub fn place(&self, point: Point, offset: [f32; 2]) -> [f32; 2] {
        [
            self.origin[0] + (point.x as f32 + offset[0]) * self.pitch[0],
            self.origin[1] + (point.y as f32 + offset[1]) * self.pitch[1],
        ]
    }

    /// The point at the top left of the cell that holds `place`.
    pub fn cell_of(&self, place: [f32; 2]) -> Point {
        let [x, y] = [0, 1].map(|axis| ((place[axis] - self.origin[axis]) / self.pitch[axis]).floor() as i32);
        Point::new(x, y)
    }

    pub fn point_nearest(&self, [x, y]: [f32; 2]) -> Point {
        self.cell_of([x + self.pitch[0] / 2.0, y + self.pitch[1] / 2.0])
    }

    /// This lattice with its origin all over one cell.
    pub fn shifted_all_ways(self) -> impl Iterator<Item = Self> {
        let shifts = (0u8..14).map(|step| f32::from(step) / 14.0);
        let offsets = shifts.clone().flat_map(move |x| shifts.clone().map(move |y| [x, y]));
        offsets.map(move |offset| Self { origin: self.place(Point::default(), offset), ..self })
    }

    pub fn cell_size(&self) -> f32 {
        self.pitch[0].min(self.pitch[1])
    }
}

/// How much the edge between each column and the next varies along its length, and likewise for rows.
///
/// Grid paper is the same from side to side, so it hardly counts, whatever its own pitch.
fn profile(raster: &Raster, axis: usize) -> Vec<f32> {
    let (length, breadth) = (raster.size[axis], raster.size[1 - axis]);
    let bands = breadth / EDGE_LENGTH;
    let mut sums = vec![[0i16; 4]; bands * length];
    let add =
        |sum: &mut [i16; 4], pixel: &[u8; 4]| (0..4).for_each(|channel| sum[channel] += i16::from(pixel[channel]));
    for y in 0..raster.size[1] {
        if axis == 1 {
            for (band, pixels) in raster.row(y).chunks_exact(EDGE_LENGTH).enumerate() {
                pixels.iter().for_each(|pixel| add(&mut sums[band * length + y], pixel));
            }
        } else if y / EDGE_LENGTH < bands {
            sums[y / EDGE_LENGTH * length..].iter_mut().zip(raster.row(y)).for_each(|(sum, pixel)| add(sum, pixel));
        }
    }
    let mut moments = vec![(0.0, 0.0); length - 1];
    for band in sums.chunks(length) {
        for ((first, second), pair) in moments.iter_mut().zip(band.windows(2)) {
            let square: f32 = (0..4).map(|channel| f32::from(pair[1][channel] - pair[0][channel]).powi(2)).sum();
            (*first, *second) = (*first + square.sqrt(), *second + square);
        }
    }
    let deviation = |(first, second): (f32, f32)| (second - first * first / bands.max(1) as f32).max(0.0).sqrt();
    moments.into_iter().map(deviation).collect()
}

/// The periods of `profile`, the strongest first. They need not be whole.
fn periods(profile: &[f32]) -> Vec<f32> {
    let length = profile.len();
    let smooth: Vec<f64> = profile.windows(3).map(|three| f64::from(three[0] + 2.0 * three[1] + three[2])).collect();
    let correlation: Vec<f64> =
        (0..smooth.len()).map(|lag| smooth.iter().zip(&smooth[lag..]).map(|(a, b)| a * b).sum()).collect();
    let mut integral = vec![0.0];
    correlation.windows(2).for_each(|pair| integral.push(integral[integral.len() - 1] + pair[0].midpoint(pair[1])));
    let at = |values: &[f64], lag: f64| {
        let value = |index: usize| values.get(index).or(values.last()).copied().unwrap_or(0.0);
        value(lag as usize) * (1.0 - lag.fract()) + value(lag as usize + 1) * lag.fract()
    };
    let mut scores = Vec::new();
    let mut period = f64::from(LEAST_PITCH.max(length as f32 / MOST_CELLS));
    while period * 5.5 < length as f64 {
        let teeth = ((length as f64 / period) as usize).min(20);
        // Each tooth of the comb counts for what it stands above its own surroundings.
        let tooth = |lag: f64| {
            at(&correlation, lag) - (at(&integral, lag + period / 2.0) - at(&integral, lag - period / 2.0)) / period
        };
        scores.push((period as f32, (1..=teeth).map(|tooth_number| tooth(tooth_number as f64 * period)).sum::<f64>()));
        period += 0.25 / teeth as f64;
    }
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut periods: Vec<f32> = Vec::new();
    for (period, _) in scores.into_iter().take_while(|&(_, score)| score > 0.0) {
        if periods.len() < PITCHES && periods.iter().all(|other| (period / other - 1.0).abs() > 0.06) {
            periods.push(period);
        }
    }
    periods
}

/// The places, within one `period`, about which `profile` is most nearly symmetric. Lines and discs are so about
/// their centres, and about the places halfway between.
fn axes_of_symmetry(profile: &[f32], period: f32) -> Vec<f32> {
    const STEPS: usize = 64;
    let harmonics: Vec<(f32, f32)> = (1..=((period / 2.5) as usize).min(12))
        .map(|harmonic| {
            let (sine, cosine) = (TAU * harmonic as f32 / period).sin_cos();
            let turn = |(re, im): (f32, f32), value: &f32| (re * cosine - im * sine + value, re * sine + im * cosine);
            let (re, im) = profile.iter().rev().fold((0.0, 0.0), turn);
            (re * re + im * im, im.atan2(re))
        })
        .collect();
    let symmetry = |step: usize| {
        let angle = TAU * (step % STEPS) as f32 / (2 * STEPS) as f32;
        (1u8..)
            .zip(&harmonics)
            .map(|(k, (power, phase))| power * (2.0 * (phase - f32::from(k) * angle)).cos())
            .sum::<f32>()
    };
    let is_peak = |&step: &usize| symmetry(step) > symmetry(step - 1) && symmetry(step) >= symmetry(step + 1);
    let mut peaks: Vec<usize> = (1..=STEPS).filter(is_peak).collect();
    peaks.sort_by(|&a, &b| symmetry(b).total_cmp(&symmetry(a)));
    // An edge lies half a pixel after its index.
    let places = peaks.into_iter().take(2).map(|step| 0.5 + period * step as f32 / (2 * STEPS) as f32);
    places.flat_map(|place| [place, place + period / 2.0]).collect()
}

/// The lattices that have one pair of pitches.
pub(super) struct Family {
    /// The place of the weaker pitch among the periods of its axis, from 0.
    pub rank: usize,
    /// Its lattices. The first four lie on the best axes of symmetry.
    pub lattices: Vec<Lattice>,
}

/// A family for each plausible pair of pitches. What the user gives is not searched for.
pub(super) fn proposals(raster: &Raster, pitch: Option<[f32; 2]>, origin: Option<[f32; 2]>) -> Vec<Family> {
    let profiles = [0, 1].map(|axis| profile(raster, axis));
    let found = [0, 1].map(|axis| pitch.map_or_else(|| periods(&profiles[axis]), |pitch| vec![pitch[axis]]));
    let [across, down] = [0, 1].map(|axis| {
        let mut pitches = found[axis].clone();
        // Cells are usually square, so one axis can help the other. Discs that nearly touch can halve the period.
        let borrowed = found[1 - axis].first().copied().into_iter().chain(pitches.first().map(|first| 2.0 * first));
        for other in borrowed.filter(|_| pitch.is_none()) {
            if pitches.iter().all(|own| (own / other - 1.0).abs() > 0.004)
                && other * MOST_CELLS > raster.size[axis] as f32
            {
                pitches.push(other);
            }
        }
        let origins =
            |pitch| origin.map_or_else(|| axes_of_symmetry(&profiles[axis], pitch), |origin| vec![origin[axis]]);
        pitches.into_iter().map(|pitch| (pitch, origins(pitch))).collect::<Vec<_>>()
    });
    let mut families = Vec::new();
    for ((rank_across, (width, xs)), (rank_down, (height, ys))) in
        across.iter().enumerate().flat_map(|x| down.iter().enumerate().map(move |y| (x, y)))
    {
        if pitch.is_some() || width.max(*height) <= MOST_ASPECT * width.min(*height) {
            let mut places: Vec<[usize; 2]> = (0..xs.len()).flat_map(|x| (0..ys.len()).map(move |y| [x, y])).collect();
            places.sort_by_key(|&[x, y]| x.max(y));
            let lattices =
                places.into_iter().map(|[x, y]| Lattice { origin: [xs[x], ys[y]], pitch: [*width, *height] });
            // A square cell needs only one axis to speak for it.
            let is_square = (width / height - 1.0).abs() < 0.01;
            let rank = if is_square { rank_across.min(rank_down) } else { rank_across.max(rank_down) };
            families.push(Family { rank, lattices: lattices.collect() });
        }
    }
    families
}

/// A fair sample of the places with slanting edges. Paper, frames and axes have none, so these are mostly the game's.
pub(super) fn landmarks(raster: &Raster) -> Vec<[f32; 2]> {
    const COUNT: u64 = 120;
    let mut edges = Vec::new();
    for y in (0..raster.size[1] - 1).step_by(3) {
        for (x, (upper, lower)) in raster.row(y).windows(2).zip(raster.row(y + 1).windows(2)).enumerate() {
            if upper[0] == lower[1] && upper[1] == lower[0] {
                continue;
            }
            let change = |a: [u8; 4], b: [u8; 4]| (0..4).map(|i| u64::from(a[i].abs_diff(b[i]))).sum::<u64>();
            // Across a level or an upright edge, both diagonals of the square change alike.
            let slant = change(upper[0], lower[1]).abs_diff(change(upper[1], lower[0]));
            if slant > 16 {
                edges.push(([x as f32 + 0.5, y as f32 + 0.5], slant * slant));
            }
        }
    }
    let (total, mut sum) = (edges.iter().map(|edge| edge.1).sum::<u64>(), 0);
    edges.retain(|&(_, weight)| {
        sum += weight;
        sum * COUNT / total > (sum - weight) * COUNT / total
    });
    edges.into_iter().map(|edge| edge.0).collect()
}
