//! Reducing a picture to a palette. A diagram has a few inks and their blends, so nothing visible is lost, and the
//! file is less than half the size.

use foldhash::HashMap;

use super::Color;

pub(super) struct Indexed {
    /// Red, green and blue of each entry.
    pub palette: Vec<u8>,
    pub indices: Vec<u8>,
}

/// Takes a picture's pixels, in any number of pieces.
#[derive(Default)]
pub(super) struct Indexer {
    numbers: HashMap<Color, u32>,
    /// Each colour, and how many pixels have it.
    colors: Vec<(Color, f32)>,
    /// The number of a colour, and how many pixels in a row have it.
    runs: Vec<(u32, u32)>,
    pixels: usize,
}

impl Indexer {
    pub fn push(&mut self, pixels: &[Color]) {
        self.pixels += pixels.len();
        for run in pixels.chunk_by(|a, b| a == b) {
            let number = *self.numbers.entry(run[0]).or_insert_with(|| {
                self.colors.push((run[0], 0.0));
                self.colors.len() as u32 - 1
            });
            self.colors[number as usize].1 += run.len() as f32;
            self.runs.push((number, run.len() as u32));
        }
    }

    /// The pixels in at most `most` colours.
    pub fn finish(self, most: usize) -> Indexed {
        let (palette, nearest) = choose(&self.colors, most);
        let mut indices = Vec::with_capacity(self.pixels);
        for (number, length) in self.runs {
            match length {
                1 => indices.push(nearest[number as usize]),
                _ => indices.resize(indices.len() + length as usize, nearest[number as usize]),
            }
        }
        Indexed { palette, indices }
    }
}

/// Takes in turn the colour that is worst served, weighed by its use. Gives the palette and each colour's entry.
fn choose(colors: &[(Color, f32)], most: usize) -> (Vec<u8>, Vec<u8>) {
    if colors.len() <= most {
        return (
            colors.iter().flat_map(|(color, _)| color.channels()).collect(),
            (0..=u8::MAX).take(colors.len()).collect(),
        );
    }
    let channel =
        |index: usize| colors.iter().map(|(color, _)| f32::from(color.channels()[index])).collect::<Vec<f32>>();
    let (reds, greens, blues) = (channel(0), channel(1), channel(2));
    let (mut palette, mut nearest) = (Vec::new(), vec![0; colors.len()]);
    let mut errors: Vec<f32> = colors.iter().map(|(_, uses)| uses * 1e6).collect();
    for entry in (0..=u8::MAX).take(most) {
        // Errors are never negative, so their bits sort as they do, and faster.
        let greatest = errors.iter().map(|error| error.to_bits()).max();
        let worst = errors.iter().position(|error| Some(error.to_bits()) == greatest).unwrap_or_default();
        palette.extend(colors[worst].0.channels());
        for (index, (error, nearest)) in errors.iter_mut().zip(&mut nearest).enumerate() {
            let gap = |channel: &[f32]| (channel[index] - channel[worst]).powi(2);
            let candidate = (gap(&reds) + gap(&greens) + gap(&blues)) * colors[index].1;
            (*error, *nearest) = if candidate < *error { (candidate, entry) } else { (*error, *nearest) };
        }
    }
    (palette, nearest)
}
