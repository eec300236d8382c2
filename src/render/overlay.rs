//! Two games drawn over each other.

use foldhash::HashSet;

use super::sheet::Sheet;
use super::{Scene, Style, TooLarge};
use crate::normalize::Comparison;
use crate::rules::{Line, Move, Point};
use crate::verify::Game;

/// The `first` game, and over it the second as `comparison` has turned it. What they share is grey.
///
/// `names` are the games' names for the legend.
///
/// # Errors
/// If the picture would be past the limit of pixels.
pub fn overlay(first: &Game, comparison: &Comparison, names: [&str; 2], style: &Style) -> Result<Scene, TooLarge> {
    let (theme, games) = (&style.theme, [first, &comparison.second]);
    let colors =
        if theme.is_monochrome() { [theme.ink, theme.wash(theme.ink, 140)] } else { [theme.lines[0], theme.lines[1]] };
    let grey = theme.wash(theme.ink, 72);
    let heading = format!("{} points and {} lines shared", comparison.shared_points, comparison.shared_lines);
    let legend = [
        format!("filled: only in {} ({} moves)", names[0], first.score()),
        format!("hollow: only in {} ({} moves)", names[1], games[1].score()),
        format!("the second after {}", comparison.symmetry),
    ];
    let legend = [(legend[0].as_str(), colors[0]), (&legend[1], colors[1]), (&legend[2], theme.wash(theme.ink, 176))];
    let bounds = first.bounds().including(games[1].bounds().min).including(games[1].bounds().max);
    let mut sheet = Sheet::new(bounds, style, (&heading, theme.ink), &legend)?;
    let cell = sheet.cell;

    let drawn = |game: &Game, mv: &Move| (mv.line(), game.variant().length);
    let lines: [HashSet<(Line, _)>; 2] = games.map(|game| game.moves().iter().map(|mv| drawn(game, mv)).collect());
    for (line, length) in first.moves().iter().map(|mv| drawn(first, mv)).filter(|line| lines[1].contains(line)) {
        sheet.line(line, length, [0.24 * cell; 2], 0.0, grey);
    }
    sheet.line_width *= 1.5;
    for (side, game) in games.into_iter().enumerate() {
        for (line, length) in
            game.moves().iter().map(|mv| drawn(game, mv)).filter(|line| !lines[1 - side].contains(line))
        {
            // Side by side, since the two games often use one track differently.
            sheet.line(line, length, [0.24 * cell; 2], (side as f32 - 0.5) * 0.1 * cell, colors[side]);
        }
    }

    let points_of = |game: &Game| -> Vec<Point> {
        game.start().points().iter().copied().chain(game.moves().iter().map(|mv| mv.point)).collect()
    };
    let points = games.map(points_of);
    for (side, game) in games.into_iter().enumerate() {
        let others: HashSet<Point> = points[1 - side].iter().copied().collect();
        for (index, &point) in points[side].iter().enumerate() {
            let (centre, is_start) = (sheet.at(point), index < game.start().points().len());
            match (others.contains(&point), side) {
                (true, 0) => sheet.scene.disc(centre, 0.12 * cell, if is_start { theme.ink } else { grey }),
                (true, _) => {}
                (false, 0) => sheet.scene.disc(centre, 0.18 * cell, colors[0]),
                (false, _) => {
                    sheet.scene.disc(centre, 0.18 * cell, colors[1]);
                    sheet.scene.disc(centre, 0.1 * cell, theme.paper);
                }
            }
        }
    }
    Ok(sheet.scene)
}
