//! Peg solutions and Hexplore transcripts: a legal one is the same when written and read again.

#![no_main]

use morpion::finding::Source;
use morpion::{hexplore, peg};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = Source::new(String::from_utf8_lossy(bytes));
    let verdict = peg::verify(&source, &peg::Options::default());
    let comments = verdict.comments.clone();
    if let Ok(game) = verdict.into_game() {
        let text = peg::write(&game, peg::Notation::Algebraic, &comments);
        let back = peg::verify(&Source::new(text.as_str()), &peg::Options::default()).into_game();
        assert_eq!(back.ok(), Some(game), "{text:?}");
    }
    let game = hexplore::verify(&source, None).game;
    assert_eq!(hexplore::verify(&Source::new(game.transcript()), None).game, game);
});
