//! Writing a record: what each notation can hold, and what it loses.

use super::{Notation, Placement, Record};
use crate::rules::Variant;

/// How a notation is written.
pub(super) struct Writer {
    /// The variants that it can hold.
    pub variants: &'static [Variant],
    /// Whether it can hold a start other than the cross.
    pub custom_starts: bool,
    /// Whether it can hold metadata, comments and notes.
    pub remarks: bool,
    pub write: fn(&Record, Company, &mut Written),
}

/// Whether a game has its file to itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Company {
    Alone,
    AmongOthers,
}

/// A game as text.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Written {
    /// The text, which ends in a line feed.
    pub text: String,
    /// What the notation could not hold, such as "comments".
    pub lost: Vec<&'static str>,
}

/// Why a game cannot be written in a notation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The notation has no writer.
    #[error("the {0} notation is only read, never written; flammenkamp can hold any game")]
    ReadOnly(Notation),
    /// The notation cannot hold this variant.
    #[error("the {0} notation cannot hold a {1} game; flammenkamp can")]
    Variant(Notation, Variant),
    /// The notation knows only the cross.
    #[error("the {0} notation cannot hold a start other than the cross; flammenkamp can")]
    CustomStart(Notation),
    /// A remark holds U+FFFD, which stands for bytes that did not decode. Writing it would lose them for good.
    #[error(
        "a comment or other remark holds bytes that did not decode, which would be lost; \
         name the file's encoding with `--encoding`, such as `windows-1252`"
    )]
    UndecodedText,
}

impl Record {
    /// Writes a record that a game has made of itself.
    pub(crate) fn write(&self, notation: Notation, among_others: bool) -> Result<Written, Refusal> {
        let writer = notation.format().writer.as_ref().ok_or(Refusal::ReadOnly(notation))?;
        if !writer.custom_starts && matches!(self.placement, Placement::Custom { .. }) {
            return Err(Refusal::CustomStart(notation));
        }
        if !writer.variants.contains(&self.variant) {
            return Err(Refusal::Variant(notation, self.variant));
        }
        let mut written = Written::default();
        if !writer.remarks {
            let held = [
                ("metadata", !self.remarks.metadata.is_empty() || !self.remarks.move_fields.is_empty()),
                ("comments", self.remarks.comments().next().is_some()),
                ("notes", self.remarks.notes().next().is_some()),
            ];
            written.lost.extend(held.into_iter().filter_map(|(kind, is_there)| is_there.then_some(kind)));
        } else if self.remarks.has_undecoded_text() {
            return Err(Refusal::UndecodedText);
        }
        (writer.write)(self, if among_others { Company::AmongOthers } else { Company::Alone }, &mut written);
        Ok(written)
    }
}

/// Appends `number` in decimal. The formatting machinery would cost more than all the rest of a fingerprint.
#[inline(always)]
pub(crate) fn push_number(out: &mut String, number: i32) {
    fn push_digits(out: &mut String, number: u32) {
        if number >= 10 {
            push_digits(out, number / 10);
        }
        out.push(digit(number % 10));
    }
    fn digit(value: u32) -> char {
        char::from(b'0' + (value as u8 & 15))
    }
    if number < 0 {
        out.push('-');
    }
    match number.unsigned_abs() {
        size @ 0..10 => out.push(digit(size)),
        size @ 10..100 => {
            out.push(digit(size / 10));
            out.push(digit(size % 10));
        }
        size @ 100..1000 => {
            out.push(digit(size / 100));
            out.push(digit(size / 10 % 10));
            out.push(digit(size % 10));
        }
        size => push_digits(out, size),
    }
}
