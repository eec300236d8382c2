//! `morpion hexplore solve`.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use morpion::finding::printable;
use morpion::hexplore::{Game, PROBE_LIMIT, Painting, Size, Tally};
use serde_json::{Value, json};

use super::client::Client;
use super::{describe, fields};
use crate::cli::companion::ThreadsArg;
use crate::cli::output::{Output, refuse_picture_name};
use crate::cli::progress::Progress;
use crate::cli::report::{Format, json};
use crate::cli::status::{Failure, Outcome, Status};
use crate::cli::terminal::{counted, remark};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  morpion hexplore solve --seed 7 -o game.hexplore\n  \
                        morpion hexplore solve --games 20000\n  morpion hexplore solve --url \"$URL\" --token \"$TOKEN\"")]
pub struct Args {
    /// The cells along a side of the board, up to 26
    #[arg(long, value_name = "N", default_value = "13")]
    size: Size,
    /// The seed of the hidden board, or of the first of many
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "url")]
    seed: u64,
    /// Play so many boards, and report the mean probes and the share won within 40
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), conflicts_with_all = ["url", "output"])]
    games: Option<u64>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Save the transcript to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Play one game on the server at this address, until the server ends it
    #[arg(long, requires = "token", help_heading = "Server")]
    url: Option<String>,
    /// The token for the server. It is never printed or saved
    #[arg(long, requires = "url", allow_hyphen_values = true, help_heading = "Server")]
    token: Option<String>,
    /// How long to wait for each reply
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds, help_heading = "Server")]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write a number of seconds, above 0 and up to 3600")
}

pub fn run(args: &Args) -> Outcome {
    refuse_picture_name(args.output.as_deref())?;
    match (args.url.as_deref().zip(args.token.as_deref()), args.games) {
        (Some((url, token)), _) => {
            // A game on a server cannot be played again, so a file that cannot be written must show before it.
            Output::open(args.output.as_deref())?;
            let (game, end) = Client::new(url, token, args.timeout)?.play(args.size)?;
            let last_line = format!("The server ended the game: {}\n", printable(&end));
            args.report_game(&game, ("end", json!(end)), &last_line, "")?;
        }
        (None, Some(games)) => args.play_many(games)?,
        (None, None) => {
            let game = Painting::from_seed(args.size, args.seed).solve();
            args.report_game(&game, ("seed", json!(args.seed)), "", &format!("# seed: {}\n", args.seed))?;
        }
    }
    Ok(Status::Success)
}

impl Args {
    fn report(&self, for_people: String, for_programs: &Value) -> Result<(), Failure> {
        Output::save(None, if self.format == Format::Json { json::line(for_programs) } else { for_people })
    }

    /// Shows the game with one more field or line, and saves its transcript under `heading`.
    fn report_game(&self, game: &Game, field: (&str, Value), last_line: &str, heading: &str) -> Result<(), Failure> {
        let summary = format!("{}\n{last_line}", describe(game));
        if self.output.as_deref().is_some_and(|path| path == "-") {
            summary.lines().for_each(remark);
        } else {
            let mut fields = fields(game);
            fields[field.0] = field.1;
            self.report(game.diagram() + &summary, &fields)?;
        }
        self.output.iter().try_for_each(|path| Output::save(Some(path), heading.to_owned() + &game.transcript()))
    }

    fn play_many(&self, games: u64) -> Result<(), Failure> {
        let (progress, done) = (Progress::new(Some(games)), AtomicU64::new(0));
        let tally = Tally::play(self.size, self.seed, games, self.threads.count(), || {
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            progress.update(done, || counted(done, "game"));
        });
        drop(progress);
        let (mean, share) = (tally.mean(), tally.share_within_limit());
        let error = Some(tally.standard_error()).filter(|error| error.is_finite());
        let for_people = format!(
            "{} of {} from seed {}: {mean:.2}{} probes on average, {:.1}% won within {PROBE_LIMIT}\n",
            counted(games, "game"),
            self.size,
            self.seed,
            error.map(|error| format!(" ± {error:.2}")).unwrap_or_default(),
            100.0 * share,
        );
        let for_programs = json!({
            "size": self.size.side(),
            "seed": self.seed,
            "games": games,
            "mean_probes": mean,
            "standard_error": error,
            "won_within_40": share,
        });
        self.report(for_people, &for_programs)
    }
}
