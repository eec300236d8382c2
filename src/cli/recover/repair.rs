//! `morpion repair`.

use std::path::PathBuf;

use morpion::Notation;
use morpion::recover::{Repair, repair};

use super::deliver;
use crate::cli::files::InputFile;
use crate::cli::input::ReadArgs;
use crate::cli::report::print_findings;
use crate::cli::status::{Outcome, Status};
use crate::cli::terminal::remark;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  morpion repair game.psol\n  morpion repair game.psol -o mended.psol")]
pub struct Args {
    /// The damaged record, or - for standard input
    file: PathBuf,
    /// Write to this file, in the notation of its extension if that names one
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args) -> Outcome {
    let (file, options) = (InputFile::named(&args.file), args.read.options());
    args.read.spare_other_games(args.output.as_deref(), std::slice::from_ref(&args.file))?;
    let record = args.read.record(&file)?;
    let verdict = record.verify(&options);
    let (verb, game) = match repair(&record, &options) {
        Repair::Needless(game) => ("nothing to repair in this", game),
        Repair::Found(mended) => {
            mended.changes.iter().for_each(|change| remark(format_args!("{}: {change}", file.name)));
            ("repaired to a", mended.game)
        }
        Repair::Tied { finding, .. } | Repair::Failed(finding) => {
            print_findings(&file.name, &[verdict.findings(), &[finding]].concat());
            return Ok(Status::Faults);
        }
    };
    let notation = match verdict.notation() {
        Some(own) if own.is_writable() => own,
        own => {
            if let Some(own) = own.filter(|_| args.output.is_none()) {
                remark(format_args!("{}: the {own} notation is only read, so this is in flammenkamp", file.name));
            }
            Notation::Flammenkamp
        }
    };
    deliver(&file, verb, &game, args.output.as_deref(), notation)?;
    Ok(Status::Success)
}
