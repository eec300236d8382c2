//! Writing and reading each notation, and what travels with a game.

use fastrand::Rng;
use morpion::notation::{Reader, Refusal};
use morpion::{Code, Game, Notation, Options, Record, Variant};
use serde_json::{Value, json};

use crate::common::samples::{TEXT_NOTATIONS, any_game, five_t, required, text_of, verdicts};
use crate::common::{self, fixture, laws, record};

#[test]
fn write_then_read_is_the_identity() {
    let mut random = Rng::with_seed(10);
    (0..300).for_each(|_| laws::survives_writing(&any_game(&mut random)));
    common::records().iter().for_each(|(_, game)| laws::survives_writing(game));
}

#[test]
fn each_notation_is_told_by_its_content() {
    let mut random = Rng::with_seed(11);
    for _ in 0..30 {
        let game = five_t(&mut random);
        for notation in TEXT_NOTATIONS {
            let [verdict] = &verdicts(text_of(&game, notation), required(notation))[..] else { panic!("{notation}") };
            assert_eq!(
                (verdict.notation(), verdict.game().map(Game::fingerprint)),
                (Some(notation), Some(game.fingerprint()))
            );
        }
        assert!(!Record::parse(&text_of(&game, Notation::Pack)).verify(&Options::default()).is_valid());
    }
}

#[test]
fn a_tight_spelling_is_flammenkamp_s_unless_it_replays_further_as_the_dialect() {
    let game = record("rosin178");
    let tight = text_of(&game, Notation::TightPentasol);
    assert!(!Record::parse(&format!("178\n{tight}")).verify(&Options::default()).is_valid());
    let squeezed: String = game.moves().iter().map(|mv| format!("{}\n", mv.display(game.variant().length))).collect();
    let verdict = Record::parse(&squeezed.replace(" 0", "+0").replace(' ', "")).verify(&Options::default());
    assert_eq!((verdict.is_valid(), verdict.notation()), (true, Some(Notation::Flammenkamp)));
}

#[test]
fn the_reference_crate_accepts_our_msr_with_its_metadata() {
    for &(_, _, json) in morpion_solitaire_records::RECORDS {
        let through_comments = common::game(&common::game(json).write(Notation::Flammenkamp).unwrap().text);
        for notation in [Notation::Json, Notation::Msr] {
            let theirs = msr::decode(&through_comments.write(notation).unwrap().text).unwrap();
            assert_eq!(msr::validate(&theirs), Ok(()));
            assert_eq!(theirs, msr::decode(json).unwrap());
        }
    }
}

fn awkward_text(random: &mut Rng) -> String {
    let pieces = [
        "\n",
        "\r\n",
        "\"",
        "\\",
        " ",
        "# variant: 4D",
        "(1,2) | +2",
        "é",
        "\u{1b}",
        "\u{2028}",
        "> ",
        "word",
        "170",
        " \\",
    ];
    (0..random.choice([0, 1, 3, 200]).unwrap()).map(|_| random.choice(pieces).unwrap()).collect()
}

#[test]
fn any_metadata_survives_a_trip_through_comments() {
    let mut random = Rng::with_seed(12);
    for _ in 0..300 {
        let mut game = common::game(&fixture("five.morpion"));
        let metadata = &mut game.remarks_mut().metadata;
        metadata.set("author", awkward_text(&mut random));
        metadata.set("tags", vec![awkward_text(&mut random), awkward_text(&mut random)]);
        metadata.set("solver", json!({"seed": u64::MAX, "method": awkward_text(&mut random)}));
        metadata.set(&format!("x{}", awkward_text(&mut random)), json!([null, {"deep": awkward_text(&mut random)}]));
        for notation in [Notation::Flammenkamp, Notation::Excoffier, Notation::Pentasol, Notation::Json, Notation::Msr]
        {
            let text = game.write(notation).unwrap().text;
            assert_eq!(common::game(&text).remarks(), game.remarks(), "{text}");
            assert!(notation != Notation::Flammenkamp || text.lines().all(|line| line.chars().count() < 255), "{text}");
        }
    }
}

