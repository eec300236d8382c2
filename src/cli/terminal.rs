//! Colours, and standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use morpion::finding::printable;

pub fn set_color(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => {}
        clap::ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        clap::ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
    }
}

/// The styles for one stream. Where it takes no colours they print as nothing.
#[derive(Debug, Clone, Copy, Default)]
pub struct Palette {
    pub has_color: bool,
    pub good: Style,
    pub bad: Style,
    pub strong: Style,
    pub faint: Style,
}

impl Palette {
    fn new(choice: anstream::ColorChoice) -> Self {
        if choice == anstream::ColorChoice::Never {
            return Self::default();
        }
        Self {
            has_color: true,
            good: AnsiColor::Green.on_default().bold(),
            bad: AnsiColor::Red.on_default().bold(),
            strong: Style::new().bold(),
            faint: Style::new().dimmed(),
        }
    }

    pub fn for_stdout() -> Self {
        Self::new(AutoStream::choice(&io::stdout()))
    }

    pub fn for_stderr() -> Self {
        Self::new(AutoStream::choice(&io::stderr()))
    }
}

/// Writes text that is already safe for a terminal to standard error.
pub fn print_error(text: &str) {
    // GitHub's runner obeys `##[` anywhere in a line of its log.
    let text = text.replace("##[", "## [");
    // There is nowhere left to report that this failed.
    let _ = AutoStream::always(io::stderr()).write_all(text.as_bytes());
}

/// Writes one line to standard error, with any of the user's text in it made harmless.
pub fn remark(message: impl Display) {
    print_error(&format!("{}\n", printable(&message.to_string())));
}

/// `count` and `noun`, in the plural if need be.
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}
