//! `morpion count`: the distinct grids after each number of moves.

use std::io::Read;
use std::num::NonZero;
use std::path::PathBuf;

use morpion::Variant;
use morpion::explore::{Count, PartialCount, Shard, merge};
use morpion::notation::{MAX_TEXT_BYTES, decoded};

use super::check_writable;
use crate::cli::files::InputFile;
use crate::cli::output::{Output, extension};
use crate::cli::progress::Progress;
use crate::cli::report::Format;
use crate::cli::status::{Failure, Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  morpion count --moves 18
  morpion count --moves 35 --variant 4D --format json
  seq 64 | parallel morpion count --moves 22 --threads 1 --shard {}/64 -o part{}.json
  morpion count --merge part*.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Count up to this many moves
    #[arg(long, value_name = "N", required_unless_present = "merge")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(Count::MAX_MOVES)))]
    moves: Option<u32>,
    /// The rules: 5T, 5D, 4T or 4D
    #[arg(long, default_value = "5T")]
    variant: Variant,
    /// Do part I of N, from 1, and write a partial result for --merge
    #[arg(long, value_name = "I/N", conflicts_with = "format")]
    shard: Option<Shard>,
    /// Add up the partial results of all N shards
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["moves", "variant", "shard", "threads"])]
    merge: Vec<PathBuf>,
    /// How to print the counts [default: json if -o ends in .json or .jsonl, or else human]
    #[arg(long)]
    format: Option<Format>,
    /// Write to this file, once the count is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

pub fn run(args: &Args) -> Outcome {
    let path = args.output.as_deref();
    check_writable(path)?;
    let is_json = matches!(path.and_then(extension).as_deref(), Some("json" | "jsonl"));
    let format = args.format.unwrap_or(if is_json { Format::Json } else { Format::Human });
    let text = match args.moves {
        None => table(&merge_files(&args.merge)?, format),
        Some(moves) => {
            let part = count(args, moves)?;
            match args.shard {
                Some(_) => serde_json::to_string(&part).map_err(Failure::new)? + "\n",
                None => table(&merge(&[part]).map_err(Failure::new)?, format),
            }
        }
    };
    Output::save(path, text)?;
    Ok(Status::Success)
}

fn count(args: &Args, moves: u32) -> Result<PartialCount, Failure> {
    const STEPS: u64 = 1000;
    let count = Count::new(args.variant, moves);
    let count = Count { threads: args.threads.unwrap_or(count.threads), ..count };
    let progress = Progress::new(Some(STEPS));
    let show = |done, total| progress.update(done * STEPS / total, || format!("{done} of {total} tasks"));
    count.run_shard(args.shard.unwrap_or(Shard::WHOLE), show).map_err(Failure::new)
}

fn merge_files(paths: &[PathBuf]) -> Result<Vec<u64>, Failure> {
    let (mut parts, mut names) = (Vec::new(), Vec::new());
    for file in paths.iter().map(|path| InputFile::named(path)) {
        parts.extend(read_parts(&file)?);
        names.resize(parts.len(), file.name);
    }
    merge(&parts).map_err(|error| match error.part() {
        Some(part) => Failure::of(&names[part], error),
        None => Failure::new(error),
    })
}

fn read_parts(file: &InputFile) -> Result<Vec<PartialCount>, Failure> {
    let mut text = String::new();
    let mut reader = decoded(file.open()?, None).take(MAX_TEXT_BYTES as u64 + 1);
    if reader.read_to_string(&mut text).map_err(|error| file.failure(error))? > MAX_TEXT_BYTES {
        return Err(file.failure("the file is too large to be the result of `count --shard`"));
    }
    if text.trim().is_empty() {
        return Err(file.failure("the file is empty: its shard did not finish, so run that one again"));
    }
    let parts: Result<_, _> = serde_json::Deserializer::from_str(&text).into_iter().collect();
    let place = |error: serde_json::Error| format!("line {}, column {}", error.line(), error.column());
    parts.map_err(|error| file.failure(format!("this is not a whole result of `count --shard` ({})", place(error))))
}

fn table(grids: &[u64], format: Format) -> String {
    let rows = grids.iter().enumerate();
    match format {
        Format::Json => rows.map(|(moves, grids)| format!("{{\"moves\":{moves},\"grids\":{grids}}}\n")).collect(),
        Format::Human => {
            let width = grids.iter().map(|grids| grids.to_string().len()).fold("grids".len(), usize::max);
            let rows: String = rows.map(|(moves, grids)| format!("{moves:>5}  {grids:>width$}\n")).collect();
            format!("moves  {:>width$}\n{rows}", "grids")
        }
    }
}
