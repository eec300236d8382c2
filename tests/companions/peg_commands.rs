//! `morpion peg`.

use insta::assert_snapshot;
use morpion::Code;
use serde_json::json;

use crate::common::{self, Scratch};
use crate::{fault_reports, run};

const OPENING: &str = "d2-d4, b3-d3, c1-c3, c4-c2, e1-c1-c3\n";

#[test]
fn each_code_has_a_fixture() {
    assert_snapshot!(fault_reports("peg", Code::PEG, " --start d4 --finish d4"));
}

#[test]
#[ignore = "needs the corpus"]
fn the_published_games_get_their_stated_results() {
    let report = |name: &str| {
        let text = std::fs::read(common::corpus().join("peg").join(name)).unwrap();
        run("peg verify - --format json", text).json().remove(0)
    };
    let result =
        |name| json!(["valid", "jumps", "moves", "pegs_left", "last_hole"].map(|key| report(name)[key].clone()));
    assert_eq!(result("bergholt18.digits.txt"), json!([true, 31, 18, 1, "d4"]));
    assert_eq!(result("dudeney19.numbers.txt"), json!([true, 31, 19, 1, "d4"]));
    assert_eq!(result("gaurmand.letters.txt"), json!([true, 31, 28, 1, "d4"]));
    assert_eq!(result("french-beasley-partial.algebraic.txt"), json!([true, 24, 23, 12, "f5"]));
    let fault = &report("misprint.algebraic.txt")["findings"][0];
    assert_eq!(fault["move"], 2);
    assert_eq!(fault["help"], "with `f5-d5` in its place, every jump is legal");
}

#[test]
fn verify_reports_the_game_in_any_encoding() {
    let utf16: Vec<u8> = format!("\u{feff}{OPENING}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = json!({
        "path": "-", "valid": true, "notation": "algebraic", "board": "english", "start": "d4",
        "jumps": 6, "moves": 5, "pegs_left": 26, "last_hole": "c3", "findings": [],
    });
    assert_eq!(run("peg verify - --format json", utf16).json(), [expected]);
}

#[test]
fn verify_goes_on_through_a_folder_and_the_worst_status_wins() {
    let scratch = Scratch::new();
    scratch
        .write("a/bad.peg", "")
        .write("a/good.txt", OPENING)
        .write("a/notes.txt", "Buy milk")
        .write("b/x.md", OPENING);
    let folder = scratch.run(&["peg", "verify", "a"]);
    assert_eq!((folder.status, folder.out.lines().last()), (1, Some("2 games: 1 legal, 1 invalid")));
    assert!(folder.err.contains("notes.txt was passed over"));
    let missing = scratch.run(&["peg", "verify", "--quiet", "none.txt", "a/good.txt"]);
    assert_eq!((missing.status, missing.out.as_str()), (2, "1 game: 1 legal, 0 invalid\n"));
    assert_eq!(scratch.run(&["peg", "verify", "b"]).status, 2);
}

#[test]
fn text_past_the_limit_is_refused() {
    let report = run("peg verify - --format json", vec![b' '; (16 << 20) + 1]);
    assert_eq!((report.status, &report.json()[0]["findings"][0]["code"]), (1, &json!("limit")));
}

#[test]
fn convert_keeps_comments_and_normalize_drops_them() {
    let text = format!("An opening\n# of mine\n{OPENING}");
    assert_eq!(run("peg convert - --to numbers", &text).out, "# An opening\n# of mine\n5-17\n8-10\n1-9\n16-4\n3-1-9\n");
    assert_eq!(run("peg normalize -", "# turned\nf4-d4 e2-e4").out, "d2-d4\nb3-d3\n");
}

#[test]
fn a_failed_command_leaves_the_output_file_alone() {
    let scratch = Scratch::new();
    scratch.write("old", "kept").write("bad", "d2-d4 d2-d4").write("latin", b"# Jos\xe9\nd2-d4");
    for (args, status) in [
        ("peg convert bad --to digits -o old", 1),
        ("peg convert latin --to digits -o old", 2),
        ("peg solve --board french -o old", 1),
        ("peg solve --method genetic --generations 1 -o old", 1),
    ] {
        assert_eq!(scratch.run(&args.split(' ').collect::<Vec<_>>()).status, status, "{args}");
        assert_eq!(scratch.read("old"), "kept");
    }
    let decoded = scratch.run(&["peg", "convert", "latin", "--to", "digits", "--encoding", "latin1"]);
    assert_eq!(decoded.out, "# José\n42-44\n");
}

#[test]
fn what_solve_writes_is_a_solution() {
    for (problem, method) in [
        ("--start d4 --finish d4", "search"),
        ("--board french --start d2 --finish a3", "search"),
        ("--start c1 --finish c1", "genetic --seed 102"),
    ] {
        let solution = run(&format!("peg solve {problem} --method {method}"), "");
        assert_eq!((solution.status, run(&format!("peg verify - {problem}"), &solution.out).status), (0, 0));
    }
}

#[test]
fn solve_says_why_it_has_no_solution() {
    let runs = ["--board french", "--finish c3", "--start b2", "--seed 1", "--method genetic --generations 2"];
    let runs = runs.map(|options| (options, run(&format!("peg solve {options}"), "")));
    assert_snapshot!(
        runs.map(|(options, run)| format!("$ {options}: {}\n{}{}", run.status, run.out, run.err)).join("\n")
    );
}

#[test]
fn count_prints_what_is_asked_for() {
    let counts = run("peg count winning --by-jump --format json", "").json().remove(0);
    assert_eq!((&counts["winning"], &counts["winning_by_jump"][4]), (&json!(1_679_072), &json!(38)));
    assert_eq!(counts.as_object().unwrap().len(), 2);
}

#[test]
fn a_dialogue_with_undo_redo_and_refusals() {
    let input = "undo\nD2-D4\nb3-d3-d5\njumps\nundo\nredo\nredo\n\u{1b}[2J\nquit\nb3-d3\n";
    assert_snapshot!(run("peg play", input).out);
}

#[test]
fn play_saves_a_solved_game_and_its_hints_are_true() {
    let (scratch, solution) = (Scratch::new(), run("peg solve", "").out);
    let played = common::run_in(&scratch.path(""), &["peg", "play", "-o", "game.peg"], &solution);
    assert!(played.out.contains("Solved!"));
    assert_eq!(scratch.read("game.peg"), solution);

    let last_jump = &solution[solution.len() - 6..solution.len() - 1];
    let all_but_one = solution.strip_suffix(&format!("{}\n", &last_jump[2..])).unwrap();
    let all_but_one = all_but_one.strip_suffix(&format!("\n{}", &last_jump[..2])).unwrap_or(all_but_one);
    assert!(
        run("peg play", format!("{all_but_one}\nhint\n")).out.contains(&format!("{last_jump} leads to a solution"))
    );
    // The shortest game that leaves no jump.
    let stuck = run("peg play", "d2-d4\nd5-d3\nb4-d4\ne4-c4\ng4-e4\nd7-d5\nhint\n").out;
    assert!(stuck.contains("26 pegs, and no jump is left.\nThis position cannot be solved."), "{stuck}");
}

#[test]
fn the_strip_as_text() {
    assert_snapshot!(run("peg render -", OPENING).out);
}
