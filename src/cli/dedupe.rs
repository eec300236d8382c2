//! `morpion dedupe`.

use std::path::PathBuf;

use morpion::normalize::Archive;
use morpion::notation::{Refusal, Written};
use morpion::{Fingerprint, Game, Verdict};
use serde::Serialize;

use super::batch::BatchArgs;
use super::config::Finder;
use super::convert::GameWriter;
use super::input::{Job, Place, ReadArgs, game_files, spare_games};
use super::output::{Output, notation_for};
use super::report::json::{self, JsonVerdict};
use super::report::{Format, human};
use super::seen::Seen;
use super::status::{Failure, Outcome, Status};
use super::terminal::{Palette, counted, remark};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  morpion dedupe archive/ -o distinct.morpion\n  morpion dedupe --against archive/ submissions/"
)]
pub struct Args {
    /// Keep only games that are not in this file or folder, and name the nearest known game of each. May be repeated
    #[arg(long, value_name = "ARCHIVE")]
    against: Vec<PathBuf>,
    /// Leave out the variant, metadata, comments and notes
    #[arg(long)]
    bare: bool,
    /// With json, standard output has a report on each game, and the games are written only with -o
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Write the distinct games to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    verdict: JsonVerdict<'a>,
    duplicate_of: Option<JsonPlace<'a>>,
    nearest: Option<JsonNearest<'a>>,
}

#[derive(Serialize)]
struct JsonPlace<'a> {
    path: &'a str,
    game: u64,
    line: u64,
}

impl<'a> From<&'a Place> for JsonPlace<'a> {
    fn from(place: &'a Place) -> Self {
        Self { path: &place.file.name, game: place.game, line: place.line }
    }
}

#[derive(Serialize)]
struct JsonNearest<'a> {
    #[serde(flatten)]
    place: JsonPlace<'a>,
    score: usize,
    shared_lines: usize,
}

/// The games of `--against`.
#[derive(Default)]
struct Known {
    seen: Seen,
    archive: Archive<Place>,
    status: Status,
}

fn read_archive(args: &Args) -> Result<Known, Failure> {
    let mut known = Known::default();
    if args.against.is_empty() {
        return Ok(known);
    }
    // The other options describe the submissions.
    let batch = BatchArgs {
        read: ReadArgs { encoding: args.batch.read.encoding, ..ReadArgs::default() },
        ..args.batch.clone()
    };
    let mut files = game_files(&args.against, Finder::default());
    files.may_be_empty = true;
    let work = |job: Job| {
        let (place, record) = job.read();
        let verdict = record.verify(&batch.read.options());
        (place, verdict.game().map(Game::fingerprint), verdict)
    };
    let Known { seen, archive, .. } = &mut known;
    known.status = batch.run(files, &mut Output::stdout(), work, |(place, fingerprint, verdict), sink| {
        match verdict.game().zip(fingerprint) {
            Some((game, fingerprint)) if seen.first_place(fingerprint, &place).is_none() => archive.add(game, place),
            Some(_) => {}
            None => {
                sink.remarks.push_str(&human::findings(&place.file.name, verdict.findings(), Palette::for_stderr()));
                sink.status.raise(Status::Faults);
            }
        }
        Ok(())
    })?;
    Ok(known)
}

pub fn run(args: &Args) -> Outcome {
    // The new games alone must not replace the archive.
    spare_games(args.output.as_deref(), &args.against)?;
    args.batch.read.spare_other_games(args.output.as_deref(), &args.batch.paths)?;
    let Known { mut seen, archive, status: archive_status } = read_archive(args)?;
    let is_json = args.format == Format::Json;
    let notation = notation_for(args.output.as_deref())?;
    let mut output = Output::open(args.output.as_deref())?;
    // The report has standard output to itself.
    let mut beside = (is_json && args.output.is_some()).then(Output::stdout);
    let palette = Palette::for_stderr();

    let work = |job: Job| {
        let (place, record) = job.read();
        let verdict: Verdict = record.verify(&args.batch.read.configured_options(&place.file));
        let standard = verdict.game().map(|game| -> (Fingerprint, Result<Written, Refusal>) {
            let normalized = if args.bare { game.without_remarks().normalized() } else { game.normalized() };
            (normalized.fingerprint, normalized.write(notation))
        });
        let nearest = verdict.game().and_then(|game| archive.nearest(game));
        let findings =
            if is_json { String::new() } else { human::findings(&place.file.name, verdict.findings(), palette) };
        (place, is_json.then_some(verdict), findings, standard, nearest)
    };
    let (mut writer, mut games, mut duplicates, mut invalid) = (GameWriter::new(notation), 0_u64, 0_u64, 0_u64);
    let mut status = args.batch.run(
        args.batch.files(),
        &mut output,
        work,
        |(place, verdict, findings, standard, nearest), sink| {
            let fingerprint = standard.as_ref().map(|standard| standard.0);
            let first = fingerprint.and_then(|fingerprint| seen.first_place(fingerprint, &place));
            let nearest = nearest.filter(|_| first.is_none());
            (games, duplicates, invalid) =
                (games + 1, duplicates + u64::from(first.is_some()), invalid + u64::from(standard.is_none()));
            sink.remarks.push_str(&findings);
            if let Some(verdict) = &verdict {
                let report = json::line(&Report {
                    verdict: json::verdict(&place, verdict, fingerprint, verdict.findings()),
                    duplicate_of: first.as_ref().map(JsonPlace::from),
                    nearest: nearest.map(|near| JsonNearest {
                        place: near.name.into(),
                        score: near.score,
                        shared_lines: near.shared_lines,
                    }),
                });
                beside.as_mut().unwrap_or(sink.output).write(report)?;
            } else if first
                .as_ref()
                .is_some_and(|first| (&first.file.path, first.game) == (&place.file.path, place.game))
            {
                sink.remark(format_args!("{place}: read twice: its file is in the archive, or is named again"));
            } else if let Some(first) = &first {
                sink.remark(format_args!("{place}: a duplicate of {first}"));
            } else if let Some(near) = nearest {
                let shared = counted(near.shared_lines, "line");
                sink.remark(format_args!(
                    "{place}: new; nearest is {} ({}), with {shared} shared",
                    near.name,
                    counted(near.score, "move")
                ));
            }
            match standard.filter(|_| first.is_none() && (!is_json || beside.is_some())) {
                Some((_, written)) => writer.put(&place, written, sink),
                None => Ok(()),
            }
        },
    )?;
    beside.map_or(Ok(()), Output::finish)?;
    status.raise(archive_status.max(Status::of(invalid == 0)));
    if !is_json {
        let (kept, kind) = (games - duplicates - invalid, if args.against.is_empty() { "distinct" } else { "new" });
        remark(format_args!(
            "{}: {kept} {kind}, {}, {invalid} invalid",
            counted(games, "game"),
            counted(duplicates, "duplicate")
        ));
    }
    output.finish_unless_failed(status)
}
