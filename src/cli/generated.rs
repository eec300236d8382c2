//! The committed files that come from the clap tree and the rule tables, and the test that they are up to date.
//!
//! `MORPION_REGENERATE=1 cargo test --bin morpion` writes them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use clap::CommandFactory;
use clap_complete::{Generator, Shell};
use clap_mangen::roff::{Roff, bold, roman};

use super::Cli;
use super::explain::{TABLES, level};

type Files = BTreeMap<PathBuf, Vec<u8>>;

fn files_in(folder: &Path, prefix: &str) -> Files {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap());
    entries.map(|entry| (Path::new(prefix).join(entry.file_name()), fs::read(entry.path()).unwrap())).collect()
}

fn rules_man_page() -> String {
    let mut page = Roff::new();
    page.control("TH", ["morpion-rules", "7"]).control("SH", ["NAME"]);
    page.text([roman("morpion-rules - the codes of morpion's findings")]);
    for (subject, codes) in TABLES {
        page.control("SH", [subject.to_uppercase().as_str()]);
        for &code in *codes {
            page.control("TP", []).text([bold(code.name()), roman(format!(" ({})", level(code)))]);
            page.text([roman(format!("{} {}", code.rule().summary, code.rule().explanation))]);
        }
    }
    page.render()
}

fn rules_page() -> String {
    let mut page = String::from(
        "# Rules\n\n<!-- Generated from the rule tables: see CONTRIBUTING.md. -->\n\n\
         Each finding has one of these codes, which `morpion explain CODE` explains too. An error makes a game invalid. \
         A warning's level can be [configured](lint.md#configuration), and `lint --fix` mends those marked fixable.\n",
    );
    for (subject, codes) in TABLES {
        page += &format!("\n## {subject}\n\n| code | level | meaning |\n|---|---|---|\n");
        for &code in *codes {
            let meaning = format!("**{}** {}", code.rule().summary, code.rule().explanation).replace('|', "\\|");
            page += &format!("| `{code}` | {} | {meaning} |\n", level(code));
        }
    }
    page
}

fn generated() -> Files {
    let folder = tempfile::tempdir().unwrap();
    clap_mangen::generate_to(Cli::command(), folder.path()).unwrap();
    let mut files = files_in(folder.path(), "man");
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        let script = files.entry(Path::new("completions").join(shell.file_name("morpion"))).or_default();
        clap_complete::generate(shell, &mut Cli::command(), "morpion", script);
    }
    files.insert("man/morpion-rules.7".into(), rules_man_page().into());
    files.insert("docs/rules.md".into(), rules_page().into());
    files
}

#[test]
fn the_generated_files_are_up_to_date() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut files: BTreeMap<PathBuf, Option<Vec<u8>>> =
        generated().into_iter().map(|(path, bytes)| (path, Some(bytes))).collect();
    for leftover in
        ["man", "completions"].into_iter().flat_map(|folder| files_in(&project.join(folder), folder).into_keys())
    {
        files.entry(leftover).or_default();
    }
    for (path, wanted) in files {
        let path = project.join(path);
        if std::env::var_os("MORPION_REGENERATE").is_some() {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            wanted.as_ref().map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes)).unwrap();
        }
        assert!(
            fs::read(&path).ok() == wanted,
            "{} is stale: run `MORPION_REGENERATE=1 cargo test --bin morpion`",
            path.display()
        );
    }
}

/// A flattened group's doc comment would silently replace the help of each command that has the group.
#[test]
fn each_command_keeps_its_own_help() {
    fn abouts(command: &clap::Command) -> Vec<String> {
        let own = command.get_subcommands().filter(|sub| sub.get_name() != "help");
        own.flat_map(|sub| [format!("{}: {}", sub.get_name(), sub.get_about().unwrap())].into_iter().chain(abouts(sub)))
            .collect()
    }
    let mut command = Cli::command();
    let listed = abouts(&command);
    command.build();
    assert_eq!(abouts(&command), listed);
}
