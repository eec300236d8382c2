//! The grammars, held to the writers and the readers.

use fastrand::Rng;
use morpion::{Code, Notation, Record};

use crate::common::grammar::Grammar;
use crate::common::samples::{any_game, five_t, text_of};
use crate::common::{self, fixture};

fn grammar() -> Grammar {
    Grammar::load(&["flammenkamp.abnf", "excoffier.abnf", "pentasol.abnf", "tishchenko.abnf", "msr.abnf"])
}

const RULES: [(Notation, &str); 7] = [
    (Notation::Flammenkamp, "flammenkamp-file"),
    (Notation::Excoffier, "excoffier-game"),
    (Notation::Pentasol, "pentasol-game"),
    (Notation::TightPentasol, "tight-game"),
    (Notation::Pack, "pack-file"),
    (Notation::Pipes, "pipes-file"),
    (Notation::Msr, "msr-file"),
];

#[test]
fn what_is_written_follows_its_grammar() {
    let (grammar, mut random) = (grammar(), Rng::with_seed(17));
    let mut games = vec![common::game(&fixture("five.morpion")), common::record("rosin82")];
    games.extend((0..20).map(|_| any_game(&mut random)));
    for (notation, rule) in RULES {
        let written = games.iter().filter_map(|game| game.write(notation).ok()).map(|written| written.text);
        for text in written.chain([text_of(&five_t(&mut random), notation)]) {
            assert!(grammar.matches(rule, &text), "{rule}:\n{text}");
            assert!(!grammar.matches(rule, &format!("{text}(1,\n")));
        }
    }
}

#[test]
fn what_follows_a_grammar_is_read_move_for_move() {
    let (grammar, mut random) = (grammar(), Rng::with_seed(18));
    for (notation, rule) in [(Notation::Flammenkamp, "flammenkamp-game"), RULES[1], RULES[2], RULES[3], RULES[5]] {
        for _ in 0..500 {
            // A random start is past the size limit.
            let sentence = grammar.sentence(rule, &mut random).replace("# start:", "# points:");
            let text = if notation == Notation::Pipes { sentence.lines().next().unwrap() } else { &sentence };
            let record = Record::parse(text);
            let moves = match notation {
                Notation::Pipes => text.split('|').count(),
                _ => {
                    text.lines().filter(|line| line.starts_with('(')).count()
                        - usize::from(notation == Notation::Pentasol)
                }
            };
            // A grammar cannot say that a centre is near its point, or that a count is right.
            assert!(
                record.findings().iter().all(|finding| finding.code != Code::SYNTAX),
                "{text:?}: {:?}",
                record.findings()
            );

            assert_eq!(record.moves().len() + record.gaps().len(), moves, "{text:?}");
        }
    }
}

#[test]
fn each_directive_of_the_grammar_is_taken_as_one() {
    let (grammar, mut random) = (grammar(), Rng::with_seed(19));
    for rule in ["reference-directive", "start-directive", "variant-directive"] {
        for _ in 0..100 {
            let text = grammar.sentence(rule, &mut random) + "\n(4,3) - -2\n";
            assert_eq!(Record::parse(&text).remarks().comments().count(), 0, "{text}");
        }
    }
    let mut game = common::game(&fixture("five.morpion")).without_remarks();
    game.remarks_mut().metadata.set("author", "two\n\"lines\"");
    let text = game.write(Notation::Flammenkamp).unwrap().text;
    assert!(
        grammar.matches("field-directive", &text[text.find("# author").unwrap()..text.find("\n(").unwrap()]),
        "{text}"
    );
}
