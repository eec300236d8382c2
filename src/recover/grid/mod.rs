//! Recovering a game from a numbered grid.

mod fit;
mod table;

use std::ops::ControlFlow;

use fit::Puzzle;
pub(super) use table::is_grid;
use table::{Cell, Content, Table};

use super::{Fits, Recovery, Stroke, some_of};
use crate::finding::{Code, Finding, Label, Source};
use crate::notation::{Directive, MAX_MOVES, lines::Lines};
use crate::rules::{LineLength, Move, Point, Start, Variant};
use crate::verify::{Game, Options};

/// Counting the sets of lines stops here.
const MOST_FITS: usize = 1000;

/// A grid whose cells make sense.
struct Grid<'a> {
    source: &'a Source,
    start: Start,
    origin: Point,
    /// The cells of moves 1, 2, 3 and so on.
    numbered: Vec<Cell<'a>>,
}

pub(super) fn recover(source: &Source, options: &Options) -> Recovery {
    let read = Table::read(source).and_then(|table| Ok((Grid::of(&table, source)?, table.remarks)));
    let (grid, remarks) = match read {
        Ok(read) => read,
        Err(finding) => return Recovery::failed(*finding),
    };
    let (mut declared, mut comments) = (None, Vec::new());
    for remark in remarks {
        let text = remark.strip_prefix('#').unwrap_or(remark).trim_start();
        match Directive::parse(text, &mut Lines::new("")) {
            Some(Directive::Variant(variant)) => declared = Some(variant),
            _ => comments.push(text),
        }
    }
    let declared = options.variant.map(|required| required.variant).or(declared);
    let length = if grid.start.is_cross(LineLength::Four) { LineLength::Four } else { LineLength::Five };
    let variant = declared.unwrap_or(Variant { length, disjoint: false });
    if options.variant.is_some_and(|required| !required.any_start && !grid.start.is_cross(variant.length)) {
        let message = format!("{variant} is required, but the {} marks are not its cross", grid.start.points().len());
        let help = format!("Check the marks. To accept another start, require `{variant}#`.");
        return Recovery::failed(Finding::new(Code::CUSTOM_START, message).with_help(help));
    }
    let mut recovery = grid.fit(variant, declared.is_some());
    if let Some(game) = &mut recovery.playable {
        comments.iter().for_each(|comment| game.remarks.add_comment(0, comment));
    }
    if !grid.start.is_cross(variant.length)
        && let Some(finding) = recovery.findings.iter_mut().find(|finding| finding.is_error())
    {
        let marks = grid.start.points().len();
        finding.add_help(format!("The {marks} marks are not the cross. Check them, and that the columns line up."));
        if declared.is_none() {
            finding.add_help("For lines of four from another start, give `--variant '4T#'`.");
        }
    }
    match recovery.fits {
        Some(fits) if fits != Fits::Exactly(1) => {
            recovery.signed(&format!("a numbered grid; {}, and this is one of them", describe(fits)))
        }
        _ => recovery.signed("a numbered grid; no other lines fit"),
    }
}

fn describe(fits: Fits) -> String {
    match fits {
        Fits::Exactly(count) => format!("{count} sets of lines fit the numbers"),
        Fits::AtLeast(1) => "several sets of lines may fit the numbers".to_owned(),
        Fits::AtLeast(count) => format!("at least {count} sets of lines fit the numbers"),
    }
}

impl<'a> Grid<'a> {
    fn of(table: &Table<'a>, source: &'a Source) -> Result<Self, Box<Finding>> {
        let limit = |error: &dyn ToString| Box::new(Finding::new(Code::LIMIT, error.to_string()));
        let (start, origin) = Start::new(table.marks().collect()).map_err(|error| limit(&error))?;
        let number = |cell: &Cell<'_>| if let Content::Number(number) = cell.content { number } else { 0 };
        let mut numbered: Vec<Cell<'_>> = table.cells.iter().copied().filter(|cell| number(cell) > 0).collect();
        if numbered.len() > MAX_MOVES {
            return Err(limit(&"the grid has more than 100,000 moves"));
        }
        numbered.sort_by_key(number);
        let grid = Self { source, start, origin, numbered };
        let numbers: Vec<usize> = grid.numbered.iter().map(number).collect();
        let missing: Vec<usize> = (1..=numbers.len()).filter(|number| numbers.binary_search(number).is_err()).collect();
        let finding = if numbers.is_empty() {
            Finding::new(Code::NO_MOVES, "the grid has no numbered points")
        } else if let Some(index) = numbers.windows(2).position(|pair| pair[0] == pair[1]) {
            Finding::new(Code::BAD_GRID, format!("the number {} stands twice", numbers[index]))
                .with_label(grid.label(index + 1, "here"))
                .with_label(grid.label(index, "and here"))
                .with_help(format!("Missing: {}.", some_of(missing.iter())))
        } else if !missing.is_empty() {
            Finding::new(Code::BAD_GRID, format!("the grid has no {}", some_of(missing.iter())))
                .with_label(grid.label(numbers.len() - 1, "the highest number"))
                .with_help("Each number from 1 to the score stands once.")
        } else {
            return Ok(grid);
        };
        Err(Box::new(finding))
    }

