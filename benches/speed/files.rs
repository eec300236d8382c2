//! Whole processes: on one game beside the peer application, on large files and on a large folder.

use std::time::Duration;

use morpion::{Game, Notation};

use crate::common::{endless_game, record};
use crate::games::record_length;
use crate::harness::{Bench, Section, note, peak_memory, process, race, report, time_command, time_each};

pub const SECTIONS: &[Section] = &[
    Section { name: "process", is_long: false, run: one_game },
    Section { name: "bulk", is_long: false, run: bulk },
    Section { name: "largest", is_long: false, run: largest_game },
    Section { name: "folder", is_long: false, run: folder },
];

fn text(game: &Game, notation: Notation) -> String {
    game.write_among_others(notation).unwrap().text
}

fn one_game(bench: &mut Bench) {
    bench.scratch.write("178.json", record("rosin178").write(Notation::Json).unwrap().text);
    let jobs: [(&str, &[&str], &[&str]); 8] = [
        ("start only (--version)", &["--version"], &["--version"]),
        ("verify the 178", &["verify", "178.json"], &["replay", "-q", "178.json"]),
        ("convert to MS1", &["convert", "178.json", "--to", "msr"], &["convert", "178.json", "--to", "msr"]),
        ("convert to JSON", &["convert", "178.json", "--to", "json"], &["convert", "178.json", "--to", "json"]),
        (
            "convert to Pentasol",
            &["convert", "178.json", "--to", "pentasol"],
            &["convert", "178.json", "--to", "pentasol"],
        ),
        ("render text", &["render", "178.json"], &["convert", "178.json", "--numbers"]),
        ("render SVG", &["render", "178.json", "--format", "svg"], &["convert", "178.json", "--to", "svg"]),
        (
            "render PNG",
            &["render", "178.json", "-o", "ours.png"],
            &["convert", "178.json", "--to", "png", "-o", "peer.png"],
        ),
    ];
    for (what, ours, theirs) in jobs {
        match bench.peer(theirs) {
            Some(theirs) => race(what, process(bench.ours(ours), 0), process(theirs, 0)),
            None => report(what, time_command(bench.ours(ours), 0), None),
        }
    }
    for name in ["ours.png", "peer.png"].into_iter().filter(|name| bench.scratch.path(name).exists()) {
        let (width, height) = image::image_dimensions(bench.scratch.path(name)).unwrap();
        note(name, format_args!("{width} × {height}, {} kB", bench.scratch.bytes(name).len() / 1000));
    }
    for args in [
        &["verify", "ours.png"][..],
        &["normalize", "178.json"],
        &["lint", "178.json"],
        &["compare", "178.json", "ours.png"],
        &["render", "178.json", "-o", "a.gif"],
    ] {
        report(&args.join(" "), time_command(bench.ours(args), 0), None);
    }
}

/// Times one command, and reports it with its peak memory.
fn measure(bench: &Bench, args: &[&str], status: i32) -> Duration {
    let time = time_command(bench.ours(args), status);
    let memory = peak_memory(&bench.ours(args)).map(|mebibytes| format!("   {mebibytes:.1} MiB"));
    note(&args.join(" "), format_args!("{time:>9.2?}{}", memory.unwrap_or_default()));
    time
}

