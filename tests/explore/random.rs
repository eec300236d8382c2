use std::collections::HashMap;
use std::io::Read;
use std::process::Stdio;

use morpion::explore::{RandomGames, new_game};
use morpion::{Notation, Variant};

use crate::common::{Scratch, command, game, record, run};

#[test]
fn games_of_5t_average_about_53_and_a_half_moves() {
    let moves: usize = RandomGames::new(new_game(Variant::FIVE_T), 1).take(20_000).map(|game| game.score()).sum();
    assert!((moves as f64 / 20_000.0 - 53.5).abs() < 0.5, "{moves}");
}

#[test]
fn each_move_is_drawn_uniformly_from_the_legal_ones() {
    let (mut fresh, mut expected, mut first) = (0_f64, 0_f64, HashMap::new());
    for game in RandomGames::new(new_game(Variant::FIVE_T), 2).take(2800) {
        *first.entry(game.moves()[0]).or_insert(0.0) += 1.0;
        let (mut board, mut before) = (game.prefix(0).board(), Vec::new());
        for &mv in game.moves() {
            // Moves that have only just become legal are those that a careless list would favour.
            let legal = board.legal_moves();
            expected += legal.iter().filter(|mv| !before.contains(*mv)).count() as f64 / legal.len() as f64;
            fresh += f64::from(!before.contains(&mv));
            board.play(mv).unwrap();
            before = legal;
        }
    }
    assert!(
        (fresh - expected).abs() < 4.0 * expected.sqrt(),
        "{fresh} new moves were played at once, not about {expected}"
    );
    let chi_squared: f64 = first.values().map(|seen: &f64| (seen - 100.0).powi(2) / 100.0).sum();
    assert!(first.len() == 28 && chi_squared < 56.0, "{chi_squared}");
}

#[test]
fn written_games_are_legal_and_finished_in_every_variant_and_notation() {
    let scratch = Scratch::new();
    for (variant, name) in [("5T", "a.pack"), ("5T", "a.psol"), ("5D", "a.msr"), ("4T", "a.json"), ("4D", "a.morpion")]
    {
        assert_eq!(scratch.run(&["play", "--random", "--games", "30", "--variant", variant, "-o", name]).status, 0);
        let verdicts = scratch.run(&["verify", "--format", "json", name]).json();
        assert_eq!(verdicts.len(), 30, "{name}");
        for verdict in verdicts {
            assert!(
                verdict["valid"] == true && verdict["finished"] == true && verdict["variant"] == variant,
                "{verdict}"
            );
        }
    }
}

#[test]
fn a_seed_repeats_its_games_and_a_fresh_seed_is_told() {
    let games = |count: &str, seed: &str| run(&["play", "--random", "--games", count, "--seed", seed], "").out;
    assert!(games("1e1", "5").starts_with(&games("3", "5")));
    assert_ne!(games("3", "5"), games("3", "6"));
    let fresh = run(&["play", "--random"], "");
    assert_eq!(games("1", fresh.err.trim().rsplit(' ').next().unwrap()), fresh.out);
}

#[test]
fn a_file_is_played_to_its_end() {
    let opening = record("rosin178").prefix(40);
    let finished = game(&run(&["play", "--random", "-"], opening.write(Notation::Flammenkamp).unwrap().text).out);
    assert!(finished.is_finished());
    assert_eq!(finished.moves()[..40], *opening.moves());
    let illegal = run(&["play", "--random", "-"], "(28,28)\n(25,26) | +2\n");
    assert_eq!((illegal.status, &*illegal.out), (1, ""));
}

#[test]
fn games_stream_until_the_reader_leaves() {
    let args = ["play", "--random", "--games", "1e15"];
    let mut child = command().args(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn what_cannot_be_done_is_explained() {
    let scratch = Scratch::new();
    for (args, message) in [
        (&["play"][..], "`play` needs a terminal"),
        (&["play", "--games", "2"], "--random"),
        (&["play", "--random", "--games", "0"], "a whole number from 1"),
        (&["play", "--random", "--games", "1,5"], "a whole number from 1"),
        (&["play", "--random", "--variant", "4T", "-o", "a.psol"], "cannot hold a 4T game"),
        (&["play", "--random", "-o", "a.png"], "`render` draws them"),
    ] {
        let run = scratch.run(args);
        assert!(run.status == 2 && run.err.contains(message), "{args:?}: {}", run.err);
    }
    assert_eq!(scratch.path("").read_dir().unwrap().count(), 0);
}
