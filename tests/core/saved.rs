//! Files as people save, mail and type them.

use fastrand::Rng;
use morpion::notation::{Encoding, Reader, Refusal};
use morpion::{Game, Notation, Options, Point};

use crate::common::samples::{TEXT_NOTATIONS, required, text_of, verdicts};
use crate::common::{fixture, laws, record};

/// `text` with every `(x,y)` in it moved.
pub fn translated(text: &str, offset: Point) -> String {
    let move_point = |piece: &str| {
        let (point, rest) = piece.split_once(')')?;
        let moved = morpion::notation::parse_point(point)? + offset;
        Some(format!("{},{}){rest}", moved.x, moved.y))
    };
    text.split('(').map(|piece| move_point(piece).unwrap_or(piece.to_owned())).collect::<Vec<_>>().join("(")
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// Changes the lines that hold data, and leaves comments alone.
fn each_move(text: &str, change: impl Fn(&str) -> String) -> String {
    each_line(text, |line| if line.starts_with('#') { line.to_owned() } else { change(line) })
}

fn wrapped(text: &str, width: usize) -> String {
    if !text.starts_with("MS1:") {
        return text.to_owned();
    }
    let characters: Vec<char> = text.trim().chars().collect();
    characters.chunks(width).map(|chunk| chunk.iter().chain([&'\n']).collect::<String>()).collect()
}

/// A way to save a text, and its name.
type Way<T> = (&'static str, fn(&str) -> T);

const TYPINGS: &[Way<String>] = &[
    ("no final newline", |text| text.trim_end().to_owned()),
    ("blank lines", |text| each_line(text, |line| format!("\n{line}\n \t"))),
    ("indentation", |text| each_line(text, |line| format!(" \t{line}  "))),
    ("tabs", |text| each_move(text, |line| line.replace(' ', "\t"))),
    ("wide spacing", |text| {
        each_move(text, |line| {
            if line.starts_with('(') && !line.contains(' ') && line.len() > 8 {
                line.to_owned()
            } else {
                line.replace(',', " , ").replace('(', "( ").replace(" +", " + ")
            }
        })
    }),
    ("no plus", |text| each_move(text, |line| line.replace(" +", " "))),
    ("+0", |text| text.replace(" 0\n", " +0\n")),
    ("semicolons", |text| {
        each_line(text, |line| if line.contains('(') { line.replace(',', ";") } else { line.to_owned() })
    }),
    ("typographic minus", |text| text.replace('-', "\u{2212}")),
    ("no-break space", |text| text.replace(' ', "\u{a0}")),
    (
        "negative coordinates",
        |text| if text.contains(") ") { translated(text, Point::new(-40, -9)) } else { text.to_owned() },
    ),
    ("wrapped", |text| wrapped(text, 60)),
    ("title and signature", |text| format!("My best game, at last\n\n{text}-- \nRegards,\nAnn\nSent: Jan 2, 2027\n")),
    ("quoted", |text| each_line(text, |line| format!("> {line}"))),
    ("quoted twice", |text| each_line(text, |line| format!(">> > {line}"))),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
];

const ENCODINGS: &[Way<Vec<u8>>] = &[
    ("UTF-8", |text| text.into()),
    ("BOM", |text| format!("\u{feff}{text}").into()),
    ("UTF-16LE", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ("UTF-16BE", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()),
];

#[track_caller]
fn assert_reads_as(bytes: &[u8], notation: Notation, game: &Game, how: &str) {
    let found = verdicts(bytes, required(notation));
    let fingerprints: Vec<_> = found.iter().map(|verdict| verdict.game().map(Game::fingerprint)).collect();
    let faults: Vec<_> = found.iter().flat_map(|verdict| verdict.findings()).collect();
    assert_eq!(fingerprints, [Some(game.fingerprint())], "{notation}, {how}: {faults:#?}");
    laws::hold_for(bytes, required(notation));
}

/// In a file of packs, one word alone on a line is a pack.
fn typed(text: &str, notation: Notation, typing: fn(&str) -> String) -> String {
    let text = typing(text);
    if notation == Notation::Pack { text.replace("\nAnn\n", "\nAnn Other\n") } else { text }
}

#[test]
fn each_notation_saved_in_each_way_gives_the_clean_verdict() {
    let game = record("rosin178").without_remarks();
    for notation in TEXT_NOTATIONS {
        for (how, typing) in TYPINGS {
            for (encoding, encode) in ENCODINGS {
                assert_reads_as(
                    &encode(&typed(&text_of(&game, notation), notation, *typing)),
                    notation,
                    &game,
                    &format!("{how}, {encoding}"),
                );
            }
        }
    }
}

#[test]
fn several_ways_at_once_give_the_clean_verdict() {
    let (game, mut random) = (record("bruneau170").without_remarks(), Rng::with_seed(14));
    for round in 0..200 {
        let notation = TEXT_NOTATIONS[round % TEXT_NOTATIONS.len()];
        let (mut text, mut how) = (text_of(&game, notation), String::new());
        for (name, typing) in TYPINGS[1..].iter().filter(|_| random.u8(..4) == 0) {
            text = typed(&text, notation, *typing).replace("\r\r", "\r");
            how.extend([name, ", "]);
        }
        assert_reads_as(text.as_bytes(), notation, &game, &how);
    }
}

#[test]
fn undecodable_bytes_in_a_comment_leave_the_verdict_and_are_never_written() {
    let bytes = [b"# Hyyr\xf6\n", fixture("five.morpion").as_bytes()].concat();
    let read = |label: &str| {
        let mut reader = Reader::new(&bytes[..]).encoding(Encoding::for_label(label.as_bytes()));
        reader.next().unwrap().unwrap().read().verify(&Options::default()).into_game().unwrap()
    };
    for notation in [Notation::Flammenkamp, Notation::Msr] {
        assert_eq!(read("").write(notation), Err(Refusal::UndecodedText));
    }
    assert_eq!(read("").embedded(), Err(Refusal::UndecodedText));
    assert!(read("").bare_form().write(Notation::Flammenkamp).is_ok());
    assert!(read("latin1").write(Notation::Flammenkamp).unwrap().text.contains("# Hyyrö\n"));
}
