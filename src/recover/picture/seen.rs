//! What was seen in a picture.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, Rgba};

use super::probe::Probe;
use super::raster::decode;
use crate::recover::Stroke;
use crate::render::{Color, Scene};
use crate::rules::Point;

const LATTICE: Color = Color(0x555555);
const LINE: Color = Color(0x009E60);
const FAULT: Color = Color(0xE0001B);
const DOUBT: Color = Color(0xFF9900);
const START: Color = Color(0x0050FF);

/// The lattice that was found in a picture, and the strokes on it. Pixels count from 0 at the top left.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Seen {
    /// The pixel of the lattice's point (0,0).
    pub origin: [f32; 2],
    /// The width and the height of a cell, in pixels.
    pub cell: [f32; 2],
    /// How many points the lattice has across the picture, and down it.
    pub size: Point,
    /// The whole lines.
    pub lines: Vec<Stroke>,
    /// The runs that are not whole lines, or else the lines that can never be played.
    pub faulty: Vec<Stroke>,
    /// What was neither clearly a stroke nor clearly paper.
    pub doubtful: Vec<Stroke>,
    /// The points of the cross, if it could be placed.
    pub start: Vec<Point>,
}

impl Seen {
    pub(super) fn of(probe: &Probe<'_>, size: Point) -> Self {
        Self {
            origin: [0, 1].map(|axis| probe.raster.to_picture(axis, probe.lattice.origin[axis])),
            cell: probe.lattice.pitch.map(|pitch| pitch * probe.raster.scale),
            size,
            ..Self::default()
        }
    }

    /// Where a point of the lattice is in the picture.
    pub fn pixel(&self, point: Point) -> [f32; 2] {
        [self.origin[0] + point.x as f32 * self.cell[0], self.origin[1] + point.y as f32 * self.cell[1]]
    }

    /// A PNG of `picture`, the file that was read, faded and with this drawn over it: the lattice as grey dots, lines
    /// in green, faults in red, doubts in orange and the cross in blue. There is none if `picture` does not decode.
    pub fn drawn_over(&self, picture: &[u8]) -> Option<Vec<u8>> {
        let input = decode(picture).ok()?;
        let mut canvas = RgbImage::from_fn(input.width(), input.height(), |x, y| {
            let &Rgba([red, green, blue, alpha]) = input.get_pixel(x, y);
            let on_grey = |value: u8| (u32::from(value) * u32::from(alpha) + 170 * u32::from(255 - alpha)) / 255;
            Rgb([red, green, blue].map(|value| (153 + on_grey(value) * 2 / 5) as u8))
        });
        let mut scene = Scene::new(input.width().into(), input.height().into(), LATTICE).ok()?;
        let (cell, at) = (self.cell[0].min(self.cell[1]), |point| self.pixel(point).map(|place| place + 0.5));
        for point in (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| Point::new(x, y))) {
            scene.disc(at(point), (0.04 * cell).max(0.8), LATTICE);
        }
        for (strokes, width, color) in
            [(&self.lines, 0.05, LINE), (&self.doubtful, 0.1, DOUBT), (&self.faulty, 0.13, FAULT)]
        {
            for stroke in strokes {
                // Stopping short shows where one line ends and the next begins.
                let (from, to) = (at(stroke.from), at(stroke.to));
                let share = 0.18 * cell / (to[0] - from[0]).hypot(to[1] - from[1]).max(cell);
                let inside =
                    |end: [f32; 2], other: [f32; 2]| [0, 1].map(|axis| end[axis] + share * (other[axis] - end[axis]));
                scene.stroke(inside(from, to), inside(to, from), (width * cell).max(1.2), color);
            }
        }
        self.start.iter().for_each(|&point| scene.disc(at(point), 0.14 * cell, START));
        scene.paint_over(&mut canvas);
        let mut png = Cursor::new(Vec::new());
        canvas.write_to(&mut png, ImageFormat::Png).ok()?;
        Some(png.into_inner())
    }
}
