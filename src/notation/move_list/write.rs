//! Writing a move list.

use super::line::{holds_move, holds_record};
use crate::notation::directive::{comment_lines, write_metadata};
use crate::notation::writing::{Company, Written, push_number};
use crate::notation::{Placement, Record};
use crate::rules::{LineLength, Move, Point};

const START_POINTS_A_LINE: usize = 16;

#[inline(always)]
pub(in crate::notation) fn push_point(out: &mut String, point: Point) {
    out.push('(');
    push_number(out, point.x);
    out.push(',');
    push_number(out, point.y);
    out.push(')');
}

/// Writes the count, then `# reference:` or `# start:`.
pub(in crate::notation) fn write_start(record: &Record, out: &mut String) {
    out.reserve(64 + 13 * record.moves.len());
    push_number(out, record.moves.len() as i32);
    out.push('\n');
    match &record.placement {
        Placement::Reference(reference) => {
            out.push_str("# reference: ");
            push_point(out, *reference);
            out.push('\n');
        }
        Placement::Custom { start, origin } => write_start_points(start.points(), *origin, out),
        Placement::Unstated | Placement::CrossFrame => {}
    }
}

/// Writes `# start:` lines for `points` moved by `offset`.
pub(crate) fn write_start_points(points: &[Point], offset: Point, out: &mut String) {
    for line in points.chunks(START_POINTS_A_LINE) {
        out.push_str("# start:");
        for &point in line {
            out.push(' ');
            push_point(out, point + offset);
        }
        out.push('\n');
    }
}

/// Writes the variant, the metadata and the first comments, then `reference_line` if there is one, then the moves.
#[inline(always)]
pub(in crate::notation) fn write(
    record: &Record,
    company: Company,
    reference_line: Option<Point>,
    push_move: impl Fn(&mut String, Move, LineLength),
    written: &mut Written,
) {
    let (remarks, out) = (&record.remarks, &mut written.text);
    let write_comments = |moves: usize, out: &mut String| {
        remarks.comments_after(moves).for_each(|comment| comment_lines(comment, &remarks.metadata, out));
    };
    if record.variant_is_declared {
        out.extend(["# variant: ", record.variant.name(), "\n"]);
    }
    write_metadata(&remarks.metadata, out);
    write_comments(0, out);
    if let Some(reference) = reference_line {
        push_point(out, reference);
        out.push('\n');
    }
    let (count, has_remarks) = (record.moves.len(), remarks.is_among_moves());
    for (index, &mv) in record.moves.iter().enumerate() {
        let mut note = None;
        if has_remarks {
            if index > 0 {
                write_comments(index, out);
            }
            // After the last move, a comment would pass to the next game.
            if index + 1 == count && company == Company::AmongOthers {
                write_comments(count, out);
            }
            note = remarks.note(index);
            // With no count to vouch for it, a note that is a move would be a fault. One that is a record always is.
            if let Some(text) = note.take_if(|text| holds_record(text) || reference_line.is_some() && holds_move(text))
            {
                comment_lines(&format!(" {text}"), &remarks.metadata, out);
            }
        }
        push_move(out, mv, record.variant.length);
        if let Some(text) = note {
            out.extend([" ", text]);
        }
        out.push('\n');
    }
    if company == Company::Alone && count > 0 {
        write_comments(count, out);
    }
    if !remarks.move_fields.is_empty() {
        written.lost.push("unknown fields of moves");
    }
}
