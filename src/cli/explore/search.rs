//! `morpion search`: the longest game that can be found within a budget.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use morpion::explore::{Found, Search};
use morpion::notation::Remarks;
use morpion::{Game, Notation};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::{VARIANT_HELP, amount, check_writable, is_replaceable, notation_for, opening, seed_or_fresh};
use crate::cli::input::ReadArgs;
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::cli::status::{Failure, Outcome, Status};
use crate::cli::terminal::{counted, remark};

const EXAMPLES: &str = "\
Examples:
  morpion search --time 10m -o best.morpion
  morpion search --from best.morpion -o best.morpion
  morpion search --variant 5D --iterations 1e6 --seed 7";

const DEFAULT_TIME: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("from", |arg| arg.long("notation").requires("file")))]
#[command(mut_arg("variant", |arg| arg.help(VARIANT_HELP).help_heading(None::<&str>)))]
pub struct Args {
    /// How long to search, such as 90s, 10m or 2h [default: 60s, unless --iterations is given]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    time: Option<Duration>,
    /// How many games to try. With --seed, this gives the same game on any number of threads
    #[arg(long, value_name = "N", value_parser = amount)]
    iterations: Option<u64>,
    /// Stop early at a game of this many moves
    #[arg(long, value_name = "MOVES")]
    target: Option<usize>,
    /// The seed of the random choices [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Improve on the game in this file
    #[arg(long = "from", value_name = "FILE")]
    file: Option<PathBuf>,
    /// Leave the first N moves of that game as they are
    #[arg(long, value_name = "N", requires = "file")]
    keep: Option<usize>,
    /// Write to this file, and again whenever a longer game is found. Its extension picks the notation
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    #[command(flatten)]
    read: ReadArgs,
}

/// Seconds, or numbers with units: `90`, `1.5s`, `10 min`, `1h30m`.
fn duration(text: &str) -> Result<Duration, &'static str> {
    let is_digit = |c: char| c.is_ascii_digit() || c == '.';
    let seconds = || {
        let (mut rest, mut seconds) = (text.trim(), 0.0);
        while !rest.is_empty() {
            let (number, after) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
            let (unit, after) = after.split_at(after.find(is_digit).unwrap_or(after.len()));
            let unit = match unit.trim().to_ascii_lowercase().as_str() {
                "ms" => 0.001,
                // `1h30` would not mean 30 seconds.
                "" if seconds == 0.0 && after.is_empty() => 1.0,
                "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
                "m" | "min" | "mins" | "minute" | "minutes" => 60.0,
                "h" | "hour" | "hours" => 3600.0,
                "d" | "day" | "days" => 86_400.0,
                _ => return None,
            };
            (rest, seconds) = (after, seconds + number.parse::<f64>().ok()? * unit);
        }
        Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero())
    };
    seconds().ok_or("write a time above zero, such as 90s, 10m or 1h30m")
}

pub fn run(args: &Args) -> Outcome {
    let path = args.output.as_deref();
    let notation = notation_for(path)?;
    check_writable(path)?;
    args.read.spare_other_games(path, args.file.as_slice())?;
    let Some(from) = opening(args.file.as_deref(), &args.read)? else { return Ok(Status::Faults) };
    let lost = from.write(notation).map_err(Failure::new)?.lost;
    let keep = args.keep.unwrap_or(0);
    if keep > from.score() {
        return Err(Failure::new(format!("`--keep {keep}`: the game has only {}", counted(from.score(), "move"))));
    }
    let search = Search::new(from, seed_or_fresh(args.seed));
    let time = args.time.or(args.iterations.is_none().then_some(DEFAULT_TIME));
    let threads = args.threads.unwrap_or(search.threads);
    let search = Search { keep, time, iterations: args.iterations, threads, ..search };

    let mut keeper = Keeper { search: &search, notation, path, saved: 0 };
    let found = watch(&mut keeper, args.target)?;
    if let Err(failure) = keeper.save(&found.best) {
        if path.is_some() {
            remark("the game could not be saved, so it goes to standard output");
            Keeper { path: None, ..keeper }.save(&found.best)?;
        }
        return Err(failure);
    }
    if found.best.score() == search.from.score() {
        lost.iter().for_each(|lost| remark(format_args!("the {notation} notation cannot hold {lost}")));
    } else if *search.from.remarks() != Remarks::default() {
        remark("the file's comments and metadata are those of the shorter game, and were left out");
    }
    remark(summary(&search, &found));
    Ok(Status::Success)
}

fn watch(keeper: &mut Keeper<'_>, target: Option<usize>) -> Result<Found, Failure> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&is_interrupted)).map_err(Failure::new)?;
    }
    const STEPS: f64 = 1000.0;
    let search = keeper.search;
    let progress = Progress::new(Some(STEPS as u64));
    let mut is_updating = keeper.path.is_some_and(is_replaceable);
    let found = search.run(|found| {
        let score = found.best.score();
        let of_time = search.time.map_or(0.0, |time| found.elapsed.div_duration_f64(time));
        let of_iterations = search.iterations.map_or(0.0, |all| found.iterations as f64 / all as f64);
        progress.update((of_time.max(of_iterations) * STEPS) as u64, || format!("best {score}"));
        // A full disk need not end a long search: the last save tries again, and reports.
        if is_updating && score > keeper.saved && keeper.save(&found.best).is_err() {
            progress.suspend(|| remark("warning: the file could not be updated; the search goes on"));
            is_updating = false;
        }
        let is_done = is_interrupted.load(Ordering::Relaxed) || target.is_some_and(|target| score >= target);
        if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    found.map_err(Failure::new)
}

/// Writes the best game.
struct Keeper<'a> {
    search: &'a Search,
    notation: Notation,
    path: Option<&'a Path>,
    /// The score of the game last written.
    saved: usize,
}

impl Keeper<'_> {
    fn save(&mut self, best: &Game) -> Result<(), Failure> {
        let Search { from, seed, .. } = self.search;
        let mut game = best.clone();
        if best.score() > from.score() {
            let origin = if from.score() > 0 { format!(", from a game of {}", from.score()) } else { String::new() };
            game.remarks_mut().metadata.set("source", format!("morpion search, seed {seed}{origin}"));
        }
        let mut output = Output::open(self.path)?;
        output.write_file_text(&game.write(self.notation).map_err(Failure::new)?.text)?;
        output.finish()?;
        self.saved = best.score();
        Ok(())
    }
}

fn summary(search: &Search, found: &Found) -> String {
    let score = counted(found.best.score(), "move");
    let change = match search.from.score() {
        0 => String::new(),
        before if before == found.best.score() => ", no more than the file's".to_owned(),
        before => format!(", up from {before}"),
    };
    let (iterations, seconds) = (counted(found.iterations, "iteration"), found.elapsed.as_secs_f64());
    format!("{}: {score}{change}; {iterations} in {seconds:.1} s, seed {}", found.best.class(), search.seed)
}
