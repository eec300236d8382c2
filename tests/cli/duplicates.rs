//! `compare` and `dedupe`.

use morpion::{Game, Notation, Symmetry};
use serde_json::json;

use crate::common::{Scratch, fixture, record};

fn folder() -> Scratch {
    let (folder, game) = (Scratch::new(), record("rosin178"));
    let write = |name: &str, game: &Game, notation| folder.write(name, game.write(notation).unwrap().text);
    write("archive/178.morpion", &game, Notation::Flammenkamp);
    write("archive/170.psol", &record("bruneau170"), Notation::Pentasol);
    write("new/copy.msr", &game, Notation::Msr);
    write("new/reordered.pack", &game, Notation::Pack);
    write("new/turned.exc", &game.transformed(Symmetry::QuarterTurn), Notation::Excoffier);
    write("new/short.json", &game.prefix(171).transformed(Symmetry::HalfTurn), Notation::Json);
    folder
}

#[test]
fn compare_names_the_relation_and_succeeds_only_for_the_same_game() {
    let folder = folder();
    for (other, status, words) in [
        ("new/copy.msr", 0, "the same game: identical, move for move"),
        ("new/reordered.pack", 0, "the same game, reordered"),
        ("new/turned.exc", 0, "the same game, after a quarter turn anticlockwise of the second"),
        (
            "new/short.json",
            1,
            "the second is contained in the first: they share 171 points and 171 lines, after a half turn of the second",
        ),
    ] {
        let compared = folder.run(&["compare", "archive/178.morpion", other]);
        assert_eq!((compared.status, compared.out.lines().last()), (status, Some(words)));
    }
    let different =
        folder.run(&["compare", "archive/178.morpion", "archive/170.psol", "--format", "json", "-o", "both.png"]);
    assert_eq!((different.status, &different.json()[0]["relation"]), (1, &json!("different")));
    assert!(image::load_from_memory(&folder.bytes("both.png")).is_ok());

    folder.write("two.txt", fixture("five.morpion").repeat(2)).write("bad.txt", fixture("faults/overlap.morpion"));
    assert!(folder.run(&["compare", "two.txt", "two.txt"]).err.contains("--game N"));
    assert_eq!(folder.run(&["compare", "two.txt", "two.txt", "--games", "1,2"]).status, 0);
    assert_eq!(folder.run(&["compare", "bad.txt", "bad.txt"]).status, 1);
}

#[test]
fn dedupe_writes_each_game_once_and_names_first_occurrences() {
    let folder = folder();
    let deduped = folder.run(&["dedupe", "archive", "new"]);
    assert_eq!(deduped.out, folder.run(&["normalize", "archive", "new/short.json"]).out);
    assert_eq!(deduped.err.matches(": a duplicate of archive/178.morpion\n").count(), 3, "{}", deduped.err);
    assert!(deduped.status == 0 && deduped.err.ends_with("6 games: 3 distinct, 3 duplicates, 0 invalid\n"));
    assert_eq!(folder.run(&["dedupe", "--bare", "archive"]).out, folder.run(&["normalize", "--bare", "archive"]).out);
}

#[test]
fn against_an_archive_only_new_games_are_kept_with_their_nearest() {
    let folder = folder();
    let deduped = folder.run(&["dedupe", "--against", "archive", "new"]);
    assert_eq!(deduped.out, folder.run(&["normalize", "new/short.json"]).out);
    assert!(
        deduped.err.contains("new/short.json: new; nearest is archive/178.morpion (178 moves), with 171 lines shared")
    );

    let reports = folder.run(&["dedupe", "--against", "archive", "new", "--format", "json", "-o", "new.msr"]).json();
    assert_eq!(reports[0]["duplicate_of"], json!({"path": "archive/178.morpion", "game": 1, "line": 1}));
    assert_eq!(
        reports[2]["nearest"],
        json!({"path": "archive/178.morpion", "game": 1, "line": 1, "score": 178, "shared_lines": 171})
    );
    assert_eq!(folder.run(&["compare", "new.msr", "new/short.json"]).status, 0);
}
