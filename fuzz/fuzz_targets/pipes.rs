//! Tishchenko's pipes.

#![no_main]

#[path = "../../tests/common/laws.rs"]
mod laws;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| laws::hold_for(bytes, Some(morpion::Notation::Pipes)));
