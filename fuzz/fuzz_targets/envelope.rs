//! Records inside something else: MS1, SVG and PNG.

#![no_main]

#[path = "../../tests/common/laws.rs"]
mod laws;

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::write::DeflateEncoder;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    laws::hold_for(bytes, None);
    // Mutation alone would hardly ever get past the compression.
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    let packed = URL_SAFE_NO_PAD.encode(encoder.finish().unwrap());
    laws::hold_for(format!("MS1:{packed}").as_bytes(), None);
});
