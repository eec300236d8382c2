//! From MSR's fields to a record.

use serde::de::DeserializeOwned;

use super::parse::{Document, Fields};
use super::plain;
use crate::finding::{Code, Finding};
use crate::notation::lines::is_blank;
use crate::notation::reading::Reading;
use crate::notation::record::Doubt;
use crate::notation::{Metadata, Placement, json};

pub(in crate::notation) fn read<'a>(reading: &mut Reading<'a>, data: &'a str) -> &'a str {
    let earlier_findings = reading.record.findings.len();
    let (document, rest) = plain::read(data).map(|(document, rest)| (document, Some(rest))).unwrap_or_else(|| {
        let mut document = Document::default();
        let rest = json::read(reading, data, &mut document, "an MSR record");
        (document, rest)
    });
    let mut fields = Header { reading, data, fields: document.fields };
    if fields.is_later_version() {
        // Whatever else was found came of reading it as the wrong version.
        fields.reading.record.findings.truncate(earlier_findings);
        let help = "Export the game as MSR 0.1.";
        fields.report(Code::UNSUPPORTED_VERSION, "version", "this version of MSR is not known", help);
        fields.reading.record.gaps.push(0);
        return rest.unwrap_or_default();
    }
    let is_whole = rest.is_some();
    let variant_is_clear = fields.read_variant(is_whole);
    fields.read_claims(is_whole);
    fields.read_metadata();

    reading.place(Placement::CrossFrame, data);
    let record = &mut reading.record;
    record.moves = document.moves.unwrap_or_default();
    if !is_whole || !variant_is_clear {
        record.gaps.push(if variant_is_clear { record.moves.len() } else { 0 });
    }
    for (index, mut further) in document.move_fields {
        for comment in take_if(&mut further, "comments", are_lines).unwrap_or_default() {
            record.remarks.add_raw_comment(index + 1, &spaced(&comment));
        }
        if let Some(note) = take_if(&mut further, "note", |note: &String| {
            is_line(note) && !note.is_empty() && !note.starts_with(is_blank)
        }) {
            record.remarks.set_note(index, &note);
        }
        for (name, json) in further {
            let member = format!(",{}:{json}", serde_json::Value::from(name));
            record.remarks.move_fields.entry(index).or_default().push_str(&member);
        }
    }
    rest.unwrap_or_default()
}

fn is_line(text: &str) -> bool {
    !text.contains(['\n', '\r']) && !text.ends_with(is_blank)
}

#[expect(clippy::ptr_arg, reason = "it is a predicate on a parsed value")]
fn are_lines(comments: &Vec<String>) -> bool {
    !comments.is_empty() && comments.iter().all(|comment| is_line(comment))
}

/// A comment as it follows its `#`. In JSON it stands without the usual space.
fn spaced(comment: &str) -> String {
    if comment.starts_with('#') { comment.to_owned() } else { format!(" {comment}") }
}

/// Removes the field `name` and gives its value, if that has the type and passes the test.
fn take_if<T: DeserializeOwned>(fields: &mut Fields, name: &str, test: impl Fn(&T) -> bool) -> Option<T> {
    let value = serde_json::from_str(fields.get(name)?).ok().filter(test)?;
    fields.remove(name);
    Some(value)
}

struct Header<'r, 'a> {
    reading: &'r mut Reading<'a>,
    data: &'a str,
    fields: Fields,
}

impl<'a> Header<'_, 'a> {
    fn place(&self, name: &str) -> &'a str {
        json::key_span(self.data, name).map_or(self.data, |span| &self.data[span])
    }

    fn report(&mut self, code: Code, name: &str, message: &str, help: &str) {
        let place = self.place(name);
        self.reading.report(|reading| Finding::new(code, message).with_label(reading.label(place, "")).with_help(help));
    }

    fn wrong_type(&mut self, name: &str) {
        let help = "Correct or remove it: the reference reader refuses such a record.";
        self.report(Code::BAD_FIELD, name, &format!("`{name}` does not have the type that MSR gives it"), help);
    }

    fn missing(&mut self, name: &str) {
        let help = "Add it: the reference reader refuses such a record.";
        self.report(Code::BAD_FIELD, name, &format!("the record has no `{name}`"), help);
    }

    fn is_later_version(&mut self) -> bool {
        let version = self.fields.remove("version").unwrap_or_default();
        let major =
            version.trim_start_matches(['"', 'v', 'V']).split(|character: char| !character.is_ascii_digit()).next();
        major.and_then(|major| major.parse::<f64>().ok()).is_some_and(|major| major >= 2.0)
    }

    /// Says whether the moves can be judged.
    fn read_variant(&mut self, is_whole: bool) -> bool {
        let Some(json) = self.fields.remove("variant") else {
            if is_whole {
                self.missing("variant");
                self.reading.record.doubt = Some(Doubt::LineLength);
            }
            return is_whole;
        };
        let Some(variant) = serde_json::from_str::<String>(&json).ok().and_then(|name| name.parse().ok()) else {
            self.report(Code::SYNTAX, "variant", "this variant is not known", "A variant is 5T, 5D, 4T or 4D.");
            return false;
        };
        self.reading.declare(variant, self.place("variant"));
        true
    }

    fn read_claims(&mut self, is_whole: bool) {
        let is_count = |score: &f64| score.fract() == 0.0 && *score >= 0.0;
        match take_if(&mut self.fields, "score", is_count) {
            Some(score) => self.reading.record.claims.count = Some(score as u64),
            None if self.fields.remove("score").is_some() => {
                self.report(
                    Code::WRONG_COUNT,
                    "score",
                    "`score` is not a number of moves",
                    "Write the number of moves, without quotes.",
                );
            }
            None if is_whole => self.missing("score"),
            None => {}
        }
        self.reading.record.claims.moves_left = self.derived("available_moves");
        self.reading.record.claims.finished = self.derived("terminal");
        self.reading.record.claims.bounds = self.derived("bbox");
    }

    fn derived<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let parsed = serde_json::from_str::<Option<T>>(&self.fields.remove(name)?);
        parsed.inspect_err(|_| self.wrong_type(name)).ok().flatten()
    }

    fn read_metadata(&mut self) {
        for comment in take_if(&mut self.fields, "comments", are_lines).unwrap_or_default() {
            self.reading.record.remarks.add_raw_comment(0, &spaced(&comment));
        }
        for (name, json) in std::mem::take(&mut self.fields) {
            if !Metadata::fits(&name, &json) && (json != "null" || name == "tags") {
                self.wrong_type(&name);
            }
            self.reading.record.remarks.metadata.set_json(&name, json);
        }
    }
}
