//! Findings as a SARIF 2.1.0 log.

use std::fmt::Write;

use morpion::finding::{Label, printable};
use morpion::{Code, Finding, Severity};
use serde_json::{Value, json};

use crate::cli::terminal::remark;

/// GitHub refuses a run with more results.
const MOST_RESULTS: usize = 25_000;

#[derive(Default)]
pub struct Sarif {
    /// The errors and the warnings, each as JSON.
    results: [Vec<String>; 2],
    total: usize,
}

impl Sarif {
    pub fn add(&mut self, path: &str, findings: &[Finding]) {
        let uri = uri(path);
        for finding in findings {
            self.total += 1;
            let results = &mut self.results[usize::from(!finding.is_error())];
            if results.len() < MOST_RESULTS {
                results.push(result(&uri, finding).to_string());
            }
        }
    }

    pub fn into_log(self) -> String {
        if self.total > MOST_RESULTS {
            remark(format_args!("note: the SARIF log has the gravest {MOST_RESULTS} of {} findings", self.total));
        }
        let rules: Vec<Value> = Code::MORPION.iter().copied().map(rule).collect();
        let tool = json!({"driver": {"name": "morpion", "version": env!("CARGO_PKG_VERSION"), "rules": rules}});
        let results: Vec<String> = self.results.into_iter().flatten().take(MOST_RESULTS).collect();
        format!(
            r#"{{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{{
"tool":{tool},
"columnKind":"unicodeCodePoints",
"results":[
{}
]}}]}}
"#,
            results.join(",\n")
        )
    }
}

fn rule(code: Code) -> Value {
    let rule = code.rule();
    json!({
        "id": rule.name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": rule.explanation},
        "help": {"text": rule.explanation, "markdown": rule.explanation},
        "defaultConfiguration": {
            "enabled": rule.severity.is_some(),
            "level": rule.severity.unwrap_or(Severity::Warning).name(),
        },
    })
}

fn result(uri: &str, finding: &Finding) -> Value {
    let lines =
        [&finding.message].into_iter().map(String::as_str).chain(finding.help.iter().flat_map(|help| help.lines()));
    let related = (1..).zip(finding.labels.iter().skip(1));
    let related = related.map(|(id, label)| json!({"id": id, "physicalLocation": location(uri, Some(label)), "message": message([label.text.as_str()])}));
    json!({
        "ruleId": finding.code.name(),
        "level": finding.severity.name(),
        "message": message(lines),
        "locations": [{"physicalLocation": location(uri, finding.labels.first())}],
        "relatedLocations": related.collect::<Vec<_>>(),
    })
}

/// Even in plain text, SARIF reads `{0}` as a placeholder and `[a](b)` as a link.
fn message<'a>(lines: impl IntoIterator<Item = &'a str>) -> Value {
    let text = lines.into_iter().map(printable).collect::<Vec<_>>().join("\n");
    json!({"text": text.replace('{', "{{").replace('}', "}}").replace("](", "] (")})
}

fn location(uri: &str, label: Option<&Label>) -> Value {
    let (line, column, end_column) = label.map_or((1, 1, 1), |label| (label.line, label.column, label.end_column));
    json!({
        "artifactLocation": {"uri": uri},
        "region": {"startLine": line, "startColumn": column, "endLine": line, "endColumn": end_column},
    })
}

fn uri(path: &str) -> String {
    let mut uri = String::from(if path.starts_with('/') { "file://" } else { "" });
    for byte in path.bytes() {
        let _ = if byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) {
            uri.write_char(byte.into())
        } else {
            write!(uri, "%{byte:02X}")
        };
    }
    uri
}
