use fastrand::Rng;
use morpion::recover::{Fits, Recovery, from_text};
use morpion::{Board, Code, Game, Options, Point, Start, Variant};

use crate::common::grammar::Grammar;
use crate::common::{self, fixture, random_game_from, record, records};
use crate::{recovered, refusal};

fn read(text: &str) -> Recovery {
    from_text(text, &Options::default())
}

fn points(game: &Game) -> Vec<Point> {
    game.moves().iter().map(|mv| mv.point).collect()
}

/// The numbered grid of `game`, each cell passed through `spell`, which gets `+`, a number or nothing.
fn grid(game: &Game, between: &str, spell: impl Fn(&str) -> String) -> String {
    let (bounds, points) = (game.bounds(), points(game));
    let cell = |point: Point| match points.iter().position(|&other| other == point) {
        Some(index) => spell(&(index + 1).to_string()),
        None => spell(if game.start().points().contains(&point) { "+" } else { "" }),
    };
    let row =
        |y| (bounds.min.x..=bounds.max.x).map(|x| cell(Point::new(x, y))).collect::<Vec<_>>().join(between) + "\n";
    (bounds.min.y..=bounds.max.y).map(row).collect()
}

fn csv(game: &Game) -> String {
    grid(game, ",", str::to_owned)
}

#[test]
fn each_record_is_proved_by_its_numbers() {
    for (id, game) in records() {
        let recovery = read(&csv(&game));
        assert_eq!(points(recovered(&recovery)), points(&game), "{id}");
        assert!(recovered(&recovery).is_finished() || !game.is_finished(), "{id}");
    }
    let recovery = read(&csv(&record("rosin178")));
    assert_eq!((recovery.fits(), recovery.findings()[0].code), (Some(Fits::Exactly(48)), Code::SEVERAL_FITS));
}

fn count_fits(board: &mut Board, points: &[Point]) -> usize {
    let Some((&point, rest)) = points.split_first() else { return 1 };
    let mut count = 0;
    for mv in board.legal_moves().into_iter().filter(|mv| mv.point == point) {
        board.play(mv).unwrap();
        count += count_fits(board, rest);
        board.undo(mv);
    }
    count
}

#[test]
fn the_count_of_fits_agrees_with_playing_every_line() {
    let (mut random, mut counts) = (Rng::with_seed(1), Vec::new());
    for round in 0..120 {
        let variant = Variant::ALL[round % 4];
        let game = random_game_from(variant, Start::cross(variant.length), 4 + round % 13, &mut random);
        let (a, b) = (random.usize(..game.score()), random.usize(..game.score()));
        let mut points = points(&game);
        points.swap(a, b);
        let swap = |cell: &str| match cell.parse::<usize>() {
            Ok(number) if number == a + 1 || number == b + 1 => (a + b + 2 - number).to_string(),
            _ => cell.to_owned(),
        };
        let recovery = from_text(&grid(&game, ",", swap), &Options { variant: Some(variant.into()), reference: None });
        let count = count_fits(&mut Board::cross(variant), &points);
        if count == 0 {
            assert_eq!(refusal(&recovery), Code::NO_LINES_FIT);
            let first = (1..).find(|&moves| count_fits(&mut Board::cross(variant), &points[..moves]) == 0);
            assert_eq!(recovery.findings()[0].move_number, first);
        } else {
            let fits = if count < 1000 { Fits::Exactly(count) } else { Fits::AtLeast(1000) };
            assert_eq!((recovery.fits(), recovery.findings().is_empty()), (Some(fits), count == 1));
        }
        counts.push(count.min(2));
    }
    assert!((0..=2).all(|kind| counts.contains(&kind)));
}

#[test]
fn grids_as_people_save_them_give_the_same_points() {
    let game = record("akiyama145");
    let or = |cell: &str, empty: &str| if cell.is_empty() { empty.to_owned() } else { cell.to_owned() };
    let columns: Vec<String> = (0..game.bounds().width()).map(|column| column.to_string()).collect();
    let indexed: String = csv(&game).lines().enumerate().map(|(row, line)| format!("{row},{line}\n")).collect();
    let forms = [
        grid(&game, " ", |cell| or(cell, ".")),
        grid(&game, " ", |cell| format!("{cell:>3}")),
        grid(&game, " ", |cell| format!("{:^3}", cell.replace('+', "o"))).replace('\n', "\n\n"),
        grid(&game, "\t", |cell| cell.replace('+', "X")).replace('\n', "\r\n"),
        grid(&game, ";", |cell| format!("\"{cell}\"")),
        grid(&game, " | ", |cell| format!("{:>3}", cell.replace('+', "*"))),
        grid(&game, ",", |cell| cell.parse::<f32>().map_or(cell.replace('+', "'+"), |number| format!("{number:.1}"))),
        grid(&game, ",", |cell| or(cell, "0")),
        grid(&game, " ", |cell| cell.parse::<f32>().map_or(or(cell, "NaN"), |number| format!("{number:E}"))),
        format!("\u{feff}Akiyama 145,,,\n,,,\nA,B,C\n{}Sent from my phone\n", csv(&game)),
        format!(",{}\n{indexed}", columns.join(",")),
        csv(&game).replace('\n', "\n,,,\n"),
    ];
    for form in forms {
        assert_eq!(read(&form).game().map(points), Some(points(&game)), "{form}");
    }
}

#[test]
fn a_bad_cell_is_named() {
    let text = csv(&record("akiyama145"));
    let cases = [
        (",77,", ",78,", "the number 78 stands twice"),
        (",77,", ",,", "the grid has no 77"),
        (",77,", ",7?,", "neither"),
    ];
    for (old, new, message) in cases {
        let recovery = read(&text.replace(old, new));
        assert_eq!(refusal(&recovery), Code::BAD_GRID);
        assert!(recovery.findings()[0].message.contains(message), "{:?}", recovery.findings());
    }
}

#[test]
fn another_start_is_never_taken_for_the_cross() {
    let text = format!("+,\n{}", csv(&record("akiyama145")));
    assert!(!recovered(&read(&text)).starts_from_cross());
    let required = Options { variant: Some(Variant::FIVE_T.into()), reference: None };
    assert_eq!(refusal(&from_text(&text, &required)), Code::CUSTOM_START);
}

#[test]
fn lines_of_four_from_another_start_need_their_variant_and_the_help_says_so() {
    let text = ".,.,.,.\n+,+,+,1\n+,+,+,2\n+,+,+,3\n";
    assert!(read(text).findings()[0].help.as_ref().unwrap().contains("--variant '4T#'"));
    let options = Options { variant: Some("4T#".parse().unwrap()), reference: None };
    assert_eq!(recovered(&from_text(text, &options)).score(), 3);
}

#[test]
fn the_grammar_describes_what_is_read() {
    let (grammar, game) = (Grammar::load(&["grid.abnf"]), record("rosin82"));
    for text in [fixture("recover/grid-82.txt"), csv(&game)] {
        assert!(grammar.matches("numbered-grid", &text));
        assert_eq!(points(recovered(&read(&text))), points(&game));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn bruneaus_numbers_give_a_legal_170() {
    let recovery = read(&std::fs::read_to_string(common::corpus().join("derived/bruneau170-numbered.txt")).unwrap());
    assert_eq!((recovered(&recovery).score(), recovered(&recovery).is_finished()), (170, true));
}
