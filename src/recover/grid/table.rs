//! Reading a numbered grid, as text or CSV, into cells.

use crate::finding::{Code, Finding, Source};
use crate::notation::lines::{Lines, bare, is_blank, is_minus};
use crate::rules::{LineLength, Point, Start};

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const MARKS: &str = "+xXoO*×•●○@✕✚";
/// The side of the small cross: no row of column numbers is shorter.
const LEAST_SIDE: usize = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Empty,
    Mark,
    Number(usize),
    Other,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Cell<'a> {
    pub point: Point,
    pub content: Content,
    pub text: &'a str,
}

/// The cells that hold something, and the titles and comments around them.
pub(super) struct Table<'a> {
    pub cells: Vec<Cell<'a>>,
    pub remarks: Vec<&'a str>,
}

/// A cell without the quotes that spreadsheets put around it, or before it to keep `+` from being a formula.
fn unquoted(text: &str) -> &str {
    text.trim_matches(|character| is_blank(character) || "\"'=“”".contains(character))
}

fn content(text: &str) -> Content {
    let mut characters = text.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Content::Empty,
        (Some(only), None) if ".·_".contains(only) || is_minus(only) => Content::Empty,
        (Some(only), None) if MARKS.contains(only) => Content::Mark,
        _ if ["nan", "na"].iter().any(|name| text.eq_ignore_ascii_case(name)) => Content::Empty,
        // A column with gaps is often saved as decimals.
        (Some('0'..='9'), _) => match text.replacen(',', ".", 1).parse::<f64>() {
            Ok(number) if number.fract() == 0.0 => Content::Number(number as usize),
            _ => Content::Other,
        },
        _ => Content::Other,
    }
}

fn split(line: &str, delimiter: Option<char>) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let parts = line.split(move |character| {
        is_quoted ^= character == '"';
        delimiter.map_or_else(|| is_blank(character), |delimiter| character == delimiter && !is_quoted)
    });
    parts.map(unquoted).filter(move |part| delimiter.is_some() || !part.is_empty())
}

/// The lines without mail quoting. Indentation stays, as it may stand for empty cells.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    Lines::new(text).map(|line| line.trim_start_matches(['>', '\u{feff}']))
}

/// How many rows hold several cells and a point of the start, if `delimiter` parts them.
fn rows_with_marks(text: &str, delimiter: Option<char>) -> usize {
    let has_marks = |line: &&str| {
        let (mut marks, mut others, mut cells) = (0, 0, 0);
        for content in split(line, delimiter).map(content) {
            marks += usize::from(matches!(content, Content::Mark | Content::Number(0)));
            others += usize::from(content == Content::Other);
            cells += 1;
        }
        marks > 0 && cells > 1 && others * 4 <= cells
    };
    lines(text).filter(|line| !bare(line).starts_with(['#', '('])).filter(has_marks).count()
}

/// The delimiter that makes the most rows of the text, or none for blanks, and the number of those rows.
fn delimiter(text: &str) -> (Option<char>, usize) {
    let present = DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter)).map(Some);
    let counted = [None].into_iter().chain(present).map(|delimiter| (delimiter, rows_with_marks(text, delimiter)));
    // Blanks part the cells of `1 | 2` too, so a delimiter that does as well wins.
    counted.max_by_key(|&(_, rows)| rows).unwrap_or_default()
}

pub(in crate::recover) fn is_grid(text: &str) -> bool {
    !bare(text).starts_with(['{', '<']) && delimiter(text).1 >= 3
}

/// Whether `line` is cells, even damaged ones, and not a title, a heading or a signature.
fn is_row(line: &str, delimiter: Option<char>) -> bool {
    let (mut good, mut bad) = (0, 0);
    for (column, text) in split(line, delimiter).enumerate().filter(|(_, text)| !text.is_empty()) {
        let is_slip = delimiter.is_some() && column > 0 && text.len() <= 4 && text.contains(char::is_numeric);
        if content(text) != Content::Other || is_slip { good += 1 } else { bad += 1 }
    }
    good > bad
}

impl<'a> Table<'a> {
    pub fn read(source: &'a Source) -> Result<Self, Box<Finding>> {
        let delimiter = delimiter(source.text()).0;
        let is_rule = |line: &str| line.contains("--") && line.chars().all(|character| "-+|:= ".contains(character));
        let all: Vec<&str> = lines(source.text()).filter(|line| !bare(line).is_empty() && !is_rule(line)).collect();
        let is_data = |line: &&str| !bare(line).starts_with('#') && is_row(line, delimiter);
        let body = all.iter().position(is_data).unwrap_or(0)..=all.iter().rposition(is_data).unwrap_or(0);
        let (mut rows, mut remarks) = (Vec::new(), Vec::new());
        for (index, &line) in all.iter().enumerate() {
            if body.contains(&index) && !bare(line).starts_with('#') {
                rows.push(line);
            } else if !line.starts_with("sep=") {
                remarks.push(unquoted(line.trim_end_matches(DELIMITERS)));
            }
        }
        remarks.retain(|remark| !remark.is_empty());
        let mut table = Self { cells: cells(&rows, delimiter), remarks };
        table.drop_rulers();
        table.read_zeros();
        table.close_gaps();
        match table.cells.iter().find(|cell| cell.content == Content::Other) {
            Some(cell) => Err(Box::new(
                Finding::new(Code::BAD_GRID, "this cell is neither a number, a mark of the start nor empty")
                    .with_label(source.label(source.span_of(cell.text), ""))
                    .with_help("Write a move's number, `+` for a point of the start, or `.` or nothing."),
            )),
            None => Ok(table),
        }
    }

