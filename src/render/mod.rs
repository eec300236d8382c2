//! Pictures of games.
//!
//! A [`Diagram`] says what to show. In a [`Style`] it becomes a [`Scene`] of plain shapes, and every picture format is
//! an output of that scene, so they all look alike. [`TextGrid`] is the same for a terminal.
//!
//! ```
//! use morpion::render::{Diagram, Style};
//! use morpion::{Options, Record};
//!
//! let game = Record::parse("(28,28)\n(25,27) | +2\n").verify(&Options::default()).into_game()?;
//! let scene = Diagram::of(&game).carrying_record()?.scene(&Style::default())?;
//! assert!(scene.to_png().starts_with(b"\x89PNG"));
//! assert_eq!(Record::parse(&scene.to_svg()).moves().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod diagram;
mod figure;
mod font;
mod gif;
mod html;
mod overlay;
mod palette;
mod png;
mod raster;
mod scene;
mod sheet;
mod style;
mod svg;
mod text;

pub use diagram::Diagram;
pub use font::{Anchor, Lettering};
pub use overlay::overlay;
pub use scene::{Color, Position, Scene, TooLarge};
pub use style::{Style, Theme};
pub use text::{Cell, Role, TextGrid};
