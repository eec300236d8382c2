//! The examples of the README and the docs: each `console` block is run, and must print what it shows.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use crate::common::{Scratch, project};

fn pages() -> Vec<std::path::PathBuf> {
    let docs = std::fs::read_dir(project().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let others = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(|name| project().join(name));
    docs.filter(|path| path.extension().is_some_and(|end| end == "md")).chain(others).collect()
}

#[test]
fn console_examples_print_what_they_show() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_morpion")).parent().unwrap();
    let mut examples = 0;
    for page in pages() {
        let (text, folder) = (std::fs::read_to_string(&page).unwrap(), Scratch::new());
        assert!(
            Command::new("cp")
                .arg("-R")
                .arg(project().join("fixtures"))
                .arg(folder.path(""))
                .status()
                .unwrap()
                .success()
        );
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(folder.path("")).env_remove("CLICOLOR_FORCE");
            let output = shell
                .env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()))
                .output()
                .unwrap();
            assert_eq!(
                String::from_utf8_lossy(&output.stdout).trim_end(),
                shown.trim_end(),
                "{}: {line}",
                page.display()
            );
            examples += 1;
        }
    }
    assert!(examples >= 10, "{examples}");
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        for target in text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(target.starts_with("http") || page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}

#[test]
fn the_pictures_in_the_docs_are_what_render_draws() {
    let folder = Scratch::new();
    let record = project().join("fixtures/records/rosin178.morpion");
    folder.run(&["render", record.to_str().unwrap(), "-o", "a.png"]);
    let pixels = |path| image::open(path).unwrap().to_rgb8();
    assert!(
        pixels(folder.path("a.png")) == pixels(project().join("docs/rosin178.png")),
        "render the record to docs/rosin178.png"
    );
}
