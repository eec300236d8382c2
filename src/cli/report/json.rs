//! Findings and verdicts as JSON, an object a line. `grammar/report.schema.json` describes them.

use std::io::{BufRead, BufReader, Read};

use morpion::{Finding, Fingerprint, Game, Verdict};
use serde::Serialize;

use crate::cli::input::Place;

/// `value` and a line feed.
pub fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("reports have only text, numbers and lists") + "\n"
}

#[derive(Serialize)]
pub struct JsonFinding<'a> {
    code: &'static str,
    severity: &'static str,
    message: &'a str,
    line: Option<u64>,
    column: Option<usize>,
    #[serde(rename = "move")]
    move_number: Option<usize>,
    help: Option<&'a str>,
}

pub fn findings(findings: &[Finding]) -> Vec<JsonFinding<'_>> {
    findings.iter().map(JsonFinding::from).collect()
}

impl<'a> From<&'a Finding> for JsonFinding<'a> {
    fn from(finding: &'a Finding) -> Self {
        Self {
            code: finding.code.name(),
            severity: finding.severity.name(),
            message: &finding.message,
            line: finding.line(),
            column: finding.column(),
            move_number: finding.move_number,
            help: finding.help.as_deref(),
        }
    }
}

#[derive(Serialize)]
pub struct JsonVerdict<'a> {
    path: &'a str,
    game: u64,
    line: u64,
    notation: Option<&'static str>,
    valid: bool,
    variant: Option<&'static str>,
    start: Option<&'static str>,
    score: Option<usize>,
    finished: Option<bool>,
    moves_left: Option<usize>,
    fingerprint: Option<String>,
    findings: Vec<JsonFinding<'a>>,
}

/// The report on one game, with `all_findings` in place of the verdict's own.
pub fn verdict<'a>(
    place: &'a Place,
    verdict: &Verdict,
    fingerprint: Option<Fingerprint>,
    all_findings: &'a [Finding],
) -> JsonVerdict<'a> {
    let (game, prefix) = (verdict.game(), verdict.legal_prefix());
    JsonVerdict {
        path: &place.file.name,
        game: place.game,
        line: place.line,
        notation: verdict.notation().map(|notation| notation.name()),
        valid: verdict.is_valid(),
        variant: prefix.map(|prefix| prefix.variant().name()),
        start: prefix.map(|prefix| if prefix.starts_from_cross() { "cross" } else { "custom" }),
        score: game.map(Game::score),
        finished: game.map(Game::is_finished),
        moves_left: game.map(Game::moves_left),
        fingerprint: fingerprint.map(|fingerprint| fingerprint.to_string()),
        findings: findings(all_findings),
    }
}

/// Whether `file` begins as one of these reports, whose messages quote moves and so would pass for a damaged game.
pub fn is_report(file: impl Read) -> bool {
    const LONGEST_REPORT_LINE: u64 = 1 << 20;
    let is_verdict = |first: serde_json::Value| {
        first["findings"].is_array() && first["valid"].is_boolean() && first["moves"].is_null()
    };
    let mut start = Vec::new();
    let mut file = BufReader::new(file.take(LONGEST_REPORT_LINE));
    file.fill_buf().is_ok_and(|head| head.starts_with(br#"{"path":"#))
        && file.read_until(b'\n', &mut start).is_ok()
        && serde_json::from_slice(&start).is_ok_and(is_verdict)
}
