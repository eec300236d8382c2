use morpion::{Notation, Record};

use crate::common::{self, Scratch, fixture, record, run};

#[test]
fn recover_writes_a_marked_game_from_each_source() {
    for name in ["lines-82.txt", "grid-82.txt", "plotted-82.png"] {
        let run = run(&["recover", "-"], std::fs::read(common::project().join("fixtures/recover").join(name)).unwrap());
        assert_eq!((run.status, common::game(&run.out).score()), (0, 82), "{run:?}");
        assert!(run.out.contains("\n# recovered by morpion from a") && run.err.contains("recovered a 5"), "{run:?}");
    }
}

#[test]
fn a_refutation_is_told_and_drawn_and_writes_no_game() {
    let scratch = Scratch::new();
    scratch.write("lines.txt", "# reference: (3,3)\n(0,3) (4,3)\n(0,4) (4,4)\n").write("old.morpion", "kept");
    let run = scratch.run(&["recover", "lines.txt", "-o", "old.morpion", "--show", "why.svg"]);
    assert_eq!((run.status, run.out.as_str(), scratch.read("old.morpion").as_str()), (1, "", "kept"));
    assert!(run.err.contains("only 1 of the 2 lines can be played") && run.err.contains('═'), "{}", run.err);
    assert!(scratch.read("why.svg").contains("<svg"));
}

#[test]
fn show_draws_over_the_input() {
    let (scratch, input) = (Scratch::new(), common::project().join("fixtures/recover/plotted-82.png"));
    let run = scratch.run(&["recover", input.to_str().unwrap(), "--show", "seen.png", "-o", "game.msr"]);
    assert_eq!(
        (run.status, common::game(&scratch.read("game.msr")).fingerprint()),
        (0, record("rosin82").fingerprint())
    );
    let seen = image::load_from_memory(&scratch.bytes("seen.png")).unwrap().into_rgb8();
    assert_eq!(seen.dimensions(), image::image_dimensions(&input).unwrap());
    assert!(seen.pixels().filter(|pixel| pixel.0 == [0, 0x50, 0xFF]).count() > 36);

    let run = scratch.run(&["recover", input.to_str().unwrap(), "--cell", "40"]);
    assert!(run.status == 1 && run.err.contains("could not read this picture"), "{run:?}");
}

#[test]
fn what_cannot_be_done_exits_with_2() {
    let two_games = fixture("records/rosin82.morpion").repeat(2);
    for args in
        [&["recover", "no-such-file"][..], &["recover", "-"], &["recover", "-", "--cell", "20"], &["repair", "-"]]
    {
        assert_eq!(run(args, &two_games).status, 2, "{args:?}");
    }
    assert_eq!(run(&["recover", "-", "--game", "2"], &two_games).status, 0);
}

#[test]
fn repair_keeps_the_notation() {
    let game = record("rosin178");
    for notation in [Notation::Flammenkamp, Notation::Excoffier, Notation::Pentasol, Notation::Json] {
        let text = game.write(notation).unwrap().text;
        let at = text.len() / 2 + text[text.len() / 2..].find(['|', 'V']).unwrap();
        let run = run(
            &["repair", "-"],
            format!("{}{}{}", &text[..at], if notation == Notation::Json { 'H' } else { '/' }, &text[at + 1..]),
        );
        assert_eq!((run.status, Record::parse(&run.out).notation()), (0, Some(notation)), "{run:?}");
        assert_eq!(common::game(&run.out).moves(), game.moves());
        assert!(run.out.contains("repaired by morpion") && run.err.contains("change move"), "{run:?}");
    }
}

#[test]
fn repair_writes_nothing_on_a_tie_and_leaves_a_legal_game_alone() {
    let tie = run(&["repair", "-"], "(3,3)\n(2,3) - +2\n");
    assert_eq!((tie.status, tie.out.as_str()), (1, ""));
    assert!(tie.err.contains("4 repairs are equally near") && tie.err.contains("to `(5,3) - +2`"), "{}", tie.err);
    let legal = run(&["repair", "fixtures/records/rosin82.morpion"], "");
    assert_eq!((legal.status, legal.out), (0, fixture("records/rosin82.morpion")));
}

#[test]
fn verify_names_recover_only_if_another_order_is_legal() {
    let text = crate::common::fixture("records/rosin82.morpion");
    let (moves, head): (Vec<&str>, Vec<&str>) = text.split_inclusive('\n').partition(|line| line.starts_with('('));
    let backwards = head.concat() + &moves.into_iter().rev().collect::<String>();
    let verify = |text: &str| crate::common::run(&["verify", "-"], text);
    assert!(verify(&backwards).status == 1 && verify(&backwards).out.contains("`morpion recover` finds"));
    assert!(!verify(&backwards.replace(" +1\n", " 0\n")).out.contains("`morpion recover`"));
}
