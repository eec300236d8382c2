//! `morpion compare`.

use std::path::PathBuf;

use morpion::finding::printable;
use morpion::normalize::{Comparison, Relation};
use morpion::render::overlay;
use morpion::{Game, Symmetry};
use serde::Serialize;

use super::files::InputFile;
use super::input::ReadArgs;
use super::output::{Output, spare_inputs};
use super::picture::{self, StyleArgs};
use super::report::{Format, human, json};
use super::status::{Failure, Outcome, Status};
use super::terminal::counted;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  morpion compare record.psol claim.txt\n  morpion compare games.pack games.pack --games 12,13 -o overlay.png"
)]
pub struct Args {
    /// The first game's file, or `-`
    #[arg(value_name = "A")]
    first: PathBuf,
    /// The second game's file, or `-`
    #[arg(value_name = "B")]
    second: PathBuf,
    /// Take game M of the first file and game N of the second
    #[arg(long, value_name = "M,N", value_parser = two_numbers, conflicts_with = "game")]
    games: Option<[u64; 2]>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also draw the games over each other, as .png or .svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    style: StyleArgs,
}

fn two_numbers(text: &str) -> Result<[u64; 2], &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|&number| number > 0);
    text.split_once(',')
        .and_then(|(m, n)| Some([number(m)?, number(n)?]))
        .ok_or("write two numbers from 1, such as 3,7")
}

#[derive(Serialize)]
struct Side<'a> {
    path: &'a str,
    score: usize,
    fingerprint: String,
}

#[derive(Serialize)]
struct Report<'a> {
    same: bool,
    relation: &'static str,
    symmetry: &'static str,
    shared_points: usize,
    shared_lines: usize,
    first: Side<'a>,
    second: Side<'a>,
}

pub fn run(args: &Args) -> Outcome {
    let files = [&args.first, &args.second].map(|path| InputFile::named(path));
    if files.iter().all(InputFile::is_stdin) {
        return Err(Failure::new("only one of the games can come from standard input"));
    }
    spare_inputs(args.output.as_deref(), [&args.first, &args.second])?;
    let game = |side: usize| {
        ReadArgs { game: args.games.map(|games| games[side]).or(args.read.game), ..args.read.clone() }
            .game(&files[side])
    };
    let (Some(first), Some(second)) = (game(0)?, game(1)?) else { return Ok(Status::Faults) };
    let comparison = first.compare(&second);
    let names = [0, 1].map(|side| match args.games {
        Some(games) => format!("{} (game {})", files[side].name, games[side]),
        None => files[side].name.clone(),
    });
    if let Some(path) = &args.output {
        let scene = overlay(&first, &comparison, [&names[0], &names[1]], &args.style.style()).map_err(Failure::new)?;
        picture::save(&scene, path)?;
    }
    let text = match args.format {
        Format::Human => {
            let side = |name: &str, game: &Game| {
                format!("{}: {}, fingerprint {}\n", printable(name), human::describe(game), game.fingerprint().short())
            };
            side(&names[0], &first) + &side(&names[1], &second) + &in_words(&comparison)
        }
        Format::Json => {
            let side = |index: usize, game: &Game| Side {
                path: &files[index].name,
                score: game.score(),
                fingerprint: game.fingerprint().to_string(),
            };
            json::line(&Report {
                same: comparison.relation.is_same_game(),
                relation: name_of(comparison.relation),
                symmetry: comparison.symmetry.name(),
                shared_points: comparison.shared_points,
                shared_lines: comparison.shared_lines,
                first: side(0, &first),
                second: side(1, &second),
            })
        }
    };
    Output::save(None, text)?;
    Ok(Status::of(comparison.relation.is_same_game()))
}

fn name_of(relation: Relation) -> &'static str {
    match relation {
        Relation::Identical => "identical",
        Relation::Reordered => "reordered",
        Relation::Symmetric => "symmetric",
        Relation::FirstContained => "first-contained",
        Relation::SecondContained => "second-contained",
        Relation::Different => "different",
    }
}

fn in_words(comparison: &Comparison) -> String {
    let Comparison { symmetry, same_order, same_start, .. } = *comparison;
    let turned =
        if symmetry == Symmetry::Identity { String::new() } else { format!(", after {symmetry} of the second") };
    let shared = format!(
        "they share {} and {}{turned}",
        counted(comparison.shared_points, "point"),
        counted(comparison.shared_lines, "line")
    );
    match comparison.relation {
        Relation::Identical => "the same game: identical, move for move\n".to_owned(),
        Relation::Reordered => "the same game, reordered\n".to_owned(),
        Relation::Symmetric => format!("the same game{turned}{}\n", if same_order { "" } else { ", and reordered" }),
        Relation::FirstContained => format!("the first is contained in the second: {shared}\n"),
        Relation::SecondContained => format!("the second is contained in the first: {shared}\n"),
        Relation::Different => {
            format!("different games{}: {shared}\n", if same_start { "" } else { ", from different starts" })
        }
    }
}
