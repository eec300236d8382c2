//! `morpion hexplore`, without a server.

use insta::assert_snapshot;
use morpion::Code;
use morpion::hexplore::{Painting, Size, Tally};
use serde_json::json;

use crate::common::{self, Scratch};
use crate::{TWO_THREADS, fault_reports, run};

#[test]
fn each_code_has_a_fixture() {
    assert_snapshot!(fault_reports("hexplore", Code::HEXPLORE, ""));
}

#[test]
fn the_example_on_seven_by_seven_is_won_by_x() {
    let text = common::fixture("hexplore/seven.hexplore");
    let expected = json!({
        "path": "-", "valid": true, "size": 7, "probes": 16, "winner": "X", "won_at": 16,
        "chain": ["a0", "b0", "c1", "d2", "e3", "f4", "g4"], "findings": [],
    });
    assert_eq!(run("hexplore verify - --format json", &text).json(), [expected]);
    assert_eq!(run("hexplore verify - --size 8", &text).out, "-: legal 8 × 8 game, undecided after 16 probes\n");
    assert_snapshot!(run("hexplore render -", &text).out);
}

#[test]
fn solve_saves_the_game_that_it_reports() {
    let scratch = Scratch::new();
    let solved = scratch.run(&["hexplore", "solve", "--seed", "5", "--format", "json", "-o", "game"]).json().remove(0);
    let verified = scratch.run(&["hexplore", "verify", "--format", "json", "game"]).json().remove(0);
    assert!(
        solved["winner"].is_string() && ["winner", "probes", "chain"].iter().all(|key| solved[key] == verified[key])
    );
    assert_eq!(run("hexplore solve --seed 5 -o -", "").out, scratch.read("game"));
}

#[test]
fn a_win_after_the_limit_is_called_late() {
    let is_late = |seed: &u64| Painting::from_seed(Size::STANDARD, *seed).solve().probes().len() > 40;
    let output = |seed: Option<u64>| run(&format!("hexplore solve --seed {}", seed.unwrap()), "").out;
    assert!(output((0..).find(is_late)).contains("(more than the 40 allowed)"));
    assert!(!output((0..).find(|seed| !is_late(seed))).contains("allowed"));
}

#[test]
fn solve_reports_on_many_games() {
    let report = run("hexplore solve --games 50 --seed 9 --format json", "").json().remove(0);
    let tally = Tally::play(Size::STANDARD, 9, 50, TWO_THREADS, || {});
    assert_eq!([&report["mean_probes"], &report["won_within_40"]], [tally.mean(), tally.share_within_limit()]);
    let single = run("hexplore solve --games 1 --size 1", "").out;
    assert_eq!(single, "1 game of 1 × 1 from seed 1: 1.00 probes on average, 100.0% won within 40\n");
}

#[test]
fn a_dialogue_to_the_win() {
    let scratch = Scratch::new();
    let args = ["hexplore", "play", "--size", "3", "--seed", "1", "-o", "game"];
    let played = common::run_in(&scratch.path(""), &args, "hint\nB1\nb1\nd0\nwhat\na0\nc2\na1\nc1\nb0\nb2\na2\nc0\n");
    assert_snapshot!(format!("{}\n{}", played.out, scratch.read("game")));
}

#[test]
fn a_large_board_is_drawn_narrow() {
    assert_snapshot!(run("hexplore solve --size 14", "").out);
}

#[test]
fn bad_options_are_usage_errors() {
    for options in ["--size 27", "--size 0", "--games 0", "--token secret", "--games 2 -o x", "--timeout 0"] {
        let refusal = run(&format!("hexplore solve {options}"), "");
        assert_eq!((refusal.status, refusal.err.contains("secret")), (2, false), "{options}");
    }
}
