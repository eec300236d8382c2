//! `morpion peg verify`, `convert`, `normalize` and `render`.

use std::path::{Path, PathBuf};

use morpion::finding::Code;
use morpion::peg::{self, Board, Game, Hole, Notation, Options, Verdict};
use serde_json::json;

use super::{describe, one_of};
use crate::cli::companion::{Judgement, ReportArgs, picture_format, read_source};
use crate::cli::files::InputFile;
use crate::cli::input::EncodingArg;
use crate::cli::output::{Output, extension, refuse_picture_name, spare_inputs};
use crate::cli::picture::{SceneFormat, StyleArgs};
use crate::cli::report::print_findings;
use crate::cli::status::{Failure, Outcome, Status};

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
struct ReadArgs {
    /// The board [default: what the file says, or what its jumps fit]
    #[arg(long, value_parser = one_of(&Board::ALL, Board::name))]
    board: Option<Board>,
    /// Require this hole to be the empty one at first
    #[arg(long, value_name = "HOLE")]
    start: Option<Hole>,
    /// Require the game to end with one peg, in this hole
    #[arg(long, value_name = "HOLE")]
    finish: Option<Hole>,
    /// Read this notation, instead of telling it by content
    #[arg(long, value_name = "NOTATION", value_parser = one_of(&Notation::ALL, Notation::name))]
    from: Option<Notation>,
    #[command(flatten)]
    encoding: EncodingArg,
}

// One game in, and one result out.
#[derive(clap::Args)]
struct FileArgs {
    /// A game, or `-` for standard input
    file: PathBuf,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  morpion peg verify game.txt\n  morpion peg verify --finish d4 --format json games/"
)]
pub struct VerifyArgs {
    #[command(flatten)]
    report: ReportArgs,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  morpion peg convert game.txt --to letters")]
pub struct ConvertArgs {
    /// The notation to write
    #[arg(long, value_name = "NOTATION", value_parser = one_of(&Notation::ALL, Notation::name))]
    to: Notation,
    #[command(flatten)]
    game: FileArgs,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  morpion peg normalize game.txt | sha256sum")]
pub struct NormalizeArgs {
    #[command(flatten)]
    game: FileArgs,
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  morpion peg render game.txt\n  morpion peg solve | morpion peg render - -o game.gif"
)]
pub struct RenderArgs {
    #[command(flatten)]
    game: FileArgs,
    #[command(flatten)]
    style: StyleArgs,
}

impl ReadArgs {
    fn verdict(&self, file: &InputFile) -> Result<Verdict, Failure> {
        let options = Options { notation: self.from, board: self.board, start: self.start, finish: self.finish };
        Ok(read_source(file, self.encoding)?.map_or_else(Verdict::from, |source| peg::verify(&source, &options)))
    }
}

impl FileArgs {
    /// Writes what `make` makes of the game and its comments, or else reports the fault.
    fn write<T: AsRef<[u8]>>(&self, make: impl FnOnce(&Game, &[String]) -> Result<T, Failure>) -> Outcome {
        let file = InputFile::named(&self.file);
        let mut verdict = self.read.verdict(&file)?;
        let comments = std::mem::take(&mut verdict.comments);
        match verdict.into_game() {
            Ok(game) => Output::save(self.output.as_deref(), make(&game, &comments)?).map(|()| Status::Success),
            Err(fault) => {
                print_findings(&file.name, &[fault]);
                Ok(Status::Faults)
            }
        }
    }
}

pub fn verify(args: &VerifyArgs) -> Outcome {
    let is_wanted = |path: &Path| matches!(extension(path).as_deref(), Some("peg" | "txt"));
    args.report.run(is_wanted, "jump", |file| {
        let Verdict { notation, game, fault, .. } = args.read.verdict(file)?;
        let game = game.as_ref();
        Ok(Judgement {
            is_foreign: fault.as_ref().is_some_and(|fault| fault.code == Code::PEG_NO_JUMPS),
            summary: game.map(describe).unwrap_or_default(),
            fields: json!({
                "notation": notation.map(Notation::name),
                "board": game.map(|game| game.board().name()),
                "start": game.map(|game| game.start().to_string()),
                "jumps": game.map_or(0, |game| game.jumps().len()),
                "moves": game.map_or(0, |game| game.moves().count()),
                "pegs_left": game.map(|game| game.pegs().count()),
                "last_hole": game.and_then(Game::last_hole).map(|hole| hole.to_string()),
            }),
            findings: Vec::from_iter(fault),
        })
    })
}

pub fn convert(args: &ConvertArgs) -> Outcome {
    refuse_picture_name(args.game.output.as_deref())?;
    args.game.write(|game, comments| {
        if comments.iter().any(|comment| comment.contains(char::REPLACEMENT_CHARACTER)) {
            let cause = "a comment holds bytes that do not decode; name the file's encoding with `--encoding`";
            return Err(Failure::of(args.game.file.display(), cause));
        }
        Ok(peg::write(game, args.to, comments))
    })
}

pub fn normalize(args: &NormalizeArgs) -> Outcome {
    refuse_picture_name(args.game.output.as_deref())?;
    args.game.write(|game, _| Ok(peg::write(&game.normalized(), Notation::Algebraic, &[])))
}

pub fn render(args: &RenderArgs) -> Outcome {
    spare_inputs(args.game.output.as_deref(), [&args.game.file])?;
    let (format, style) = (picture_format(args.game.output.as_deref())?, args.style.style());
    args.game.write(|game, _| {
        let Some(format) = format else { return Ok(game.text_strip().into_bytes()) };
        let scene = if format == SceneFormat::Gif { game.animation(&style) } else { game.strip(&style) };
        format.encode(&scene.map_err(Failure::new)?, peg::FRAME_DELAY)
    })
}
