//! `morpion verify`.

use std::path::PathBuf;

use morpion::Game;

use super::batch::BatchArgs;
use super::config::Finder;
use super::input::{Job, game_files};
use super::output::Output;
use super::recover::add_repair_hint;
use super::report::totals::Totals;
use super::report::{Format, human, json};
use super::status::{Outcome, Status};
use super::terminal::print_error;

/// Looking for a repair takes far longer than a verdict, so it is done only for a few files named one by one.
const MOST_HINTED: usize = 20;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  morpion verify game.txt\n  morpion verify --quiet --variant 5T archive/\n  solver | morpion verify --format json -"
)]
pub struct Args {
    /// How to print the verdicts [default: by the extension of -o, or human]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Print only the faults and the totals
    #[arg(short, long)]
    quiet: bool,
    /// End with a histogram of the scores
    #[arg(long)]
    histogram: bool,
    /// Write the report to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Use this configuration, and not the nearest morpion.toml
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &Args) -> Outcome {
    let format = args.format.unwrap_or_else(|| Format::of(args.output.as_deref()));
    let files = game_files(&args.batch.paths, Finder::new(args.config.as_deref())?);
    let mut output = Output::open_for_other(args.output.as_deref())?;
    let palette = output.palette();

    let judge = |job: Job| {
        let (place, record) = job.read();
        let options = args.batch.read.configured_options(&place.file);
        let verdict = record.verify(&options);
        let mut findings = verdict.findings().to_vec();
        if place.is_alone && place.file.is_named && args.batch.paths.len() <= MOST_HINTED && !verdict.is_valid() {
            add_repair_hint(&record, &options, &mut findings);
        }
        let text = match format {
            _ if args.quiet && verdict.is_valid() => String::new(),
            Format::Json => {
                json::line(&json::verdict(&place, &verdict, verdict.game().map(Game::fingerprint), &findings))
            }
            Format::Human => {
                human::findings(&place.file.name, &findings, palette) + &human::verdict(&place, &verdict, palette)
            }
        };
        (text, place, verdict.game().map(|game| (game.class(), game.score())))
    };
    let mut totals = Totals::default();
    let status = args.batch.run(files, &mut output, judge, |(text, place, result), sink| {
        sink.status.raise(Status::of(result.is_some()));
        totals.add(place, result);
        sink.output.write(text)
    })?;

    let is_asked_for = totals.games > 0 && (args.quiet || args.histogram);
    match format {
        Format::Human if is_asked_for || totals.games > 1 => output.write(totals.summary(args.histogram))?,
        Format::Json if is_asked_for => print_error(&totals.summary(args.histogram)),
        _ => {}
    }
    output.finish()?;
    Ok(status)
}
