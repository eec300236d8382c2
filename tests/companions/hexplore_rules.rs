//! The rules, the transcripts and the player of Hexplore.

use std::collections::BTreeSet;
use std::num::NonZero;

use fastrand::Rng;
use morpion::Code;
use morpion::finding::Source;
use morpion::hexplore::{self, Cell, Colour, Game, Painting, Player, Probe, Size, Tally, Verdict};

use crate::common::grammar::Grammar;
use crate::{TWO_THREADS, damaged};

fn size(side: u8) -> Size {
    Size::new(side).unwrap()
}

fn verify(text: &str) -> Verdict {
    hexplore::verify(&Source::new(text), None)
}

fn touch(a: Cell, b: Cell) -> bool {
    let step = (i32::from(a.letter()) - i32::from(b.letter()), i32::from(a.number()) - i32::from(b.number()));
    matches!(step, (0, 1 | -1) | (1 | -1, 0) | (1, 1) | (-1, -1))
}

/// Whether these cells join the sides of `colour`, by flooding.
fn joins(cells: &[Cell], colour: Colour, size: Size) -> bool {
    let depth = |cell: &Cell| if colour == Colour::X { cell.letter() } else { cell.number() };
    let mut wet: BTreeSet<Cell> = cells.iter().copied().filter(|cell| depth(cell) == 0).collect();
    while let Some(&next) =
        cells.iter().find(|&cell| !wet.contains(cell) && wet.iter().any(|&other| touch(*cell, other)))
    {
        wet.insert(next);
    }
    wet.iter().any(|cell| depth(cell) == size.side() - 1)
}

#[test]
fn the_game_and_the_player_see_the_win_when_a_referee_does() {
    let mut random = Rng::with_seed(1);
    for seed in 0..300 {
        let size = size(random.u8(1..10));
        let (painting, mut player) = (Painting::from_seed(size, seed), Player::new(size));
        let mut hidden: Vec<Cell> = size.cells().collect();
        random.shuffle(&mut hidden);
        while let Some(hint) = player.choose() {
            assert!(hidden.contains(&hint) && player.game().win().is_none());
            let probe = painting.probe(hidden.pop().unwrap()).unwrap();
            player.observe(probe).unwrap();
            let own: Vec<Cell> =
                size.cells().filter(|&cell| player.game().colour(cell) == Some(probe.colour)).collect();
            assert_eq!(player.game().win().is_some(), joins(&own, probe.colour, size));
        }
        let win = player.game().win().unwrap();
        assert!(joins(&win.chain, win.colour, size) && win.chain.array_windows().all(|&[a, b]| touch(a, b)));
        assert!(win.chain.iter().all(|&cell| player.game().colour(cell) == Some(win.colour)));
    }
}

#[test]
fn the_player_wins_on_every_size_and_its_transcript_reads_back() {
    let grammar = Grammar::load(&["hexplore.abnf"]);
    for side in 1..=26 {
        let game = Painting::from_seed(size(side), side.into()).solve();
        assert_eq!(game.win().unwrap().probes, game.probes().len());
        let verdict = verify(&game.transcript());
        assert_eq!((&verdict.game, verdict.findings), (&game, Vec::new()));
        assert!(grammar.matches("transcript", &game.transcript()));
        assert!(game.diagram().lines().all(|line| line.len() <= 80));
    }
}

/// The mean number of probes still needed, over all paintings.
fn exact_mean(mut player: Player) -> f64 {
    let Some(cell) = player.choose() else { return 0.0 };
    let after = |colour| {
        let mut next = player.clone();
        next.observe(Probe { cell, colour }).unwrap();
        exact_mean(next)
    };
    1.0 + f64::midpoint(after(Colour::X), after(Colour::O))
}

#[test]
fn the_player_is_near_the_known_optima() {
    assert_eq!(exact_mean(Player::new(size(2))), 2.5);
    let excess = exact_mean(Player::new(size(3))) / (555.0 / 128.0);
    assert!((1.0..1.02).contains(&excess), "{excess}");
}

