//! Working through any number of games on all cores, in constant memory, with the results in the input's order.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::config::Finder;
use super::files::Files;
use super::input::{FileGames, Job, ReadArgs, game_files};
use super::output::Output;
use super::progress::Progress;
use super::status::{Failure, Outcome, Status};
use super::terminal::{counted, print_error};

/// A batch ends at whichever comes first. The time keeps a slow pipe's games from waiting for the next ones.
const BATCH_GAMES: usize = 256;
const BATCH_BYTES: usize = 256 << 10;
const BATCH_TIME: Duration = Duration::from_millis(20);

// The arguments of a command that takes many games. As a doc comment, this would replace each command's help.
#[derive(Debug, Clone, clap::Args)]
pub struct BatchArgs {
    /// Files, folders, or `-` for standard input
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub read: ReadArgs,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZero<usize>>,
}

/// What a command does with its results, one at a time and in order.
pub struct Sink<'o> {
    pub output: &'o mut Output,
    /// Text for standard error, already safe for a terminal.
    pub remarks: String,
    pub status: Status,
}

enum Item<T> {
    Game(T),
    PassedOver(String),
    Trouble(Failure),
}

struct Source<'a> {
    files: Files,
    games: Option<FileGames>,
    read: &'a ReadArgs,
    batches: u64,
}

impl Source<'_> {
    fn next_item(&mut self) -> Result<Option<Item<Job>>, Failure> {
        loop {
            if let Some(job) = self.games.as_mut().and_then(Iterator::next) {
                return Ok(Some(Item::Game(job?)));
            }
            let Some(file) = self.files.next().transpose()? else { return Ok(None) };
            if !self.read.accepts(&file)? {
                return Ok(Some(Item::PassedOver(file.name)));
            }
            self.games = Some(FileGames::open(self.read, Arc::new(file))?);
        }
    }

    /// The next batch's number and items, and whether more may follow.
    fn next_batch(&mut self) -> (u64, Vec<Item<Job>>, bool) {
        let (mut items, mut bytes, began) = (Vec::new(), 0, Instant::now());
        self.batches += 1;
        // The first batch is short, so that a few slow games are shared out too.
        let most = BATCH_GAMES.min(1 << self.batches.min(8));
        while items.len() < most && bytes < BATCH_BYTES && (items.is_empty() || began.elapsed() < BATCH_TIME) {
            match self.next_item() {
                Ok(None) => return (self.batches - 1, items, false),
                Ok(Some(item)) => {
                    bytes += if let Item::Game(job) = &item { job.entry.source().text().len() } else { 0 };
                    items.push(item);
                }
                Err(failure) => items.push(Item::Trouble(failure)),
            }
        }
        (self.batches - 1, items, true)
    }
}

/// Puts finished batches back in order.
struct Delivery<'o, T, F> {
    waiting: BTreeMap<u64, Vec<Item<T>>>,
    next: u64,
    games: u64,
    sink: Sink<'o>,
    take: F,
    progress: Progress,
    failure: Option<Failure>,
}

impl<T, F: FnMut(T, &mut Sink<'_>) -> Result<(), Failure>> Delivery<'_, T, F> {
    fn deliver(&mut self) -> Result<(), Failure> {
        while let Some(items) = self.waiting.remove(&self.next) {
            self.next += 1;
            let Self { sink, take, games, progress, .. } = self;
            progress.suspend(|| {
                for item in items {
                    match item {
                        Item::Game(result) => {
                            *games += 1;
                            take(result, sink)?;
                        }
                        Item::PassedOver(name) => {
                            sink.remark(format_args!("note: {name} was passed over, as it holds no moves"))
                        }
                        Item::Trouble(failure) => sink.trouble(&failure),
                    }
                }
                sink.flush()
            })?;
            progress.update(*games, || counted(*games, "game"));
        }
        Ok(())
    }
}

impl Sink<'_> {
    /// Adds a line for standard error.
    pub fn remark(&mut self, message: impl std::fmt::Display) {
        self.remarks.extend([&morpion::finding::printable(&message.to_string()), "\n"]);
    }

    /// Reports a part of the job that could not be done. The rest goes on.
    pub fn trouble(&mut self, failure: &Failure) {
        self.remarks.push_str(&failure.line());
        self.status.raise(Status::Trouble);
    }

    fn flush(&mut self) -> Result<(), Failure> {
        self.output.flush()?;
        print_error(&std::mem::take(&mut self.remarks));
        Ok(())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl BatchArgs {
    /// The files named, each with its nearest configuration.
    pub fn files(&self) -> Files {
        game_files(&self.paths, Finder::default())
    }

    /// Does `work` on each game of `files`, on any thread, and gives each result to `take`, in order.
    ///
    /// A file that cannot be read is reported and the rest go on. Only a failure of `take` ends the run.
    pub fn run<T: Send>(
        &self,
        files: Files,
        output: &mut Output,
        work: impl Fn(Job) -> T + Sync,
        take: impl FnMut(T, &mut Sink<'_>) -> Result<(), Failure> + Send,
    ) -> Outcome {
        let may_be_empty = files.may_be_empty;
        let source = Mutex::new(Source { files, games: None, read: &self.read, batches: 0 });
        let sink = Sink { output, remarks: String::new(), status: Status::Success };
        let (waiting, progress) = (BTreeMap::new(), Progress::new(None));
        let delivery = Mutex::new(Delivery { waiting, next: 0, games: 0, sink, take, progress, failure: None });
        let delivered = Condvar::new();

        let work_on = |number: u64, items: Vec<Item<Job>>, most_ahead: u64| {
            let work_on_item = |item| match item {
                Item::Game(job) => Item::Game(work(job)),
                Item::PassedOver(name) => Item::PassedOver(name),
                Item::Trouble(failure) => Item::Trouble(failure),
            };
            let results = items.into_iter().map(work_on_item).collect();
            let mut delivery = lock(&delivery);
            delivery.waiting.insert(number, results);
            if delivery.failure.is_none() {
                delivery.failure = delivery.deliver().err();
            }
            delivered.notify_all();
            // Running far ahead of a slow batch would fill the memory.
            let delivery = delivered
                .wait_while(delivery, |delivery| delivery.failure.is_none() && number > delivery.next + most_ahead);
            delivery.is_ok_and(|delivery| delivery.failure.is_none())
        };
        let (number, items, has_more) = lock(&source).next_batch();
        // Even asking for the number of cores takes longer than judging a game.
        let threads = if has_more {
            self.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get)
        } else {
            1
        };
        let most_ahead = 2 * threads as u64;
        let work_through = || loop {
            let (number, items, has_more) = lock(&source).next_batch();
            if !work_on(number, items, most_ahead) || !has_more {
                break;
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                // With fewer threads the work only takes longer.
                let _ = thread::Builder::new().spawn_scoped(scope, work_through);
            }
            if work_on(number, items, most_ahead) && has_more {
                work_through();
            }
        });

        let Delivery { games, sink, failure, .. } = delivery.into_inner().unwrap_or_else(PoisonError::into_inner);
        match failure {
            Some(failure) => Err(failure),
            None if games == 0 && sink.status == Status::Success && !may_be_empty => Err(Failure::new(
                "no game file found: a folder's games end in .morpion, .exc, .psol, .msr, .pack, .json or .txt, and are not excluded",
            )),
            None => Ok(sink.status),
        }
    }
}
