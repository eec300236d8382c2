//! How a command ends.

use std::fmt::Display;
use std::process::ExitCode;

use morpion::finding::printable;

use super::terminal;

/// The exit status. Of two, the greater wins.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    /// A game is illegal, malformed or empty, or two games differ.
    Faults = 1,
    /// The job, or a part of it, could not be done.
    Trouble = 2,
}

impl Status {
    pub fn of(is_valid: bool) -> Self {
        if is_valid { Self::Success } else { Self::Faults }
    }

    pub fn raise(&mut self, other: Self) {
        *self = other.max(*self);
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why a job could not be done.
#[derive(Debug)]
pub struct Failure(String);

pub type Outcome = Result<Status, Failure>;

impl Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// A failure with the file, or whatever else it concerns, in front.
    pub fn of(subject: impl Display, cause: impl Display) -> Self {
        Self(format!("{subject}: {cause}"))
    }

    /// Says it on standard error.
    pub fn report(&self) -> Status {
        terminal::print_error(&self.line());
        Status::Trouble
    }

    /// The line for standard error.
    pub fn line(&self) -> String {
        let style = terminal::Palette::for_stderr().bad;
        format!("{style}error{style:#}: {}\n", printable(&self.0))
    }
}
