//! Findings: what is wrong with a file, where, and what to do.

mod code;
mod codes;
mod diagnostic;
mod source;

use std::fmt;

pub(crate) use code::rules;
pub use code::{Code, Rule, Severity};
pub use diagnostic::Diagnostic;
pub use source::{Label, Source, Span, printable};

/// One fault or remark. It holds the text that it points at, so it outlives the file's [`Source`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    /// The rule that was broken.
    pub code: Code,
    /// An error makes a game invalid; a warning does not.
    pub severity: Severity,
    /// What is wrong, in one sentence.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The move concerned, from 1.
    pub move_number: Option<usize>,
    /// Where in the file: the place of the fault first, then related places.
    pub labels: Vec<Label>,
}

impl Finding {
    /// A finding at its rule's usual severity, with no place yet.
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        let severity = code.rule().severity.unwrap_or(Severity::Warning);
        Self { code, severity, message: message.into(), help: None, move_number: None, labels: Vec::new() }
    }

    /// Adds a label, if there is one.
    #[must_use]
    pub fn with_label(mut self, label: impl Into<Option<Label>>) -> Self {
        self.labels.extend(label.into());
        self
    }

    /// Adds a line of help.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.add_help(help);
        self
    }

    /// Adds a line of help.
    pub fn add_help(&mut self, help: impl Into<String>) {
        self.help = Some(match self.help.take() {
            Some(earlier) => earlier + "\n" + &help.into(),
            None => help.into(),
        });
    }

    /// Names the move concerned by its index, from 0.
    #[must_use]
    pub fn at_move(mut self, index: usize) -> Self {
        self.move_number = Some(index + 1);
        self
    }

    /// Whether this makes the game invalid.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The file's line, from 1.
    pub fn line(&self) -> Option<u64> {
        self.labels.first().map(|label| label.line)
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> Option<usize> {
        self.labels.first().map(|label| label.column)
    }

    /// This finding as a [`miette::Diagnostic`] with snippets, for a file called `file_name`.
    pub fn diagnostic(&self, file_name: &str) -> Diagnostic<'_> {
        Diagnostic::new(self, file_name)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&printable(&self.message))
    }
}

impl std::error::Error for Finding {}
