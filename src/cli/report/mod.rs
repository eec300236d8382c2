//! Printers of findings and verdicts.

pub mod github;
pub mod human;
pub mod json;
pub mod repository;
pub mod sarif;
pub mod totals;

use morpion::Finding;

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

/// Shows findings on standard error, for commands whose result is something else.
pub fn print_findings(file_name: &str, findings: &[Finding]) {
    if !findings.is_empty() {
        print_error(&human::findings(file_name, findings, Palette::for_stderr()));
    }
}
