//! Progress on a terminal, for runs that turn out to be long.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Nothing is drawn for a run shorter than this.
const PATIENCE: Duration = Duration::from_millis(500);

/// A line on standard error that disappears when this is dropped. It may be shared between threads.
pub struct Progress {
    total: Option<u64>,
    /// None if standard error is not a terminal.
    began: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    /// A bar if the `total` is known, and otherwise a spinner.
    pub fn new(total: Option<u64>) -> Self {
        Self { total, began: io::stderr().is_terminal().then(Instant::now), bar: OnceLock::new() }
    }

    /// Shows that `done` of the total is done, with a message.
    pub fn update(&self, done: u64, message: impl FnOnce() -> String) {
        let Some(elapsed) = self.began.map(|began| began.elapsed()).filter(|&elapsed| elapsed > PATIENCE) else {
            return;
        };
        let bar = self.bar.get_or_init(|| {
            let (bar, template) = match self.total {
                Some(total) => (ProgressBar::new(total), "{elapsed:>4} {bar:30} {percent:>3}%  {msg}"),
                None => (ProgressBar::no_length(), "{spinner} {elapsed:>4} {msg}"),
            };
            let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner());
            bar.with_style(style).with_elapsed(elapsed).with_finish(ProgressFinish::AndClear)
        });
        bar.set_position(done);
        bar.set_message(message());
    }

    /// Runs `print` with the line out of the way.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