#[test]
fn the_player_is_strong_on_the_standard_board() {
    // 35 is about three standard errors above the mean; following the leading colour takes 37.6.
    let tally = Tally::play(Size::STANDARD, 1 << 40, 2000, TWO_THREADS, || {});
    assert!(tally.mean() < 35.0 && tally.share_within_limit() > 0.70, "{tally:?}");
}

#[test]
fn a_tally_is_the_sum_of_its_games_on_any_number_of_threads() {
    let probes: Vec<f64> =
        (7..37).map(|seed| Painting::from_seed(size(13), seed).solve().probes().len() as f64).collect();
    let mean = probes.iter().sum::<f64>() / 30.0;
    let variance = probes.iter().map(|each| (each - mean).powi(2)).sum::<f64>() / 29.0;
    for threads in [1, 4, 50] {
        let tally = Tally::play(size(13), 7, 30, NonZero::new(threads).unwrap(), || {});
        assert_eq!((tally.games(), tally.mean()), (30, mean));
        assert!((tally.standard_error() - (variance / 30.0).sqrt()).abs() < 1e-9);
        assert_eq!(tally.share_within_limit(), probes.iter().filter(|&&each| each <= 40.0).count() as f64 / 30.0);
    }
}

#[test]
fn the_coins_are_fair_and_neighbouring_seeds_unrelated() {
    let paint = |seed| {
        let painting = Painting::from_seed(size(13), seed);
        size(13).cells().map(move |cell| painting.probe(cell).unwrap().colour)
    };
    let crosses = (0..1000).flat_map(paint).filter(|&colour| colour == Colour::X).count();
    let agreements = (0..1000).flat_map(|seed| paint(seed).zip(paint(seed + 1))).filter(|(a, b)| a == b).count();
    // Four standard deviations of 169,000 tosses.
    assert!(crosses.abs_diff(84_500) < 822 && agreements.abs_diff(84_500) < 822, "{crosses} {agreements}");
}

#[test]
fn no_sentence_of_the_grammar_is_a_syntax_error() {
    let (grammar, mut random) = (Grammar::load(&["hexplore.abnf"]), Rng::with_seed(2));
    for _ in 0..2000 {
        let text = grammar.sentence("transcript", &mut random);
        let of_the_rules = [Code::HEX_OFF_BOARD, Code::HEX_REPEATED, Code::HEX_AFTER_WIN];
        assert!(verify(&text).findings.iter().all(|finding| of_the_rules.contains(&finding.code)), "{text:?}");
    }
}

#[test]
fn a_transcript_reads_the_same_however_it_was_typed() {
    let clean: Game = verify("# size: 2\na0 X\na1 O\nb1 X\n").game;
    assert_eq!(clean.win().unwrap().colour, Colour::X);
    for text in [
        "Size: 2x2\r\nA0 x, A1 o, B1 x.",
        "My game on 2 × 2\n#size = 2\n1. a0: X\r2) a1\u{a0}= O # alas\n\n3\tb1 -> X\n-- \nSent on 2 Jan",
        "> # size: 2\n> cell;colour\n> \"a0\";\"X\"\n> a1;O\n> b1;X",
    ] {
        let verdict = verify(text);
        assert_eq!((verdict.findings, verdict.game), (Vec::new(), clean.clone()), "{text}");
    }
    for text in ["a0 X\nb1", "b1 cross\na0 X", "a0 X\nand then\nb1 X", "a0 X\nlast b1 X", "a0 X b1"] {
        assert_eq!(verify(text).findings[0].code, Code::HEX_SYNTAX, "{text}");
    }
}

#[test]
fn one_slip_never_makes_a_shorter_game_or_a_panic() {
    let (game, mut random) = (Painting::from_seed(Size::STANDARD, 1).solve(), Rng::with_seed(3));
    let probes = game.transcript().split_once('\n').unwrap().1.to_owned();
    for _ in 0..3000 {
        let text = damaged(&probes, &mut random);
        let verdict = verify(&text);
        let is_whole = verdict.game.probes().len() == game.probes().len();
        assert!(is_whole || !verdict.is_valid() || text.contains('#'), "{text}");
    }
}