fn bulk(bench: &mut Bench) {
    let games: Vec<Game> = record_length(&mut bench.random).take(100_000).collect();
    let file = |games: &[Game], notation| games.iter().map(|game| text(game, notation)).collect::<String>();
    let distinct: std::collections::HashSet<_> = games.iter().map(Game::fingerprint).collect();
    note(
        "100k: mean moves, distinct games",
        format_args!("{}, {}", games.iter().map(Game::score).sum::<usize>() / games.len(), distinct.len()),
    );
    let (scratch, whole) = (&bench.scratch, file(&games, Notation::Flammenkamp));
    scratch
        .write("100k.morpion", &whole)
        .write("1m.morpion", whole.repeat(10))
        .write("one.json", text(&games[0], Notation::Json));
    scratch.write("10k.morpion", file(&games[..10_000], Notation::Flammenkamp));
    let illegal = |name: &str| scratch.read(name).replace(" 0\n", " +1\n");
    scratch.write("10k-illegal.morpion", illegal("10k.morpion")).write("100k-illegal.morpion", illegal("100k.morpion"));

    let verify = measure(bench, &["verify", "--quiet", "100k.morpion"], 0);
    let peer = bench.peer(&["replay", "-q", "one.json"]).map(|command| time_command(command, 0));
    report("  per game (peer: a process for each)", verify / 100_000, peer);
    measure(bench, &["verify", "--quiet", "1m.morpion"], 0);
    std::fs::remove_file(scratch.path("1m.morpion")).unwrap();
    measure(bench, &["verify", "--quiet", "10k-illegal.morpion"], 1);
    measure(bench, &["verify", "--quiet", "100k-illegal.morpion"], 1);
    measure(bench, &["dedupe", "100k.morpion"], 0);
    let [dedupe, verify] = time_each([
        &mut process(bench.ours(&["dedupe", "100k.morpion"]), 0),
        &mut process(bench.ours(&["verify", "--quiet", "100k.morpion"]), 0),
    ]);
    note("  times verify --quiet, by turns", format_args!("{:.1}", dedupe.div_duration_f64(verify)));
    measure(bench, &["dedupe", "10k.morpion"], 0);
    for command in [&["verify", "--format", "json"][..], &["normalize"], &["lint"], &["convert", "--to", "pentasol"]] {
        measure(bench, &[command, &["100k.morpion"]].concat(), 0);
    }
    scratch.write("100.morpion", file(&games[99_900..], Notation::Flammenkamp));
    measure(bench, &["dedupe", "--against", "10k.morpion", "100.morpion"], 0);
    for notation in [Notation::Excoffier, Notation::Pentasol, Notation::Json, Notation::Msr, Notation::Pack] {
        let name = format!("10k.{}", notation.extension().unwrap());
        scratch.write(&name, file(&games[..10_000], notation));
        measure(bench, &["verify", "--quiet", &name], 0);
    }
}

fn largest_game(bench: &mut Bench) {
    for (name, moves) in [("10k", 10_000), ("100k", 100_000)] {
        let legal = text(&endless_game(moves), Notation::Flammenkamp);
        let (before, _) = legal.trim_end().rsplit_once('\n').unwrap();
        bench.scratch.write(&format!("{name}-moves"), &legal);
        bench.scratch.write(&format!("{name}-moves-illegal"), format!("{before}\n(999,999) - +1.5\n"));
    }
    let jobs = [
        ("verify FILE", 0),
        ("verify FILE-illegal", 1),
        ("lint FILE", 0),
        ("normalize FILE", 0),
        ("convert FILE --to flammenkamp", 0),
        ("compare FILE FILE", 0),
        ("render FILE", 0),
        ("render FILE --cell 12 --format svg", 0),
        ("render FILE --cell 12 --format png", 0),
    ];
    note("moves", format_args!("{:>9} {:>9}", 10_000, 100_000));
    for (line, status) in jobs {
        let on = |name| process(bench.ours(&line.replace("FILE", name).split(' ').collect::<Vec<_>>()), status);
        let [small, large] = time_each([&mut on("10k-moves"), &mut on("100k-moves")]);
        note(line, format_args!("{small:>9.2?} {large:>9.2?}   {:.1}×", large.div_duration_f64(small)));
    }
}

fn folder(bench: &mut Bench) {
    for (index, game) in record_length(&mut bench.random).take(10_000).enumerate() {
        let extension = ["morpion", "txt"][index % 2];
        bench.scratch.write(&format!("10k/{}/{index}.{extension}", index / 1000), text(&game, Notation::Flammenkamp));
    }
    for command in [&["verify", "--quiet"][..], &["lint"], &["lint", "--fix"], &["normalize"], &["dedupe"]] {
        measure(bench, &[command, &["10k"]].concat(), 0);
    }
    measure(bench, &["render", "10k/0", "-o", "pictures", "--format", "svg"], 0);
}
