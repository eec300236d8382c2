//! Printers of findings and verdicts.

pub mod github;
pub mod human;
pub mod json;
pub mod repository;
pub mod sarif;
pub mod totals;

use std::path::Path;

use morpion::Finding;

use super::output::extension;
use super::terminal::{Palette, print_error};

/// The formats of a verdict.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    #[value(alias = "text")]
    Human,
    /// One JSON object a line
    Json,
}

impl Format {
    /// The format that the extension of `-o FILE` picks.
    pub fn of(path: Option<&Path>) -> Self {
        if matches!(path.and_then(extension).as_deref(), Some("json" | "jsonl")) { Self::Json } else { Self::Human }
    }
}

/// Shows findings on standard error, for commands whose result is something else.
pub fn print_findings(file_name: &str, findings: &[Finding]) {
    if !findings.is_empty() {
        print_error(&human::findings(file_name, findings, Palette::for_stderr()));
    }
}
