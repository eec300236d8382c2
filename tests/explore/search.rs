use std::num::NonZero;
use std::ops::ControlFlow;

use morpion::explore::{Found, Search, new_game};
use morpion::{Game, Notation, Point, Start, Variant};

use crate::common::{Scratch, fixture, game, record, run};

fn search(from: Game, seed: u64, iterations: u64) -> Search {
    Search { iterations: Some(iterations), ..Search::new(from, seed) }
}

fn to_its_end(search: &Search) -> Found {
    search.run(|_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn a_short_search_is_far_better_than_chance() {
    for (variant, least) in
        [(Variant::FIVE_T, 100), (Variant::FIVE_D, 65), (Variant::FOUR_T, 56), (Variant::FOUR_D, 34)]
    {
        let best = to_its_end(&search(new_game(variant), 1, 60_000)).best;
        assert!(
            best.is_finished() && best.variant() == variant && best.score() >= least,
            "{variant}: {}",
            best.score()
        );
    }
}

#[test]
fn a_budget_in_iterations_gives_one_game_on_any_number_of_threads() {
    // Enough for a second round, and ending inside a heat.
    let on =
        |threads| Search { threads: NonZero::new(threads).unwrap(), ..search(new_game(Variant::FIVE_T), 2, 170_003) };
    let (one, four) = (to_its_end(&on(1)), to_its_end(&on(4)));
    assert_eq!((one.iterations, four.iterations), (170_003, 170_003));
    assert_eq!(one.best, four.best);
}

#[test]
fn a_search_that_is_ended_at_once_still_gives_a_finished_game() {
    let endless = Search::new(new_game(Variant::FIVE_T), 3);
    assert!(endless.run(|_| ControlFlow::Break(())).unwrap().best.is_finished());
    assert!(to_its_end(&Search { time: Some(std::time::Duration::ZERO), ..endless }).best.is_finished());
    assert!(to_its_end(&search(new_game(Variant::FIVE_T), 3, 0)).best.is_finished());
}

#[test]
fn kept_moves_stay() {
    let opening = record("rosin178").prefix(30);
    let best = to_its_end(&Search { keep: 30, ..search(opening.clone(), 4, 3000) }).best;
    assert!(best.is_finished());
    assert_eq!(best.moves()[..30], *opening.moves());
    let whole = record("rosin178");
    assert_eq!(to_its_end(&Search { keep: 178, ..search(whole.clone(), 4, 100) }).best, whole);
}

#[test]
fn a_wide_start_is_searched_reproducibly() {
    let cross = Start::cross(Variant::FIVE_T.length);
    let points = [0, 64, 200].iter().flat_map(|&far| cross.points().iter().map(move |&at| at + Point::new(far, far)));
    let from = Game::new(Variant::FIVE_T, Start::new(points.collect()).unwrap().0, Vec::new()).unwrap();
    let best = to_its_end(&search(from.clone(), 5, 1000)).best;
    assert!(best.is_finished() && best.start() == from.start());
    assert_eq!(best, to_its_end(&search(from, 5, 1000)).best);
}

#[test]
fn the_command_writes_a_game_that_says_how_to_repeat_it() {
    let first = run(&["search", "--iterations", "2,000", "--variant", "5D"], "");
    let best = game(&first.out);
    assert!(first.status == 0 && best.is_finished() && best.variant() == Variant::FIVE_D);
    assert!(first.err.starts_with(&format!("5D: {} moves; 2000 iterations in ", best.score())), "{}", first.err);
    let source = best.remarks().metadata.text("source").unwrap();
    let seed = source.strip_prefix("morpion search, seed ").unwrap();
    assert_eq!(run(&["search", "--iterations", "2e3", "--variant", "5D", "--seed", seed], "").out, first.out);
}

#[test]
fn time_and_a_target_end_the_search() {
    for time in ["0.05", "50ms", "0.001 min", "0h0.05s"] {
        assert!(game(&run(&["search", "--time", time], "").out).is_finished(), "{time}");
    }
    assert!(game(&run(&["search", "--time", "1d", "--target", "90"], "").out).score() >= 90);
}

#[test]
fn a_file_is_improved_in_place_or_left_as_good_as_it_was() {
    let scratch = Scratch::new();
    let part = record("rosin178").prefix(150).write(Notation::Msr).unwrap().text;
    scratch.write("part.msr", part).write("best.morpion", format!("# Mine.\n{}", fixture("records/rosin178.morpion")));
    let improve = |name| scratch.run(&["search", "--from", name, "-o", name, "--iterations", "3000", "--seed", "6"]);
    assert!(improve("part.msr").err.contains("up from 150"));
    assert!(scratch.read("part.msr").starts_with("MS1:") && game(&scratch.read("part.msr")).score() > 170);
    let before = game(&scratch.read("best.morpion"));
    assert!(improve("best.morpion").err.contains("178 moves, no more than the file's"));
    assert_eq!(game(&scratch.read("best.morpion")), before);
    let packed = scratch.run(&["search", "--from", "best.morpion", "-o", "best.pack", "--iterations", "1"]);
    assert!(packed.err.contains("the pack notation cannot hold comments"), "{}", packed.err);
    scratch.write("short.psol", "# Mine.\n(28,28)\n(27,25) - +2\n");
    assert!(improve("short.psol").err.contains("those of the shorter game"));
}

#[test]
fn what_cannot_be_done_is_explained_before_the_search() {
    let scratch = Scratch::new();
    scratch.write("bad.psol", "(28,28)\n(25,26) | +2\n").write("good.morpion", fixture("records/rosin82.morpion"));
    for (args, status, message) in [
        (&["--time", "soon"][..], 2, "such as 90s"),
        (&["--time", "0"], 2, "above zero"),
        (&["--time", "1h30"], 2, "such as 90s"),
        (&["--keep", "3"], 2, "--from"),
        (&["--from", "good.morpion", "--keep", "83"], 2, "only 82 moves"),
        (&["--from", "absent.psol"], 2, "absent.psol"),
        (&["--from", "bad.psol"], 1, "(25,27)"),
        (&["-o", "absent/best.morpion"], 2, "absent/best.morpion"),
        (&["-o", "."], 2, "."),
        (&["--variant", "4D", "-o", "best.psol"], 2, "cannot hold a 4D game"),
    ] {
        let run = scratch.run(&[&["search"], args].concat());
        assert!(run.status == status && run.err.contains(message) && run.out.is_empty(), "{args:?}: {}", run.err);
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_search_keeps_its_best_and_its_file_is_always_whole() {
    use crate::terminal::Terminal;

    for signal in [None, Some("TERM")] {
        let scratch = Scratch::new();
        let mut terminal = Terminal::start(&scratch, "search --time 1h -o best.morpion");
        terminal.wait_for("best ");
        let early = game(&scratch.read("best.morpion"));
        match signal {
            None => terminal.press("\x03"),
            Some(signal) => terminal.signal(signal),
        };
        assert_eq!(terminal.finish(), 0);
        let best = game(&scratch.read("best.morpion"));
        assert!(best.is_finished() && best.score() >= early.score());
        assert!(terminal.text().contains(&format!("5T: {} moves;", best.score())), "{}", terminal.text());
        assert_eq!(scratch.path("").read_dir().unwrap().count(), 1);
    }
}
