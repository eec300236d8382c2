//! A scene as an animated GIF. Each frame holds only the pixels that its step changes.

use std::borrow::Cow;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::palette::Indexer;
use super::raster::{Area, Canvas, Painter};
use super::scene::{Color, Scene, TooLarge};

/// A frame shows a move or two, which need few colours. One more entry is the transparent one.
const COLORS_A_FRAME: usize = 63;
const MOST_FRAMES: u32 = 2000;
const MOST_PIXELS: usize = 1_000_000_000;
/// How long the last step stays, in hundredths of a second.
const FINAL_PAUSE: u16 = 400;

impl Scene {
    /// All steps as a GIF file that loops, with `delay` between them and a pause at the end.
    ///
    /// # Errors
    /// If it is too large or too long.
    pub fn to_gif(&self, delay: Duration) -> Result<Vec<u8>, TooLarge> {
        let (Ok(width), Ok(height), true) =
            (self.width.try_into(), self.height.try_into(), self.last_step < MOST_FRAMES)
        else {
            return Err(TooLarge::Animation);
        };
        let changes = self.changes();
        if changes.iter().flatten().map(|area| area.width() * area.height()).sum::<usize>() > MOST_PIXELS {
            return Err(TooLarge::Animation);
        }
        // Browsers slow anything shorter than two hundredths down to ten.
        let delay = (delay.as_millis() / 10).clamp(2, u16::MAX.into()) as u16;
        let encode = || -> Result<Vec<u8>, EncodingError> {
            let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
            encoder.set_repeat(Repeat::Infinite)?;
            let mut painter = Painter::new(self);
            let mut shown =
                Canvas { area: self.area(), pixels: vec![Color(u32::MAX); usize::from(width) * usize::from(height)] };
            for (step, area) in (0..).zip(changes) {
                let area = area.unwrap_or(Area { left: 0, top: 0, right: 1, bottom: 1 });
                let delay = if step == self.last_step { FINAL_PAUSE.max(delay) } else { delay };
                encoder.write_frame(&Frame { delay, ..frame(&painter.paint(area, step), &mut shown) })?;
            }
            encoder.into_inner()
        };
        Ok(encode().expect("each frame has its stated size, and memory takes any write"))
    }

    /// For each step, the area in which shapes come or go.
    fn changes(&self) -> Vec<Option<Area>> {
        let mut changes = vec![None; self.last_step as usize + 1];
        for shape in &self.shapes {
            let Some(area) = self.area_of(shape) else { continue };
            for step in [shape.steps.start, shape.steps.end] {
                if let Some(change) = changes.get_mut(step as usize) {
                    *change = Some(change.map_or(area, |other| area.joined(other)));
                }
            }
        }
        changes[0] = Some(self.area());
        changes
    }
}

/// The frame that brings `shown` up to date with `fresh`: transparent where they agree.
fn frame(fresh: &Canvas, shown: &mut Canvas) -> Frame<'static> {
    let area = fresh.area;
    let (mut places, mut colors) = (Vec::new(), Vec::new());
    for (row, new_row) in fresh.pixels.chunks(area.width()).enumerate() {
        let old_row = shown.row(area.top + row as i32, area.left, area.right);
        if old_row != new_row {
            for (column, (old, &new)) in
                old_row.iter_mut().zip(new_row).enumerate().filter(|(_, (old, new))| **old != **new)
            {
                *old = new;
                places.push(row * area.width() + column);
                colors.push(new);
            }
        }
    }
    let mut indexer = Indexer::default();
    indexer.push(&colors);
    let mut changed = indexer.finish(COLORS_A_FRAME);
    let transparent = (changed.palette.len() / 3) as u8;
    changed.palette.extend([0; 3]);
    let mut buffer = vec![transparent; fresh.pixels.len()];
    places.into_iter().zip(changed.indices).for_each(|(place, index)| buffer[place] = index);
    Frame {
        dispose: DisposalMethod::Keep,
        transparent: Some(transparent),
        left: area.left as u16,
        top: area.top as u16,
        width: area.width() as u16,
        height: area.height() as u16,
        palette: Some(changed.palette),
        buffer: Cow::Owned(buffer),
        ..Frame::default()
    }
}
