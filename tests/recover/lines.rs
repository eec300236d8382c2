use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use morpion::recover::{Recovery, from_text};
use morpion::{Board, Code, Game, Line, Notation, Options, Point, Start, Variant};

use crate::common::grammar::Grammar;
use crate::common::{self, fixture, random_game, random_game_from, record, records};
use crate::{recovered, refusal};

fn read(text: &str) -> Recovery {
    from_text(text, &Options::default())
}

fn listed(lines: &[Line], variant: Variant) -> String {
    lines.iter().map(|line| format!("{} {}\n", line.first, line.last(variant.length))).collect()
}

fn shuffled_lines(game: &Game, random: &mut Rng) -> Vec<Line> {
    let mut lines: Vec<Line> = game.moves().iter().map(|mv| mv.line()).collect();
    random.shuffle(&mut lines);
    lines
}

#[test]
fn the_lines_in_any_order_give_the_game() {
    let mut random = Rng::with_seed(1);
    let mut games: Vec<Game> = records().into_iter().map(|(_, game)| game).collect();
    games.extend((0..40).map(|round| random_game(Variant::ALL[round % 4], &mut random)));
    for game in games {
        let recovery = read(&listed(&shuffled_lines(&game, &mut random), game.variant()));
        assert_eq!(recovered(&recovery).fingerprint(), game.fingerprint());

        let text = game.write(Notation::Flammenkamp).unwrap().text;
        assert_eq!(recovered(&read(&text)).moves(), game.moves(), "a legal order is kept");
        let mut moves: Vec<&str> = text.lines().filter(|line| line.starts_with('(')).collect();
        random.shuffle(&mut moves);
        let recovery = read(&moves.join("\n"));
        assert_eq!((recovered(&recovery).fingerprint(), recovery.findings()), (game.fingerprint(), &[][..]));
    }
}

/// Whether some order plays all of `left`, by trying every one.
fn has_order(board: &Board, left: &BTreeSet<Line>, failed: &mut HashSet<Vec<Line>>) -> bool {
    let mut playable = board.legal_moves().into_iter().filter(|mv| left.contains(&mv.line()));
    left.is_empty()
        || failed.insert(left.iter().copied().collect())
            && playable.any(|mv| {
                let mut next = board.clone();
                next.play(mv).unwrap();
                has_order(&next, &(left - &BTreeSet::from([mv.line()])), failed)
            })
}

#[test]
fn a_refutation_agrees_with_trying_every_order() {
    let (mut random, variant, mut verdicts) = (Rng::with_seed(2), Variant::FIVE_T, [0, 0]);
    for _ in 0..150 {
        let mut game = |moves| random_game_from(variant, Start::cross(variant.length), moves, &mut random);
        let lines: BTreeSet<Line> =
            [game(6).moves(), &game(12).moves()[10..]].concat().iter().map(|mv| mv.line()).collect();
        let text = format!("# reference: (3,3)\n{}", listed(&Vec::from_iter(lines.clone()), variant));
        let is_legal = has_order(&Board::cross(variant), &lines, &mut HashSet::new());
        assert_eq!(read(&text).game().is_some(), is_legal, "{text}");
        verdicts[usize::from(is_legal)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 15), "{verdicts:?}");
}

#[test]
fn each_obstacle_is_named() {
    let cases = [
        ("(0,3) (4,3)\n(4,3) (0,3)", "is listed twice"),
        ("(0,3) (4,3)\n(-1,3) (3,3)", "shares a segment with the line from (0,3) to (4,3)"),
        ("(0,3) (4,3)\n(0,4) (4,4)", "always lacks 4 points: (1,4), (2,4), (3,4), (4,4)"),
        ("(3,0) (3,4)\n(3,-1) (3,3)", "shares a segment"),
        (
            "(0,3) (4,3)\n(5,3) (9,3)\n(3,3) (7,3)",
            "has no point to add, as the line from (5,3) to (9,3) needs to add (5,3)",
        ),
        ("# variant: 5D\n(0,3) (4,3)\n(4,3) (8,3)", "touches the line from (0,3) to (4,3), which 5D forbids"),
    ];
    for (lines, reason) in cases {
        let recovery = read(&format!("# reference: (3,3)\n{lines}"));
        assert_eq!((refusal(&recovery), recovery.faulty().len()), (Code::UNPLAYABLE_LINES, 1));
        assert!(recovery.findings()[0].labels[0].text.contains(reason), "{:?}", recovery.findings());
    }
}

