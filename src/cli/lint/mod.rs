//! `morpion lint`.

mod rewrite;

use std::path::PathBuf;
use std::sync::Arc;

use clap::ValueEnum;
use morpion::lint::{Linted, Linter};
use morpion::{Code, Finding};

use self::rewrite::{Piece, Rewrite};
use super::batch::{BatchArgs, Sink};
use super::config::Finder;
use super::input::{Job, Place, game_files};
use super::output::{Output, extension};
use super::report::repository::Repository;
use super::report::sarif::Sarif;
use super::report::{github, human, json};
use super::seen::Seen;
use super::status::{Failure, Outcome, Status};
use super::terminal::{Palette, counted, remark};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  morpion lint .\n  morpion lint --fix archive/\n  morpion lint --strict --format github -o morpion.sarif ."
)]
pub struct Args {
    /// Mend what can be mended, in place, and report the rest
    #[arg(long, conflicts_with = "game")]
    fix: bool,
    /// Show what --fix would change, and change nothing. The run fails if there is a change
    #[arg(long, conflicts_with_all = ["fix", "game"])]
    diff: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How to report [default: human]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Also write a report to this file: .sarif or .json
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Use this configuration, and not the nearest morpion.toml
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Treat named files as if found in a folder: obey the excludes, and pass over those with no moves
    #[arg(long)]
    force_exclude: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// For people
    #[value(alias = "text")]
    Human,
    /// One JSON object a game
    #[value(alias = "jsonl")]
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// SARIF 2.1.0, for code scanning
    Sarif,
}

impl Args {
    /// The format of the screen, and that of the report file if there is one.
    fn formats(&self) -> (Format, Option<Format>) {
        let format = self.format.unwrap_or(Format::Human);
        match self.output.as_deref().filter(|&path| path != "-") {
            None => (format, None),
            Some(_) if matches!(format, Format::Json | Format::Sarif) => (Format::Human, Some(format)),
            Some(path) => {
                (format, extension(path).and_then(|name| Format::from_str(&name, true).ok()).or(Some(format)))
            }
        }
    }
}

/// A game, linted on some thread.
struct Checked {
    place: Place,
    linted: Linted,
    /// Under `--fix` and `--diff`.
    piece: Option<Piece>,
}

fn check(args: &Args, job: Job) -> Checked {
    let (is_last, is_verbatim) = (job.entry.is_last, job.entry.is_verbatim());
    let has_mark = job.has_byte_order_mark && job.entry.number == 1;
    let (mut place, record) = job.read();
    let file = Arc::clone(&place.file);
    let linter = Linter::new(&file.config, args.batch.read.options());
    let mut linted = linter.lint(record);
    if has_mark {
        let finding = linted.byte_order_mark();
        linter.add(&mut linted, finding);
    }
    if !args.fix && !args.diff {
        return Checked { place, linted, piece: None };
    }
    let fixable = |findings: &[Finding]| findings.iter().filter(|finding| finding.code.rule().fixable).count();
    let drops_mark =
        has_mark && linted.verdict.is_valid() && linted.findings.iter().any(|finding| finding.code == Code::ENCODING);
    let old = linted.record.source().text().to_owned();
    let mut piece = Piece { old, new: None, fixes: 0, has_mark, is_last, obstacle: None };
    match linter.fix(&linted, place.is_alone) {
        _ if !is_verbatim => piece.obstacle = Some("a game in it is past the size limit".to_owned()),
        Err(error) => (piece.fixes, piece.obstacle) = (1, Some(error.to_string())),
        Ok(None) if !drops_mark => {}
        Ok(_) if args.fix && rewrite::is_read_only(&file) => {
            (piece.fixes, piece.obstacle) = (1, Some("it is read-only".to_owned()))
        }
        Ok(fixed) => {
            let fixed = fixed.unwrap_or_else(|| linter.lint(linted.record.clone()));
            piece.fixes = fixable(&linted.findings).saturating_sub(fixable(&fixed.findings)).max(1);
            piece.new = Some(fixed.record.source().text().to_owned());
            if args.fix {
                (place.line, linted) = (fixed.record.line(), fixed);
            }
        }
    }
    Checked { place, linted, piece: Some(piece) }
}

/// Prints findings in one format.
struct Printer {
    format: Format,
    palette: Palette,
    repository: Repository,
    sarif: Sarif,
}

impl Printer {
    fn new(format: Format, palette: Palette) -> Self {
        Self { format, palette, repository: Repository::default(), sarif: Sarif::default() }
    }

