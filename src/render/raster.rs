//! From shapes to pixels. Each figure is rasterized once, and stamped wherever it stands.

use foldhash::HashMap;
use image::RgbImage;
use tiny_skia::{FillRule, Mask, Transform};

use super::scene::{Color, Scene, Shape};

/// Shapes are placed to this fraction of a pixel.
const SUBPIXELS: f32 = 4.0;

/// A rectangle of pixels, without its right and bottom edges.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn width(self) -> usize {
        (self.right - self.left).max(0) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top).max(0) as usize
    }

    pub fn joined(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }

    /// What the two have in common, if anything.
    pub fn within(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let common = Self { left, top, right: self.right.min(other.right), bottom: self.bottom.min(other.bottom) };
        (common.left < common.right && common.top < common.bottom).then_some(common)
    }
}

/// The pixels of an area, row by row.
pub(super) struct Canvas {
    pub area: Area,
    pub pixels: Vec<Color>,
}

impl Canvas {
    /// The pixels of row `y` from `left` up to `right`, which must be in the area.
    pub fn row(&mut self, y: i32, left: i32, right: i32) -> &mut [Color] {
        let start = (y - self.area.top) as usize * self.area.width() + (left - self.area.left) as usize;
        &mut self.pixels[start..start + (right - left) as usize]
    }
}

/// How much of each pixel a figure covers: for each row that it touches, the first column and the coverages.
type Stamp = Vec<(i32, i32, Vec<u8>)>;

pub(super) struct Painter<'s> {
    scene: &'s Scene,
    stamps: HashMap<(usize, [u8; 2]), Stamp>,
}

impl Scene {
    pub(super) fn area(&self) -> Area {
        Area { left: 0, top: 0, right: self.width as i32, bottom: self.height as i32 }
    }

    /// The pixels of the picture that `shape` may touch.
    pub(super) fn area_of(&self, shape: &Shape) -> Option<Area> {
        let (bounds, [x, y]) = (self.outlines[shape.figure].bounds(), shape.at);
        let (left, top) = ((x + bounds.left() - 2.0) as i32, (y + bounds.top() - 2.0) as i32);
        Area { left, top, right: (x + bounds.right() + 2.0) as i32, bottom: (y + bounds.bottom() + 2.0) as i32 }
            .within(self.area())
    }

    /// Paints the shapes of the last step over `picture`, in place of the background.
    pub fn paint_over(&self, picture: &mut RgbImage) {
        let area = Area { left: 0, top: 0, right: picture.width() as i32, bottom: picture.height() as i32 };
        let pixels =
            picture.pixels().map(|&image::Rgb([red, green, blue])| Color(u32::from_be_bytes([0, red, green, blue])));
        let mut canvas = Canvas { area, pixels: pixels.collect() };
        Painter::new(self).paint_on(&mut canvas, self.last_step);
        picture.pixels_mut().zip(canvas.pixels).for_each(|(pixel, color)| pixel.0 = color.channels());
    }
}

impl<'s> Painter<'s> {
    pub fn new(scene: &'s Scene) -> Self {
        Self { scene, stamps: HashMap::default() }
    }

    /// An area of the picture at one step.
    pub fn paint(&mut self, area: Area, step: u32) -> Canvas {
        let mut canvas = Canvas { area, pixels: vec![self.scene.background; area.width() * area.height()] };
        self.paint_on(&mut canvas, step);
        canvas
    }

    fn paint_on(&mut self, canvas: &mut Canvas, step: u32) {
        let (scene, area) = (self.scene, canvas.area);
        for shape in
            scene.shapes_at(step).filter(|shape| scene.area_of(shape).and_then(|own| own.within(area)).is_some())
        {
            let place = shape.at.map(|coordinate| (coordinate * SUBPIXELS).round() / SUBPIXELS);
            let [x, y] = place.map(|coordinate| coordinate.floor() as i32);
            let phase = place.map(|coordinate| ((coordinate - coordinate.floor()) * SUBPIXELS) as u8);
            let stamp = self.stamps.entry((shape.figure, phase));
            for (row, column, coverages) in stamp.or_insert_with(|| stamp_of(scene, shape.figure, phase)).iter() {
                let (y, start) = (y + row, x + column);
                let (left, right) = (start.max(area.left), (start + coverages.len() as i32).min(area.right));
                if (area.top..area.bottom).contains(&y) && left < right {
                    for (pixel, &coverage) in
                        canvas.row(y, left, right).iter_mut().zip(&coverages[(left - start) as usize..])
                    {
                        // Seventeen levels look smooth, and leave few enough colours for a palette.
                        *pixel = pixel.mixed(shape.color, (u32::from(coverage) + 8) & !15);
                    }
                }
            }
        }
    }
}

fn stamp_of(scene: &Scene, figure: usize, phase: [u8; 2]) -> Stamp {
    let outline = &scene.outlines[figure];
    // What lies further from its origin than the picture is wide cannot be seen.
    let reach = scene.width.max(scene.height) as f32;
    let bounds = outline.bounds();
    let [left, top] = [bounds.left(), bounds.top()].map(|edge| edge.max(-reach).floor());
    let [right, bottom] = [bounds.right(), bounds.bottom()].map(|edge| edge.min(reach).ceil() + 1.0);
    let Some(mut mask) = Mask::new((right - left) as u32, (bottom - top) as u32) else { return Stamp::new() };
    let [x, y] = phase.map(|phase| f32::from(phase) / SUBPIXELS);
    mask.fill_path(outline, FillRule::Winding, true, Transform::from_translate(x - left, y - top));
    let rows = mask.data().chunks(mask.width() as usize).zip(top as i32..);
    rows.filter_map(|(row, y)| {
        let (first, last) =
            (row.iter().position(|&coverage| coverage > 0)?, row.iter().rposition(|&coverage| coverage > 0)?);
        Some((y, left as i32 + first as i32, row[first..=last].to_vec()))
    })
    .collect()
}
