//! `convert` and `normalize`.

use sha2::{Digest, Sha256};

use crate::common::{Scratch, fixture, run};
use crate::verify::many_games;

#[test]
fn the_bare_form_hashes_to_the_fingerprint() {
    let bare = run(&["normalize", "--bare", "fixtures/records/rosin178.morpion"], "");
    assert_eq!(Sha256::digest(bare.out)[..8], [0x1b, 0xe5, 0x6e, 0xc7, 0xc9, 0xe3, 0xbb, 0x6b]);
}

#[test]
fn comments_and_notes_survive_each_notation_that_can_hold_them() {
    let original = fixture("five.morpion") + "# The end.\n";
    let folder = Scratch::new();
    folder.write("game.txt", original.replace("(4,4)\n", "(4,4)\n# variant: 5T\n"));
    for name in ["a.exc", "a.psol", "a.json", "a.msr"] {
        assert_eq!(folder.run(&["convert", "game.txt", "-o", name]).err, "");
        let normalize = |name| folder.run(&["normalize", name]).out;
        assert_eq!(normalize(name), normalize("game.txt"));
    }
    assert_eq!(folder.run(&["convert", "a.psol", "--to", "flammenkamp"]).out, folder.read("game.txt"));
    let pack = folder.run(&["convert", "game.txt", "--to", "pack"]);
    assert!(pack.status == 0 && pack.err.contains("cannot hold comments") && pack.err.contains("cannot hold notes"));
    insta::assert_snapshot!(["a.exc", "a.psol", "a.json"].map(|name| folder.read(name)).join("\n"));
}

#[test]
fn a_file_of_many_games_is_taken_whole() {
    let games = many_games(30).concat();
    let standard = run(&["normalize", "--bare", "-"], &games).out;
    for notation in ["flammenkamp", "excoffier", "pentasol", "msr", "json", "pack"] {
        let converted = run(&["convert", "-", "--to", notation], &games).out;
        assert_eq!(run(&["normalize", "--bare", "--from", notation, "-"], &converted).out, standard, "{notation}");
        assert!(notation != "json" || converted.lines().count() == 30);
    }
    assert_eq!(run(&["convert", "-", "--to", "flammenkamp", "--game", "2"], &games).out, many_games(2)[1]);
}

#[test]
fn a_failed_command_leaves_the_file_as_it_was() {
    let folder = Scratch::new();
    folder
        .write("out.psol", "precious")
        .write("mixed.txt", fixture("five.morpion") + &fixture("faults/overlap.morpion"));
    folder
        .write("custom.txt", fixture("faults/custom-start.morpion"))
        .write("latin.txt", b"# Hyyr\xf6\n(28,28)\n(25,27) | 2\n");
    for (input, status, cause) in [
        ("mixed.txt", 1, "overlap"),
        ("custom.txt", 2, "flammenkamp can"),
        ("latin.txt", 2, "--encoding"),
        ("none", 2, "none"),
    ] {
        let failed = folder.run(&["convert", input, "-o", "out.psol"]);
        assert!(failed.status == status && failed.err.contains(cause), "{failed:?}");
        assert_eq!(folder.read("out.psol"), "precious");
    }
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 4);
    assert_eq!(
        folder.run(&["convert", "latin.txt", "--encoding", "latin-1", "-o", "latin.txt", "--to", "pentasol"]).status,
        0
    );
    assert_eq!(folder.read("latin.txt"), "# Hyyrö\n(28,28)\n(25,27) | +2\n");
}

#[test]
fn no_report_picture_or_selection_takes_the_place_of_a_game() {
    let (folder, five) = (Scratch::new(), fixture("five.morpion"));
    folder
        .write("a.txt", &five)
        .write("b.json", fixture("faults/stale-field.json"))
        .run(&["render", "b.json", "-o", "a.svg"]);
    let before = ["a.txt", "b.json", "a.svg"].map(|name| folder.read(name));
    for args in [
        &["lint", "-o", "b.json", "a.txt"][..],
        &["verify", "b.json", "-o", "b.json"],
        &["render", "a.txt", "-o", "a.txt"],
        &["render", "a.txt", "a.svg", "-o", ".", "--format", "svg"],
        &["dedupe", "--against", "a.txt", "b.json", "-o", "a.txt"],
        &["normalize", "a.txt", "-o", "a.svg"],
        &["peg", "render", "a.txt", "-o", "a.txt"],
        &["hexplore", "verify", "a.txt", "-o", "a.txt"],
    ] {
        assert_eq!(folder.run(args).status, 2, "{args:?}");
        assert_eq!(["a.txt", "b.json", "a.svg"].map(|name| folder.read(name)), before);
    }
    for _ in 0..2 {
        assert_eq!(folder.run(&["lint", "a.txt", "-o", "report.json"]).status, 0);
        assert_eq!(folder.run(&["render", "a.txt", "-o", "grid.txt"]).status, 0);
    }
    assert_eq!(folder.write("two.svg", folder.read("a.svg").repeat(2)).run(&["verify", "two.svg"]).status, 1);
}
