//! Writing pictures: the options that all commands share, and the formats.

use std::path::Path;
use std::time::Duration;

use anstyle::AnsiColor;
use clap::ValueEnum;
use morpion::render::{Role, Scene, Style, TextGrid, Theme};

use super::output::{Output, extension};
use super::status::Failure;
use super::terminal::Palette;

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Drawing")]
pub struct StyleArgs {
    /// The distance between neighbouring points, in pixels
    #[arg(long, value_name = "PIXELS", default_value_t = Style::default().cell, value_parser = clap::value_parser!(u16).range(4..))]
    pub cell: u16,
    /// Use no colours, for print
    #[arg(long, alias = "mono")]
    pub monochrome: bool,
    /// Draw light on dark
    #[arg(long)]
    pub dark: bool,
}

impl StyleArgs {
    pub fn style(&self) -> Style {
        let theme = if self.dark { Theme::DARK } else { Theme::LIGHT };
        Style { cell: self.cell, numbers: true, theme: if self.monochrome { theme.monochrome() } else { theme } }
    }
}

/// A format that any scene can be written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum SceneFormat {
    Png,
    Svg,
    Gif,
}

impl SceneFormat {
    /// The format that the extension of `path` picks.
    pub fn of(path: &Path) -> Result<Self, Failure> {
        let named = extension(path).and_then(|name| Self::from_str(&name, true).ok());
        named.ok_or_else(|| Failure::of(path.display(), "a picture's name ends in .png, .svg or .gif"))
    }

    /// The file's bytes. `delay` is between the steps of a GIF.
    pub fn encode(self, scene: &Scene, delay: Duration) -> Result<Vec<u8>, Failure> {
        match self {
            Self::Png => Ok(scene.to_png()),
            Self::Svg => Ok(scene.to_svg().into_bytes()),
            Self::Gif => scene.to_gif(delay).map_err(Failure::new),
        }
    }
}

/// Writes `scene` in the format of `path`'s extension.
pub fn save(scene: &Scene, path: &Path) -> Result<(), Failure> {
    Output::save(Some(path), SceneFormat::of(path)?.encode(scene, Duration::from_millis(500))?)
}

/// The grid's lines, coloured as the pictures are if `palette` allows.
pub fn colored(grid: &TextGrid, palette: Palette) -> String {
    const HUES: [AnsiColor; 4] = [AnsiColor::Blue, AnsiColor::Yellow, AnsiColor::Green, AnsiColor::Magenta];
    if !palette.has_color {
        return grid.to_string();
    }
    let mut text = String::new();
    for row in grid.rows() {
        for run in row.chunk_by(|a, b| a.role == b.role) {
            let style = match run[0].role {
                Role::Paper => palette.faint,
                Role::Start => palette.strong,
                Role::Number(direction) => HUES[direction as usize].on_default().bold(),
                Role::Line(direction) => HUES[direction as usize].on_default(),
                Role::Crossing => anstyle::Style::new(),
                Role::Fault => palette.bad,
            };
            text.push_str(&format!("{style}{}{style:#}", run.iter().map(|cell| cell.symbol).collect::<String>()));
        }
        text.push('\n');
    }
    text
}
