//! A scene as PNG.

use png::{ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::Scene;
use super::palette::Indexer;
use super::raster::{Area, Painter};

const BANDS: u32 = 12;

impl Scene {
    /// The last step as a PNG file, which carries the scene's record if it has one.
    pub fn to_png(&self) -> Vec<u8> {
        let (mut painter, mut indexer) = (Painter::new(self), Indexer::default());
        // A band stays in the cache, where the whole picture would cost more to allocate than to paint.
        let band = self.height.div_ceil(BANDS) as i32;
        for top in (0..self.height as i32).step_by(band as usize) {
            let area = Area { top, bottom: (top + band).min(self.height as i32), ..self.area() };
            indexer.push(&painter.paint(area, self.last_step).pixels);
        }
        let picture = indexer.finish(256);
        let mut file = Vec::new();
        let encode = || -> Result<(), EncodingError> {
            let mut encoder = Encoder::new(&mut file, self.width, self.height);
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(picture.palette);
            // Differences between indices mean nothing, and repeated shapes match best as they are.
            encoder.set_filter(Filter::NoFilter);
            encoder.set_deflate_compression(DeflateCompression::Level(3));
            if let Some(record) = &self.record {
                encoder.add_text_chunk(record.png_keyword.to_owned(), record.text.clone())?;
            }
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&picture.indices)?;
            writer.finish()
        };
        encode().expect("the picture has its stated size, the record is ASCII, and memory takes any write");
        file
    }
}
