//! Pictures to read, and their scaled and JPEG copies. The benchmark uses these too.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat};
use morpion::Game;
use morpion::render::{Diagram, Style, Theme};

/// Our styles: light and dark, in colour or not, with numbers and without.
pub fn styles() -> Vec<Style> {
    let themes = [Theme::LIGHT, Theme::DARK, Theme::LIGHT.monochrome(), Theme::DARK.monochrome()];
    themes
        .into_iter()
        .flat_map(|theme| [true, false].map(|numbers| Style { numbers, theme, ..Style::default() }))
        .collect()
}

/// Our PNG of `game`, with no record inside.
pub fn drawn(game: &Game, style: &Style) -> Vec<u8> {
    Diagram::of(game).scene(style).unwrap().to_png()
}

pub fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// A PNG of the pixels alone, scaled by these factors across and down.
pub fn scaled(picture: &[u8], factors: [f32; 2]) -> Vec<u8> {
    let image = image::load_from_memory(picture).unwrap();
    let (width, height) = (image.width() as f32 * factors[0], image.height() as f32 * factors[1]);
    png(image.resize_exact(width as u32, height as u32, FilterType::Triangle))
}

pub fn jpeg(picture: &[u8], quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let image = image::load_from_memory(picture).unwrap().into_rgb8();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(&image).unwrap();
    bytes
}
