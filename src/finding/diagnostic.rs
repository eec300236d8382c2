//! A finding as miette sees it.

use std::fmt;

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::{Finding, Label, Severity, printable};

/// A [`Finding`] and its file's name, for any of miette's report handlers.
///
/// Its source is the labels' excerpts, each under its true line number, so that the cost of a report does not depend
/// on the size of the file.
#[derive(Debug)]
pub struct Diagnostic<'a> {
    finding: &'a Finding,
    file_name: String,
    /// The labels in the file's order, each with the offset of its excerpt.
    excerpts: Vec<(usize, &'a Label)>,
}

impl<'a> Diagnostic<'a> {
    pub(super) fn new(finding: &'a Finding, file_name: &str) -> Self {
        let mut labels: Vec<&Label> = finding.labels.iter().collect();
        labels.sort_by_key(|label| (label.line, label.column));
        let mut excerpts: Vec<(usize, &Label)> = Vec::new();
        for label in labels {
            let offset = match excerpts.last() {
                Some(&(offset, last)) if (last.line, &last.excerpt) == (label.line, &label.excerpt) => offset,
                Some(&(offset, last)) => offset + last.excerpt.len() + 1,
                None => 0,
            };
            excerpts.push((offset, label));
        }
        Self { finding, file_name: printable(file_name).into_owned(), excerpts }
    }
}

impl fmt::Display for Diagnostic<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Without a snippet, nothing else would name the file.
        if self.excerpts.is_empty() {
            write!(f, "{}: ", self.file_name)?;
        }
        f.write_str(&printable(&self.finding.message))
    }
}

impl std::error::Error for Diagnostic<'_> {}

impl miette::Diagnostic for Diagnostic<'_> {
    fn code<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        Some(Box::new(format!("{}[{}]", self.finding.severity.name(), self.finding.code)))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.finding.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
        })
    }

    fn help<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        let lines: Vec<_> = self.finding.help.as_ref()?.lines().map(printable).collect();
        Some(Box::new(lines.join("\n")))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let primary = self.finding.labels.first()?;
        Some(Box::new(self.excerpts.iter().map(move |&(offset, label)| {
            let text = (!label.text.is_empty()).then(|| printable(&label.text).into_owned());
            let span = offset + label.mark.start..offset + label.mark.end;
            if std::ptr::eq(label, primary) {
                LabeledSpan::new_primary_with_span(text, span)
            } else {
                LabeledSpan::new_with_span(text, span)
            }
        })))
    }
}

impl SourceCode for Diagnostic<'_> {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        // Refusing a span over two excerpts makes miette draw them apart.
        let &(offset, label) = self
            .excerpts
            .iter()
            .find(|(offset, label)| {
                span.offset() == offset + label.mark.start && span.offset() + span.len() <= offset + label.excerpt.len()
            })
            .ok_or(MietteError::OutOfBounds)?;
        Ok(Box::new(MietteSpanContents::new_named(
            self.file_name.clone(),
            label.excerpt.as_bytes(),
            (offset, label.excerpt.len()).into(),
            label.line as usize - 1,
            label.column - 1,
            0,
        )))
    }
}
