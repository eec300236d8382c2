//! Verdicts: against the reference validator, and on placing the cross and choosing the variant.

use fastrand::Rng;
use morpion::{Code, Direction, Game, Move, Notation, Options, Point, Record, Variant, Verdict};

use crate::common::{self, fixture, random_game, record};

fn verdict(text: &str) -> Verdict {
    Record::parse(text).verify(&Options::default())
}

fn codes(verdict: &Verdict) -> Vec<Code> {
    verdict.findings().iter().map(|finding| finding.code).collect()
}

fn with_typo(mv: Move, length: u8, random: &mut Rng) -> Move {
    let slip = random.choice([-10, -2, -1, 1, 2, 10]).unwrap();
    let typo = match random.u8(..4) {
        0 => mv.translated(Point::new(slip, 0)),
        1 => mv.translated(Point::new(0, slip)),
        2 => Move { direction: random.choice(Direction::ALL).unwrap(), ..mv },
        _ => Move { index: random.u8(..length), ..mv },
    };
    if typo == mv { with_typo(mv, length, random) } else { typo }
}

#[test]
fn the_verdict_and_the_first_bad_move_are_the_reference_validator_s() {
    let mut random = Rng::with_seed(7);
    let mut illegal = 0;
    for _ in 0..3000 {
        let variant = random.choice(Variant::ALL).unwrap();
        let mut moves =
            random_game(if random.u8(..8) == 0 { variant.touching() } else { variant }, &mut random).moves().to_vec();
        for _ in 0..random.u8(..3) {
            let (at, other) = (random.usize(..moves.len()), random.usize(..moves.len()));
            match random.u8(..6) {
                0 => moves.swap(at, other),
                1 => drop(moves.remove(at)),
                2 => moves.insert(at, moves[other]),
                _ => moves[at] = with_typo(moves[at], 7, &mut random),
            }
        }
        let directions = [msr::Direction::H, msr::Direction::DP, msr::Direction::V, msr::Direction::DN];
        let theirs = |mv: &Move| msr::RecordMove {
            x: mv.point.x as i16,
            y: mv.point.y as i16,
            dir: directions[mv.direction as usize],
            pos: mv.index,
        };
        let record =
            msr::Record::new(msr::Variant::from_code(variant.name()).unwrap(), moves.iter().map(theirs).collect());
        let expected = msr::validate(&record).err().map(|error| match error {
            msr::ValidationError::BadLinePosition { index, .. } => (index + 1, vec![Code::OFF_LINE]),
            msr::ValidationError::PointOccupied { index, .. } => (index + 1, vec![Code::POINT_TAKEN]),
            msr::ValidationError::MissingPoint { index, .. } => (index + 1, vec![Code::MISSING_POINT]),
            msr::ValidationError::TouchRule { index } => (index + 1, vec![Code::OVERLAP, Code::TOUCH]),
        });
        let is_compact = random.bool();
        let ours = verdict(&if is_compact { msr::encode(&record) } else { msr::encode_json(&record) }.unwrap());
        assert_eq!(ours.is_valid(), expected.is_none());
        if let Some((number, kinds)) = expected {
            let fault = &ours.findings()[0];
            assert!(fault.move_number == Some(number) && kinds.contains(&fault.code), "{fault:?}");
            // The reference writes five lines, and then six for each move.
            assert_eq!(fault.line(), Some(if is_compact { 1 } else { 6 * number as u64 }));
            illegal += 1;
        }
    }
    assert!((1000..2500).contains(&illegal), "{illegal}");
}

