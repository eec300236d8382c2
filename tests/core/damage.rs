//! Damaged files and arbitrary bytes.

use fastrand::Rng;
use morpion::Notation;

use crate::common::samples::{TEXT_NOTATIONS, five_t, required, text_of, verdicts};
use crate::common::{fixture, laws};

/// One slip in one line: a character lost, added or changed, a piece lost at either end, or two lines joined.
fn damaged(text: &str, line: usize, random: &mut Rng) -> String {
    let mut lines: Vec<String> = text.split_inclusive('\n').map(str::to_owned).collect();
    let target = &mut lines[line];
    let stray = char::from(random.choice(*b"()[]{},;:|/\\-+ \t.>\"'0123456789xAe_=").unwrap());
    let at = if random.bool() {
        random.usize(..target.len())
    } else {
        random.choice([0, 1, 3, target.len() - 2, target.len() - 1]).unwrap().min(target.len() - 1)
    };
    match random.u8(..5) {
        0 => drop(target.remove(at)),
        1 => target.insert(at, stray),
        2 => target.replace_range(at..=at, &stray.to_string()),
        // What is left must be more than a title could be.
        3 => target.replace_range((target.len() / 2).max(at).min(target.len() - 1)..target.len() - 1, ""),
        _ => target.replace_range(..(target.len() / 2).min(at), ""),
    }
    lines.concat()
}

#[test]
fn no_damage_to_one_line_makes_a_move_vanish_silently() {
    let mut random = Rng::with_seed(15);
    let mut caught = 0;
    for round in 0..18_000 {
        let notation = TEXT_NOTATIONS[round % TEXT_NOTATIONS.len()];
        let count = if notation == Notation::TightPentasol { 1 } else { random.usize(1..=2) };
        let games: Vec<_> = (0..count).map(|_| five_t(&mut random).prefix(random.usize(8..20))).collect();
        let mut text: String = games.iter().map(|game| text_of(game, notation)).collect();
        if notation == Notation::Excoffier && random.bool() {
            text = text.split_inclusive('\n').filter(|line| line.starts_with(['(', '#'])).collect();
        }
        // The first and last lines are where a title or a signature could be.
        let lines = text.lines().count();
        let line = random.choice([0, lines - 1, lines - 1, random.clone().usize(..lines)]).unwrap();
        let broken = damaged(&text, line, &mut random);
        let found = verdicts(&broken, required(notation));
        if found.iter().all(|verdict| verdict.is_valid()) {
            let scores: Vec<usize> = found.iter().map(|verdict| verdict.game().unwrap().score()).collect();
            // A pack has no redundancy: another letter may well be another legal game.
            let is_another_pack = notation == Notation::Pack && scores.len() == count;
            // Nothing shows that whole moves were cut from an end of a list with no count.
            let is_cut_cleanly = notation == Notation::Pipes
                && text
                    .lines()
                    .zip(broken.lines())
                    .any(|(whole, cut)| whole.starts_with(&format!("{cut}|")) || whole.ends_with(&format!("|{cut}")));
            assert!(
                is_another_pack || is_cut_cleanly || scores.iter().copied().eq(games.iter().map(|game| game.score())),
                "{scores:?} from\n{broken}"
            );
        } else {
            caught += 1;
        }
    }
    assert!(caught > 10_000, "{caught}");
}

#[test]
fn no_bytes_break_a_law_or_cause_a_panic() {
    let mut random = Rng::with_seed(16);
    let game = five_t(&mut random).prefix(9);
    let mut seeds: Vec<String> = TEXT_NOTATIONS.iter().map(|&notation| text_of(&game, notation)).collect();
    seeds.extend(
        [
            "five.morpion",
            "faults/custom-start.morpion",
            "faults/stale-field.json",
            "faults/negative-coordinate.morpion",
        ]
        .map(fixture),
    );
    let words = [
        "\n",
        "\r",
        "#",
        "# reference: (",
        "# author: \"",
        "\" \\\n# \"",
        "−",
        "\u{a0}",
        "é",
        "> ",
        "MS1:",
        "{",
        "}",
        "9999999999",
        "\u{1b}",
        "\0",
    ];
    for round in 0..12_000 {
        let mut bytes = seeds[round % seeds.len()].clone().into_bytes();
        for _ in 0..random.u8(1..4) {
            let at = random.usize(..=bytes.len());
            let end = (at + random.usize(..3)).min(bytes.len());
            let other = random.choice(&seeds).unwrap().as_bytes();
            let from = random.usize(..other.len());
            let piece = match random.u8(..4) {
                0 => vec![random.u8(..)],
                1 => other[from..(from + random.usize(..60)).min(other.len())].to_vec(),
                _ => random.choice(words).unwrap().into(),
            };
            bytes.splice(at..end, piece);
        }
        laws::hold_for(&bytes, if round % 5 == 0 { random.choice(Notation::ALL).copied() } else { None });
    }
}

#[test]
fn a_pentasol_move_cut_after_its_point_is_no_new_game() {
    let text = text_of(&crate::common::record("rosin178").without_remarks(), Notation::Pentasol);
    for cut in 1..=178 {
        let lines = text
            .lines()
            .enumerate()
            .map(|(index, line)| if index == cut { line.split(' ').next().unwrap() } else { line });
        let found = verdicts(lines.collect::<Vec<_>>().join("\n"), None);
        assert_eq!((found.len(), found[0].findings()[0].line()), (1, Some(cut as u64 + 1)));
    }
    // A game that is illegal from its first move, or empty, is still a game of its own.
    let found = verdicts(format!("{text}(18,18)\n(23,24) | 1\n(28,28)\n{text}"), None);
    assert_eq!(found.iter().map(|verdict| verdict.is_valid()).collect::<Vec<_>>(), [true, false, false, true]);
}

#[test]
fn what_fuzzing_found() {
    laws::hold_for(b"# reference: (4,4)\n(5,4) - -2\n(6,4)\n(5,4) - -2\n", None);
    laws::hold_for(b"tags: title\n# tags: real\n4,3,0,3,e\n", None);
    laws::hold_for(b"{\n\"cut\n{title\n(4,4)\n(5,4) - -2\n", None);
    laws::hold_for(b"Title\n{\"comments\":1,\"moves\":[{\"x\":4,\"y\":3,\"dir\":\"H\",\"pos\":4}]}", None);
}
