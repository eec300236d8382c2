//! Recovering a game from a computer-drawn picture. No digit is read.
//!
//! The picture's edges propose lattices. On each, the ink along every segment is measured and parted from the paper,
//! and the lattice whose runs of ink are most like lines is the reading. Only then are the rules applied, so they
//! cannot bend what is seen.

mod clarity;
mod field;
mod judge;
mod lattice;
mod probe;
mod raster;
mod reading;
mod seen;
mod threshold;

use std::cmp::Reverse;

use image::ImageFormat;
use lattice::{LEAST_PITCH, Lattice, MOST_CELLS};
use probe::Probe;
use raster::Raster;
use reading::Reading;
pub use seen::Seen;

use super::Recovery;
use crate::finding::{Code, Finding};
use crate::rules::LineLength;
use crate::verify::Options;

/// A longer picture is shrunk, and so is one whose given cell is larger.
const LONGEST_SIDE: u32 = 2400;
const LARGEST_CELL: f32 = 48.0;
/// So many lattices are glanced at, and so many of those are studied.
const GLANCED: usize = 16;
const STUDIED: usize = 4;
/// For so many pitches every origin is tried, if need be.
const SCANNED: usize = 5;
/// So many lines can be played on the right lattice only.
const MANY_LINES: usize = 20;

/// What the user knows of a picture's lattice. What is left out is searched for.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Hints {
    /// The width and the height of a cell, in pixels.
    pub cell: Option<[f32; 2]>,
    /// The pixel of any one point of the grid.
    pub origin: Option<[f32; 2]>,
}

/// Whether a file that begins with `bytes` is a picture of pixels, though perhaps of a kind that cannot be read.
pub fn is_picture(bytes: &[u8]) -> bool {
    use ImageFormat::{Avif, Gif, Jpeg, Png, Tiff, WebP};
    matches!(image::guess_format(bytes), Ok(Png | Gif | Jpeg | WebP | Tiff | Avif))
}

fn unreadable(reason: &str) -> Finding {
    Finding::new(Code::UNREADABLE_PICTURE, format!("could not read this picture: {reason}"))
        .with_help("This says nothing of whether the game in it is legal.")
        .with_help("If the lattice was missed, give `--cell` and `--origin`. Crop away whatever is not the game.")
}

/// Recovers a game from the strokes of a PNG, GIF or JPEG. A record inside the file is not looked at.
///
/// ```
/// use morpion::Options;
/// use morpion::recover::{Hints, from_picture};
///
/// let picture = std::fs::read("fixtures/recover/plotted-82.png")?;
/// let recovery = from_picture(&picture, &Options::default(), &Hints::default());
/// assert_eq!(recovery.game().map(|game| game.score()), Some(82));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn from_picture(bytes: &[u8], options: &Options, hints: &Hints) -> Recovery {
    let scale = |side: u32| match hints.cell {
        Some([width, height]) => (width.min(height) / LARGEST_CELL) as u32,
        None => side.div_ceil(LONGEST_SIDE),
    };
    match raster::decode(bytes).map(|image| Raster::new(&image, scale)) {
        Ok(raster) => read(&raster, options, hints).signed("a picture; the order of play may not be the author's"),
        Err(finding) => Recovery::failed(*finding),
    }
}

fn read(raster: &Raster, options: &Options, hints: &Hints) -> Recovery {
    let [width, height] = raster.size.map(|side| side as f32);
    let pitch = hints.cell.map(|cell| cell.map(|side| side / raster.scale));
    let fits = |[across, down]: [f32; 2]| {
        across >= LEAST_PITCH && down >= LEAST_PITCH && width <= MOST_CELLS * across && height <= MOST_CELLS * down
    };
    if width.min(height) < 5.0 * LEAST_PITCH || pitch.is_some_and(|pitch| !fits(pitch)) {
        let reason = format!("a cell must have {LEAST_PITCH} pixels or more, and a side {MOST_CELLS} cells or fewer");
        return Recovery::failed(unreadable(if pitch.is_some() { &reason } else { "next to nothing is drawn in it" }));
    }
    let origin = hints.origin.map(|origin| [0, 1].map(|axis| raster.place_of(axis, origin[axis])));
    let landmarks = lattice::landmarks(raster);
    let mut families = lattice::proposals(raster, pitch, origin);
    let probe = |&lattice: &Lattice| Probe::new(raster, lattice, &landmarks);
    let mut promising = Vec::new();
    for family in &families {
        let alike = family.lattices.iter().map(probe).map(|probe| (probe.promise(&landmarks), probe));
        let mut alike: Vec<(f32, Probe<'_>)> = alike.collect();
        alike.sort_by(|a, b| b.0.total_cmp(&a.0));
        // The best of each pitch goes before the second best of any, unless that is far more promising.
        promising.extend(alike.into_iter().zip([1.0, 0.6]).map(|((promise, probe), share)| (promise * share, probe)));
    }
    promising.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut readings = study(promising.into_iter().take(GLANCED).map(|(_, probe)| probe), options);
    let recovery = verdict(&readings, options);
    if recovery.playable().is_some_and(|game| game.score() >= MANY_LINES) {
        return recovery;
    }
    // Few lines, or large discs, give little promise. The strongest periods are then tried on their own merit.
    families.sort_by_key(|family| family.rank);
    let strongest = families.iter().flat_map(|family| family.lattices.iter().take(4)).take(2 * GLANCED);
    let scanned = families.iter().take(SCANNED).filter(|_| origin.is_none()).filter_map(|family| {
        let everywhere = family.lattices.first()?.shifted_all_ways().map(|lattice| probe(&lattice));
        everywhere.map(|probe| (probe.promise(&landmarks), probe)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
    });
    readings.extend(study(strongest.map(probe).chain(scanned), options));
    readings.sort_by_key(|(credit, _)| Reverse(*credit));
    verdict(&readings, options)
}

/// Close readings through the first of `probes`, and through those that look best at a glance, the most credible first.
fn study<'a>(probes: impl Iterator<Item = Probe<'a>>, options: &Options) -> Vec<(i64, Reading<'a>)> {
    let required = options.variant.map(|required| vec![required.variant.length]);
    let lengths = required.unwrap_or(vec![LineLength::Four, LineLength::Five]);
    let mut glances: Vec<Reading<'_>> = probes.filter_map(|probe| Reading::glance(probe, &lengths)).collect();
    glances.get_mut(1..).unwrap_or_default().sort_by_cached_key(|reading| Reverse(judge::credit(reading)));
    let studied = glances.iter().take(STUDIED).filter_map(|glance| glance.study(&lengths));
    let mut readings: Vec<_> = studied.map(|reading| (judge::credit(&reading), reading)).collect();
    readings.sort_by_key(|(credit, _)| Reverse(*credit));
    readings
}

/// The verdict on the most credible reading. A line or two fit several lattices, and then the cross decides.
fn verdict(readings: &[(i64, Reading<'_>)], options: &Options) -> Recovery {
    let is_unread =
        |recovery: &Recovery| recovery.findings.iter().any(|finding| finding.code == Code::UNREADABLE_PICTURE);
    let has_choice = readings.first().is_some_and(|(_, best)| best.runs.len() < 4);
    let rivals = readings.iter().take_while(|(credit, _)| has_choice && 2 * credit >= readings[0].0).count();
    let verdicts = readings.iter().take(rivals.max(1)).map(|(_, reading)| judge::judge(reading, options));
    verdicts.min_by_key(is_unread).unwrap_or_else(|| Recovery::failed(unreadable("no lattice was found")))
}
