use morpion::{Board, Notation, Variant};

use crate::common::{Scratch, fixture, game, record};
use crate::terminal::Terminal;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";
const PAGE_DOWN: &str = "\x1b[6~";

fn start(scratch: &Scratch, args: &str) -> Terminal {
    let mut terminal = Terminal::start(scratch, args);
    terminal.wait_for("q        quit");
    terminal
}

#[test]
fn the_first_screen_shows_the_cross_and_every_legal_point() {
    for variant in Variant::ALL {
        let mut terminal = start(&Scratch::new(), &format!("play --variant {variant}"));
        let mut points: Vec<_> = Board::cross(variant).legal_moves().iter().map(|mv| mv.point).collect();
        let legal = points.len();
        points.dedup();
        terminal.press("s").wait_for("There is no move on the board to save.");
        let text = terminal.text();
        assert!(
            text.contains(&format!("Morpion Solitaire {variant}")) && text.contains(&format!("{legal} legal moves"))
        );
        assert_eq!(text.matches('●').count(), if variant.length.points() == 5 { 36 } else { 24 }, "{text}");
        assert_eq!(text.matches('○').count(), points.len(), "{text}");
        assert_eq!(terminal.press("q").finish(), 0);
    }
}

#[test]
fn a_game_in_progress_is_drawn() {
    let scratch = Scratch::new();
    scratch.write("a.morpion", record("rosin178").prefix(12).write(Notation::Flammenkamp).unwrap().text);
    let mut terminal = start(&scratch, "play a.morpion");
    terminal.press("s").wait_for("game.morpion");
    insta::assert_snapshot!(terminal.text());
}

#[test]
fn moves_are_chosen_played_undone_redone_and_saved() {
    let scratch = Scratch::new();
    let mut terminal = start(&scratch, "play");
    terminal.wait_for("Chosen   (3,-1) | +2");
    terminal.press(RIGHT).wait_for("Chosen   (6,-1) | +2");
    terminal.press(DOWN).wait_for("Chosen   (7,0) - -2");
    terminal.press(UP).press(LEFT).wait_for("Chosen   (3,-1) | +2");
    terminal.press("\t\t\r").wait_for("Last     (2,0) - +2");
    terminal.press("\r\r").wait_for("Move 3\n");
    terminal.press("uu").wait_for("Move 1 of 3");
    terminal.press("n").wait_for("Move 2 of 3");
    terminal.press("\r").wait_for("Move 3\n");
    terminal.press("uu\t\r").wait_for("Move 2\n");
    terminal.press("smine.psol\r").wait_for("Saved 2 moves to mine.psol");
    assert_eq!(terminal.press("q").finish(), 0);
    let saved = game(&scratch.read("mine.psol"));
    assert_eq!((saved.score(), saved.moves()[0].display(saved.variant().length).to_string()), (2, "(2,0) - +2".into()));
}

#[test]
fn a_record_is_stepped_through_and_runs_by_itself() {
    let scratch = Scratch::new();
    scratch.write("a.morpion", fixture("records/rosin82.morpion"));
    let mut terminal = start(&scratch, "play a.morpion");
    terminal.wait_for("Move 82\n").wait_for("Finished");
    terminal.press(HOME).wait_for("Move 0 of 82");
    terminal.press(PAGE_DOWN).press("nn").wait_for("Move 12 of 82");
    terminal.press(END).wait_for("Finished");
    terminal.press("+++a").wait_for(" of 82").wait_for("Finished");
    terminal.press("s\r").wait_for("Saved 82 moves");
    assert_eq!(terminal.press("q").finish(), 0);
    assert_eq!(game(&scratch.read("game.morpion")), game(&scratch.read("a.morpion")));
}

