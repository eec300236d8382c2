//! A diagram as one self-contained page that replays the game.

use std::fmt::Write;

use super::svg::escaped;
use super::{Diagram, Style, TooLarge};
use crate::notation::Notation;

impl Diagram<'_> {
    /// A web page that steps through the game with keys, buttons and a slider. It loads nothing from elsewhere.
    ///
    /// # Errors
    /// If the picture would be past the limit of pixels.
    pub fn html(&self, style: &Style) -> Result<String, TooLarge> {
        let (scene, game, theme) = (self.scene(style)?, self.game, &style.theme);
        let (title, last) = (escaped(&scene.title), scene.last_step);
        let (paper, ink, accent) = (theme.paper, theme.ink, theme.lines[0]);
        let mut page = format!(
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>
:root {{ --paper: {paper}; --ink: {ink}; --accent: {accent}; }}
{}</style>
<main>
"#,
            include_str!("html/page.css")
        );
        scene.write_svg(&mut page, scene.shapes.iter().collect(), true);
        // Writing to a string cannot fail.
        let _ = write!(
            page,
            r#"</main>
<nav aria-label="Replay">
<button id="first" title="Start (Home)">First</button>
<button id="back" title="Back (←)">Back</button>
<button id="play" title="Play or pause (Space)">Play</button>
<button id="forward" title="Forward (→)">Next</button>
<button id="last" title="Whole game (End)">Last</button>
<input id="step" type="range" min="0" max="{last}" value="{last}" aria-label="Move">
<output id="status" aria-live="polite"></output>
</nav>
<ol id="steps" hidden>
<li>The start</li>
"#
        );
        let origin = game.origin_for(Notation::Flammenkamp);
        for (index, mv) in game.moves().iter().enumerate() {
            let spelled = mv.translated(origin).display(game.variant().length);
            let note = escaped(game.remarks().note(index).unwrap_or_default());
            let _ = writeln!(page, "<li>Move {} of {}: {spelled} {note}</li>", index + 1, game.score());
        }
        let _ =
            write!(page, "<li>{title}</li>\n</ol>\n<script>\n{}</script>\n</html>\n", include_str!("html/replay.js"));
        Ok(page)
    }
}
