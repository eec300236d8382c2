//! `morpion recover`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use morpion::notation::{MAX_TEXT_BYTES, Reader, decoded};
use morpion::recover::{self, Hints, Recovery};
use morpion::render::Style;
use morpion::{Code, Notation};

use super::deliver;
use crate::cli::files::InputFile;
use crate::cli::input::ReadArgs;
use crate::cli::output::{Output, spare_inputs};
use crate::cli::picture::{self, SceneFormat};
use crate::cli::report::print_findings;
use crate::cli::status::{Failure, Outcome, Status};
use crate::cli::terminal::{Palette, print_error, remark};

/// No picture within the limit of pixels needs a larger file.
const MAX_PICTURE_BYTES: u64 = 1 << 29;
/// A wider or taller game is not drawn on the terminal.
const LARGEST_SKETCH: u64 = 40;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  morpion recover drawing.png -o game.morpion\n  morpion recover drawing.jpg --cell 36 --origin 486,270 --show seen.png\n  morpion recover grid.csv"
)]
pub struct Args {
    /// The picture, grid or list, or - for standard input
    file: PathBuf,
    /// Write the game to this file, in the notation of its extension if that names one
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw what was seen, and any fault, to this file: a PNG over the input if that is a picture, or else a diagram
    #[arg(long, value_name = "FILE", aliases = ["overlay", "seen"])]
    show: Option<PathBuf>,
    /// The picture's distance between neighbouring points, in pixels: one number, or width and height
    #[arg(long, value_name = "W[,H]", value_parser = cell)]
    cell: Option<[f32; 2]>,
    /// The pixel of any one point in the picture, from the top left
    #[arg(long, value_name = "X,Y", value_parser = pixel, allow_hyphen_values = true)]
    origin: Option<[f32; 2]>,
    #[command(flatten)]
    read: ReadArgs,
}

fn pixel(text: &str) -> Result<[f32; 2], &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|value: &f32| value.abs() < 1e6);
    let pair = text.split_once([',', 'x']).and_then(|(x, y)| Some([number(x)?, number(y)?]));
    pair.ok_or("write two numbers of pixels, such as 486,270.5")
}

fn cell(text: &str) -> Result<[f32; 2], &'static str> {
    let sides = pixel(text).or_else(|_| pixel(&format!("{text},{text}"))).ok();
    sides
        .filter(|sides| sides.iter().all(|&side| side > 0.0))
        .ok_or("write the pixels of a cell, such as 36 or 18.1,24")
}

pub fn run(args: &Args) -> Outcome {
    let file = InputFile::named(&args.file);
    // The input is the evidence: a drawing or a grid cannot be had back from the game.
    [&args.output, &args.show].into_iter().try_for_each(|path| spare_inputs(path.as_deref(), [&args.file]))?;
    let format = args.show.as_deref().map(SceneFormat::of).transpose()?;
    let (recovery, picture) = recovery(args, &file, format)?;
    print_findings(&file.name, recovery.findings());
    if let Some(path) = &args.show {
        show(&recovery, picture.as_deref(), path)?;
    }
    let Some(game) = recovery.game() else {
        sketch(&recovery);
        if args.show.is_none() && (recovery.seen().is_some() || recovery.playable().is_some()) {
            remark("`--show FILE.png` draws what was seen");
        }
        return Ok(Status::Faults);
    };
    deliver(&file, "recovered a", game, args.output.as_deref(), Notation::Flammenkamp)?;
    Ok(Status::Success)
}

/// What can be recovered from `file`, and its bytes if it is a picture.
fn recovery(args: &Args, file: &InputFile, show: Option<SceneFormat>) -> Result<(Recovery, Option<Vec<u8>>), Failure> {
    let (options, hints) = (args.read.options(), Hints { cell: args.cell, origin: args.origin });
    if args.read.game.is_some() || args.read.notation_of(file).is_some() {
        return Ok((recover::from_record(&args.read.record(file)?, &options), None));
    }
    let failure = |error: io::Error| file.failure(error);
    let (mut input, mut bytes) = (file.open()?, Vec::new());
    input.by_ref().take(16).read_to_end(&mut bytes).map_err(failure)?;
    if recover::is_picture(&bytes) {
        if show.is_some_and(|format| format != SceneFormat::Png) {
            return Err(Failure::new("what was seen in a picture is drawn as a PNG: end the name of `--show` in .png"));
        }
        input.take(MAX_PICTURE_BYTES).read_to_end(&mut bytes).map_err(failure)?;
        return Ok((recover::from_picture(&bytes, &options, &hints), Some(bytes)));
    }
    if hints != Hints::default() {
        return Err(file.failure("`--cell` and `--origin` are for a PNG, GIF or JPEG, and this is none"));
    }
    let (whole, mut bytes) = (io::Cursor::new(bytes).chain(input), Vec::new());
    let mut within_limit = decoded(whole, args.read.encoding.encoding).take(MAX_TEXT_BYTES as u64 + 1);
    within_limit.read_to_end(&mut bytes).map_err(failure)?;
    let recovery = recover::from_text(&String::from_utf8_lossy(&bytes), &options);
    let is_malformed = recovery.findings().iter().any(|finding| finding.code == Code::SYNTAX);
    let games = Reader::new(bytes.as_slice()).flatten().take(2);
    if is_malformed && games.filter(|entry| !entry.clone().read().moves().is_empty()).count() > 1 {
        return Err(file.failure("the file holds several games; pick one with `--game N`"));
    }
    Ok((recovery, None))
}

fn show(recovery: &Recovery, input: Option<&[u8]>, path: &Path) -> Result<(), Failure> {
    let overlay = input.zip(recovery.seen()).and_then(|(input, seen)| seen.drawn_over(input));
    match (overlay, recovery.diagram()) {
        (Some(png), _) => Output::save(Some(path), png),
        (None, Some(diagram)) => picture::save(&diagram.scene(&Style::default()).map_err(Failure::new)?, path),
        (None, None) => {
            remark(format_args!("{} was not written: there is nothing to draw", path.display()));
            Ok(())
        }
    }
}

/// Draws what can be played, and what cannot, on standard error.
fn sketch(recovery: &Recovery) {
    let is_small = recovery
        .playable()
        .map(|game| game.bounds())
        .is_some_and(|bounds| bounds.width().max(bounds.height()) <= LARGEST_SKETCH);
    if let Some(diagram) = recovery.diagram().filter(|_| is_small && !recovery.faulty().is_empty())
        && let Ok(grid) = diagram.text(true)
    {
        print_error(&picture::colored(&grid, Palette::for_stderr()));
    }
}
