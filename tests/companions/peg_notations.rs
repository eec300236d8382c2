//! The rules, the six notations and the standard form of peg solitaire.

use std::collections::BTreeSet;

use fastrand::Rng;
use morpion::Code;
use morpion::finding::Source;
use morpion::peg::{self, Board, Game, Hole, Jump, Notation, Options, Verdict};

use crate::common::grammar::Grammar;
use crate::damaged;

fn verify(text: &str) -> Verdict {
    peg::verify(&Source::new(text), &Options::default())
}

#[track_caller]
fn game(text: &str) -> Game {
    verify(text).into_game().unwrap_or_else(|fault| panic!("{fault}\nin:\n{text}"))
}

fn replay(board: Board, jumps: &[Jump]) -> Option<Game> {
    let mut game = Game::new(board, jumps[0].to).ok()?;
    jumps.iter().try_for_each(|&jump| game.play(jump)).ok().map(|()| game)
}

fn random_game(most: usize, random: &mut Rng) -> Game {
    let board = random.choice(Board::ALL).unwrap();
    let mut game = Game::new(board, random.choice(board.holes().iter().collect::<Vec<_>>()).unwrap()).unwrap();
    while let Some(jump) = random.choice(game.legal_jumps()).filter(|_| game.jumps().len() < most) {
        game.play(jump).unwrap();
    }
    game
}

fn grammar_rule(notation: Notation) -> &'static str {
    match notation {
        Notation::Algebraic => "algebraic-file",
        Notation::Digits | Notation::Numbers => "number-file",
        Notation::Letters => "letter-file",
        Notation::Pairs => "pair-file",
        Notation::JumpList => "jump-list-file",
    }
}

#[test]
fn the_rules_agree_with_a_referee_on_sets_of_points() {
    let mut random = Rng::with_seed(1);
    let square: Vec<Hole> = (0..49).filter_map(|index| Hole::new(index % 7, index / 7)).collect();
    for _ in 0..100 {
        let game = random_game(random.usize(..30), &mut random);
        let exists = |(x, y): (i32, i32)| {
            let (x, y) = ((x - 3).abs(), (y - 3).abs());
            x < 2 || y < 2 || game.board() == Board::French && x + y == 4
        };
        let point = |hole: Hole| (hole.column(), hole.row());
        let ends = |jump: Jump| {
            let (from, to) = (point(jump.from), point(jump.to));
            (from, ((from.0 + to.0) / 2, (from.1 + to.1) / 2), to)
        };
        let mut pegs: BTreeSet<_> = square.iter().map(|&hole| point(hole)).filter(|&point| exists(point)).collect();
        pegs.remove(&point(game.start()));
        for (from, over, to) in game.jumps().iter().copied().map(ends) {
            assert!(pegs.remove(&from) && pegs.remove(&over) && pegs.insert(to));
        }
        assert_eq!(pegs, game.pegs().iter().map(point).collect());

        let mut legal = Vec::new();
        for jump in square.iter().flat_map(|&from| square.iter().map(move |&to| Jump { from, to })) {
            let (from, over, to) = ends(jump);
            let is_straight = matches!(((from.0 - to.0).abs(), (from.1 - to.1).abs()), (0, 2) | (2, 0));
            let is_legal =
                is_straight && pegs.contains(&from) && pegs.contains(&over) && exists(to) && !pegs.contains(&to);
            assert_eq!(game.clone().play(jump).is_ok(), is_legal, "{jump}");
            legal.extend(is_legal.then_some(jump));
        }
        assert_eq!(game.legal_jumps(), legal);
    }
}

#[test]
fn each_notation_names_the_holes_as_published() {
    let opening = game("d2-d4, b3-d3, c1-c3");
    for (notation, text) in [
        (Notation::Digits, "42 → 44.\n23 → 43.\n31 → 33."),
        (Notation::Numbers, "5-17, (8-10), 1-9"),
        (Notation::Letters, "e-x, h-j, a-i"),
        (Notation::Pairs, "(3,1) (3,3)\n(1,2) (3,2)\n(2,0) (2,2)"),
        (Notation::JumpList, "1,Jump DOWN at (0, 2).\n2,Jump RIGHT at (-2, 1).\n3,Jump DOWN at (-1, 3)."),
    ] {
        assert_eq!((verify(text).notation, game(text)), (Some(notation), opening.clone()));
    }
    for (letters, algebraic) in [("y-e", "b2-d2"), ("z-O", "f2-f4"), ("Z-o", "b6-b4"), ("Y-E", "f6-d6")] {
        assert_eq!(game(letters), game(algebraic));
    }
}

#[test]
fn what_is_written_follows_the_grammar_and_reads_back() {
    let (grammar, mut random) = (Grammar::load(&["peg.abnf"]), Rng::with_seed(2));
    for round in 0..600 {
        // The shortest games are the ones that two notations could share.
        let played = random_game(if round % 10 == 0 { 40 } else { random.usize(1..4) }, &mut random);
        for notation in Notation::ALL {
            let text = peg::write(&played, notation, &["by d2-d4\nd5-d3".to_owned()]);
            assert_eq!((verify(&text).notation, game(&text)), (Some(notation), played.clone()), "{text}");
            assert!(round % 10 > 0 || grammar.matches(grammar_rule(notation), &text), "{text}");
        }
    }
}

