//! `lint`: levels, configuration and comments that allow.

use crate::common::{Scratch, fixture, run};

pub fn codes(folder: &Scratch, args: &[&str]) -> Vec<String> {
    let reports = folder.run(&[&["lint", "--format", "json"], args].concat()).json();
    let findings = reports.iter().flat_map(|report| report["findings"].as_array().unwrap());
    findings
        .map(|finding| format!("{} {}", finding["severity"].as_str().unwrap(), finding["code"].as_str().unwrap()))
        .collect()
}

#[test]
fn errors_fail_the_run_and_warnings_only_under_strict() {
    let status = |args: &[&str]| run(&[&["lint"], args].concat(), "").status;
    assert_eq!(status(&["--strict", "fixtures/records"]), 0);
    assert_eq!(status(&["fixtures/faults/spelling.morpion"]), 0);
    assert_eq!(status(&["--strict", "fixtures/faults/spelling.morpion"]), 1);
    assert_eq!(status(&["fixtures/faults/overlap.morpion"]), 1);
}

#[test]
fn what_we_write_is_clean_and_so_is_pentasol_as_published() {
    let folder = Scratch::new();
    folder.write("game", fixture("records/rosin178.morpion"));
    for name in ["a.morpion", "a.exc", "a.psol", "a.msr", "a.json", "a.pack"] {
        folder.run(&["convert", "game", "-o", name]);
        assert_eq!(codes(&folder, &[name]), [""; 0], "{name}");
    }
    folder.write("site.txt", (folder.read("a.psol").replace(" +", " ") + "#\n").replace('\n', "\r\n"));
    assert_eq!(codes(&folder, &["site.txt"]), [""; 0]);
}

#[test]
fn the_nearest_configuration_governs_a_file() {
    let (folder, five) = (Scratch::new(), fixture("five.morpion"));
    folder
        .write("morpion.toml", "exclude = ['drafts/', '*.old.txt']\n[rules]\nunfinished = 'error'\nduplicate = 'off'");
    folder.write("a.txt", &five).write("b.old.txt", "(1,").write("deep/drafts/c.psol", "(1,");
    folder.write("5d/morpion.toml", "variant = '5D'").write("5d/d.txt", &five);
    assert_eq!(codes(&folder, &["."]), ["error touch", "error unfinished"]);
    assert_eq!(codes(&folder, &["5d", "--variant", "5T"]), ["warning unfinished"]);
    assert_eq!(codes(&folder, &["b.old.txt"]), ["error syntax"]);
    assert_eq!(folder.run(&["lint", "--force-exclude", "b.old.txt", "deep/drafts/c.psol"]).status, 0);
    assert_eq!(codes(&folder, &["--config", "5d/morpion.toml", "a.txt"]), ["error touch"]);
    assert_eq!((folder.run(&["verify", "5d"]).status, folder.run(&["normalize", "5d"]).status), (1, 0));
}

#[test]
fn a_faulty_configuration_is_trouble() {
    for (config, cause) in [
        ("rules.overlap = 'off'", "always an error"),
        ("rules.unfinshed = 'off'", "no rule `unfinshed`"),
        ("\nexcludes = []", "line 2: unknown field `excludes`"),
        ("variant = '6T'", "not a variant"),
    ] {
        let failed =
            Scratch::new().write("morpion.toml", config).write("a.txt", fixture("five.morpion")).run(&["lint", "."]);
        assert!(failed.status == 2 && failed.err.contains(cause), "{failed:?}");
    }
}

#[test]
fn a_comment_allows_a_warning_but_no_error() {
    let folder = Scratch::new();
    let allowing = |names: &str, name: &str| format!("# allow: {names}\n{}", fixture(name));
    folder.write("a.txt", allowing("unfinished, line-ending", "five.morpion").replace('\n', "\r\n"));
    folder.write("b.txt", allowing("overlap", "faults/overlap.morpion"));
    assert_eq!(codes(&folder, &["a.txt"]), [""; 0]);
    assert_eq!(codes(&folder, &["b.txt"]), ["error overlap", "warning bad-directive"]);
    folder.write("morpion.toml", "rules.unfinished = 'error'");
    assert_eq!(codes(&folder, &["a.txt"]), ["error unfinished"]);
}
