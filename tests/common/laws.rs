//! What must hold of any bytes at all. The property tests and the fuzz targets both check it.

use morpion::lint::{Config, FixError, Linter};
use morpion::notation::{Reader, Refusal};
use morpion::{Game, Notation, Options, Record};

/// Reads, judges, lints and writes back everything in `bytes`. Panics if a law is broken.
pub fn hold_for(bytes: &[u8], notation: Option<Notation>) {
    let config = Config::default();
    let linter = Linter::new(&config, Options::default());
    let (mut joined, mut fixed_file, mut fingerprints, mut is_whole) = (String::new(), String::new(), Vec::new(), true);
    for entry in Reader::new(bytes).notation(notation) {
        let entry = entry.unwrap();
        joined.push_str(entry.source().text());
        is_whole &= entry.is_verbatim();
        let is_alone = entry.is_alone();
        let linted = linter.lint(entry.read());
        assert_eq!(linted.verdict.is_valid(), linted.verdict.game().is_some());
        for finding in &linted.findings {
            let mut report = String::new();
            miette::GraphicalReportHandler::new_themed(miette::GraphicalTheme::none())
                .with_links(false)
                .render_report(&mut report, &finding.diagnostic("file"))
                .unwrap();
            assert!(!report.contains(|character: char| character.is_control() && character != '\n'), "{report:?}");
            assert!(!report.contains("Failed to read"), "{report}");
        }
        if let Some(game) = linted.verdict.game() {
            survives_writing(game);
        }
        fingerprints.push(linted.fingerprint);
        let fixed = linter.fix(&linted, is_alone);
        assert_ne!(fixed.as_ref().err(), Some(&FixError::Unsafe), "{:?}", linted.record.source().text());
        let fixed = fixed.ok().flatten();
        if let Some(fixed) = &fixed {
            assert!(
                linter.fix(fixed, is_alone).unwrap().is_none(),
                "a second fix changed {:?}",
                fixed.record.source().text()
            );
        }
        fixed_file.push_str(fixed.as_ref().unwrap_or(&linted).record.source().text());
    }
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| is_whole && !text.starts_with('\u{feff}')) {
        assert_eq!(joined, text, "the entries are not the whole file");
        let games = Reader::new(fixed_file.as_bytes()).notation(notation);
        let after: Vec<_> = games.map(|entry| linter.lint(entry.unwrap().read()).fingerprint).collect();
        assert_eq!(after, fingerprints, "fixing changed the games of {text:?}");
    }
}

/// Each notation that takes `game` gives it back, with its metadata and notes.
pub fn survives_writing(game: &Game) {
    let fingerprint = game.fingerprint();
    for &notation in Notation::ALL.iter().filter(|notation| notation.is_writable()) {
        let written = match game.write(notation) {
            Ok(written) => written,
            Err(refusal) => {
                assert!(notation != Notation::Flammenkamp || refusal == Refusal::UndecodedText);
                continue;
            }
        };
        let record = if notation == Notation::Pack {
            Record::parse_as(&written.text, notation)
        } else {
            Record::parse(&written.text)
        };
        let back = record
            .verify(&Options::default())
            .into_game()
            .unwrap_or_else(|fault| panic!("{fault} in {:?}", written.text));
        assert_eq!(back.fingerprint(), fingerprint, "{:?}", written.text);
        if notation != Notation::Pack {
            assert_eq!((back.moves(), back.variant(), back.start()), (game.moves(), game.variant(), game.start()));
        }
        if notation == Notation::Flammenkamp {
            assert_eq!(back.remarks().metadata, game.remarks().metadata, "{:?}", written.text);
            // A note that looks like a record is written as a comment.
            let is_kept = |(index, note)| {
                back.remarks().note(index) == Some(note) || back.remarks().comments_after(index).count() > 0
            };
            assert!(game.remarks().notes().all(is_kept), "{:?}", written.text);
            assert_eq!(back.write(notation).unwrap().text, written.text);
        }
    }
}
