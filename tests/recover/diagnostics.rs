//! Each code has an input that provokes it, and a snapshot of what people see.

use std::collections::HashMap;

use morpion::{Code, Game, Point};

use crate::common::{Scratch, endless_game, fixture, record};
use crate::pen::{PLAIN, Segments, segments};

/// The points of `game`, and these strokes.
fn picture(game: &Game, strokes: &Segments) -> Vec<u8> {
    PLAIN.draw(game, strokes).to_png()
}

/// A grid with more open choices than the search has steps for.
fn vast_grid() -> String {
    let game = endless_game(20_000);
    let marks = game.start().points().iter().map(|&point| (point, "+".to_owned()));
    let numbers = (1..).zip(game.moves()).map(|(number, mv): (u32, _)| (mv.point, number.to_string()));
    let (cells, bounds): (HashMap<Point, String>, _) = (marks.chain(numbers).collect(), game.bounds());
    let cell = |x, y| cells.get(&Point::new(x, y)).map_or("", String::as_str);
    let row = |y| (bounds.min.x..=bounds.max.x).map(|x| cell(x, y)).collect::<Vec<_>>().join(",") + "\n";
    (bounds.min.y..=bounds.max.y).map(row).collect()
}

/// The command, and the name and content of a file, that provoke `code`.
fn provocation(code: Code) -> (&'static str, &'static str, Vec<u8>) {
    let (game, grid) = (record("demaine31"), fixture("recover/grid-82.txt"));
    let recover = |name, text: &str| ("recover", name, text.into());
    let repair = |text: &str| ("repair", "game.morpion", text.into());
    match code.name() {
        "unplayable-lines" => recover("lines.txt", "# reference: (3,3)\n(0,3) (4,3)\n(0,4) (4,4)\n"),
        "not-a-line" => recover("lines.txt", "# reference: (3,3)\n(0,3) (4,3)\n(1,1) (4,3)\n"),
        "other-points" => recover("game.morpion", "(3,3)\n(3,3) - -1\n"),
        "bad-grid" => recover("grid.txt", &grid.replace("77", "78")),
        "no-lines-fit" => recover("grid.txt", &grid.replace("10", "?").replace("82", "10").replace('?', "82")),
        "several-fits" => recover("grid.txt", &grid),
        "search-limit" => recover("grid.csv", &format!("# variant: 4T\n{}", vast_grid())),
        "no-repair" => repair("(3,3)\n(20,20) - 0\n(30,20) | 0\n(40,20) / 0\n(50,20) - 0\n(60,20) | 0\n"),
        "tied-repairs" => repair("(3,3)\n(2,3) - +2\n"),
        "broken-run" => ("recover", "game.png", picture(&game, &segments(&game).into_iter().skip(1).collect())),
        "unreadable-picture" => ("recover", "game.png", crate::drawings::png(image::GrayImage::new(300, 200))),
        "point-without-line" => ("recover", "game.png", picture(&game, &segments(&game.prefix(30)))),
        name => panic!("nothing provokes {name}"),
    }
}

#[test]
fn each_code_is_provoked_and_has_a_snapshot() {
    for &code in Code::RECOVER {
        let (folder, (command, name, content)) = (Scratch::new(), provocation(code));
        let shown = folder.write(name, content).run(&[command, name]);
        // `repair` shows the record's fault first.
        let heading = shown.err.lines().rfind(|line| line.starts_with("error[") || line.starts_with("warning["));
        assert!(heading.is_some_and(|heading| heading.ends_with(&format!("[{}]", code.name()))), "{}", shown.err);
        let is_error = shown.err.starts_with("error");
        assert_eq!((shown.status, shown.out.is_empty()), (i32::from(is_error), is_error), "{code}");
        insta::assert_snapshot!(code.name(), shown.err);
    }
}
