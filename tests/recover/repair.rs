use std::collections::BTreeSet;

use fastrand::Rng;
use morpion::recover::{Change, Mended, Repair, repair, small_repair};
use morpion::{Code, Direction, Game, Move, Notation, Options, Point, Record, Start, Variant};

use crate::common::{self, fixture, random_game_from, record, records};
use crate::damage::{Fate, SLIPS, Slip, damaged, fate};

fn repaired(text: &str) -> Repair {
    repair(&Record::parse(text), &Options::default())
}

#[track_caller]
fn mended(text: &str) -> Mended {
    match repaired(text) {
        Repair::Found(mended) => mended,
        other => panic!("{other:?}"),
    }
}

fn changes(text: &str) -> Vec<String> {
    mended(text).changes.iter().map(Change::to_string).collect()
}

fn fates(slips: &[Slip], rounds: usize) -> Vec<Fate> {
    let (games, mut random) = (records(), Rng::with_seed(7));
    let fate = |game: &Game| fate(game, &repair(&damaged(game, slips, &mut random), &Options::default()));
    games.iter().map(|(_, game)| game).cycle().take(rounds).map(fate).collect()
}

fn count(fates: &[Fate], kinds: &[Fate]) -> usize {
    fates.iter().filter(|fate| kinds.contains(fate)).count()
}

#[test]
fn single_typos_are_restored_and_never_turned_into_another_game() {
    let fates = fates(&[Slip::Typo], 1500);
    assert!(count(&fates, &[Fate::Restored]) >= 1470, "{}", count(&fates, &[Fate::Restored]));
    assert_eq!(count(&fates, &[Fate::Other, Fate::Unrepaired]), 0);
}

#[test]
fn other_slips_are_restored_or_listed() {
    for slip in SLIPS {
        assert!(count(&fates(&[slip], 150), &[Fate::Restored, Fate::Listed]) >= 147, "{slip:?}");
    }
    for slips in
        [&[Slip::Typo; 3], &[Slip::Missing, Slip::Typo, Slip::Repeated], &[Slip::Swapped, Slip::Typo, Slip::Keystroke]]
    {
        assert!(count(&fates(slips, 45), &[Fate::Restored, Fate::Listed]) >= 40, "{slips:?}");
    }
}

#[test]
fn the_search_finds_every_change_of_one_field_that_brute_force_does() {
    let (mut random, mut ties) = (Rng::with_seed(3), 0);
    let sorted = |moves: &[Move]| BTreeSet::from_iter(moves.iter().copied());
    for round in 0..80 {
        let variant = Variant::ALL[round % 4];
        let game = random_game_from(variant, Start::cross(variant.length), 22, &mut random);
        let record = damaged(&game, &[Slip::Typo], &mut random);
        let verdict = record.verify(&Options::default());
        let written = [verdict.legal_prefix().unwrap().moves(), verdict.unplayed()].concat();
        let mut expected = BTreeSet::new();
        for (at, &mv) in written.iter().enumerate() {
            let points = (-6..16).flat_map(|value| [Point { x: value, ..mv.point }, Point { y: value, ..mv.point }]);
            let others = (points.map(|point| Move { point, ..mv }))
                .chain(Direction::ALL.map(|direction| Move { direction, ..mv }))
                .chain((0..5).map(|index| Move { index, ..mv }));
            let lists = others.map(|other| [&written[..at], &[other], &written[at + 1..]].concat());
            expected.extend(lists.filter_map(|moves| game.with_moves(moves).ok()).map(|game| sorted(game.moves())));
        }
        let repairs = match repair(&record, &Options::default()) {
            Repair::Found(mended) => vec![mended],
            Repair::Tied { repairs, .. } => repairs,
            other => panic!("{other:?}"),
        };
        let of_a_field = repairs.iter().filter(|mended| matches!(mended.changes[..], [Change::Replace { .. }]));
        assert_eq!(of_a_field.map(|mended| sorted(mended.game.moves())).collect::<BTreeSet<_>>(), expected);
        ties += usize::from(expected.len() > 1);
    }
    assert!(ties > 3);
}

