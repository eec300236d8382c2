//! The commands that mend: recover and repair.

mod rebuild;
mod repair;

use std::path::Path;

use morpion::render::{Diagram, Style};
use morpion::{Finding, Game, Notation, Options, Record};

use super::files::InputFile;
use super::output::{Output, notation_of};
use super::picture::{self, SceneFormat};
use super::report::human;
use super::status::{Failure, Outcome};
use super::terminal::remark;

#[derive(clap::Subcommand)]
pub enum Command {
    Recover(rebuild::Args),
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

/// Offers the fix as help on the first error, if one small change mends the whole game.
pub fn add_repair_hint(record: &Record, options: &Options, findings: &mut [Finding]) {
    if let Some(finding) = findings.iter_mut().find(|finding| finding.is_error())
        && let Some(mended) = morpion::recover::small_repair(record, options)
        && let [change] = mended.changes.as_slice()
    {
        finding.add_help(format!("One change makes the whole game legal: {change}. `morpion repair` makes it."));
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