#[test]
fn no_line_is_dropped_or_guessed() {
    let text = fixture("recover/lines-82.txt");
    for (extra, code) in [
        ("(1,1) (4,3)", Code::NOT_A_LINE),
        ("(1,1) (5,", Code::SYNTAX),
        ("(1,1) - +2", Code::SYNTAX),
        ("（1,1） （5,1）", Code::SYNTAX),
    ] {
        let recovery = read(&format!("{text}{extra}\n"));
        assert_eq!((refusal(&recovery), recovery.findings()[0].line()), (code, Some(84)));
    }
    assert_eq!(refusal(&read(&format!("83\n{text}"))), Code::WRONG_COUNT);
    assert_eq!(refusal(&read("(0,3) (4,3)\n")), Code::AMBIGUOUS_PLACEMENT);
    assert_eq!(refusal(&read(&"(0,3) (4,3)\n".repeat(100_001))), Code::LIMIT);
    let options = Options { reference: Some(Point::new(3, 3)), ..Options::default() };
    assert_eq!(recovered(&from_text("(0,3) (4,3)\n", &options)).score(), 1);
}

#[test]
fn lines_as_people_save_them_give_the_same_game() {
    let text = fixture("recover/lines-82.txt");
    let forms = [
        text.replace('\n', "\r\n"),
        text.replace(',', "\t"),
        text.replace(',', "\",\""),
        text.replace(") (", ") - (").replace(',', ", "),
        text.replace("\n(", "\n\"(").replace(") (", ")\",\"(").replace(")\n", ")\"\n"),
        format!("A record\n82\n{}\nBest wishes\n", text.replace("\n(", "\n> (")),
    ];
    for form in forms {
        assert_eq!(recovered(&read(&form)).fingerprint(), record("rosin82").fingerprint());
    }
}

#[test]
fn remarks_stay_with_their_moves_and_a_custom_start_is_kept() {
    let recovery =
        read("# author: A\n# start: (0,0) (1,0) (2,0) (3,0) (5,0) (6,0) (7,0)\n(8,0) - -2 last\n(4,0) - -2\n");
    let text = recovered(&recovery).write(Notation::Flammenkamp).unwrap().text;
    assert!(
        text.contains("# author: A\n# recovered by morpion") && text.ends_with("(4,0) - -2\n(8,0) - -2 last\n"),
        "{text}"
    );
    assert!(!common::game(&text).starts_from_cross());
}

#[test]
fn a_wrong_new_point_is_warned_of() {
    let recovery = read("(3,3)\n(3,3) - -1\n");
    assert_eq!(
        (recovered(&recovery).moves()[0].point, recovery.findings()[0].code),
        (Point::new(4, 3), Code::OTHER_POINTS)
    );
}

#[test]
fn the_grammar_describes_what_is_read() {
    let (grammar, mut random) = (Grammar::load(&["lines.abnf"]), Rng::with_seed(4));
    assert!(grammar.matches("line-list", &fixture("recover/lines-82.txt")));
    for _ in 0..200 {
        let text = grammar.sentence("line-list", &mut random);
        assert!(
            read(&text).findings().iter().all(|finding| ![Code::SYNTAX, Code::NO_MOVES].contains(&finding.code)),
            "{text}"
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_false_record_of_85_is_refuted() {
    let recovery = read(&std::fs::read_to_string(common::corpus().join("pentasol/lpp-85.psol")).unwrap());
    assert_eq!(refusal(&recovery), Code::UNPLAYABLE_LINES);
    assert_eq!((recovery.playable().unwrap().score(), recovery.faulty().len()), (11, 74));
}
