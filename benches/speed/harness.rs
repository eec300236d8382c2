//! Timing, and printing the figures.

use std::hint::black_box;
use std::path::{Path, PathBuf};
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
        build_as_installed();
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

/// Replaces the binary that `cargo bench` built, whose libraries have the features of the dev-dependencies too. Their
/// tables slow its start.
fn build_as_installed() {
    let profile = Path::new(env!("CARGO_BIN_EXE_morpion")).parent().and_then(Path::file_name).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    // A build script that watches these would run again, and all that depends on it be built again, on every run.
    for (name, _) in
        std::env::vars().filter(|(name, _)| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
    {
        cargo.env_remove(name);
    }
    assert!(cargo.args(["build", "--profile"]).arg(profile).status().unwrap().success());
}

/// The median time of each job. They take turns, so that all meet the same load, for half a second each and at least
/// five turns, or three if those take seconds.
pub fn time_each<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [Duration; N] {
    let sample = |job: &mut dyn FnMut(), repeats: u32| {
        let began = Instant::now();
        (0..repeats).for_each(|_| job());
        began.elapsed() / repeats
    };
    let began = Instant::now();
    let mut samples = jobs.each_mut().map(|job| vec![sample(*job, 1)]);
    let least_turns = if began.elapsed() < Duration::from_secs(2) { 5 } else { 3 };
    while samples[0].len() < least_turns || began.elapsed() < Duration::from_millis(500) * N as u32 {
        for (job, samples) in jobs.iter_mut().zip(&mut samples) {
            let repeats = (1_000_000 / samples[0].as_nanos().max(1)).max(1) as u32;
            samples.push(sample(*job, repeats));
        }
    }
    samples.map(|mut samples| {
        samples.sort_unstable();
        samples[samples.len() / 2]
    })
}

/// `work` as a job whose result the compiler cannot leave out.
fn job<T>(mut work: impl FnMut() -> T) -> impl FnMut() {
    move || drop(black_box(work()))
}

/// A whole process as a job. It must end with `status`, and its output is discarded.
pub fn process(mut command: Command, status: i32) -> impl FnMut() {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    move || assert_eq!(command.status().unwrap().code(), Some(status), "{command:?}")
}

pub fn time<T>(work: impl FnMut() -> T) -> Duration {
    time_each([&mut job(work)])[0]
}

pub fn time_command(command: Command, status: i32) -> Duration {
    time(process(command, status))
}

/// Times our work and the peer's by turns, and prints both.
pub fn race<A, B>(what: &str, ours: impl FnMut() -> A, peer: impl FnMut() -> B) {
    let [ours, peer] = time_each([&mut job(ours), &mut job(peer)]);
    report(what, ours, Some(peer));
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