#[test]
fn the_slip_may_lie_long_before_the_fault() {
    let text = fixture("recover/typo.morpion");
    assert_eq!(Record::parse(&text).verify(&Options::default()).illegal_move().unwrap().index + 1, 47);
    assert_eq!(changes(&text), ["change move 28 from `(4,2) | +1` to `(4,2) | 0`"]);
    assert_eq!(
        small_repair(&Record::parse(&text), &Options::default()).unwrap().game.moves(),
        record("rosin82").moves()
    );
}

#[test]
fn each_kind_of_change_is_listed() {
    let text = fixture("records/rosin82.morpion");
    let cases = [
        ("82\n", "83\n", "change the count from 83 to 82"),
        ("reference: (5,4)", "reference: (5,7)", "change the reference point from (5,7) to (5,4)"),
        ("(6,7) - -2\n", "(6,7) - -2\n(6,7) - -2\n", "remove move 4, `(6,7) - -2`, which repeats move 3"),
        ("(6,7) - -2\n", "(6,7) - -2\nso far so good\n", "make line 11 a comment"),
        ("(6,7) - -2\n", "(6,7 - -2\n", "change move 3 from `(6,7 - -2` to `(6,7) - -2`"),
        ("(6,7) - -2\n", "(7,6) - -2\n", "change move 3 from `(7,6) - -2` to `(6,7) - -2`"),
        ("(6,7) - -2\n(7,4)", "(6,7) - -2 (7,4)", "put move 4, `(7,4) - +2`, on a line of its own"),
        ("(6,7) - -2\n", "", "insert `(6,7) - -2` after move"),
    ];
    for (old, new, change) in cases {
        let text = text.replacen(old, new, 1);
        assert!(matches!(&changes(&text)[..], [only] if only.starts_with(change)), "{:?}", changes(&text));
        let written = mended(&text).game.write(Notation::Flammenkamp).unwrap().text;
        assert!(
            written.contains(&format!("# repaired by morpion: {change}")) && written.contains("# reference: (5,4)")
        );
        assert_eq!(common::game(&written).fingerprint(), record("rosin82").fingerprint());
    }
    let (head, last) = text.trim_end().rsplit_once('\n').unwrap();
    let early = head.replacen("(4,3) / 0", &format!("{last}\n(4,3) / 0"), 1);
    assert_eq!(changes(&early), ["put move 1 after move 79"]);
}

#[test]
fn remarks_survive() {
    let text = fixture("recover/typo.morpion")
        .replace("(4,2) | +1", "# midway\n(4,2) | +1 risky")
        .replace("(6,7) - -2", "(6,7 - -2 a long shot");
    let written = mended(&text).game.write(Notation::Flammenkamp).unwrap().text;
    assert!(
        written.contains("# midway\n(4,2) | 0 risky\n") && written.contains("a long shot\n(6,7) - -2\n"),
        "{written}"
    );
}

#[test]
fn a_tie_is_listed_and_gets_no_hint() {
    let text = "(3,3)\n(2,3) - +2\n";
    let Repair::Tied { repairs, finding } = repaired(text) else { panic!("no tie") };
    assert_eq!((repairs.len(), finding.code), (4, Code::TIED_REPAIRS));
    assert!(small_repair(&Record::parse(text), &Options::default()).is_none());
}

#[test]
fn heavy_damage_and_other_faults_are_not_repaired() {
    let heavy = damaged(&record("rosin178"), &[Slip::Typo; 12], &mut Rng::with_seed(1));
    let conflicting = Record::parse(&format!("# variant: 5T\n{}", fixture("recover/typo.morpion")));
    for record in [heavy, conflicting, Record::parse("")] {
        assert!(
            matches!(repair(&record, &Options::default()), Repair::Failed(finding) if finding.code == Code::NO_REPAIR)
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_faulty_solver_repeated_its_last_three_moves() {
    let mended = mended(&std::fs::read_to_string(common::corpus().join("derived/solver-bug-161.txt")).unwrap());
    assert_eq!((mended.game.score(), mended.game.is_finished()), (157, true));
    assert_eq!(
        mended.changes.iter().filter(|change| matches!(change, Change::Remove { repeats: Some(_), .. })).count(),
        3
    );
}