    /// Drops a first row and a first column that only count the columns and the rows.
    fn drop_rulers(&mut self) {
        let axes: [fn(Point) -> i32; 2] = [|point| point.y, |point| point.x];
        for across in axes {
            let Some(edge) = self.cells.iter().map(|cell| across(cell.point)).min() else { return };
            let on_edge = self.cells.iter().filter(|cell| across(cell.point) == edge);
            let contents: Vec<Content> = on_edge.map(|cell| cell.content).collect();
            let counts_on =
                |pair: &[Content]| matches!(*pair, [Content::Number(a), Content::Number(b)] if a.abs_diff(b) == 1);
            // Moves may count up along an edge too, but then their numbers stand nowhere else.
            let is_repeat = |cell: &Cell<'_>| across(cell.point) != edge && cell.content == contents[LEAST_SIDE / 2];
            if contents.len() >= LEAST_SIDE
                && contents[1..].windows(2).all(counts_on)
                && self.cells.iter().any(is_repeat)
            {
                self.cells.retain(|cell| across(cell.point) != edge);
            }
        }
    }

    /// Takes 0 for an empty cell, or for the start where nothing else marks it.
    fn read_zeros(&mut self) {
        if self.marks().next().is_some() {
            return self.cells.retain(|cell| cell.content != Content::Number(0));
        }
        let zeros = self.cells.iter_mut().filter(|cell| cell.content == Content::Number(0));
        zeros.for_each(|cell| cell.content = Content::Mark);
    }

    /// Drops the empty rows and columns, if that makes the marks a cross: a game from the cross has none.
    fn close_gaps(&mut self) {
        let used = |coordinate: fn(&Cell<'_>) -> i32| {
            let mut values: Vec<i32> = self.cells.iter().map(coordinate).collect();
            values.sort_unstable();
            values.dedup();
            move |value: i32| values.first().map_or(0, |first| first + values.partition_point(|&v| v < value) as i32)
        };
        let (column, row) = (used(|cell| cell.point.x), used(|cell| cell.point.y));
        let closed = |point: Point| Point::new(column(point.x), row(point.y));
        let is_cross = |points: Vec<Point>| {
            Start::new(points)
                .is_ok_and(|(start, _)| start.is_cross(LineLength::Five) || start.is_cross(LineLength::Four))
        };
        if !is_cross(self.marks().collect()) && is_cross(self.marks().map(closed).collect()) {
            self.cells.iter_mut().for_each(|cell| cell.point = closed(cell.point));
        }
    }

    pub fn marks(&self) -> impl Iterator<Item = Point> {
        self.cells.iter().filter(|cell| cell.content == Content::Mark).map(|cell| cell.point)
    }
}

/// The cells that are not empty. Where blanks part them and nothing fills the empty ones, alignment gives the columns.
fn cells<'a>(rows: &[&'a str], delimiter: Option<char>) -> Vec<Cell<'a>> {
    let is_filler = |text| matches!(content(text), Content::Empty);
    let mut widths = rows.iter().map(|row| split(row, None).count());
    let is_aligned = delimiter.is_none()
        && !rows.iter().any(|row| split(row, None).any(is_filler))
        && widths.next().is_some_and(|first| widths.any(|width| width != first));
    let columns = is_aligned.then(|| aligned_columns(rows));
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(rows) {
        let mut places = extents(row);
        for (index, text) in (0..).zip(split(row, delimiter)) {
            let x = columns.as_ref().and_then(|columns| Some(columns[places.next()?.start])).unwrap_or(index);
            if !is_filler(text) {
                cells.push(Cell { point: Point::new(x, y), content: content(text), text });
            }
        }
    }
    cells
}

/// Where each word of `row` stands, in characters.
fn extents(row: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    let mut next = 0;
    row.split(is_blank).filter_map(move |word| {
        let extent = next..next + word.chars().count();
        next = extent.end + 1;
        (!extent.is_empty()).then_some(extent)
    })
}

/// The column of each place in a line. Words that overlap, in any rows, are in one column.
fn aligned_columns(rows: &[&str]) -> Vec<i32> {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let (mut is_used, mut is_joined) = (vec![false; width], vec![false; width]);
    for extent in rows.iter().flat_map(|row| extents(row)) {
        is_joined[extent.start + 1..extent.end].fill(true);
        is_used[extent].fill(true);
    }
    let columns = (0..width).scan(-1, |column, place| {
        *column += i32::from(is_used[place] && !is_joined[place]);
        Some(*column)
    });
    columns.collect()
}
