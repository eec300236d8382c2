//! `lint --fix` and `--diff`.

use crate::common::{self, Scratch, fixture, run};
use crate::lint::codes;
use crate::verify::many_games;

const MAILED: &str = "My game\r\n\r\n> # reference: (0,0)\r\n> # allow: unfinished\r\n\
                      > (1;0) - -2 first\r\n> (2,0)-1\r\n> (−1,−1) / +0\r\n-- \r\nAnn";
const MENDED: &str = "3\n# My game\n# reference: (3,3)\n# allow: unfinished\n\
                      (4,3) - -2 first\n(5,3) - +1\n(2,2) / 0\n# --\n# Ann\n";

#[test]
fn a_fix_mends_everything_at_once_and_a_second_changes_nothing() {
    let folder = Scratch::new();
    folder.write("a.txt", format!("\u{feff}{MAILED}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(folder.run(&["lint", "--fix", "--strict", "."]).out, "1 game checked: 0 errors, 0 warnings; 6 fixed\n");
    assert_eq!(folder.read("a.txt"), MENDED);
    let modified = || std::fs::metadata(folder.path("a.txt")).unwrap().modified().unwrap();
    let before = modified();
    assert!(folder.run(&["lint", "--fix", "."]).out.ends_with("0 fixed\n") && modified() == before);
    assert_eq!(run(&["lint", "--fix", "-"], MAILED).out, MENDED);
    assert_eq!(run(&["lint", "--fix", "-"], MENDED).out, MENDED);
}

#[test]
fn a_diff_shows_the_fix_and_changes_nothing() {
    let (folder, text) = (Scratch::new(), fixture("faults/spelling.morpion"));
    let shown = folder.write("a.txt", &text).run(&["lint", "--diff", "a.txt"]);
    assert!(
        shown.out.starts_with("--- a.txt\n+++ a.txt\n@@ ") && shown.out.contains("-  (6; 4) - 1\n+(6,4) - +1\n"),
        "{shown:?}"
    );
    assert_eq!((shown.status, folder.read("a.txt")), (1, text));
    let old_mac = run(&["lint", "--diff", "-"], "(28,28)\r(25,27) | 2\r").out;
    assert!(
        old_mac.ends_with("-(28,28)\r(25,27) | 2\r\n\\ No newline at end of file\n+(28,28)\n+(25,27) | 2\n"),
        "{old_mac:?}"
    );
    assert_eq!(run(&["lint", "--diff", "fixtures/records"], "").status, 0);
}

#[test]
fn an_invalid_game_is_left_alone_and_reported_on_its_new_line() {
    let (folder, bad) = (Scratch::new(), fixture("faults/overlap.morpion").replace(" - -2", "  - -2"));
    folder.write("a.txt", fixture("faults/missing-count.morpion") + &bad);
    let reports = folder.run(&["lint", "--fix", "--format", "json", "a.txt"]).json();
    assert_eq!(folder.read("a.txt"), format!("5\n{}{bad}", fixture("faults/missing-count.morpion")));
    assert_eq!(reports, folder.run(&["lint", "--format", "json", "a.txt"]).json());
}

#[test]
fn bytes_that_did_not_decode_are_never_replaced() {
    let folder = Scratch::new();
    let clean_latin = [b"# Hyyr\xf6\n", MENDED.as_bytes()].concat();
    for bytes in [
        [b"# Hyyr\xf6\r\n", MENDED.as_bytes()].concat(),
        [&clean_latin[..], fixture("faults/spelling.morpion").as_bytes()].concat(),
    ] {
        let refused = folder.write("a.txt", &bytes).run(&["lint", "--fix", "a.txt"]);
        assert!(
            refused.status == 2 && refused.err.contains("--encoding") && folder.bytes("a.txt") == bytes,
            "{refused:?}"
        );
        for _ in 0..2 {
            assert_eq!(folder.run(&["lint", "--fix", "--encoding", "latin1", "a.txt"]).status, 0);
            assert!(folder.bytes("a.txt").starts_with(&clean_latin));
        }
    }
}

#[test]
fn a_fix_writes_neither_a_required_variant_nor_over_a_picture() {
    let folder = Scratch::new();
    let moves = r#""moves":[{"x":4,"y":3,"dir":"H","pos":4}]"#;
    folder.write(
        "a.json",
        format!(r#"{{"variant":"5D","score":1,"bbox":[0,0,0,0],"comments":["allow: unfinished"],{moves}}}"#),
    );
    folder.run(&["render", "a.json", "-o", "a.png"]);
    let picture = folder.bytes("a.png");
    assert_eq!(folder.run(&["lint", "--fix", "--variant", "5T", "a.json", "a.png"]).status, 0);
    assert!(
        folder.read("a.json").contains("\"5D\"")
            && codes(&folder, &["a.json"]).is_empty()
            && folder.bytes("a.png") == picture
    );
}

#[test]
#[cfg(unix)]
fn links_stay_links_and_awkward_files_stop_nothing() {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Scratch::new();
    folder.write("games/b-read-only.txt", MAILED).write("games/z-last.txt", MAILED).write("elsewhere/target", MAILED);
    set_permissions(folder.path("games/b-read-only.txt"), Permissions::from_mode(0o444)).unwrap();
    set_permissions(folder.path("games/z-last.txt"), Permissions::from_mode(0o640)).unwrap();
    symlink("../elsewhere/target", folder.path("games/c-link.txt")).unwrap();
    symlink("nowhere", folder.path("games/a-dangling.psol")).unwrap();
    symlink("..", folder.path("games/circle")).unwrap();
    // Not even root can read this.
    if cfg!(target_os = "linux") {
        symlink("/proc/self/mem", folder.path("games/d-unreadable.psol")).unwrap();
    }
    let fixed = folder.run(&["lint", "--fix", "games"]);
    assert_eq!(fixed.status, 2);
    assert!(
        fixed.err.contains("b-read-only.txt: not fixed: it is read-only") && fixed.err.contains("a-dangling.psol"),
        "{fixed:?}"
    );
    assert!(!cfg!(target_os = "linux") || fixed.err.contains("d-unreadable.psol"));
    assert_eq!(
        [folder.read("games/b-read-only.txt"), folder.read("elsewhere/target"), folder.read("games/z-last.txt")],
        [MAILED, MENDED, MENDED]
    );
    assert!(folder.path("games/c-link.txt").is_symlink());
    assert_eq!(std::fs::metadata(folder.path("games/z-last.txt")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn killing_a_fix_midway_leaves_the_file_as_it_was() {
    use std::io::Read;

    let folder = Scratch::new();
    let original = many_games(4000).concat().replace('\n', "\r\n");
    folder.write("big.morpion", &original);
    let mut command = common::command();
    let mut child = command
        .args(["lint", "--fix", "--format", "json"])
        .arg(folder.path("big.morpion"))
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    // With half of the report read, the new file is half written, and the full pipe holds the command there.
    child.stdout.as_mut().unwrap().read_exact(&mut vec![0; 600_000]).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(folder.read("big.morpion") == original);
    assert_eq!(folder.run(&["lint", "--fix", "."]).status, 0);
    assert!(folder.read("big.morpion") == original.replace('\r', ""));
}
