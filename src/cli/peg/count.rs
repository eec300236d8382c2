//! `morpion peg count`.

use morpion::peg::{self, Winning};
use serde_json::json;

use crate::cli::companion::ThreadsArg;
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::cli::report::{Format, json};
use crate::cli::status::{Outcome, Status};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Figure {
    /// The positions that can arise, up to symmetry
    Reachable,
    /// Those of them that can still end on d4
    Winning,
    /// The solutions, in every order and orientation
    Solutions,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  morpion peg count\n  morpion peg count winning --by-jump --format json")]
pub struct Args {
    /// What to count [default: all three]
    #[arg(value_enum, value_name = "FIGURE")]
    figures: Vec<Figure>,
    /// Also give the positions after each number of jumps
    #[arg(long)]
    by_jump: bool,
    /// How to print the figures
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    threads: ThreadsArg,
}

pub fn run(args: &Args) -> Outcome {
    let wants = |figure| args.figures.is_empty() || args.figures.contains(&figure);
    let threads = args.threads.count();
    let mut columns: Vec<(&str, Vec<usize>)> = Vec::new();
    if wants(Figure::Reachable) {
        let progress = Progress::new(None);
        let counts = (0..).zip(peg::reachable(threads)).map(|(jumps, positions)| {
            progress.update(jumps, || format!("{positions} positions after {jumps} jumps"));
            positions
        });
        columns.push(("reachable", counts.collect()));
    }
    let winning = (wants(Figure::Winning) || wants(Figure::Solutions)).then(|| Winning::find(threads));
    columns.extend(winning.iter().filter(|_| wants(Figure::Winning)).map(|winning| ("winning", winning.counts())));
    let solutions = winning.filter(|_| wants(Figure::Solutions)).map(|winning| ("solutions", winning.solutions()));
    let sums = columns.iter().map(|(name, counts)| (*name, counts.iter().sum::<usize>() as u64));
    let totals: Vec<(&str, u64)> = sums.chain(solutions).collect();
    columns.retain(|_| args.by_jump);

    let text = match args.format {
        Format::Human => {
            let totals = totals.iter().map(|(name, total)| format!("{name:9} {total}\n"));
            std::iter::once(table(&columns)).chain(totals).collect()
        }
        Format::Json => {
            let totals = totals.iter().map(|(name, total)| (name.to_string(), json!(total)));
            let lists = columns.iter().map(|(name, counts)| (format!("{name}_by_jump"), json!(counts)));
            json::line(&totals.chain(lists).collect::<serde_json::Map<_, _>>())
        }
    };
    Output::save(None, text).map(|()| Status::Success)
}

/// A row for each number of jumps, and a blank line.
fn table(columns: &[(&str, Vec<usize>)]) -> String {
    let Some((_, first)) = columns.first() else { return String::new() };
    let names: String = columns.iter().map(|(name, _)| format!("{name:>11}")).collect();
    let row = |jumps: usize| {
        let counts: String = columns.iter().map(|(_, counts)| format!("{:>11}", counts[jumps])).collect();
        format!("{jumps:>5}{counts}\n")
    };
    format!("jumps{names}\n{}\n", (0..first.len()).map(row).collect::<String>())
}
