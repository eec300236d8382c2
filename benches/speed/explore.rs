//! Counting, random play and search.

#[path = "../../tests/explore/published.rs"]
mod published;

use std::process::{Command, Output};
use std::time::{Duration, Instant};

use morpion::explore::{RandomGames, new_game};
use morpion::{Game, Variant};

use crate::common::game;
use crate::harness::{Bench, Section, note, peak_memory, report, time, time_command};

pub const SECTIONS: &[Section] = &[
    Section { name: "random", is_long: false, run: random },
    Section { name: "count", is_long: false, run: count },
    Section { name: "count-deep", is_long: true, run: count_deep },
    Section { name: "search", is_long: true, run: search },
    Section { name: "search-peer", is_long: true, run: search_peer },
    Section { name: "search-variants", is_long: true, run: search_variants },
    Section { name: "search-long", is_long: true, run: search_long },
];

fn output(mut command: Command) -> (String, Duration) {
    let began = Instant::now();
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{command:?}: {}", String::from_utf8_lossy(&stderr));
    (String::from_utf8(stdout).unwrap(), began.elapsed())
}

fn random(bench: &mut Bench) {
    let seed = bench.random.u64(..);
    let mut games = RandomGames::new(new_game(Variant::FIVE_T), seed);
    report("a random 5T game, replayed", time(|| games.next()), None);
    let mean = games.take(200_000).map(|game| game.score()).sum::<usize>() as f64 / 200_000.0;
    note("mean moves of 200,000 random 5T games", format_args!("{mean:.2}"));
    let command = bench.ours(&["play", "--random", "--games", "100000", "--seed", &seed.to_string()]);
    report("play --random --games 100000", time_command(command, 0), None);
}

fn count_command(bench: &Bench, variant: Variant, moves: usize) -> Command {
    bench.ours(&["count", "--variant", variant.name(), "--moves", &moves.to_string(), "--format", "json"])
}

/// Counts, checks every published depth, and gives the counts and the grids a second.
fn count_to(bench: &Bench, variant: Variant, moves: usize) -> (Vec<u64>, f64) {
    let (text, taken) = output(count_command(bench, variant, moves));
    let grids = |line: &str| serde_json::from_str::<serde_json::Value>(line).unwrap()["grids"].as_u64().unwrap();
    let grids: Vec<u64> = text.lines().map(grids).collect();
    let known = published::grids(variant).len().min(moves + 1);
    assert_eq!(grids[..known], published::grids(variant)[..known], "{variant}");
    let rate = grids.iter().sum::<u64>() as f64 / taken.as_secs_f64();
    note(&format!("count {variant} to {moves} moves"), format_args!("{taken:>9.2?}   {rate:.2e} grids/s"));
    (grids, rate)
}

fn count(bench: &mut Bench) {
    let (_, rate) = count_to(bench, Variant::FIVE_T, 20);
    if let Some(peer) = bench.peer(&["bench", "--algo", "systematic", "--time", "10s"]) {
        let (text, _) = output(peer);
        let nodes: f64 =
            text.split_once(" n/s").and_then(|(before, _)| before.rsplit(' ').next()?.parse().ok()).unwrap();
        note("peer's systematic search", format_args!("{nodes:.2e} nodes/s   {:.0}×", rate / nodes));
    }
}

fn count_deep(bench: &mut Bench) {
    if let Some(memory) = peak_memory(&count_command(bench, Variant::FIVE_T, 20)) {
        note("peak memory, 5T to 20 moves", format_args!("{memory:.1} MiB"));
    }
    count_to(bench, Variant::FIVE_D, 20);
    count_to(bench, Variant::FOUR_T, 15);
    assert_eq!(count_to(bench, Variant::FOUR_D, 36).0[35..], [4, 0]);
}

/// The scores of `runs` searches and their median. Each game is verified here.
fn scores(bench: &mut Bench, who: &str, variant: Variant, time: &str, runs: usize) {
    let mut scores = Vec::new();
    for _ in 0..runs {
        // Seeds below 1000 were used in tuning.
        let seed = bench.random.u32(1000..).to_string();
        let args = ["search", "--variant", variant.name(), "--time", time, "--seed", &seed];
        let peer_args = [&args[..], &["--quiet", "--checkpoint-dir", "checkpoints"]].concat();
        let Some(command) = (if who == "peer" { bench.peer(&peer_args) } else { Some(bench.ours(&args)) }) else {
            return;
        };
        let best: Game = game(&output(command).0);
        assert!(best.variant() == variant && best.starts_from_cross());
        note(&format!("  seed {seed}"), best.score());
        scores.push(best.score());
    }
    scores.sort_unstable();
    note(&format!("{who} search, {variant}, {time}"), format_args!("median {} of {scores:?}", scores[runs / 2]));
}

fn search(bench: &mut Bench) {
    scores(bench, "our", Variant::FIVE_T, "60s", 5);
}

fn search_peer(bench: &mut Bench) {
    scores(bench, "peer", Variant::FIVE_T, "60s", 5);
}

fn search_variants(bench: &mut Bench) {
    for variant in [Variant::FIVE_D, Variant::FOUR_T, Variant::FOUR_D] {
        scores(bench, "our", variant, "60s", 1);
    }
}

fn search_long(bench: &mut Bench) {
    scores(bench, "our", Variant::FIVE_T, "10m", 1);
}