#[test]
fn a_comment_cannot_pose_as_a_directive_or_a_move() {
    let mut game = common::game(&fixture("five.morpion"));
    let poses = "reference: (9,9)\nvariant: 4D\nauthor: \"Eve\" \\\n\"!\"\nstart: (1,1)\n(1,3) | +2";
    game.remarks_mut().add_comment(2, &format!("{poses}\n{}variant: 4D", "long ".repeat(50)));
    let back = common::game(&game.write(Notation::Flammenkamp).unwrap().text);
    assert_eq!(
        (back.moves(), back.variant(), &back.remarks().metadata),
        (game.moves(), game.variant(), &game.remarks().metadata)
    );
}

#[test]
fn unknown_fields_survive_msr_to_msr() {
    let original = r#"{"variant":"t5","score":1,"version":1,"big":123456789012345678901234567890,"comments":{"theirs":1},
        "solver":{"tool":"x","extra":[1.50]},"moves":[{"x":4,"y":3,"dir":"H","pos":4,"elapsed":0.25,"note":"first"}]}"#;
    let compact = common::game(original).write(Notation::Msr).unwrap();
    let back = common::game(&compact.text).write(Notation::Json).unwrap();
    for kept in [
        "123456789012345678901234567890",
        r#"{"theirs":1}"#,
        r#""extra":[1.50]"#,
        r#""elapsed":0.25"#,
        r#""note":"first""#,
    ] {
        assert!(back.text.contains(kept), "{kept} is not in {}", back.text);
    }
    assert!(compact.lost.is_empty() && back.lost.is_empty());
    assert_eq!(common::game(original).write(Notation::Pentasol).unwrap().lost, ["unknown fields of moves"]);
}

#[test]
fn msr_is_held_to_its_score_and_its_structure() {
    let record: Value = serde_json::from_str(&record("rosin82").write(Notation::Json).unwrap().text).unwrap();
    let judge = |text: &str| {
        let verdict = Record::parse(text).verify(&Options::default());
        (verdict.is_valid(), verdict.findings().iter().map(|finding| finding.code).collect::<Vec<_>>())
    };
    for (field, value, expected) in [
        ("score", json!(83), (false, vec![Code::WRONG_COUNT])),
        ("score", json!("82"), (false, vec![Code::WRONG_COUNT])),
        ("variant", json!("6T"), (false, vec![Code::SYNTAX])),
        ("version", json!("2"), (false, vec![Code::UNSUPPORTED_VERSION])),
        ("version", json!("0.2"), (true, vec![])),
        ("terminal", json!(false), (true, vec![Code::STALE_FIELD])),
        ("bbox", json!([0, 0, 9, 9]), (true, vec![Code::STALE_FIELD])),
        ("available_moves", json!("none"), (true, vec![Code::BAD_FIELD])),
        ("author", json!(null), (true, vec![])),
    ] {
        let mut changed = record.clone();
        changed[field] = value;
        assert_eq!(judge(&changed.to_string()), expected, "{field}");
    }
    let text = record.to_string();
    assert_eq!(judge(&text.replace("\"moves\":", "\"moves\":[],\"moves\":")), (false, vec![Code::SYNTAX]));
    assert_eq!(judge(&text.replacen("\"x\":", "\"x\":0,\"x\":", 1)), (false, vec![Code::SYNTAX]));
    assert_eq!(judge(&format!("[{text}]")), (false, vec![Code::SYNTAX]));

    let wrong_types = r#"{"producer":1,"saved_at":1,"description":1,"author":1,"source":1,"transcribed_by":1,"tags":1,
        "solver":1,"terminal":1,"bbox":1,"available_moves":"","score":2,"moves":[{"x":4,"y":3,"dir":"H","pos":4}]}"#;
    assert!(!judge(wrong_types).0, "many warnings hid the wrong score");

    let four = common::record("hyyroporanen62").write(Notation::Json).unwrap().text.replace("\"variant\": \"4T\",", "");
    assert_eq!(common::game(&four).variant(), Variant::FOUR_T);
}

