//! Peg solitaire and Hexplore.

#[path = "../common/mod.rs"]
mod common;
mod hexplore_client;
mod hexplore_commands;
mod hexplore_rules;
mod peg_commands;
mod peg_notations;
mod peg_solvers;
mod pictures;

use std::num::NonZero;

use morpion::Code;

const TWO_THREADS: NonZero<usize> = NonZero::new(2).unwrap();

/// Runs the binary on arguments that are parted by spaces.
fn run(args: &str, input: impl AsRef<[u8]>) -> common::Run {
    common::run(&args.split(' ').collect::<Vec<_>>(), input)
}

/// The reports on the fixtures of `codes`, each of which must provoke its own code and no other.
fn fault_reports(puzzle: &str, codes: &[Code], options: &str) -> String {
    let report = |code: &Code| {
        let text = common::fixture(&format!("{puzzle}/faults/{code}.{puzzle}"));
        let json = run(&format!("{puzzle} verify - --format json{options}"), &text).json().remove(0);
        let found: Vec<_> = json["findings"].as_array().unwrap().iter().map(|finding| &finding["code"]).collect();
        assert_eq!(found, [code.name()]);
        let human = run(&format!("{puzzle} verify -{options}"), &text);
        assert_eq!(human.status, i32::from(json["findings"][0]["severity"] == "error"));
        human.out
    };
    codes.iter().map(report).collect::<Vec<_>>().join("\n")
}

/// `text` with one character changed, dropped or added.
fn damaged(text: &str, random: &mut fastrand::Rng) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let place = random.usize(..characters.len());
    let added = random.choice("0179adxXO-→(),.:#> \n\r\u{a0}é\0".chars().collect::<Vec<_>>());
    let (removed, adds) = [(1, true), (1, false), (0, true)][random.usize(..3)];
    characters.splice(place..place + removed, added.filter(|_| adds));
    characters.into_iter().collect()
}
