//! Other people's files, against the verdicts of an independent implementation.

use crate::common::{self, corpus, run_in};

fn rows(table: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(corpus().join(table)).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn every_expected_verdict_holds() {
    let rows = rows("expected.tsv");
    assert!(rows.len() >= 50);
    for row in rows {
        let report =
            run_in(&corpus(), &["verify", "--format", "json", &row[0], "--game", &row[1]], "").json().remove(0);
        let cell = |name: &str| {
            if report[name].is_null() { "-".to_owned() } else { report[name].to_string().replace('"', "") }
        };
        let verdict = match &report["findings"][0] {
            _ if report["valid"] == true => "legal".to_owned(),
            fault if fault["code"] == "no-moves" => "empty".to_owned(),
            fault => format!("illegal at {}", fault["move"]),
        };
        assert_eq!([verdict, cell("score"), cell("moves_left"), cell("fingerprint")], row[3..], "{row:?}");
        assert!(row[3] == "empty" || cell("variant") == row[2], "{row:?}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_records_have_their_listed_fingerprints() {
    let rows = rows("records.tsv");
    assert_eq!(rows.len(), common::records().len());
    for row in rows {
        let game = common::record(&row[0]);
        assert_eq!([game.variant().to_string(), game.score().to_string(), game.fingerprint().to_string()], row[1..]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn standard_forms_and_packs_come_out_unchanged() {
    let read = |name: &str| std::fs::read_to_string(corpus().join(name)).unwrap();
    for name in [
        "derived/bruneau170-standard-form.txt",
        "derived/hyyro35-4d-standard-form.txt",
        "derived/pipe166-standard-form.txt",
    ] {
        assert_eq!(run_in(&corpus(), &["normalize", name], "").out, read(name));
    }
    let name = "tishchenko/population.pack";
    let unpacked = run_in(&corpus(), &["convert", name, "--to", "pentasol"], "").out;
    assert_eq!(run_in(&corpus(), &["convert", "-", "--to", "pack"], unpacked).out.trim_end(), read(name).trim_end());
}

#[test]
#[ignore = "needs the corpus"]
fn the_three_170s_are_one_game_and_the_four_178s_are_four() {
    let run = |args: &[&str]| run_in(&corpus(), args, "");
    let copies = run(&[
        "dedupe",
        "pentasol/lpp-bruneau.psol",
        "derived/bruneau170-excoffier.txt",
        "derived/bruneau170-standard-form.txt",
    ]);
    assert!(copies.err.ends_with("3 games: 1 distinct, 2 duplicates, 0 invalid\n"));
    let best = run(&["dedupe", "pentasol/Grid5T178Rosin.txt", "pentasol/lpp-178.psol", "tishchenko/population.pack"]);
    assert_eq!(best.out.lines().filter(|&line| line == "178").count(), 4);
    assert!(
        run(&["compare", "pentasol/Grid5T178Rosin.txt", "pentasol/lpp-178.psol"])
            .out
            .contains("177 points and 174 lines")
    );
    assert_eq!(
        run(&["lint", "--strict", "pentasol/Grid5T178Rosin.txt", "pentasol/unicon-92.txt", "tishchenko", "gillioz"])
            .status,
        0
    );
}
