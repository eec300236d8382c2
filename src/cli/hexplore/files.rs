//! `morpion hexplore verify` and `render`.

use std::path::{Path, PathBuf};

use morpion::finding::Code;
use morpion::hexplore::{self, Game, Size, Verdict};

use super::{describe, fields};
use crate::cli::companion::{Judgement, ReportArgs, picture_format, read_source};
use crate::cli::files::InputFile;
use crate::cli::input::EncodingArg;
use crate::cli::output::{Output, extension, spare_inputs};
use crate::cli::picture::{self, StyleArgs};
use crate::cli::report::print_findings;
use crate::cli::status::{Failure, Outcome, Status};

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
struct ReadArgs {
    /// The cells along a side of the board, up to 26 [default: what the file says, or 13]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    #[command(flatten)]
    encoding: EncodingArg,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  morpion hexplore verify --format json game.hexplore")]
pub struct VerifyArgs {
    #[command(flatten)]
    report: ReportArgs,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  morpion hexplore render game.hexplore -o game.png")]
pub struct RenderArgs {
    /// A transcript, or `-` for standard input
    file: PathBuf,
    /// Write to this file, whose extension picks the format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    style: StyleArgs,
}

impl ReadArgs {
    fn verdict(&self, file: &InputFile) -> Result<Verdict, Failure> {
        Ok(match read_source(file, self.encoding)? {
            Ok(source) => hexplore::verify(&source, self.size),
            Err(fault) => Verdict { game: Game::new(self.size.unwrap_or(Size::STANDARD)), findings: vec![fault] },
        })
    }
}

pub fn verify(args: &VerifyArgs) -> Outcome {
    let is_wanted = |path: &Path| matches!(extension(path).as_deref(), Some("hexplore" | "txt"));
    args.report.run(is_wanted, "probe", |file| {
        let Verdict { game, findings } = args.read.verdict(file)?;
        let is_foreign = findings.iter().any(|finding| finding.code == Code::HEX_NO_PROBES);
        Ok(Judgement { findings, is_foreign, summary: describe(&game), fields: fields(&game) })
    })
}

pub fn render(args: &RenderArgs) -> Outcome {
    let (file, path) = (InputFile::named(&args.file), args.output.as_deref());
    spare_inputs(path, [&args.file])?;
    let is_picture = picture_format(path)?.is_some();
    let verdict = args.read.verdict(&file)?;
    print_findings(&file.name, &verdict.findings);
    if !verdict.is_valid() {
        return Ok(Status::Faults);
    }
    let game = verdict.game;
    match path.filter(|_| is_picture) {
        Some(path) => picture::save(&game.scene(&args.style.style()).map_err(Failure::new)?, path)?,
        None => Output::save(path, format!("{}{}\n", game.diagram(), describe(&game)))?,
    }
    Ok(Status::Success)
}
