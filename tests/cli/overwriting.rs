//! What `-o` may replace.

use crate::common::{Scratch, fixture};

fn archive() -> Scratch {
    let folder = Scratch::new();
    folder.write("archive/all.morpion", fixture("records/rosin178.morpion") + &fixture("records/bruneau170.morpion"));
    folder.write("five.morpion", fixture("five.morpion"));
    assert_eq!(folder.run(&["render", "five.morpion", "-o", "five.png"]).status, 0);
    assert_eq!(folder.run(&["peg", "solve", "-o", "archive/central.peg"]).status, 0);
    folder
}

#[test]
fn no_input_is_replaced_by_a_part_of_it() {
    let folder = archive();
    for line in [
        "dedupe --against archive five.morpion -o archive/all.morpion",
        "dedupe --against archive/all.morpion five.morpion -o archive/all.morpion",
        "dedupe --game 1 archive -o archive/all.morpion",
        "convert --game 1 archive/all.morpion -o archive/all.morpion",
        "normalize --game 2 archive -o ./archive/all.morpion",
        "repair --game 1 archive/all.morpion -o archive/all.morpion",
        "recover --game 1 archive/all.morpion -o archive/all.morpion",
        "search --iterations 1 --game 1 --from archive/all.morpion -o archive/all.morpion",
        "play --random five.morpion -o five.morpion",
        "compare five.png five.morpion -o five.png",
        "render five.png --after 2 -o five.png",
        "recover five.png --show five.png",
        "peg verify archive -o archive/central.peg",
    ] {
        let args: Vec<&str> = line.split(' ').collect();
        let before = folder.bytes(args[args.len() - 1]);
        let run = folder.run(&args);
        assert!(run.status == 2 && run.err.contains("would be lost"), "{line}: {run:?}");
        assert_eq!(folder.bytes(args[args.len() - 1]), before, "{line}");
    }
}

#[test]
fn an_input_may_be_replaced_by_all_of_its_games() {
    let folder = archive();
    for command in ["convert", "normalize", "dedupe"] {
        assert_eq!(folder.run(&[command, "archive/all.morpion", "-o", "archive/all.morpion"]).status, 0);
    }
    assert_eq!(folder.run(&["dedupe", "--against", "archive", "five.morpion", "-o", "archive/new.morpion"]).status, 0);
    assert_eq!(folder.run(&["verify", "--format", "json", "archive"]).json().len(), 3);
}

#[test]
fn text_is_not_written_under_a_picture_s_name() {
    let folder = archive();
    for line in
        ["normalize five.morpion", "peg solve", "peg play", "peg normalize archive/central.peg", "hexplore solve"]
    {
        let run = folder.run(&[line.split(' ').collect(), vec!["-o", "text.png"]].concat());
        assert!(
            run.status == 2 && run.err.contains("`render`") && !folder.path("text.png").exists(),
            "{line}: {run:?}"
        );
    }
}

#[test]
fn a_report_in_the_folder_is_no_game_but_a_game_that_looks_like_one_is() {
    let folder = Scratch::new();
    folder.write("five.morpion", fixture("five.morpion"));
    for _ in 0..2 {
        let run = folder.run(&["lint", "-o", "report.json", "."]);
        assert!(run.status == 0 && run.out.contains("1 game checked"), "{run:?}");
    }
    folder.write("posing.json", r#"{"path":"x","valid":true,"findings":[],"variant":"5T","moves":[{"x":9}]}"#);
    assert_eq!(folder.run(&["lint", "."]).status, 1);
}
