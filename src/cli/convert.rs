//! `morpion convert` and `morpion normalize`: each game in, and the same game out.

use std::path::{Path, PathBuf};

use morpion::notation::{Refusal, Written};
use morpion::{Game, Notation};

use super::batch::{BatchArgs, Sink};
use super::input::{Job, Place, notation};
use super::output::{Output, notation_for, notation_of};
use super::report::human;
use super::status::{Failure, Outcome, Status};
use super::terminal::Palette;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  morpion convert game.psol --to flammenkamp\n  morpion convert game.psol -o game.msr"
)]
pub struct ConvertArgs {
    /// The notation to write [default: by the extension of -o]
    #[arg(long, value_name = "NOTATION", value_parser = notation(Notation::is_writable), required_unless_present = "output")]
    to: Option<Notation>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  morpion normalize game.psol -o game.morpion\n  morpion normalize --bare game.psol | sha256sum"
)]
pub struct NormalizeArgs {
    /// Leave out the variant, metadata, comments and notes. The SHA-256 of this text is the fingerprint
    #[arg(long)]
    bare: bool,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn convert(args: &ConvertArgs) -> Outcome {
    let path = args.output.as_deref();
    let unknown = || {
        let written = Notation::ALL.iter().filter(|notation| notation.is_writable());
        let choices: Vec<String> =
            written.filter_map(|notation| Some(format!("{notation} (.{})", notation.extension()?))).collect();
        Failure::new(format!(
            "the extension names no notation; give `--to` with one of {}. For pictures, use `morpion render`",
            choices.join(", ")
        ))
    };
    rewrite(&args.batch, path, args.to.or(notation_of(path)).ok_or_else(unknown)?, |game| game)
}

pub fn normalize(args: &NormalizeArgs) -> Outcome {
    let path = args.output.as_deref();
    let form = if args.bare { Game::bare_form } else { Game::standard_form };
    rewrite(&args.batch, path, notation_for(path)?, |game| form(&game))
}

fn rewrite(
    batch: &BatchArgs,
    path: Option<&Path>,
    notation: Notation,
    change: impl Fn(Game) -> Game + Sync,
) -> Outcome {
    batch.read.spare_other_games(path, &batch.paths)?;
    let mut output = Output::open(path)?;
    let palette = Palette::for_stderr();
    let work = |job: Job| {
        let (place, record) = job.read();
        let verdict = record.verify(&batch.read.options());
        let findings = human::findings(&place.file.name, verdict.findings(), palette);
        let is_alone = batch.paths.len() == 1 && place.file.is_named && (place.is_alone || batch.read.game.is_some());
        let write = if is_alone { Game::write } else { Game::write_among_others };
        (place, findings, verdict.into_game().ok().map(|game| write(&change(game), notation)))
    };
    let mut writer = GameWriter::new(notation);
    let status = batch.run(batch.files(), &mut output, work, |(place, findings, written), sink| {
        sink.remarks.push_str(&findings);
        sink.status.raise(Status::of(written.is_some()));
        written.map_or(Ok(()), |written| writer.put(&place, written, sink))
    })?;
    output.finish_unless_failed(status)
}

/// Puts written games into a sink, and names each kind of loss once.
pub struct GameWriter {
    notation: Notation,
    named_losses: Vec<&'static str>,
}

impl GameWriter {
    pub fn new(notation: Notation) -> Self {
        Self { notation, named_losses: Vec::new() }
    }

    pub fn put(
        &mut self,
        place: &Place,
        written: Result<Written, Refusal>,
        sink: &mut Sink<'_>,
    ) -> Result<(), Failure> {
        let written = match written {
            Ok(written) => written,
            Err(refusal) => {
                sink.trouble(&Failure::of(place, refusal));
                return Ok(());
            }
        };
        for lost in written.lost {
            if !self.named_losses.contains(&lost) {
                sink.remark(format_args!("note: {place}: the {} notation cannot hold {lost}", self.notation));
                self.named_losses.push(lost);
            }
        }
        sink.output.write_file_text(&written.text)
    }
}
