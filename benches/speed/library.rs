//! Each feature through the library, on one thread, beside the reference crate where that does the same job.

use std::time::Duration;

use morpion::lint::{Config, Linter};
use morpion::render::{Diagram, Style};
use morpion::{Board, Game, Notation, Options, Record, Variant};

use crate::common::samples::{TEXT_NOTATIONS, required, text_of};
use crate::common::{endless_game, random_game, record};
use crate::games::record_length;
use crate::harness::{Bench, Section, note, race, time};

pub const SECTIONS: &[Section] = &[
    Section { name: "reference", is_long: false, run: reference },
    Section { name: "library", is_long: false, run: library },
];

fn judge(text: &str, notation: Option<Notation>) -> usize {
    let record = notation.map_or_else(|| Record::parse(text), |notation| Record::parse_as(text, notation));
    record.verify(&Options::default()).game().unwrap().score()
}

fn reference(_: &mut Bench) {
    let game = record("rosin178").without_remarks();
    let theirs = msr::decode(&game.write(Notation::Json).unwrap().text).unwrap();
    let (json, pretty, compact) =
        (serde_json::to_string(&theirs).unwrap(), msr::encode_json(&theirs).unwrap(), msr::encode(&theirs).unwrap());
    let their_verdict = |text: &str| msr::validate(&msr::decode(text).unwrap()).unwrap();

    let replay = || Board::cross(Variant::FIVE_T).replay(std::hint::black_box(game.moves()).iter().copied()).unwrap();
    race("replay the 178", replay, || msr::validate(&theirs).unwrap());
    let text = game.write(Notation::Flammenkamp).unwrap().text;
    let unplaced: String = text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
    for (what, ours, theirs) in [
        ("Flammenkamp to verdict (peer: one-line JSON)", &text, &json),
        ("the same, placing the cross", &unplaced, &json),
        ("one-line JSON to verdict", &json, &json),
        ("indented JSON to verdict", &pretty, &pretty),
        ("MS1 to verdict", &compact, &compact),
    ] {
        race(what, || assert_eq!(judge(ours, None), 178), || their_verdict(theirs));
    }
    race("write JSON", || game.write(Notation::Json), || msr::encode_json(&theirs));
    race("write MS1", || game.write(Notation::Msr), || msr::encode(&theirs));
}

fn library(bench: &mut Bench) {
    let small = random_game(Variant::FIVE_T, &mut bench.random).prefix(20);
    let long = record_length(&mut bench.random).next().unwrap();
    let (large, largest) = (endless_game(10_000), endless_game(100_000));
    let row = |what: &str, games: &[&Game], job: &dyn Fn(&Game) -> Duration| {
        note(what, games.iter().map(|game| format!("{:>11.2?}", job(game))).collect::<String>());
    };
    let (plain, all) = (&[&small, &long][..], &[&small, &long, &large, &largest][..]);
    note("moves", all.iter().map(|game| format!("{:>11}", game.score())).collect::<String>());
    for notation in TEXT_NOTATIONS {
        let games = if notation == Notation::Flammenkamp { all } else { plain };
        row(&format!("read and verify {notation}"), games, &|game| {
            let text = text_of(game, notation);
            time(|| assert_eq!(judge(&text, required(notation)), game.score()))
        });
        if notation.is_writable() {
            row(&format!("write {notation}"), games, &|game| time(|| game.write(notation).unwrap()));
        }
    }
    row("fingerprint", all, &|game| time(|| game.fingerprint()));
    row("compare", all, &|game| time(|| game.compare(game)));
    row("lint", all, &|game| {
        let (text, config) = (text_of(game, Notation::Flammenkamp), Config::default());
        time(|| Linter::new(&config, Options::default()).lint(Record::parse(&text)))
    });
    let scene = |game: &Game| {
        let cell = if game.score() > 1000 { 12 } else { 48 };
        Diagram::of(game).carrying_record().unwrap().scene(&Style { cell, ..Style::default() }).unwrap()
    };
    row("draw PNG (cell 48; 12 for the large games)", all, &|game| time(|| scene(game).to_png()));
    row("draw SVG", all, &|game| time(|| scene(game).to_svg()));
    row("draw GIF", plain, &|game| time(|| scene(game).to_gif(Duration::from_millis(300)).unwrap()));
    row("draw HTML", plain, &|game| time(|| Diagram::of(game).html(&Style::default()).unwrap()));
    row("draw text", all, &|game| time(|| Diagram::of(game).text(true).unwrap().to_string()));
}