#[test]
fn no_sentence_of_the_grammar_is_a_syntax_error() {
    let (grammar, mut random) = (Grammar::load(&["peg.abnf"]), Rng::with_seed(3));
    for notation in Notation::ALL {
        let options = Options { notation: Some(notation), ..Options::default() };
        for _ in 0..300 {
            let text = grammar.sentence(grammar_rule(notation), &mut random);
            let code = peg::verify(&Source::new(&*text), &options).fault.map(|fault| fault.code);
            assert!(![Some(Code::PEG_SYNTAX), Some(Code::PEG_NO_JUMPS)].contains(&code), "{text:?}");
        }
        // Random names are seldom legal, so the gaps of the grammar are also tried between legal moves.
        for _ in 0..50 {
            let played = random_game(40, &mut random);
            let plain = peg::write(&played, notation, &[]);
            let spaced = |line: &str| line.to_owned() + &grammar.sentence("gap", &mut random);
            let text: String = plain.lines().filter(|line| !line.starts_with('#')).map(spaced).collect();
            let options = Options { board: Some(played.board()), ..options };
            assert_eq!(peg::verify(&Source::new(&*text), &options).into_game(), Ok(played), "{text:?}");
        }
    }
}

#[test]
fn a_game_reads_the_same_however_it_was_typed() {
    let clean = game("d2-d4, b3-d3, c1-c3, c4-c2, e1-c1-c3");
    for text in [
        "D2-D4 B3-D3 C1-C3 C4-C2 E1-C1 C1-C3",
        "d2 – d4;\u{a0}b3->d3\rc1 => c3\r\n\r\n\tc4−c2 >> e1 → c1 → c3.",
        "My 2nd try (d4 empty)\n=====\n1. d2-d4\n2) b3-d3 # so far\n3: c1-c3\n4. c4-c2\n5. e1-c1-c3\n\n-- \nSent on 2 Jan 2027",
        "> d2-d4, b3-d3, c1-c3, c4-c2, e1 -\n> c1 - c3",
        "18 moves were too few\n1. 42-44\n2. 23-43\n3. 31-33\n4. 34-32\n5. 51-31-33",
        "[((3, 1), (3, 3)), ((1, 2), (3, 2)), ((2, 0), (2, 2)), ((2, 3), (2, 1)), (4;0) -> (2;0) -> (2;2)]",
    ] {
        assert_eq!(game(text), clean, "{text}");
    }
}

#[test]
fn a_damaged_line_is_never_taken_for_a_title_or_a_signature() {
    for text in [
        "d2-d4\nb3-",
        "d2 d4\nb3-d3",
        "d2-d4\nthen b3-d3",
        "d2-d4\nand then\nb3-d3",
        "42-44\n23",
        "42-44\n23. 31-33",
        "e-x\nhj",
        "5-17\n1,Jump DOWN at (0, 2).\n2,Jump RIGHT at (-2, 1).",
        "(3,1) (3,3)\n(1,2)",
        "1,Jump DOWN at (0, 2).\n2,Jump RIGT at (-2, 1).",
        "1,Jump DOWN at (0, 2).\n2,Jump",
    ] {
        assert_eq!(verify(text).fault.map(|fault| fault.code), Some(Code::PEG_SYNTAX), "{text}");
    }
}

#[test]
fn one_slip_never_makes_a_shorter_game_or_a_panic() {
    let mut random = Rng::with_seed(4);
    for _ in 0..3000 {
        let played = random_game(40, &mut random);
        let text = damaged(&peg::write(&played, random.choice(Notation::ALL).unwrap(), &[]), &mut random);
        // A `#` is entitled to hide what follows it.
        if let Ok(read) = verify(&text).into_game()
            && !text.replace("# board", "").contains('#')
        {
            assert_eq!(read.jumps().len(), played.jumps().len(), "{text}");
        }
    }
}

#[test]
fn the_board_is_french_if_the_file_says_so_or_needs_it() {
    assert_eq!(game("d2-d4").board(), Board::English);
    for text in ["# board: French\nd2-d4", "Board: french\nd2-d4", "d2-d4, b2-d2", "6-19, 4-6"] {
        assert_eq!(game(text).board(), Board::French, "{text}");
    }
    let fault = verify("d2-d4, b2-d2, d1-d3, f2-d2, d1-d3").fault.unwrap();
    assert_eq!((fault.code, fault.move_number), (Code::PEG_NO_PEG, Some(5)));
}

#[test]
fn the_standard_form_is_the_least_of_all_images_and_orders() {
    let mut random = Rng::with_seed(5);
    for _ in 0..100 {
        let played = random_game(random.usize(1..8), &mut random);
        let image = |symmetry: usize| {
            let image = |jump: &Jump| Jump { from: jump.from.images()[symmetry], to: jump.to.images()[symmetry] };
            played.jumps().iter().map(image).collect::<Vec<_>>()
        };
        let (mut class, mut open) = (BTreeSet::new(), (0..8).map(image).collect::<Vec<_>>());
        while let Some(jumps) = open.pop() {
            if class.insert(jumps.clone()) {
                for index in 2..jumps.len() {
                    let mut swapped = jumps.clone();
                    swapped.swap(index - 1, index);
                    open.extend(replay(played.board(), &swapped).map(|_| swapped));
                }
            }
        }
        let least = replay(played.board(), class.first().unwrap()).unwrap();
        for jumps in &class {
            assert_eq!(replay(played.board(), jumps).unwrap().normalized(), least);
        }
    }
}
