//! `verify`: verdicts, folders, streams and exit statuses.

use std::io::Read;
use std::process::Stdio;

use morpion::Variant;
use serde_json::json;

use crate::common::{self, Scratch, fixture, run};

pub fn many_games(count: usize) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(20);
    let game =
        |_| common::random_game(Variant::FIVE_T, &mut random).write(morpion::Notation::Flammenkamp).unwrap().text;
    (0..count).map(game).collect()
}

#[test]
fn the_world_record_is_legal() {
    let verdict = run(&["verify", "-"], fixture("records/rosin178.morpion"));
    assert_eq!(verdict.out, "-: legal 5T game of 178 moves, finished, fingerprint 1be56ec7c9e3bb6b\n");
    assert_eq!((verdict.status, verdict.err.as_str()), (0, ""));
}

#[test]
fn one_small_repair_is_offered_and_the_verdict_stays() {
    let verdict = run(&["verify", "-"], fixture("records/rosin178.morpion").replace("(6,9) \\ 0", "(6,9) / 0"));
    assert!(
        verdict.out.contains("One change makes the whole game legal") && verdict.out.contains("(6,9) \\ 0"),
        "{}",
        verdict.out
    );
    assert!(verdict.status == 1 && verdict.out.ends_with("illegal at move 4\n"));
}

#[test]
fn json_has_the_contract_s_fields_and_follows_its_schema() {
    let reports =
        run(&["verify", "--format", "json", "fixtures/records/rosin82.morpion", "fixtures/faults/overlap.morpion"], "")
            .json();
    let legal = json!({
        "path": "fixtures/records/rosin82.morpion", "game": 1, "line": 1, "notation": "flammenkamp", "valid": true,
        "variant": "5D", "start": "cross", "score": 82, "finished": true, "moves_left": 0, "findings": [],
        "fingerprint": "c784bf27c6c37d121befcf1dc57aff7fdbc750e623ade630f3b1ee90b8469a57",
    });
    assert_eq!(reports[0], legal);
    let fault = &reports[1]["findings"][0];
    assert_eq!(
        [&fault["code"], &fault["line"], &fault["column"], &fault["move"]],
        [&json!("overlap"), &json!(4), &json!(1), &json!(2)]
    );

    let schema = std::fs::read_to_string(common::project().join("grammar/report.schema.json")).unwrap();
    let schema: serde_json::Value = serde_json::from_str(&schema).unwrap();
    let validator = jsonschema::validator_for(&schema).unwrap();
    assert!(!validator.is_valid(&json!({"path": "x"})));
    for command in [&["verify"][..], &["lint"], &["dedupe", "--against", "fixtures/records"]] {
        let reports = run(&[command, &["--format", "json", "fixtures/faults", "fixtures/records"]].concat(), "").json();
        assert!(reports.len() > 30);
        for report in reports {
            validator.validate(&report).unwrap_or_else(|error| panic!("{error} in {report}"));
            assert!(report.as_object().unwrap().keys().all(|key| schema["properties"].get(key).is_some()));
        }
    }
}

#[test]
fn trouble_wins_over_faults_and_stops_nothing() {
    let both = run(&["verify", "absent.psol", "fixtures/faults/overlap.morpion", "fixtures/five.morpion"], "");
    assert_eq!(both.status, 2);
    assert!(
        both.err.starts_with("error: absent.psol: ") && both.out.contains("2 games: 1 legal, 1 invalid"),
        "{both:?}"
    );
    assert_eq!(run(&["verify", "-"], "").status, 1);
    assert_eq!(run(&["verify"], "").status, 2);
    assert_eq!(Scratch::new().write("notes.txt", "none").run(&["verify", "."]).status, 2);
}

