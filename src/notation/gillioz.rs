//! The JSON of Gillioz's PyMorpionSolitaire: any start, and each move as its line's ends and its new point.

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer};

use super::extent::Layout;
use super::json::{self, Coordinate, Progress};
use super::reading::Reading;
use super::table::Format;
use crate::finding::{Code, Finding};
use crate::rules::{Line, LineLength, Move, Point, Variant};

pub(super) static FORMAT: Format = Format {
    name: "gillioz",
    extension: None,
    layout: Layout::Json,
    opens: json::opens,
    confirms: Some(|data| {
        !data.contains("\"moves\"") && (data.contains("\"InitialDots\"") || data.contains("\"Moves\""))
    }),
    resembles: json::resembles,
    read,
    locate: Some(locate),
    spell,
    writer: None,
};

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase", expecting = "an object")]
struct Document {
    disjoint: bool,
    /// In segments.
    line_length: u32,
    initial_dots: Vec<[Coordinate; 2]>,
    moves: Vec<[Coordinate; 6]>,
    title: Option<String>,
}

#[derive(Default)]
struct Slot(Option<Document>);

impl<'de> DeserializeSeed<'de> for &mut Slot {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        Document::deserialize(deserializer).map(|document| self.0 = Some(document))
    }
}

impl Progress for Slot {
    fn restart(&mut self) {}

    fn move_in_progress(&self) -> Option<usize> {
        None
    }
}

fn locate(data: &str, index: usize) -> Option<crate::finding::Span> {
    json::item_span(data, "Moves", index)
}

fn read<'a>(reading: &mut Reading<'a>, data: &'a str) -> &'a str {
    let mut slot = Slot::default();
    let (Some(rest), Some(document)) = (json::read(reading, data, &mut slot, "a game in Gillioz's JSON"), slot.0)
    else {
        return "";
    };
    let place = |name| json::key_span(data, name).map_or(data, |span| &data[span]);
    let Some(length) = [LineLength::Four, LineLength::Five]
        .into_iter()
        .find(|length| u32::from(length.segments()) == document.line_length)
    else {
        reading.report_gap(|reading| {
            Finding::new(Code::LINE_LENGTH, "only lines of four or five points can be judged")
                .with_label(reading.label(place("LineLength"), "this counts segments, so it is 3 or 4"))
        });
        return rest;
    };
    reading.declare(Variant { length, disjoint: document.disjoint }, place("Disjoint"));
    reading.add_start(document.initial_dots.iter().map(|[x, y]| Point::new(x.0, y.0)).collect(), place("InitialDots"));
    // Every file that the program saves has the same title.
    if let Some(title) = document.title.filter(|title| title != "Morpion Solitaire") {
        reading.record.remarks.metadata.set("description", title);
    }
    for (index, numbers) in document.moves.iter().enumerate() {
        let [first, last, new] = [0, 2, 4].map(|at| Point::new(numbers[at].0, numbers[at + 1].0));
        match Line::between(first, last, length).and_then(|line| line.through(new, length)) {
            _ if reading.is_full() => break,
            Some(mv) => reading.record.moves.push(mv),
            None => reading.report_gap(|reading| {
                let message = format!("move {} is not a line of {length} points through its new point", index + 1);
                Finding::new(Code::OFF_LINE, message)
                    .at_move(index)
                    .with_label(
                        locate(data, index)
                            .map(|span| reading.label(&data[span], format!("{first} to {last}, adding {new}"))),
                    )
                    .with_help("A move is the two ends of its line, then its new point.")
            }),
        }
    }
    rest
}

fn spell(mv: Move, length: LineLength) -> String {
    let (first, last) = (mv.line().first, mv.line().last(length));
    format!("[{},{},{},{},{},{}]", first.x, first.y, last.x, last.y, mv.point.x, mv.point.y)
}
