//! Findings as annotations for GitHub Actions.

use std::fmt::Write;

use morpion::Finding;
use morpion::finding::printable;

/// One workflow command a line. No text of the user's can end it or begin another.
pub fn annotations(path: &str, findings: &[Finding]) -> String {
    let mut text = String::new();
    for finding in findings {
        let _ = write!(text, "::{} file={}", finding.severity.name(), property(path));
        // The plain log shows only the message, so that repeats the place.
        let mut place = printable(path).into_owned();
        if let Some(label) = finding.labels.first() {
            let _ =
                write!(text, ",line={0},endLine={0},col={1},endColumn={2}", label.line, label.column, label.end_column);
            let _ = write!(place, ":{}:{}", label.line, label.column);
        }
        let help: String =
            finding.help.iter().flat_map(|help| help.lines()).map(|line| format!("\n{}", printable(line))).collect();
        let message = format!("{place}: {}{help}", printable(&finding.message)).replace("##[", "## [");
        let _ = writeln!(text, ",title={}::{}", property(&format!("morpion ({})", finding.code)), data(&message));
    }
    text
}

fn data(text: &str) -> String {
    printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
