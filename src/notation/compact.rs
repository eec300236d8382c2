//! MSR's compact form: `MS1:` and the URL-safe Base64 of the raw DEFLATE of the JSON.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::extent::Layout;
use super::lines::{Lines, bare, is_blank, is_minus};
use super::reading::{self, Reading};
use super::table::Format;
use super::window::text_of;
use super::writing::{Company, Writer, Written};
use super::{MAX_TEXT_BYTES, Notation, Placement, Record, msr};
use crate::finding::{Code, Finding, Source};

pub(super) const PREFIX: &str = "MS1:";

pub(super) static FORMAT: Format = Format {
    name: "msr",
    extension: Some("msr"),
    layout: Layout::Wrapped,
    opens,
    confirms: Some(|_| true),
    resembles: |line| has_code(line, 24),
    read: |reading, data| read_envelope(reading, data, PREFIX, Notation::Json),
    locate: None,
    spell: msr::spell,
    writer: Some(Writer { write, ..msr::WRITER }),
};

/// Lenient about the last character, which may be followed by a signature's.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

fn is_code(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_'
}

/// Whether the line has a run of `length` characters of Base64 that is no word, rule or hexadecimal number.
fn has_code(line: &str, length: usize) -> bool {
    line.as_bytes().split(|&byte| !is_code(byte)).any(|run| {
        let has_many = |test: fn(&u8) -> bool| run.iter().filter(|byte| test(byte)).count() * 5 >= run.len();
        run.len() >= length && has_many(u8::is_ascii_uppercase) && has_many(u8::is_ascii_lowercase)
    })
}

fn opens(line: &str) -> bool {
    let after_words = line.split_once(PREFIX).is_some_and(|(_, code)| has_code(code, 16));
    line.starts_with(PREFIX) || !line.starts_with('(') && (after_words || has_code(line, 100))
}

/// Whether a bare line could be the rest of a wrapped record.
pub(super) fn continues(line: &str) -> bool {
    !line.is_empty()
        && line
            .trim_end_matches('=')
            .chars()
            .all(|character| is_minus(character) || u8::try_from(character).is_ok_and(is_code))
}

/// Reads `prefix` and the packed text after it, as a record in `inner`.
pub(super) fn read_envelope<'a>(reading: &mut Reading<'a>, data: &'a str, prefix: &str, inner: Notation) -> &'a str {
    let mut lines = Lines::new(data);
    let first = lines.next().map_or("", bare);
    let fail = |reading: &mut Reading<'a>, finding: Finding, place: &str, remark: &str| {
        let help = "It cannot be mended by hand: copy or export it again.";
        reading.report_gap(|reading| finding.with_label(reading.label(place, remark)).with_help(help));
    };
    let damaged = || Finding::new(Code::SYNTAX, "the compact record is damaged");
    let Some((title, head)) = first.split_once(prefix) else {
        fail(reading, damaged(), first, &format!("expected `{prefix}`"));
        return lines.rest;
    };
    reading.read_margin(title);

    // Each piece of the code, with the text that follows its line.
    let mut pieces = vec![(head, lines.rest)];
    while let Some(line) = lines.next().map(bare).filter(|line| continues(line) || line.is_empty()) {
        pieces.push((line, lines.rest));
    }
    let (mut code, mut ends) = (Vec::with_capacity(data.len()), Vec::with_capacity(pieces.len()));
    for &(piece, rest) in &pieces {
        if let Err(stray) = push_code(piece, &mut code) {
            fail(reading, damaged(), stray, "not a character of URL-safe Base64");
            return rest;
        }
        ends.push(code.len());
    }
    let after_all = pieces.last().map_or("", |&(_, rest)| rest);
    let (text, used) = match unpack(&code) {
        Some((text, _)) if text.len() > MAX_TEXT_BYTES => {
            reading.report_gap(|reading| reading::too_much_text().with_label(reading.label(first, "once inflated")));
            return after_all;
        }
        Some(unpacked) => unpacked,
        None => {
            fail(reading, damaged(), first, "it is cut short, or a character is wrong");
            return after_all;
        }
    };
    let last = ends.partition_point(|&end| end < used).min(pieces.len() - 1);
    if ends[last] > used {
        fail(reading, damaged(), pieces[last].0, "more characters follow the end of the record");
    }
    let source = Source::new(text_of(&text));
    adopt(reading, reading::read(source, Some(inner)), first);
    pieces[last].1
}

/// Appends the Base64 of `piece` to `code`, or gives the first character that is none.
fn push_code<'a>(piece: &'a str, code: &mut Vec<u8>) -> Result<(), &'a str> {
    let piece = piece.trim_end_matches('=');
    if piece.bytes().fold(true, |all, byte| all & is_code(byte)) {
        code.extend_from_slice(piece.as_bytes());
        return Ok(());
    }
    for (at, character) in piece.char_indices().filter(|&(_, character)| !is_blank(character)) {
        let byte =
            if is_minus(character) { Some(b'-') } else { u8::try_from(character).ok().filter(|&byte| is_code(byte)) };
        code.push(byte.ok_or(&piece[at..at + character.len_utf8()])?);
    }
    Ok(())
}

/// The inflated bytes, at most one past the limit, and the number of characters that held them.
fn unpack(code: &[u8]) -> Option<(Vec<u8>, usize)> {
    // One character alone holds no whole byte.
    let packed = BASE64.decode(&code[..code.len() - usize::from(code.len() % 4 == 1)]).ok()?;
    let mut decoder = DeflateDecoder::new(packed.as_slice());
    let mut text = Vec::with_capacity(8192);
    decoder.by_ref().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut text).ok()?;
    Some((text, (decoder.total_in() as usize * 4).div_ceil(3)))
}

/// Takes over a record that was packed inside `place`, where all its findings then point.
fn adopt(reading: &mut Reading<'_>, inner: Record, place: &str) {
    for finding in inner.findings {
        reading.report(|reading| Finding { labels: vec![reading.label(place, "inside this record")], ..finding });
    }
    if inner.variant_is_declared {
        reading.declare(inner.variant, place);
    }
    if inner.placement != Placement::Unstated {
        reading.place(inner.placement, place);
    }
    let record = &mut reading.record;
    (record.moves, record.doubt) = (inner.moves, inner.doubt);
    record.variant.length = inner.variant.length;
    record.gaps.extend(inner.gaps);
    // The count has been checked already.
    record.claims = super::Claims { count: None, ..inner.claims };
    record.remarks.append(inner.remarks);
}

/// `prefix` and then `text`, packed.
pub(super) fn pack(prefix: &str, text: &str) -> String {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(4));
    let packed = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish()).expect("memory takes any write");
    let mut out = prefix.to_owned();
    BASE64.encode_string(packed, &mut out);
    out
}

fn write(record: &Record, _: Company, written: &mut Written) {
    msr::write_one_line(record, written);
    written.text = pack(PREFIX, &written.text) + "\n";
}
