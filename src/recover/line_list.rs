//! Reading bare lines: `(x1,y1) (x2,y2)` on each line of text.

use crate::finding::{Code, Finding, Source};
use crate::notation::lines::{Lines, bare, is_blank, is_minus};
use crate::notation::move_list::{Kind, classify};
use crate::notation::{MAX_MOVES, Notation, Record, parse_point};
use crate::rules::{Line, LineLength, Point};

const MAX_FINDINGS: usize = 10;

/// What people and spreadsheets put around and between the two ends.
fn is_filler(character: char) -> bool {
    is_blank(character) || is_minus(character) || ",;\"'>→".contains(character)
}

/// The two ends, if `text` holds nothing else but a comment.
fn ends(text: &str) -> Option<(Point, Point)> {
    // A spreadsheet cuts the text at its commas, and may save the pieces quoted or between tabs.
    let mut data = text.split('#').next().filter(|data| data.contains('('))?.replace('"', "");
    if !data.contains([',', ';']) {
        data = data.replace('\t', ",");
    }
    let data = data.trim_matches(is_filler);
    let (first, second) = data.split_at(data.find(')')? + 1);
    let second = second.trim_start_matches(is_filler);
    second.starts_with('(').then_some((parse_point(first)?, parse_point(second)?))
}

/// Whether `text` is numbers in pairs and no words, and so no title or signature.
fn is_line_like(text: &str) -> bool {
    let numbers = text.split(|character: char| !character.is_numeric()).filter(|digits| !digits.is_empty());
    numbers.count() >= 3 && text.contains([',', ';', '，']) && !text.contains(char::is_alphabetic)
}

/// Whether more of the text is bare lines than moves.
pub(super) fn is_line_list(text: &str) -> bool {
    let vote = |line| match ends(line) {
        Some(_) => 1,
        None => -i64::from(matches!(classify(line), Kind::Move(_))),
    };
    Lines::new(text).map(bare).map(vote).sum::<i64>() > 0
}

/// The lines as a record in which each move adds its line's first point.
pub(super) fn read(text: &str) -> Record {
    let source = Source::new(text);
    let rows = || Lines::new(source.text()).map(bare).filter(|row| !row.starts_with('#'));
    let listed: Vec<(&str, (Point, Point))> = rows().filter_map(|row| Some((row, ends(row)?))).collect();
    let count_of = |length| listed.iter().filter(|(_, (a, b))| Line::between(*a, *b, length).is_some()).count();
    let length =
        if count_of(LineLength::Four) > count_of(LineLength::Five) { LineLength::Four } else { LineLength::Five };

    // The header is that of any move list, so it is read as one. Blanks keep every offset as it is.
    let mut header = text.to_owned().into_bytes();
    let (mut moves, mut spans, mut findings) = (Vec::new(), Vec::new(), Vec::new());
    let data = listed.first().zip(listed.last()).map(|(a, b)| source.span_of(a.0).start..source.span_of(b.0).end);
    for row in rows() {
        let span = source.span_of(row);
        let is_inside = data.as_ref().is_some_and(|data| data.contains(&span.start));
        let fault = match (ends(row), classify(row)) {
            (Some((a, b)), _) => match Line::between(a, b, length) {
                Some(line) => {
                    moves.push(line.adding(0));
                    spans.push((span.start as u32, span.end as u32));
                    None
                }
                None => Some((Code::NOT_A_LINE, format!("{a} and {b} are not the ends of a {length}-point line"))),
            },
            _ if row.trim_matches(is_filler).is_empty() => None,
            (None, Kind::Count(_) | Kind::Point(_)) if moves.is_empty() => continue,
            (None, Kind::Prose) if !is_inside && !is_line_like(row) => continue,
            (None, _) => Some((Code::SYNTAX, "this is not the two ends of a line".to_owned())),
        };
        if let Some((code, message)) = fault.filter(|_| findings.len() < MAX_FINDINGS) {
            let example = format!("(0,3) ({},3)", length.segments());
            let help = format!("A line is written like `{example}`. If this is a remark, begin it with `#`.");
            findings.push(Finding::new(code, message).with_label(source.label(span.clone(), "")).with_help(help));
        }
        header[span].fill(b' ');
    }
    let mut record = Record::parse(&String::from_utf8_lossy(&header));
    record.findings.retain(|finding| finding.code != Code::NO_MOVES);
    if moves.len() > MAX_MOVES {
        findings = vec![Finding::new(Code::LIMIT, "there are more than 100,000 lines")];
        moves.clear();
    }
    if findings.is_empty() {
        findings.extend(check_claims(&record, &source, moves.len(), length));
    }
    record.findings.append(&mut findings);
    (record.notation, record.variant.length, record.doubt) = (Some(Notation::Flammenkamp), length, None);
    (record.moves, record.places.moves, record.places.source) = (moves, spans, source.clone());
    record
}

fn check_claims(header: &Record, source: &Source, listed: usize, length: LineLength) -> Option<Finding> {
    let label = |span: &Option<_>| span.clone().map(|span| source.label(span, "stated here"));
    if let Some(declared) = header.declared_variant().filter(|declared| declared.length != length) {
        let message = format!("the file declares {declared}, but lists {length}-point lines");
        return Some(Finding::new(Code::LINE_LENGTH, message).with_label(label(&header.places.variant)));
    }
    let count = header.claims.count.filter(|&count| count != listed as u64)?;
    let message = format!("the file claims a score of {count}, but the lines listed number {listed}");
    Some(Finding::new(Code::WRONG_COUNT, message).with_label(label(&header.places.count)))
}