#[test]
fn a_folder_is_read_by_extension_and_by_content() {
    let (folder, five) = (Scratch::new(), fixture("five.morpion"));
    for name in ["a.txt", ".hidden/b.PSOL", "ignored/c.exc", ".git/d.morpion", "e.md"] {
        folder.write(name, &five);
    }
    folder.write(".gitignore", "ignored").write("empty.morpion", "").write("cut.txt", "Dear keeper,\n(23,");
    folder
        .write("notes.txt", "1, 2, 3\n4\n")
        .write("package.json", r#"{"name":"x"}"#)
        .write("odd.json", r#"{"MOVES":3}"#);
    folder.write("wide.txt", five.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let found = folder.run(&["verify", "--format", "json", "."]);
    let paths: Vec<_> = found.json().iter().map(|report| report["path"].as_str().unwrap().replace('\\', "/")).collect();
    assert_eq!(paths, [".hidden/b.PSOL", "a.txt", "cut.txt", "empty.morpion", "ignored/c.exc", "odd.json", "wide.txt"]);
    assert_eq!(
        found.err,
        "note: notes.txt was passed over, as it holds no moves\nnote: package.json was passed over, as it holds no moves\n"
    );
    assert_eq!((folder.run(&["verify", "e.md"]).status, folder.run(&["verify", "notes.txt"]).status), (0, 1));
}

#[test]
fn reports_are_in_order_whatever_the_thread_count() {
    let mut games = many_games(1500);
    games[700] = fixture("faults/overlap.morpion");
    let verify = |threads| run(&["verify", "--format", "json", "--threads", threads, "-"], games.concat());
    let alone = verify("1");
    assert_eq!((&verify("7"), alone.status), (&alone, 1));
    let reports = alone.json();
    assert!(
        reports.iter().zip(1..).all(|(report, number)| report["game"] == number && report["valid"] == (number != 701))
    );
    assert_eq!(reports[700]["findings"][0]["line"], games[..700].concat().lines().count() + 4);

    let picked = run(&["verify", "--format", "json", "--game", "702", "-"], games.concat());
    assert_eq!(picked.json(), [reports[701].clone()]);
    assert!(
        run(&["verify", "--game", "3", "-"], games[..2].concat())
            .err
            .contains("there is no game 3: the file holds 2 games")
    );
}

#[test]
fn a_collection_ends_with_totals_and_other_starts_are_ranked_apart() {
    let input = many_games(40).concat() + &fixture("faults/custom-start.morpion") + &fixture("records/rosin82.morpion");
    insta::assert_snapshot!(run(&["verify", "--quiet", "--histogram", "-"], input).out);
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_status() {
    let folder = Scratch::new();
    folder
        .write("good.morpion", many_games(3000).concat())
        .write("late.morpion", folder.read("good.morpion") + "1\n(1,");
    for (command, file, status) in
        [("verify", "good.morpion", 0), ("verify", "late.morpion", 1), ("normalize", "late.morpion", 1)]
    {
        let mut child = common::command()
            .arg(command)
            .arg(folder.path(file))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(status));
        assert!(!String::from_utf8_lossy(&output.stderr).contains("pipe"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_trouble() {
    for command in ["verify", "lint", "normalize", "render", "dedupe"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = common::command().args([command, "fixtures/five.morpion"]).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{command}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"));
    }
}

#[test]
#[cfg(unix)]
fn the_user_s_text_never_steers_the_terminal() {
    let folder = Scratch::new();
    folder.write(
        "a\u{1b}[2J\n.morpion",
        "# author: \u{1b}]0;x\u{7}\n(28,28)\n(25,27) | +2 \u{1b}[31m\n(25,27) | +2 \u{9b}1m\u{202e}\n",
    );
    folder.write("b\u{1b}.psol", "# author: \u{1b}]0;x\u{7}\n(28,28)\n(25,27) | +2\n");
    for command in [
        &["verify", "."][..],
        &["lint", "."],
        &["render", "."],
        &["verify", "no\u{1b}such"],
        &["dedupe", ".", ".", "-o", "x"],
    ] {
        let shown = folder.run(command);
        let text = shown.out + &shown.err;
        assert!(text.contains('␛') && !text.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{text:?}");
    }
}
