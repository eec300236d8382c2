//! Bare lines, numbered grids and the repair hint: what they give is legal when written and read again.

#![no_main]

use morpion::recover::{from_text, small_repair};
use morpion::{Game, Notation, Options, Record};

fn reads_back(game: &Game) {
    // Remarks with bytes that did not decode are refused.
    let Ok(written) = game.write(Notation::Flammenkamp) else { return };
    let back = Record::parse(&written.text).verify(&Options::default()).into_game();
    assert_eq!(back.map(|back| back.fingerprint()).ok(), Some(game.fingerprint()), "{:?}", written.text);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (text, options) = (String::from_utf8_lossy(bytes), Options::default());
    from_text(&text, &options).game().into_iter().for_each(reads_back);
    small_repair(&Record::parse(&text), &options).iter().for_each(|mended| reads_back(&mended.game));
});