#[test]
fn a_typo_is_reported_where_the_game_first_breaks_though_the_cross_is_not_placed() {
    let mut random = Rng::with_seed(8);
    let mut games: Vec<Game> = common::records().into_iter().map(|(_, game)| game).collect();
    games.extend((0..100).map(|round| random_game(Variant::ALL[round % 4], &mut random)));
    for game in games {
        let (variant, offset) = (game.variant(), Point::new(random.i32(20..60), random.i32(20..60)));
        for at in (0..game.score()).chain([0, 0, 0, 1, 1, 2]) {
            let mut moves = game.moves().to_vec();
            moves[at] = with_typo(moves[at], variant.length.points(), &mut random);
            let lines: String =
                moves.iter().map(|mv| format!("{}\n", mv.translated(offset).display(variant.length))).collect();
            let found = verdict(&format!("# variant: {variant}\n{lines}"));
            let expected = game.with_moves(moves).err().map(|illegal| illegal.index as u64 + 2);
            assert_eq!(
                found.findings().first().and_then(|fault| fault.line()),
                expected,
                "typo in move {} of\n{lines}",
                at + 1
            );
        }
    }
}

#[test]
fn a_short_game_is_placed_rightly_or_refused() {
    let mut random = Rng::with_seed(9);
    let mut refused = 0;
    for round in 0..2000 {
        let game = random_game(Variant::ALL[round % 4], &mut random).prefix(random.usize(1..8));
        let text = game.write(Notation::Flammenkamp).unwrap().text.replace("# reference", "# was");
        match verdict(&text).into_game() {
            Ok(found) => assert_eq!(found.fingerprint(), game.fingerprint(), "{text}"),
            Err(fault) => {
                assert!(fault.code == Code::AMBIGUOUS_PLACEMENT && fault.help.unwrap().contains("--reference"));
                refused += 1;
            }
        }
    }
    assert!((100..800).contains(&refused), "{refused}");
}

#[test]
fn a_wrong_reference_or_convention_is_named() {
    let text = fixture("records/rosin178.morpion");
    let help = |text: &str| verdict(text).into_game().unwrap_err().help.unwrap();
    assert!(
        help(&text.replace("reference: (7,5)", "reference: (5,7)"))
            .contains("legal with the reference point at (7,5), not (5,7)")
    );
    let swap = |text: &str, a: &str, b: &str| text.replace(a, "\0").replace(b, a).replace('\0', b);
    assert!(help(&swap(&swap(&text, " +2", " -2"), " +1", " -1")).contains("every shift has the other sign"));
    assert!(help(&swap(&text, ") / ", ") \\ ")).contains("y grows downwards"));

    let options = Options { reference: Some(Point::new(7, 5)), ..Options::default() };
    assert!(Record::parse(&text.replace("reference: (7,5)", "reference: (5,7)")).verify(&options).is_valid());
}

#[test]
fn the_variant_is_required_declared_or_inferred() {
    let bare = |id: &str| record(id).bare_form().write(Notation::Flammenkamp).unwrap().text;
    let judged = |text: &str, required: &str| {
        let verdict = Record::parse(text).verify(&Options { variant: required.parse().ok(), reference: None });
        (verdict.game().map(|game| game.class().to_string()).unwrap_or_default(), codes(&verdict))
    };
    assert_eq!(judged(&bare("rosin82"), ""), ("5T".into(), vec![]));
    assert_eq!(common::game(&bare("rosin82")).moves_left_as_disjoint(), Some(0));
    assert_eq!(judged(&bare("hyyroporanen35"), ""), ("4D".into(), vec![]));
    assert_eq!(judged(&bare("hyyroporanen35"), "4T"), ("4T".into(), vec![]));
    assert_eq!(judged(&bare("hyyroporanen35"), "5D"), (String::new(), vec![Code::LINE_LENGTH]));
    assert_eq!(judged(&bare("rosin178"), "5D"), (String::new(), vec![Code::TOUCH]));
    assert_eq!(judged(&fixture("records/rosin82.morpion"), ""), ("5D".into(), vec![]));
    assert_eq!(judged(&fixture("records/rosin82.morpion"), "5T"), ("5T".into(), vec![Code::VARIANT_OVERRULED]));
    assert_eq!(judged(&(bare("rosin82") + "# variant: 4D\n"), ""), (String::new(), vec![Code::LINE_LENGTH]));

    let custom = fixture("faults/custom-start.morpion");
    assert_eq!(judged(&custom, ""), ("5T#".into(), vec![]));
    assert_eq!(judged(&custom, "5T"), (String::new(), vec![Code::CUSTOM_START]));
    assert_eq!(judged(&custom, "5T#"), ("5T#".into(), vec![]));

    let inferred = common::game(&bare("hyyroporanen35"));
    assert!(!inferred.write(Notation::Flammenkamp).unwrap().text.contains("variant"));
    assert!(inferred.write(Notation::Json).unwrap().text.contains("\"4D\""));
}