    fn label(&self, index: usize, remark: &str) -> Label {
        self.source.label(self.source.span_of(self.numbered[index].text), remark)
    }

    fn game(&self, variant: Variant, is_declared: bool, moves: Vec<Move>) -> Option<Game> {
        let mut game = Game::new(variant, self.start.clone(), moves).ok()?;
        game.origin = Some(self.origin);
        Some(if is_declared { game } else { game.with_inferred_variant() })
    }

    fn fit(&self, variant: Variant, is_declared: bool) -> Recovery {
        let points: Vec<Point> = self.numbered.iter().map(|cell| cell.point - self.origin).collect();
        let puzzle = Puzzle::new(variant, &self.start, &points);
        let (mut best, mut count, mut varies) = (None::<Game>, 0, vec![false; points.len()]);
        let is_complete = puzzle.solve(points.len(), |moves| {
            for (index, mv) in best.iter().flat_map(Game::moves).enumerate() {
                varies[index] |= *mv != moves[index];
            }
            // People publish finished games, so one of those is the likeliest.
            if !best.as_ref().is_some_and(Game::is_finished) {
                best = self
                    .game(variant, is_declared, moves)
                    .filter(|game| count == 0 || game.is_finished())
                    .or(best.take());
            }
            count += 1;
            if count < MOST_FITS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if best.is_none() && is_complete {
            return self.refute(&puzzle, variant);
        } else if best.is_none() {
            return Recovery::failed(Finding::new(Code::SEARCH_LIMIT, "no lines were found within the search's limit"));
        }
        if !is_declared && !best.as_ref().is_some_and(Game::is_finished) {
            // The few fits of a D game may be lost among its many as T.
            best = self
                .fit(variant.disjoint(), true)
                .game()
                .filter(|game| game.is_finished())
                .cloned()
                .map(Game::with_inferred_variant)
                .or(best);
        }
        let fits = if is_complete { Fits::Exactly(count) } else { Fits::AtLeast(count) };
        let warning = (fits != Fits::Exactly(1)).then(|| {
            let numbers: Vec<usize> = (1..=points.len()).filter(|number| varies[number - 1]).collect();
            let finding = Finding::new(
                Code::SEVERAL_FITS,
                format!("{}: the score is proved, and the game is not", describe(fits)),
            );
            if numbers.is_empty() {
                return finding;
            }
            finding.with_help(format!("They differ in the lines of moves {}.", some_of(numbers.iter())))
        });
        Recovery { playable: best, findings: warning.into_iter().collect(), fits: Some(fits), ..Recovery::default() }
    }

    /// Finds the first move up to which no lines fit.
    fn refute(&self, puzzle: &Puzzle, variant: Variant) -> Recovery {
        let (mut fitting, mut failing) = (Vec::new(), self.numbered.len());
        let mut undecided = 0;
        while failing > undecided + 1 {
            let count = undecided.midpoint(failing);
            let is_impossible = puzzle.solve(count, |moves| {
                fitting = moves;
                ControlFlow::Break(())
            });
            if is_impossible { failing = count } else { undecided = count }
        }
        let index = failing - 1;
        let mut faulty: Vec<Stroke> =
            puzzle.candidates(index).map(|mv| Stroke::of(mv.line(), variant.length)).collect();
        let remark = if faulty.is_empty() {
            "no line through it has only marks and lower numbers"
        } else {
            "each line through it conflicts with one that an earlier move needs"
        };
        let point = self.numbered[index].point - self.origin;
        faulty.push(Stroke { from: point, to: point });
        let finding = Finding::new(Code::NO_LINES_FIT, format!("no lines fit the numbers up to {failing}"))
            .at_move(index)
            .with_label(self.label(index, remark))
            .with_help("Check this number, and the lower ones around it.");
        Recovery { playable: self.game(variant, true, fitting), faulty, ..Recovery::failed(finding) }
    }
}
