//! What the commands of the companion puzzles have in common: a game a file, reports on many files, and a prompt.

use std::io::{self, BufRead, IsTerminal, Read};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use morpion::finding::{Code, Finding, Source, printable};
use morpion::notation::{MAX_TEXT_BYTES, decoded};
use serde_json::{Value, json};

use super::config::Finder;
use super::files::{Files, InputFile};
use super::input::EncodingArg;
use super::output::{Output, extension, refuse_picture_name, spare_inputs};
use super::picture::SceneFormat;
use super::report::{Format, human, json};
use super::status::{Failure, Outcome, Status};
use super::terminal::{Palette, counted, print_error, remark};

/// The longest line that is read at a prompt.
const LONGEST_LINE: u64 = 4096;

/// The text of a file, or the fault that it is too long.
pub fn read_source(file: &InputFile, encoding: EncodingArg) -> Result<Result<Source, Finding>, Failure> {
    let mut bytes = Vec::new();
    let mut input = decoded(file.open()?, encoding.encoding).take(MAX_TEXT_BYTES as u64 + 1);
    input.read_to_end(&mut bytes).map_err(|error| file.failure(error))?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Ok(Err(Finding::new(Code::LIMIT, format!("a game has at most {} MiB of text", MAX_TEXT_BYTES >> 20))));
    }
    Ok(Ok(Source::new(String::from_utf8_lossy(&bytes))))
}

/// The picture format that `-o` picks, or `None` for text: on standard output, or in a `.txt` file.
pub fn picture_format(path: Option<&Path>) -> Result<Option<SceneFormat>, Failure> {
    path.filter(|&path| path != "-" && extension(path).is_none_or(|end| end != "txt")).map(SceneFormat::of).transpose()
}

#[derive(clap::Args)]
pub struct ThreadsArg {
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
}

impl ThreadsArg {
    pub fn count(&self) -> NonZero<usize> {
        self.threads.map(NonZero::from).or(std::thread::available_parallelism().ok()).unwrap_or(NonZero::<usize>::MIN)
    }
}

/// What a puzzle makes of one file.
pub struct Judgement {
    pub findings: Vec<Finding>,
    /// Whether the file shows no sign of a game.
    pub is_foreign: bool,
    /// The game in a few words, for a valid file.
    pub summary: String,
    /// The puzzle's own fields of the JSON report.
    pub fields: Value,
}

#[derive(clap::Args)]
pub struct ReportArgs {
    /// Files, folders, or `-` for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// How to print the verdicts [default: by the extension of -o, or human]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Print only the faults and the totals
    #[arg(short, long)]
    quiet: bool,
    /// Write the report to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl ReportArgs {
    /// Reports on each named file, and on those in the named folders that are wanted. `step` names a game's unit.
    pub fn run(
        &self,
        is_wanted: fn(&Path) -> bool,
        step: &str,
        judge: impl Fn(&InputFile) -> Result<Judgement, Failure>,
    ) -> Outcome {
        let format = self.format.unwrap_or_else(|| Format::of(self.output.as_deref()));
        let files = || Files::new(&self.paths, is_wanted, Finder::none());
        spare_inputs(self.output.as_deref(), &self.paths)?;
        // A file in a folder that shows no sign of a game may be an earlier report.
        let holds_game = |path: &&Path| {
            *path != "-"
                && path.is_file()
                && judge(&InputFile::named(path)).is_ok_and(|judgement| !judgement.is_foreign)
        };
        spare_inputs(self.output.as_deref().filter(holds_game), files().flatten().map(|file| file.path))?;
        let mut output = Output::open(self.output.as_deref())?;
        let (mut status, mut games, mut legal) = (Status::Success, 0_u64, 0);
        for file in files() {
            match file.and_then(|file| Ok((judge(&file)?, file))) {
                Err(failure) => status.raise(failure.report()),
                Ok((judgement, file))
                    if judgement.is_foreign
                        && !file.is_named
                        && extension(&file.path).is_some_and(|end| end == "txt") =>
                {
                    remark(format_args!("note: {} was passed over, as it holds no {step}", file.name));
                }
                Ok((judgement, file)) => {
                    let is_valid = judgement.fault().is_none();
                    status.raise(Status::of(is_valid));
                    (games, legal) = (games + 1, legal + u64::from(is_valid));
                    if !(self.quiet && is_valid) {
                        output.write(match format {
                            Format::Human => judgement.for_people(&file.name, step, output.palette()),
                            Format::Json => judgement.as_json(&file.name),
                        })?;
                        output.flush()?;
                    }
                }
            }
        }
        let totals = format!("{}: {legal} legal, {} invalid\n", counted(games, "game"), games - legal);
        match format {
            _ if games == 0 && status == Status::Success => return Err(Failure::new("no game file was found")),
            _ if games == 0 => return Ok(status),
            Format::Human if self.quiet || games > 1 => output.write(totals)?,
            Format::Json if self.quiet => print_error(&totals),
            _ => {}
        }
        output.finish()?;
        Ok(status)
    }
}

impl Judgement {
    fn fault(&self) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.is_error())
    }

    fn for_people(&self, name: &str, step: &str, palette: Palette) -> String {
        let Palette { good, bad, .. } = palette;
        let verdict = match self.fault().map(|fault| (fault.code, fault.move_number)) {
            None => format!("{good}legal{good:#} {}", self.summary),
            Some((code, Some(number))) => format!("{bad}invalid{bad:#} at {step} {number} ({code})"),
            Some((code, None)) => format!("{bad}invalid{bad:#} ({code})"),
        };
        format!("{}{}: {verdict}\n", human::findings(name, &self.findings, palette), printable(name))
    }

    fn as_json(&self, name: &str) -> String {
        let mut report = json!({ "path": name, "valid": self.fault().is_none() });
        for (key, value) in self.fields.as_object().into_iter().flatten() {
            report[key] = value.clone();
        }
        report["findings"] = json!(json::findings(&self.findings));
        json::line(&report)
    }
}

/// A dialogue on standard input and output.
pub struct Prompt {
    output: Output,
}

impl Prompt {
    /// Fails now, and not after the game, if `save_to` cannot be written.
    pub fn new(save_to: Option<&Path>) -> Result<Self, Failure> {
        refuse_picture_name(save_to)?;
        Output::open(save_to)?;
        Ok(Self { output: Output::stdout() })
    }

    /// Shows text that is safe for a terminal, and ends its line.
    pub fn say(&mut self, text: impl AsRef<str>) -> Result<(), Failure> {
        self.output.write(format!("{}\n", text.as_ref()))?;
        self.output.flush()
    }

    /// The next line in lower case and made printable, or `None` when the user quits or the input ends.
    pub fn ask(&mut self) -> Result<Option<String>, Failure> {
        let mut input = io::stdin().lock();
        if input.is_terminal() {
            self.output.write("> ")?;
            self.output.flush()?;
        }
        let mut line = Vec::new();
        let length = (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut line);
        match length.map_err(|error| Failure::of("standard input", error))? as u64 {
            0 => Ok(None),
            LONGEST_LINE => Err(Failure::of("standard input", "a line is too long to be a command")),
            _ => {
                let line = printable(String::from_utf8_lossy(&line).trim()).to_lowercase();
                Ok(Some(line).filter(|line| !matches!(line.as_str(), "quit" | "q" | "exit")))
            }
        }
    }
}