#[test]
fn random_moves_finish_a_game() {
    let scratch = Scratch::new();
    scratch.write("home/other", "");
    let mut terminal = start(&scratch, "play --variant 4D --seed 1 -o ~/a.msr");
    terminal.press("rr").wait_for("Move 2\n");
    terminal.press("+++a").wait_for("Finished");
    terminal.press("rs\r").wait_for("Saved");
    assert_eq!(terminal.press("q").finish(), 0);
    let saved = game(&scratch.read("home/a.msr"));
    assert!(saved.is_finished() && saved.variant() == Variant::FOUR_D);
}

#[test]
fn nothing_is_lost_without_a_question() {
    let scratch = Scratch::new();
    scratch.write("game.morpion", "kept");
    let mut terminal = start(&scratch, "play");
    terminal.press("rq").wait_for("Quit anyway?");
    terminal.press("s\r").wait_for("game.morpion exists. Replace it?");
    terminal.press("n\x15absent/a\r").wait_for("Not saved: absent/a");
    assert_eq!(scratch.read("game.morpion"), "kept");
    terminal.press("q").wait_for("Quit anyway?");
    terminal.press("sgame.morpion\ry").wait_for("Saved 1 move to game.morpion");
    terminal.press("rs\r").wait_for("Saved 2 moves to game.morpion");
    assert_eq!(terminal.press("rqy").finish(), 0);
    assert_eq!(game(&scratch.read("game.morpion")).score(), 2);
}

#[test]
fn remarks_are_shown_as_text_and_saved_with_the_game() {
    let scratch = Scratch::new();
    scratch.write("a.psol", "# Mine.\n(28,28)\n(27,25) - +2 a good \x1b[2J start\n");
    let mut terminal = start(&scratch, "play a.psol");
    terminal.wait_for("Last     (27,25) - +2").wait_for("[2J start");
    terminal.press("rs\r").wait_for("Saved 2 moves");
    let saved = scratch.read("game.morpion");
    assert!(saved.contains("# Mine.\n") && saved.contains("(27,25) - +2 a good"), "{saved}");
}

#[test]
fn the_chosen_move_stays_in_sight_on_any_screen() {
    let scratch = Scratch::new();
    scratch.write("a.morpion", fixture("records/rosin178.morpion"));
    let mut terminal = start(&scratch, "play a.morpion");
    terminal.wait_for("178");
    for moves in (1..178).rev().step_by(10) {
        terminal
            .press(if moves == 177 { "u" } else { "\x1b[5~" })
            .press("s")
            .wait_for(&format!("Save {moves} moves as"));
        assert!(terminal.text().contains("[○]"), "{}", terminal.text());
        // A failed save closes the question: Esc would join the next key's sequence.
        terminal.press("absent/a\r").wait_for("Not saved");
    }
    terminal.press("z").wait_for("◎").press("z").wait_for("[○]");
    for (rows, columns, seen) in [(3, 10, "Morp"), (2, 2, "M"), (60, 200, "[○]")] {
        terminal.resize(rows, columns).wait_for(seen);
    }
    terminal.press(END).wait_for("Finished");
    assert_eq!(terminal.press("q").finish(), 0);
}

#[test]
fn colours_can_be_turned_off() {
    for (choice, is_coloured) in [("auto", true), ("never", false)] {
        let terminal = start(&Scratch::new(), &format!("play --color {choice}"));
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let has_color = |(row, column)| terminal.screen().cell(row, column).unwrap().fgcolor() != vt100::Color::Default;
        assert_eq!(cells.any(has_color), is_coloured);
    }
}

#[test]
fn the_terminal_is_restored_on_any_exit() {
    let scratch = Scratch::new();
    assert_eq!(start(&scratch, "play").press("ra\x03").finish(), 0);
    for signal in ["TERM", "INT", "HUP"] {
        let mut terminal = start(&scratch, "play");
        assert!(terminal.screen().alternate_screen());
        assert_ne!(terminal.press("+++a").signal(signal).finish(), 0, "{signal}");
    }
    scratch.write("bad.psol", "(28,28)\n(25,26) | +2\n");
    let mut terminal = Terminal::start(&scratch, "play bad.psol");
    assert_eq!(terminal.finish(), 1);
    assert!(terminal.text().contains("(25,27)"));
}
