//! The commands that mend: recover and repair.

mod rebuild;
mod repair;

use std::path::Path;

use morpion::recover::{order_hint, small_repair};
use morpion::render::{Diagram, Style};
use morpion::{Code, Finding, Game, Notation, Options, Record};

use super::files::InputFile;
use super::output::{Output, notation_of};
use super::picture::{self, SceneFormat};
use super::report::human;
use super::status::{Failure, Outcome};
use super::terminal::remark;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Write a legal game from its picture, its numbered points, or its lines in any order
    ///
    /// Reads a computer-drawn PNG, GIF or JPEG by its strokes; a numbered grid as text or CSV; bare lines such as
    /// `(0,3) (4,3)`; or moves in any order and notation. The game is replayed, and written in Flammenkamp's notation
    /// with a comment that it was recovered. When there is no legal game, it says why and exits with 1.
    Recover(rebuild::Args),
    /// Write the nearest legal record to a damaged one
    ///
    /// Assumes up to three slips: a wrong field, a missing or repeated move, moves out of order. The result is in the
    /// file's own notation, and each change is listed on standard error and in a comment. When several repairs are
    /// equally near, they are listed and none is written.
    Repair(repair::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Recover(args) => rebuild::run(&args),
            Self::Repair(args) => repair::run(&args),
        }
    }
}

/// Offers the fix as help on the first error, if one small change or another order mends the whole game.
pub fn add_repair_hint(record: &Record, options: &Options, findings: &mut [Finding]) {
    let Some(finding) = findings.iter_mut().find(|finding| finding.is_error()) else { return };
    if let Some(mended) = small_repair(record, options)
        && let [change] = mended.changes.as_slice()
    {
        finding.add_help(format!("One change makes the whole game legal: {change}. `morpion repair` makes it."));
    } else if finding.code == Code::MISSING_POINT
        && let Some(hint) = order_hint(record, options)
    {
        finding.add_help(hint);
    }
}

/// Writes the game made from `file` in the format of `path`'s extension, or else in `usual`, and says what it is.
fn deliver(file: &InputFile, verb: &str, game: &Game, path: Option<&Path>, usual: Notation) -> Result<(), Failure> {
    if let Some(path) = path.filter(|path| SceneFormat::of(path).is_ok()) {
        let diagram = Diagram::of(game).carrying_record().map_err(|refusal| file.failure(refusal))?;
        picture::save(&diagram.scene(&Style::default()).map_err(Failure::new)?, path)?;
    } else {
        let notation = notation_of(path).unwrap_or(usual);
        let written = game.write(notation).map_err(|refusal| file.failure(refusal))?;
        let mut output = Output::open(path)?;
        output.write_file_text(&written.text)?;
        output.finish()?;
        for lost in written.lost {
            remark(format_args!("{}: the {notation} notation cannot hold {lost}", file.name));
        }
    }
    remark(format_args!("{}: {verb} {}, fingerprint {}", file.name, human::describe(game), game.fingerprint().short()));
    Ok(())
}