    fn game(&mut self, place: &Place, linted: &Linted) -> String {
        let findings = &linted.findings;
        match self.format {
            Format::Json => json::line(&json::verdict(place, &linted.verdict, linted.fingerprint, findings)),
            _ if findings.is_empty() => String::new(),
            Format::Human => human::findings(&place.file.name, findings, self.palette),
            Format::Github => github::annotations(&self.repository.path_of(&place.file), findings),
            Format::Sarif => {
                self.sarif.add(&self.repository.path_of(&place.file), findings);
                String::new()
            }
        }
    }

    fn end(self, summary: &str) -> String {
        match self.format {
            Format::Human | Format::Github => format!("{summary}\n"),
            Format::Json => String::new(),
            Format::Sarif => self.sarif.into_log(),
        }
    }
}

#[derive(Default)]
struct Tally {
    games: u64,
    errors: u64,
    warnings: u64,
    is_fixable: bool,
}

impl Tally {
    fn add(&mut self, linted: &Linted) {
        self.games += 1;
        for finding in &linted.findings {
            *if finding.is_error() { &mut self.errors } else { &mut self.warnings } += 1;
            self.is_fixable |= finding.code.rule().fixable && linted.verdict.is_valid();
        }
    }

    fn summary(&self, fixed: Option<usize>) -> String {
        let problems = format!("{}, {}", counted(self.errors, "error"), counted(self.warnings, "warning"));
        let fixes = match fixed {
            Some(fixed) => format!("; {fixed} fixed"),
            None if self.is_fixable => "; try `--fix`".to_owned(),
            None => String::new(),
        };
        format!("{} checked: {problems}{fixes}", counted(self.games, "game"))
    }
}

pub fn run(args: &Args) -> Outcome {
    let mut files = game_files(&args.batch.paths, Finder::new(args.config.as_deref())?);
    (files.force_exclude, files.may_be_empty) = (args.force_exclude, args.force_exclude);
    let mut output = Output::stdout();
    // A diff, or the mended standard input, has standard output to itself.
    let is_stdout_taken = args.diff || args.fix && args.batch.paths.iter().any(|path| path == "-");
    let (screen_format, file_format) = args.formats();
    let mut screen =
        Printer::new(screen_format, if is_stdout_taken { Palette::for_stderr() } else { output.palette() });
    let open_report = |format| {
        Ok::<_, Failure>((Printer::new(format, Palette::default()), Output::open_for_other(args.output.as_deref())?))
    };
    let mut report = file_format.map(open_report).transpose()?;
    let (mut seen, mut tally) = (Seen::default(), Tally::default());
    let mut rewrite = Rewrite::new(args.diff, args.batch.read.encoding.encoding);

    let take = |Checked { mut place, mut linted, piece }, sink: &mut Sink<'_>| {
        if let Some(piece) = piece {
            let shift = rewrite.take(&place, piece, sink)?;
            let labels = linted.findings.iter_mut().flat_map(|finding| &mut finding.labels);
            labels
                .map(|label| &mut label.line)
                .chain([&mut place.line])
                .for_each(|line| *line = line.saturating_add_signed(shift));
        }
        if let Some(first) = linted.fingerprint.and_then(|fingerprint| seen.first_place(fingerprint, &place)) {
            let mut finding = linted.duplicate_of(first);
            finding.labels.iter_mut().for_each(|label| label.line = place.line);
            Linter::new(&place.file.config, args.batch.read.options()).add(&mut linted, finding);
        }
        tally.add(&linted);
        if let Some((printer, file)) = &mut report {
            file.write(printer.game(&place, &linted))?;
        }
        let text = screen.game(&place, &linted);
        if is_stdout_taken {
            sink.remarks.push_str(&text)
        } else {
            sink.output.write(text)?
        }
        Ok(())
    };
    let mut status = args.batch.run(files, &mut output, |job| check(args, job), take)?;

    let summary = tally.summary(args.fix.then_some(rewrite.fixes));
    if let Some((printer, mut file)) = report {
        file.write(printer.end(&summary))?;
        file.finish()?;
    }
    if matches!(screen_format, Format::Json | Format::Sarif) && args.fix {
        remark(&summary);
    }
    let end = screen.end(&summary);
    if is_stdout_taken {
        super::terminal::print_error(&end)
    } else {
        output.write(end)?
    }
    output.finish()?;
    status.raise(Status::of(
        tally.errors == 0 && !(args.strict && tally.warnings > 0) && !(args.diff && rewrite.fixes > 0),
    ));
    Ok(status)
}
