//! Records carried by pictures: in a PNG's text chunk, or in an SVG's metadata.

use std::io::{self, Read};

use super::extent::Layout;
use super::reading::Reading;
use super::table::Format;
use super::{MAX_PIXELS, MAX_TEXT_BYTES, Notation, Placement, Record, Refusal, compact, msr};
use crate::finding::{Code, Finding};

/// A way to carry a game in a picture.
struct Envelope {
    png_keyword: &'static str,
    svg_id: &'static str,
    prefix: &'static str,
    inner: Notation,
}

const MSR: Envelope =
    Envelope { png_keyword: "msr", svg_id: "morpion-solitaire-record", prefix: compact::PREFIX, inner: Notation::Json };

/// MSR knows only the cross, so other starts travel as Flammenkamp's notation, packed in the same way.
const CUSTOM_START: Envelope =
    Envelope { png_keyword: "morpion", svg_id: "morpion-game", prefix: "MF1:", inner: Notation::Flammenkamp };

const ENVELOPES: [Envelope; 2] = [MSR, CUSTOM_START];

/// A record in the form that pictures carry.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Embedded {
    /// The keyword of the PNG `tEXt` chunk.
    pub png_keyword: &'static str,
    /// The `id` of the SVG `<metadata>` element.
    pub svg_id: &'static str,
    /// The record: only letters, digits, `:`, `-` and `_`.
    pub text: String,
}

impl Record {
    pub(crate) fn embedded(&self) -> Result<Embedded, Refusal> {
        let envelope = if matches!(self.placement, Placement::Custom { .. }) { CUSTOM_START } else { MSR };
        let text = self.write(envelope.inner, envelope.inner == Notation::Json)?.text;
        let text = compact::pack(envelope.prefix, text.trim_end());
        Ok(Embedded { png_keyword: envelope.png_keyword, svg_id: envelope.svg_id, text })
    }
}

pub(super) static SVG: Format = Format {
    name: "svg",
    extension: None,
    layout: Layout::WholeFile,
    opens: |line| ["<svg", "<?xml", "<!--", "<!DOCTYPE", "<!doctype"].iter().any(|head| line.starts_with(head)),
    confirms: Some(|_| true),
    resembles: |_| false,
    read: read_svg,
    locate: None,
    spell: msr::spell,
    writer: None,
};

/// Its text is what [`png_text`] took from the picture.
pub(super) static PNG: Format =
    Format { name: "png", opens: |_| true, confirms: None, read: read_carried, writer: None, ..SVG };

fn no_record() -> Finding {
    Finding::new(Code::NO_MOVES, "the picture carries no record")
        .with_help("`morpion recover` reads a game from a PNG, GIF or JPEG drawing.")
}

fn read_svg<'a>(reading: &mut Reading<'a>, data: &'a str) -> &'a str {
    let mut carried = data.split("<metadata").skip(1).filter_map(|element| {
        let (attributes, content) = element.split_once('>')?;
        let is_ours =
            attributes.split(['"', '\'']).any(|value| ENVELOPES.iter().any(|envelope| envelope.svg_id == value));
        is_ours.then(|| content.split('<').next().unwrap_or(content).trim())
    });
    match carried.next() {
        Some(text) => {
            let rest = read_carried(reading, text);
            reading.read_margin(rest);
        }
        None => reading.report_gap(|_| no_record()),
    }
    if let Some(second) = carried.next() {
        reading.report(|reading| {
            Finding::new(Code::SYNTAX, "the picture carries more than one record")
                .with_label(reading.label(second, "the second"))
                .with_help("Keep each picture in a file of its own.")
        });
    }
    ""
}

fn read_carried<'a>(reading: &mut Reading<'a>, text: &'a str) -> &'a str {
    let envelope = ENVELOPES.iter().find(|envelope| text.starts_with(envelope.prefix)).unwrap_or(&MSR);
    compact::read_envelope(reading, text, envelope.prefix, envelope.inner)
}

pub(super) const PNG_SIGNATURE: [u8; 8] = *b"\x89PNG\r\n\x1a\n";

/// The record's text in a PNG stream, found without decoding a pixel.
pub(super) fn png_text(mut input: impl Read) -> io::Result<Result<String, Finding>> {
    let damaged = |cause: &dyn std::fmt::Display| Finding::new(Code::SYNTAX, format!("the PNG is damaged: {cause}"));
    let mut decoder = png::StreamingDecoder::new();
    decoder.set_ignore_iccp_chunk(true);
    let (mut buffer, mut outside_pixels) = (vec![0; 1 << 15], 0);
    loop {
        let length = input.read(&mut buffer)?;
        if length == 0 {
            return Ok(Err(damaged(&"it is cut short")));
        }
        let mut rest = &buffer[..length];
        while !rest.is_empty() {
            let (used, event) = match decoder.update(rest, None) {
                Ok(step) => step,
                Err(error) => return Ok(Err(damaged(&error))),
            };
            rest = &rest[used..];
            outside_pixels += if matches!(event, png::Decoded::ImageData) { 0 } else { used };
            let Some(info) = decoder.info() else { continue };
            if u64::from(info.width) * u64::from(info.height) > MAX_PIXELS {
                let message =
                    format!("the picture is {} × {} pixels, past the limit of 64 megapixels", info.width, info.height);
                return Ok(Err(Finding::new(Code::LIMIT, message)));
            }
            if outside_pixels > MAX_TEXT_BYTES {
                return Ok(Err(super::reading::too_much_text()));
            }
            let newest = info.uncompressed_latin1_text.last();
            if let Some(chunk) =
                newest.filter(|chunk| ENVELOPES.iter().any(|envelope| envelope.png_keyword == chunk.keyword))
            {
                return Ok(Ok(chunk.text.clone()));
            }
            if matches!(event, png::Decoded::ChunkComplete(png::chunk::IEND)) {
                return Ok(Err(no_record()));
            }
        }
    }
}