#[test]
fn near_misses_are_refused_with_their_cause() {
    let good = "(28,28)\n(25,27) | +2\n(27,25) - +2\n";
    assert!(verdict(good).is_valid());
    for (last_line, code) in [
        ("(23,", Code::SYNTAX),
        ("(", Code::SYNTAX),
        ("23,35) | +2", Code::SYNTAX),
        ("(2335) | +2", Code::SYNTAX),
        ("23 35 | +2", Code::SYNTAX),
        ("then (23,35", Code::SYNTAX),
        ("23 35 21 33 (\\)", Code::SYNTAX),
        ("(27,27) /", Code::SYNTAX),
        ("(27,27) / 01", Code::SYNTAX),
        ("(27,27) / 0.25", Code::SYNTAX),
        ("(27,27) (27,27) (/)", Code::SYNTAX),
        ("(27,27) / +3", Code::OFF_LINE),
        ("(27,27) / +0.5", Code::LINE_LENGTH),
        ("(27,27) / 0 (35,31) - -2", Code::MOVE_IN_NOTE),
        ("(27,27) / 0 (35,31) -", Code::MOVE_IN_NOTE),
        ("(27,27) / 0 35,31) - -2", Code::MOVE_IN_NOTE),
        ("(27,27) / 0MS1:dcoxDoAgEAXRu_x6Y1Sg2RN4ADtjQZSCQ", Code::SYNTAX),
        (r#"(27,27) / 0{"variant":"5T","moves":[]}"#, Code::SYNTAX),
        ("（27，27） ／ 0", Code::SYNTAX),
        ("27,27 / 0 the last", Code::SYNTAX),
        ("[27,27] [27,27] [/]", Code::SYNTAX),
        ("27,27 27,27 /", Code::SYNTAX),
        ("and then\n(27,27) / 0", Code::PROSE_BETWEEN_MOVES),
        ("(999999999,-999999999) / 0", Code::MISSING_POINT),
        ("(4294967323,27) / 0", Code::LIMIT),
    ] {
        let found = verdict(&format!("{good}{last_line}\n"));
        assert_eq!((codes(&found), found.findings()[0].line()), (vec![code], Some(4)), "{last_line}");
    }
    assert_eq!(codes(&verdict(&format!("(23,35) | oops\n{good}"))).first(), Some(&Code::SYNTAX));
    for empty in ["", "\n\n", "# only a comment\n", "0\n", "Dear keeper,\n", r#"{"variant":"5T","score":0,"moves":[]}"#]
    {
        assert_eq!(codes(&verdict(empty)), [Code::NO_MOVES], "{empty:?}");
    }
    for signature in [
        "Sent: Jan 2, 2027",
        "2027-1-2",
        "-- ",
        "page 1/2",
        "Rosin (2011)",
        "tel. 555-0102",
        "[1] Rosin",
        "1,000 - 2027 runs",
    ] {
        assert!(verdict(&format!("{signature}\n{good}{signature}\n")).is_valid(), "{signature}");
    }
    assert!(verdict(&format!("{good}(27,27) / 0 (35,31) was possible too\n")).is_valid());
    let vouched = common::game("2\n# reference: (28,28)\n(25,27) | +2 not (27,27) / 0\n(27,25) - +2\n");
    assert_eq!(vouched.remarks().note(0), Some("not (27,27) / 0"));
}
