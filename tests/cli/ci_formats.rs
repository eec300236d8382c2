//! Reports for CI: GitHub annotations, SARIF, and the pre-commit hooks.

#![cfg(unix)]

use std::process::Command;

use serde_json::{Value, json};

use crate::common::{Scratch, fixture, project, run};

const AWKWARD_NAME: &str = "a,b%0A::error::c\nd\u{1b} ##[group]é.json";

fn awkward() -> Scratch {
    let folder = Scratch::new();
    folder.write(AWKWARD_NAME, r#"{"variant":"5T","score":1,"moves":"\n::add-mask::x, 100% {0} [a](b) ##[error]"}"#);
    folder.write("::warning::##[x].txt", "no moves").write("sub/fine.morpion", fixture("faults/spelling.morpion"));
    folder
}

#[test]
fn annotations_keep_the_user_s_text_as_text() {
    let shown = awkward().run(&["lint", "--format", "github", "."]);
    insta::assert_snapshot!(shown.out);
    assert_eq!(shown.out.lines().filter(|line| line.starts_with("::")).count(), 2);
    assert!(!shown.err.contains("##[") && shown.err.starts_with("note: "), "{shown:?}");
}

#[test]
fn paths_are_from_the_repository_s_root() {
    let folder = awkward();
    folder.write(".git/HEAD", "");
    let shown = crate::common::run_in(&folder.path("sub"), &["lint", "--format", "github", "fine.morpion"], "");
    assert!(shown.out.starts_with("::warning file=sub/fine.morpion,"), "{shown:?}");
}

#[test]
fn one_run_prints_for_people_and_writes_sarif_with_what_github_requires() {
    let folder = awkward();
    assert_eq!(folder.run(&["lint", ".", "-o", "report.sarif"]), folder.run(&["lint", "."]));
    let log: Value = serde_json::from_str(&folder.read("report.sarif")).unwrap();
    let (rules, results) = (log["runs"][0]["tool"]["driver"]["rules"].as_array().unwrap(), &log["runs"][0]["results"]);
    assert_eq!(rules.len(), morpion::Code::MORPION.len());
    for rule in rules {
        for field in ["shortDescription", "fullDescription", "help"] {
            assert!((1..=1024).contains(&rule[field]["text"].as_str().unwrap().len()));
        }
    }
    let location = |index: usize| &results[index]["locations"][0]["physicalLocation"];
    assert_eq!(
        location(0)["artifactLocation"]["uri"],
        "a%2Cb%250A%3A%3Aerror%3A%3Ac%0Ad%1B%20%23%23%5Bgroup%5D%C3%A9.json"
    );
    assert!(results[0]["message"]["text"].as_str().unwrap().contains("100% {{0}} [a] (b)"));
    assert_eq!(location(1)["region"], json!({"startLine": 5, "startColumn": 1, "endLine": 5, "endColumn": 13}));
    assert_eq!((&log["version"], &log["runs"][0]["columnKind"]), (&json!("2.1.0"), &json!("unicodeCodePoints")));
}

#[test]
#[ignore = "downloads the crate that ships the schema"]
fn the_sarif_follows_its_schema() {
    let metadata = Command::new(env!("CARGO")).args(["metadata", "--format-version", "1"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let package =
        metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "serde-sarif").unwrap();
    let schema = std::path::Path::new(package["manifest_path"].as_str().unwrap()).with_file_name("src/schema.json");
    // Its pattern for a language, which we never write, has a stray bracket.
    let schema = std::fs::read_to_string(schema).unwrap().replace("{2}]?$", "{2}$");
    let validator = jsonschema::validator_for(&serde_json::from_str(&schema).unwrap()).unwrap();
    assert!(!validator.is_valid(&json!({"version": "2.1.0", "runs": [{"tool": {}}]})));
    let lint = ["lint", "--format", "sarif"];
    let logs = [
        awkward().run(&[&lint[..], &["."]].concat()),
        run(&[&lint[..], &["fixtures/faults", "-"]].concat(), ""),
        run(&[&lint[..], &["fixtures/records"]].concat(), ""),
    ];
    for log in logs {
        validator.validate(&serde_json::from_str(&log.out).unwrap()).unwrap_or_else(|error| panic!("{error}"));
    }
}

#[test]
#[ignore = "needs pre-commit, and builds the committed project"]
fn the_hooks_run_under_pre_commit() {
    let (folder, home) = (Scratch::new(), Scratch::new());
    let in_folder = |program: &str, args: &[&str]| {
        let mut command = Command::new(program);
        // pre-commit builds a fresh copy each time; an unoptimized build is enough here.
        command
            .env("PRE_COMMIT_HOME", home.path(""))
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
            .env("CARGO_PROFILE_RELEASE_LTO", "off");
        let output = command.args(args).current_dir(folder.path("")).output().unwrap();
        (output.status.code(), String::from_utf8_lossy(&output.stdout).into_owned())
    };
    folder
        .write("good.morpion", fixture("records/rosin82.morpion"))
        .write("bad.txt", fixture("faults/overlap.morpion"));
    folder.write("requirements.txt", "none").write("old.psol", "(1,").write("morpion.toml", "exclude = ['old.*']");
    in_folder("git", &["init", "-q"]);
    in_folder("git", &["add", "."]);
    let (status, shown) = in_folder("pre-commit", &["try-repo", project().to_str().unwrap(), "--all-files"]);
    assert_eq!(status, Some(1), "{shown}");
    assert_eq!(shown.matches("error[overlap]").count(), 2, "{shown}");
    assert_eq!(shown.matches("error[").count(), 2, "{shown}");
}
