//! Timing, and printing the figures.

use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::common::{Scratch, command};

/// A group of measurements that can be run alone.
pub struct Section {
    pub name: &'static str,
    /// It takes minutes, so it runs only when named.
    pub is_long: bool,
    pub run: fn(&mut Bench),
}

pub struct Bench {
    /// Freshly seeded for each run, so that nothing is tuned to its inputs.
    pub random: fastrand::Rng,
    /// Where commands run.
    pub scratch: Scratch,
    peer: Option<PathBuf>,
}

impl Bench {
    pub fn new() -> Self {
        let seed = std::env::var("MORPION_SEED").map_or_else(|_| fastrand::u64(..), |seed| seed.parse().unwrap());
        let path = std::env::var_os("MORPION_PEER").map_or_else(|| "morpion-solitaire".into(), PathBuf::from);
        let peer = Command::new(&path).arg("--version").output().is_ok().then_some(path);
        println!("seed {seed}{}", if peer.is_none() { "; the peer application was not found" } else { "" });
        Self { random: fastrand::Rng::with_seed(seed), scratch: Scratch::new(), peer }
    }

    /// Our binary with these arguments, in the scratch folder.
    pub fn ours(&self, args: &[&str]) -> Command {
        let mut command = command();
        command.current_dir(self.scratch.path("")).args(args);
        command
    }

    /// The peer application with these arguments, if it is installed.
    pub fn peer(&self, args: &[&str]) -> Option<Command> {
        let mut command = Command::new(self.peer.as_ref()?);
        command.current_dir(self.scratch.path("")).args(args);
        Some(command)
    }
}

/// The median time of `job`, over about 0.3 s of samples, or three runs if it is slower.
pub fn time<T>(mut job: impl FnMut() -> T) -> Duration {
    let mut sample = |repeats: u32| {
        let began = Instant::now();
        (0..repeats).for_each(|_| drop(black_box(job())));
        began.elapsed() / repeats
    };
    let began = Instant::now();
    let mut samples = vec![sample(1)];
    let repeats = (1_000_000 / samples[0].as_nanos().max(1)).max(1) as u32;
    while samples.len() < 3 || began.elapsed() < Duration::from_millis(300) {
        samples.push(sample(repeats));
    }
    samples.sort_unstable();
    samples[samples.len() / 2]
}

/// The median time of a whole process, which must end with `status`. Its output is discarded.
pub fn time_command(mut command: Command, status: i32) -> Duration {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    time(|| assert_eq!(command.status().unwrap().code(), Some(status), "{command:?}"))
}

/// The peak memory of a process in MiB, where GNU time is installed.
pub fn peak_memory(command: &Command) -> Option<f64> {
    let mut timed = Command::new("/usr/bin/time");
    timed
        .args(["-f", "\n%M"])
        .arg(command.get_program())
        .args(command.get_args())
        .current_dir(command.get_current_dir()?);
    let report = timed.stdout(Stdio::null()).output().ok()?.stderr;
    Some(String::from_utf8_lossy(&report).lines().last()?.parse::<f64>().ok()? / 1024.0)
}

/// Prints our time, and the peer's with the ratio if there is one.
pub fn report(what: &str, ours: Duration, peer: Option<Duration>) {
    let beside = peer.map(|peer| format!("   peer {peer:>9.2?}   {:.1}×", peer.as_secs_f64() / ours.as_secs_f64()));
    note(what, format_args!("{ours:>9.2?}{}", beside.unwrap_or_default()));
}

/// Prints a figure that is not a time.
pub fn note(what: &str, figure: impl std::fmt::Display) {
    println!("{what:<64}{figure}");
}
