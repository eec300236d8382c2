//! Decoding a picture into pixels that can be sampled.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage};

use crate::finding::{Code, Finding};
use crate::notation::MAX_PIXELS;

/// The frames of an animation may hold so many pixels together.
const MAX_ANIMATED_PIXELS: u64 = 16 * MAX_PIXELS;

/// Red, green and blue multiplied by opacity, then opacity: so transparency is one more colour.
pub(super) type Colour = [f32; 4];

pub(super) fn distance(a: Colour, b: Colour) -> f32 {
    (0..4).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>().sqrt()
}

fn damaged(error: impl ToString) -> Box<Finding> {
    Box::new(Finding::new(Code::UNREADABLE_PICTURE, format!("could not decode this picture: {}", error.to_string())))
}

fn check_size(width: u32, height: u32) -> Result<(), Box<Finding>> {
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged("it has no pixels")),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(Box::new(
            Finding::new(Code::LIMIT, format!("the picture has {width} × {height} pixels, more than 64 megapixels"))
                .with_help("Scale it down, or crop it."),
        )),
    }
}

/// The picture, or the last frame of an animation. Its size is checked before any pixel is decoded.
pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage, Box<Finding>> {
    let format = image::guess_format(bytes).map_err(damaged)?;
    if format == ImageFormat::Gif {
        return last_frame(bytes);
    }
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    Ok(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8())
}

/// Paints each frame's own rectangle. `image` would copy the whole canvas for every frame.
fn last_frame(bytes: &[u8]) -> Result<RgbaImage, Box<Finding>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(bytes).map_err(damaged)?;
    let (width, height) = (decoder.width().into(), decoder.height().into());
    check_size(width, height)?;
    let (mut canvas, mut painted) = (RgbaImage::new(width, height), 0);
    let mut undo: Option<(RgbaImage, u32, u32)> = None;
    while let Some(frame) = decoder.next_frame_info().map_err(damaged)? {
        let [left, top, width, height] = [frame.left, frame.top, frame.width, frame.height].map(u32::from);
        painted += u64::from(width) * u64::from(height);
        if painted > MAX_ANIMATED_PIXELS {
            let finding = Finding::new(Code::LIMIT, "the animation has more than 1,024 megapixels in all its frames");
            return Err(Box::new(finding.with_help("Save its last frame alone.")));
        }
        if let Some((patch, left, top)) = undo.take() {
            image::imageops::replace(&mut canvas, &patch, left.into(), top.into());
        }
        undo = match frame.dispose {
            gif::DisposalMethod::Background => Some((RgbaImage::new(width, height), left, top)),
            gif::DisposalMethod::Previous => {
                Some((image::imageops::crop_imm(&canvas, left, top, width, height).to_image(), left, top))
            }
            gif::DisposalMethod::Any | gif::DisposalMethod::Keep => None,
        };
        let mut patch = RgbaImage::new(width, height);
        decoder.read_into_buffer(&mut patch).map_err(damaged)?;
        for (x, y, &pixel) in patch.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0) {
            canvas.put_pixel(left + x, top + y, pixel);
        }
    }
    Ok(canvas)
}

/// A part of a picture, perhaps shrunk. The centres of its pixels are at whole coordinates.
pub(super) struct Raster {
    pub size: [usize; 2],
    pixels: Vec<[u8; 4]>,
    /// The picture's pixel at its top left corner.
    corner: [u32; 2],
    /// How many of the picture's pixels, across, make one of its own.
    pub scale: f32,
}