#[test]
fn a_notation_that_cannot_hold_a_game_refuses_it() {
    let (four, custom) = (record("hyyroporanen62"), common::game(&fixture("faults/custom-start.morpion")));
    for notation in [Notation::Excoffier, Notation::Pentasol, Notation::Pack] {
        assert_eq!(four.write(notation), Err(Refusal::Variant(notation, Variant::FOUR_T)));
    }
    for notation in [Notation::Pentasol, Notation::Json, Notation::Msr, Notation::Pack] {
        assert_eq!(custom.write(notation), Err(Refusal::CustomStart(notation)));
    }
    assert_eq!(record("rosin82").write(Notation::Pack), Err(Refusal::Variant(Notation::Pack, Variant::FIVE_D)));
    assert_eq!(four.write(Notation::Pipes), Err(Refusal::ReadOnly(Notation::Pipes)));
    let lost = common::game(&fixture("five.morpion")).write(Notation::Pack).unwrap().lost;
    assert_eq!(lost, ["metadata", "comments", "notes", "the order of the moves"]);
}

#[test]
fn a_pack_with_a_bit_too_many_or_too_few_is_a_fault() {
    let pack = record("rosin178").write(Notation::Pack).unwrap().text;
    let pack = pack.trim_end();
    let remark = |text: &str| {
        Record::parse_as(text, Notation::Pack).findings().first().map(|fault| fault.labels[0].text.clone())
    };
    assert_eq!(remark(&format!("{pack}A")), None);
    assert_eq!(remark(&format!("{pack}B")).unwrap(), "this plays a move after all are decided");
    assert_eq!(remark(&pack[..pack.len() - 2]).unwrap(), "it ends while moves are undecided");
    assert_eq!(remark("////////////").unwrap(), "this plays a move that an earlier one blocked");
}

#[test]
fn coordinates_are_kept_unless_negative() {
    let convert = |text: &str| common::game(text).write(Notation::Flammenkamp).unwrap().text;
    assert_eq!(convert("(28,28)\n(25,27) | 2\n"), "1\n# reference: (28,28)\n(25,27) | +2\n");
    assert_eq!(convert("(0,0)\n(-3,-1) | 2\n"), "1\n# reference: (3,3)\n(0,2) | +2\n");
}

/// Gives its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], Rng);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = self.1.usize(1..300).min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn a_file_of_many_games_gives_each_with_its_number_and_line() {
    let mut random = Rng::with_seed(13);
    let parted = [
        Notation::Flammenkamp,
        Notation::Excoffier,
        Notation::Pentasol,
        Notation::Json,
        Notation::Msr,
        Notation::Pipes,
        Notation::Gillioz,
    ];
    for round in 0..60 {
        let (mut file, mut expected) = (String::new(), Vec::new());
        for number in 1..=8 {
            let (game, notation) =
                (five_t(&mut random), if round % 2 == 0 { parted[round % 7] } else { random.choice(parted).unwrap() });
            file.push_str(random.choice(["", "\n", "# next\n"]).unwrap());
            expected.push((number, file.lines().count() as u64 + 1, Some(game.fingerprint())));
            file.push_str(&text_of(&game, notation));
        }
        let file = file.replace('\n', ["\n", "\r\n", "\r"][round % 3]);
        let found = Reader::new(Trickle(file.as_bytes(), random.fork())).map(|entry| {
            let entry = entry.unwrap();
            let (number, record) = (entry.number, entry.read());
            (number, record.line(), record.verify(&Options::default()).game().map(Game::fingerprint))
        });
        assert_eq!(found.collect::<Vec<_>>(), expected, "{file}");
    }
}

#[test]
fn games_are_parted_by_reference_comments_and_comments_go_to_the_next() {
    let games =
        verdicts("# reference: (3,3)\n(4,3) - -2\n# for the second\n# reference: (4,4)\n(5,4) - -2\n# last\n", None);
    let comments: Vec<Vec<&str>> =
        games.iter().map(|verdict| verdict.game().unwrap().remarks().comments().map(|c| c.1).collect()).collect();
    assert_eq!(comments, [vec![], vec![" for the second", " last"]]);

    let json = record("rosin82").write(Notation::Json).unwrap().text;
    let line = json.replace('\n', "");
    assert_eq!(verdicts(line.repeat(50), None).iter().filter(|verdict| verdict.is_valid()).count(), 50);
    assert_eq!(verdicts(json.trim_end().repeat(3), None).iter().filter(|verdict| verdict.is_valid()).count(), 3);
}
