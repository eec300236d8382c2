//! Writing MSR's JSON.

use serde_json::Value;

use super::DIRECTIONS;
use crate::notation::Record;
use crate::notation::writing::{Company, Writer, Written, push_number};
use crate::rules::{Move, Variant};

pub(in crate::notation) const WRITER: Writer =
    Writer { variants: &Variant::ALL, custom_starts: false, remarks: true, write };

/// What goes before a field, between its name and value, before a move, and before the last brace.
struct Spacing {
    field: &'static str,
    colon: &'static str,
    mv: &'static str,
    end: &'static str,
}

const ONE_LINE: Spacing = Spacing { field: "", colon: ":", mv: "", end: "" };
const A_MOVE_A_LINE: Spacing = Spacing { field: "\n  ", colon: ": ", mv: "\n    ", end: "\n" };

fn write(record: &Record, company: Company, written: &mut Written) {
    write_spaced(record, if company == Company::Alone { &A_MOVE_A_LINE } else { &ONE_LINE }, written);
    written.text.push('\n');
}

pub(in crate::notation) fn write_one_line(record: &Record, written: &mut Written) {
    write_spaced(record, &ONE_LINE, written);
}

/// Appends a move without its closing brace.
pub(super) fn push_move(out: &mut String, mv: Move) {
    out.push_str("{\"x\":");
    push_number(out, mv.point.x);
    out.push_str(",\"y\":");
    push_number(out, mv.point.y);
    out.push_str(",\"dir\":\"");
    out.push_str(DIRECTIONS[mv.direction as usize]);
    out.push_str("\",\"pos\":");
    push_number(out, i32::from(mv.index));
}

fn write_spaced(record: &Record, spacing: &Spacing, written: &mut Written) {
    let (remarks, claims, out) = (&record.remarks, record.claims, &mut written.text);
    let comments_after = |moves: usize| {
        let comments: Vec<&str> =
            remarks.comments_after(moves).map(|text| text.strip_prefix(' ').unwrap_or(text)).collect();
        (!comments.is_empty()).then(|| Value::from(comments).to_string())
    };
    out.reserve(256 + (36 + spacing.mv.len()) * record.moves.len());
    out.push('{');
    let mut field = |name: &str, json: &str| {
        out.extend([spacing.field, &Value::from(name).to_string(), spacing.colon, json, ","]);
    };
    field("version", "\"0.1\"");
    field("variant", &format!("\"{}\"", record.variant));
    field("score", &record.moves.len().to_string());
    let derived = [
        ("available_moves", Value::from(claims.moves_left)),
        ("terminal", Value::from(claims.finished)),
        ("bbox", Value::from(claims.bounds)),
    ];
    derived.iter().for_each(|(name, value)| field(name, &value.to_string()));
    remarks.metadata.fields().for_each(|(name, json)| field(name, json));
    match comments_after(0) {
        // Another program's field of that name has the better right to it.
        Some(_) if remarks.metadata.contains("comments") => written.lost.push("comments"),
        Some(json) => field("comments", &json),
        None => {}
    }
    out.extend([spacing.field, "\"moves\"", spacing.colon, "["]);
    let has_remarks = remarks.is_among_moves() || !remarks.move_fields.is_empty();
    for (index, mv) in record.moves_in_cross_frame().enumerate() {
        out.extend([if index > 0 { "," } else { "" }, spacing.mv]);
        push_move(out, mv);
        if has_remarks {
            let unknown = remarks.move_fields.get(&index).map_or("", String::as_str);
            let note = remarks.note(index).map(|note| Value::from(note).to_string());
            for (key, json) in [(",\"note\":", note), (",\"comments\":", comments_after(index + 1))] {
                match json {
                    Some(_) if unknown.contains(key) => written.lost.push("comments"),
                    Some(json) => out.extend([key, &json]),
                    None => {}
                }
            }
            out.push_str(unknown);
        }
        out.push('}');
    }
    out.extend([spacing.field, "]", spacing.end, "}"]);
}