fn premultiplied(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> [u8; 4] {
    let dim = |value: u8| (u16::from(value) * u16::from(alpha) / 255) as u8;
    [dim(red), dim(green), dim(blue), alpha]
}

/// The corner and the size of what is not blank margin, with some of the margin left on.
fn content(image: &RgbaImage) -> ([u32; 2], [u32; 2]) {
    let (blank, size) = (image.get_pixel(0, 0), [image.width(), image.height()]);
    let (mut min, mut max) = (size, [0, 0]);
    for (y, row) in (0..).zip(image.as_chunks::<4>().0.chunks(size[0] as usize)) {
        let differs = |pixel: &[u8; 4]| *pixel != blank.0;
        if let (Some(first), Some(last)) = (row.iter().position(differs), row.iter().rposition(differs)) {
            (min, max) = ([min[0].min(first as u32), min[1].min(y)], [max[0].max(last as u32), y]);
        }
    }
    let margin = max[0].saturating_sub(min[0]).max(max[1].saturating_sub(min[1])) / 8 + 8;
    let corner = [0, 1].map(|axis| min[axis].min(max[axis]).saturating_sub(margin));
    (corner, [0, 1].map(|axis| (max[axis] + margin).min(size[axis]) - corner[axis]))
}

impl Raster {
    /// What is drawn in `image`, shrunk by the factor that `scale` gives for its longer side.
    pub fn new(image: &RgbaImage, scale: impl FnOnce(u32) -> u32) -> Self {
        let (corner, full) = content(image);
        let scale = scale(full[0].max(full[1])).clamp(1, full[0].min(full[1]).min(1024)) as usize;
        let size = full.map(|side| side as usize / scale);
        let rows = image.as_chunks::<4>().0.chunks(image.width() as usize).skip(corner[1] as usize);
        let (mut pixels, mut sums) = (Vec::with_capacity(size[0] * size[1]), vec![[0u32; 4]; size[0]]);
        for (y, row) in rows.take(size[1] * scale).enumerate() {
            let row = &row[corner[0] as usize..][..size[0] * scale];
            if scale == 1 {
                pixels.extend(row.iter().map(|&pixel| premultiplied(&Rgba(pixel))));
                continue;
            }
            for (sum, block) in sums.iter_mut().zip(row.chunks(scale)) {
                for pixel in block.iter().map(|&pixel| premultiplied(&Rgba(pixel))) {
                    (0..4).for_each(|channel| sum[channel] += u32::from(pixel[channel]));
                }
            }
            if (y + 1) % scale == 0 {
                let area = (scale * scale) as u32;
                pixels.extend(sums.iter_mut().map(|sum| std::mem::take(sum).map(|value| (value / area) as u8)));
            }
        }
        Self { size, pixels, corner, scale: scale as f32 }
    }

    /// The picture's coordinate of a place along `axis`.
    pub fn to_picture(&self, axis: usize, place: f32) -> f32 {
        self.corner[axis] as f32 + (place + 0.5) * self.scale - 0.5
    }

    /// The inverse of [`Raster::to_picture`].
    pub fn place_of(&self, axis: usize, coordinate: f32) -> f32 {
        (coordinate + 0.5 - self.corner[axis] as f32) / self.scale - 0.5
    }

    pub fn row(&self, y: usize) -> &[[u8; 4]] {
        &self.pixels[y * self.size[0]..][..self.size[0]]
    }

    /// The colour at any place, between pixels or off the edge.
    #[inline]
    pub fn sample(&self, [x, y]: [f32; 2]) -> Colour {
        let [width, height] = self.size;
        let (x, y) = (x.max(0.0), y.max(0.0));
        let (left, top) = ((x as usize).min(width - 1), (y as usize).min(height - 1));
        let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
        let (across, down) = ((x - left as f32).min(1.0), (y - top as f32).min(1.0));
        let (a, b) = (self.pixels[top * width + left], self.pixels[top * width + right]);
        let (c, d) = (self.pixels[bottom * width + left], self.pixels[bottom * width + right]);
        let mix = |from: f32, to: f32, part: f32| from + (to - from) * part;
        let channel =
            |i: usize| mix(mix(a[i].into(), b[i].into(), across), mix(c[i].into(), d[i].into(), across), down);
        [channel(0), channel(1), channel(2), channel(3)]
    }
}
