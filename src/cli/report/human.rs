//! Findings and verdicts for people.

use std::fmt::Write;

use miette::{GraphicalReportHandler, GraphicalTheme};
use morpion::{Finding, Game, Verdict};

use crate::cli::input::Place;
use crate::cli::terminal::{Palette, counted};

/// Each finding as a diagnostic with its snippets, and a blank line after it.
pub fn findings(file_name: &str, findings: &[Finding], palette: Palette) -> String {
    let mut text = String::new();
    for finding in findings {
        let theme = if palette.has_color { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
        // The terminal wraps lines; wrapping them here would split the moves and paths that people copy.
        let handler =
            GraphicalReportHandler::new_themed(theme).with_links(false).with_context_lines(0).with_wrap_lines(false);
        let mut diagnostic = String::new();
        // Writing to a string cannot fail.
        let _ = handler.render_report(&mut diagnostic, &finding.diagnostic(file_name));
        diagnostic.lines().filter(|line| !line.is_empty()).for_each(|line| text.extend([line.trim_end(), "\n"]));
        text.push('\n');
    }
    text
}

/// What kind of game it is, such as "5T game of 178 moves, finished".
pub fn describe(game: &Game) -> String {
    let mut text = format!("{} game of {}, ", game.class(), counted(game.score(), "move"));
    match game.moves_left() {
        0 => text.push_str("finished"),
        left => text.extend(["unfinished (", &counted(left, "move"), " left)"]),
    }
    if let (false, Some(left)) = (game.variant().disjoint, game.moves_left_as_disjoint()) {
        let _ = write!(
            text,
            ", also legal{} as {}",
            if left == 0 { " and finished" } else { "" },
            game.variant().disjoint()
        );
    }
    if !game.starts_from_cross() {
        text.push_str(", not from the cross");
    }
    text
}

/// The verdict in one line.
pub fn verdict(place: &Place, verdict: &Verdict, palette: Palette) -> String {
    let Palette { good, bad, .. } = palette;
    match (verdict.game(), verdict.illegal_move()) {
        (Some(game), _) => {
            format!("{place}: {good}legal{good:#} {}, fingerprint {}\n", describe(game), game.fingerprint().short())
        }
        (None, Some(illegal)) => format!("{place}: {bad}illegal{bad:#} at move {}\n", illegal.index + 1),
        (None, None) => format!("{place}: {bad}invalid{bad:#} ({})\n", verdict.findings()[0].code),
    }
}
