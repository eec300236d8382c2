//! The standard form, fingerprints and comparing.

use std::collections::BTreeMap;

use fastrand::Rng;
use morpion::normalize::{Archive, Relation};
use morpion::{Game, Notation, Start, Symmetry, Variant};
use sha2::{Digest, Sha256};

use crate::common::samples::{any_game, shuffled};
use crate::common::{self, fixture, record};
use crate::referee;

fn text(game: &Game) -> String {
    game.write(Notation::Flammenkamp).unwrap().text
}

#[test]
fn the_standard_form_is_the_referee_s() {
    let mut random = Rng::with_seed(3);
    let games = (0..300).map(|_| any_game(&mut random)).chain(common::records().into_iter().map(|(_, game)| game));
    for game in games {
        let expected = referee::standard_form(&game);
        assert_eq!(text(&game.bare_form()), expected);
        assert_eq!(game.fingerprint().0[..], Sha256::digest(&expected)[..]);
        assert_eq!(game.normalized().write(Notation::Flammenkamp).unwrap().text, text(&game.standard_form()));
    }
}

#[test]
fn every_symmetry_translation_and_order_gives_one_form() {
    let mut random = Rng::with_seed(4);
    for _ in 0..100 {
        let game = any_game(&mut random);
        let form = text(&game.standard_form());
        assert_eq!(text(&common::game(&form).standard_form()), form, "normalizing twice");
        for symmetry in Symmetry::ALL {
            let offset = morpion::Point::new(random.i32(-999_000_000..999_000_000), random.i32(-50..50));
            let moved = crate::saved::translated(&text(&shuffled(&game.transformed(symmetry), &mut random)), offset);
            assert_eq!(text(&common::game(&moved).standard_form()), form);
        }
    }
}

#[test]
fn standard_forms_number_as_the_published_grids() {
    let start = Game::new(Variant::FIVE_T, Start::cross(Variant::FIVE_T.length), Vec::new()).unwrap();
    let mut level = vec![start];
    // OEIS A204108.
    for published in [4, 56, 428, 2741, 13247] {
        let mut next = BTreeMap::new();
        for game in &level {
            for mv in game.board().legal_moves() {
                let longer = game.with_moves([game.moves(), &[mv]].concat()).unwrap();
                next.insert(longer.fingerprint(), longer);
            }
        }
        assert_eq!(next.len(), published);
        level = next.into_values().collect();
    }
}

/// Users store fingerprints, so these must never change.
#[test]
fn the_records_keep_their_fingerprints() {
    for (name, fingerprint) in [
        ("rosin178", "1be56ec7c9e3bb6b39eb1470dd721f3e0eb26a1a2f5d36cb11c190e1c496e9fb"),
        ("bruneau170", "22533fc9a91418d68d2f26836901fa5d9dff758420e42023e7751cade778a981"),
        ("rosin82", "c784bf27c6c37d121befcf1dc57aff7fdbc750e623ade630f3b1ee90b8469a57"),
    ] {
        let file = fixture(&format!("records/{name}.morpion"));
        assert_eq!(common::game(&file).fingerprint().to_string(), fingerprint);
        assert_eq!(text(&record(name)), file);
    }
}

#[test]
fn remarks_follow_the_reference_and_a_note_stays_with_its_move() {
    let file = "Title\n2\n# first\n# author: A\n(4,3) - -2 early\n# between\n(0,2) | +2 late\n# variant: 5D\n# reference: (3,3)\n";
    let game = common::game(file);
    let expected = "2\n# reference: (3,3)\n# variant: 5D\n# author: A\n# Title\n# first\n# between\n(0,2) | +2 late\n(4,3) - -2 early\n";
    assert_eq!(text(&game.standard_form()), expected);
}

#[test]
fn comparing_names_the_closest_relation() {
    let (game, mut random) = (record("rosin178"), Rng::with_seed(5));
    let relation = |other: &Game| game.compare(other).relation;
    assert_eq!(relation(&game), Relation::Identical);
    assert_eq!(relation(&shuffled(&game, &mut random)), Relation::Reordered);
    assert_eq!(relation(&game.prefix(100).standard_form()), Relation::SecondContained);
    assert_eq!(game.prefix(100).compare(&game).relation, Relation::FirstContained);
    assert_eq!(relation(&record("rosin177a")), Relation::Different);
    assert_eq!(relation(&record("hyyroporanen62")), Relation::Different);
    for symmetry in &Symmetry::ALL[1..] {
        let comparison = game.transformed(*symmetry).compare(&game);
        assert_eq!(
            (comparison.relation, comparison.symmetry, comparison.shared_lines),
            (Relation::Symmetric, *symmetry, 178)
        );
    }
}

#[test]
fn comparing_agrees_with_fingerprints_and_with_the_archive() {
    let mut random = Rng::with_seed(6);
    let games: Vec<Game> = (0..60).map(|_| any_game(&mut random)).collect();
    let mut archive = Archive::default();
    games.iter().enumerate().for_each(|(index, game)| archive.add(game, index));
    for game in &games {
        let other =
            shuffled(&game.prefix(random.usize(1..70)).transformed(random.choice(Symmetry::ALL).unwrap()), &mut random);
        let comparisons: Vec<_> = games.iter().map(|known| known.compare(&other)).collect();
        for (known, comparison) in games.iter().zip(&comparisons) {
            assert_eq!(comparison.relation.is_same_game(), known.fingerprint() == other.fingerprint());
        }
        let nearest = archive.nearest(&other).unwrap();
        assert_eq!(nearest.shared_lines, other.score());
        assert_eq!(
            Some(*nearest.name),
            comparisons.iter().position(|c| c.same_start && c.shared_lines == other.score())
        );
    }
}
