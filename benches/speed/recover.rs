//! Recovering and repairing games.

#[path = "../../tests/recover/damage.rs"]
mod damage;
#[path = "../../tests/recover/drawings.rs"]
mod drawings;

use std::time::{Duration, Instant};

use damage::{Fate, SLIPS, Slip, damaged, fate};
use drawings::{drawn, jpeg, scaled, styles};
use morpion::recover::{Hints, from_picture, from_text, repair};
use morpion::{Game, Notation, Options};

use crate::common::{fixture, records};
use crate::harness::{Bench, Section, note, report, time};

pub const SECTIONS: &[Section] = &[
    Section { name: "recover", is_long: false, run: recover },
    Section { name: "repair", is_long: false, run: repairs },
];

fn timed<T>(times: &mut Vec<Duration>, job: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = job();
    times.push(began.elapsed());
    result
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    format!("median {:.1?}, slowest {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

fn read_all(what: &str, pictures: impl Iterator<Item = (Game, Vec<u8>)>) {
    let (mut right, mut times) = (0, Vec::new());
    for (game, picture) in pictures {
        let recovery = timed(&mut times, || from_picture(&picture, &Options::default(), &Hints::default()));
        let fingerprint = recovery.game().map(Game::fingerprint);
        assert!(fingerprint.is_none_or(|fingerprint| fingerprint == game.fingerprint()), "a wrong game");
        right += usize::from(fingerprint.is_some());
    }
    note(what, format_args!("{right} of {} read; {}", times.len(), spread(times.clone())));
}

fn read_with_copies(author: &str, pictures: &[(Game, Vec<u8>)], bench: &mut Bench) {
    read_all(&format!("recover: the records as {author} them"), pictures.iter().cloned());
    // One picture of each record, in all the styles by turns.
    let step = pictures.len() / 15;
    let some = || (0..15).map(|index| &pictures[index * step + index % step]);
    let mut factors = std::iter::repeat_with(|| [0.5 + bench.random.f32(); 2]);
    read_all(
        "  scaled by 0.5 to 1.5",
        some().zip(&mut factors).map(|((game, png), by)| (game.clone(), scaled(png, by))),
    );
    read_all(
        "  as JPEG of quality 50 to 90",
        some().map(|(game, png)| (game.clone(), jpeg(png, bench.random.u8(50..=90)))),
    );
}

fn recover(bench: &mut Bench) {
    for (what, name) in
        [("recover: 82 lines in any order", "lines-82.txt"), ("recover: a numbered grid of 82", "grid-82.txt")]
    {
        let text = fixture(&format!("recover/{name}"));
        report(
            what,
            time(|| assert_eq!(from_text(&text, &Options::default()).game().map(Game::score), Some(82))),
            None,
        );
    }
    let games: Vec<Game> = records().into_iter().map(|(_, game)| game).collect();
    let ours = games.iter().flat_map(|game| styles().into_iter().map(|style| (game.clone(), drawn(game, &style))));
    read_with_copies("our 8 styles draw", &ours.collect::<Vec<_>>(), bench);

    let by_peer = |game: &Game| {
        bench.scratch.write("game.msr", game.write(Notation::Msr).unwrap().text);
        assert!(
            bench.peer(&["convert", "game.msr", "--to", "png", "-o", "peer.png"])?.output().unwrap().status.success()
        );
        // Only the pixels are kept.
        Some((game.clone(), scaled(&bench.scratch.bytes("peer.png"), [1.0; 2])))
    };
    if let Some(pictures) = games.iter().map(by_peer).collect::<Option<Vec<_>>>() {
        read_with_copies("the peer draws", &pictures, bench);
    }
}

fn repairs(bench: &mut Bench) {
    let games = records();
    let singles = SLIPS.map(|slip| (format!("one slip: {slip:?}"), Some(slip), 1, 3000));
    let mixed =
        [("two slips of any kinds".to_owned(), None, 2, 600), ("three slips of any kinds".to_owned(), None, 3, 300)];
    for (what, kind, count, rounds) in singles.into_iter().chain(mixed) {
        let (mut fates, mut times) = (Vec::new(), Vec::new());
        for (_, game) in games.iter().cycle().take(rounds) {
            let slips: Vec<Slip> =
                (0..count).map(|_| kind.unwrap_or(SLIPS[bench.random.usize(..SLIPS.len())])).collect();
            let record = damaged(game, &slips, &mut bench.random);
            fates.push(fate(game, &timed(&mut times, || repair(&record, &Options::default()))));
        }
        let [restored, listed, other, none] = [Fate::Restored, Fate::Listed, Fate::Other, Fate::Unrepaired]
            .map(|kind| 100.0 * fates.iter().filter(|&&fate| fate == kind).count() as f64 / rounds as f64);
        let rates =
            format!("{restored:.1}% restored, {listed:.1}% among ties, {other:.1}% another game, {none:.1}% none");
        note(&format!("repair: {}", what.to_lowercase()), format_args!("{rates}; {}", spread(times)));
    }
}
