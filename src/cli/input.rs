//! Reading games: the options that all commands share, and the games of some files.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use morpion::finding::printable;
use morpion::notation::{Encoding, Entry, Reader, holds_games, parse_point};
use morpion::verify::Required;
use morpion::{Game, Notation, Options, Point, Record};

use super::config::Finder;
use super::files::{Files, InputFile};
use super::output::{extension, notation_of, spare_inputs};
use super::report;
use super::status::Failure;
use super::terminal::counted;

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadArgs {
    /// Judge by this variant: 5T, 5D, 4T or 4D. With `#` after it, any start is allowed
    #[arg(long)]
    pub variant: Option<Required>,
    /// Where the cross's reference point is, whatever the file says
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    pub reference: Option<Point>,
    /// Read this notation, instead of telling it by content
    #[arg(long, value_name = "NOTATION", value_parser = notation(|_| true))]
    pub from: Option<Notation>,
    #[command(flatten)]
    pub encoding: EncodingArg,
    /// Take only game number N of each file, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub game: Option<u64>,
}

#[derive(Debug, Clone, Copy, Default, clap::Args)]
pub struct EncodingArg {
    /// The text's encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

pub fn point(text: &str) -> Result<Point, &'static str> {
    parse_point(text).ok_or("write two whole numbers, such as 28,28")
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let known = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    known(label)
        .or_else(|| known(&label.replace('-', "")))
        .ok_or("try utf-8, utf-16le, windows-1252, latin1 or macintosh")
}

/// Parses the name of a notation that passes `test`.
pub fn notation(test: fn(Notation) -> bool) -> impl TypedValueParser<Value = Notation> {
    let names = Notation::ALL.iter().filter(move |&&notation| test(notation)).map(|notation| notation.name());
    PossibleValuesParser::new(names).try_map(|name| Notation::named(&name).ok_or("not a notation"))
}

impl ReadArgs {
    /// How to judge, by the command line alone.
    pub fn options(&self) -> Options {
        Options { variant: self.variant, reference: self.reference }
    }

    /// How to judge, by the command line or else the file's configuration.
    pub fn configured_options(&self, file: &InputFile) -> Options {
        Options { variant: self.variant.or(file.config.variant), ..self.options() }
    }

    /// The notation that `file` must be read in, if its content is not to tell.
    pub fn notation_of(&self, file: &InputFile) -> Option<Notation> {
        self.from.or(notation_of(Some(&file.path)).filter(|&notation| notation == Notation::Pack))
    }

    pub fn reader(&self, file: &InputFile) -> Result<Reader<'static>, Failure> {
        Ok(Reader::new(file.open()?).notation(self.notation_of(file)).encoding(self.encoding.encoding))
    }

    /// Whether `file` is to be read: one found in a folder needs a notation's extension, or a sign of a game.
    pub fn accepts(&self, file: &InputFile) -> Result<bool, Failure> {
        let end = extension(&file.path);
        let is_json = end.as_deref() == Some("json");
        if file.is_named || self.from == Some(Notation::Pack) || !is_json && end.as_deref() != Some("txt") {
            return Ok(true);
        }
        let holds_games = holds_games(file.open()?, self.encoding.encoding).map_err(|error| file.failure(error))?;
        Ok(holds_games && !(is_json && report::json::is_report(file.open()?)))
    }

    /// Refuses to write the one game that `--game` picks over a file of many.
    pub fn spare_other_games(&self, output: Option<&Path>, paths: &[PathBuf]) -> Result<(), Failure> {
        spare_games(output.filter(|_| self.game.is_some()), paths)
    }

    /// The game of a file that has one, or the one that `--game` picks.
    pub fn record(&self, file: &InputFile) -> Result<Record, Failure> {
        match FileGames::open(self, Arc::new(file.clone()))?.next() {
            Some(Ok(job)) if self.game.is_some() || job.entry.is_last => Ok(job.entry.read()),
            Some(Err(failure)) => Err(failure),
            _ => Err(file.failure("the file holds several games; pick one with `--game N`")),
        }
    }

    /// The legal game of `file`. If it is not one, the faults are reported on standard error and there is none.
    pub fn game(&self, file: &InputFile) -> Result<Option<Game>, Failure> {
        let verdict = self.record(file)?.verify(&self.options());
        report::print_findings(&file.name, verdict.findings());
        Ok(verdict.into_game().ok())
    }
}

/// The files that may hold Morpion games, among `paths` and in their folders.
pub fn game_files(paths: &[PathBuf], finder: Finder) -> Files {
    let is_wanted =
        |path: &Path| extension(path).is_some_and(|end| end == "txt" || Notation::of_extension(&end).is_some());
    Files::new(paths, is_wanted, finder)
}

/// Refuses `-o` if it is one of the game files among `paths` or in their folders.
pub fn spare_games(output: Option<&Path>, paths: &[PathBuf]) -> Result<(), Failure> {
    spare_inputs(output, game_files(paths, Finder::default()).flatten().map(|file| file.path))
}

/// One game of a file, not yet read.
pub struct Job {
    pub file: Arc<InputFile>,
    pub entry: Entry,
    pub has_byte_order_mark: bool,
}

/// Which game of which file.
#[derive(Debug, Clone)]
pub struct Place {
    pub file: Arc<InputFile>,
    /// From 1.
    pub game: u64,
    /// Where its data begins.
    pub line: u64,
    /// Whether it has the file to itself.
    pub is_alone: bool,
}

impl Job {
    pub fn read(self) -> (Place, Record) {
        let (game, is_alone) = (self.entry.number, self.entry.is_alone());
        let record = self.entry.read();
        (Place { file: self.file, game, line: record.line(), is_alone }, record)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.file.name))?;
        if self.is_alone { Ok(()) } else { write!(f, ":{} (game {})", self.line, self.game) }
    }
}

/// The games of one file, or the one that `--game` picks.
pub struct FileGames {
    file: Arc<InputFile>,
    reader: Option<Reader<'static>>,
    wanted: Option<u64>,
}

impl FileGames {
    pub fn open(args: &ReadArgs, file: Arc<InputFile>) -> Result<Self, Failure> {
        Ok(Self { reader: Some(args.reader(&file)?), file, wanted: args.game })
    }
}

impl Iterator for FileGames {
    type Item = Result<Job, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let reader = self.reader.as_mut()?;
        let mut seen = 0;
        let found = reader.find(|entry| {
            seen += 1;
            entry.as_ref().map_or(true, |entry| self.wanted.is_none_or(|wanted| entry.number == wanted))
        });
        let has_byte_order_mark = reader.has_byte_order_mark();
        if self.wanted.is_some() {
            self.reader = None;
        }
        Some(match found {
            Some(Ok(entry)) => Ok(Job { file: Arc::clone(&self.file), entry, has_byte_order_mark }),
            Some(Err(error)) => Err(self.file.failure(error)),
            None => Err(self.file.failure(format!(
                "there is no game {}: the file holds {}",
                self.wanted?,
                counted(seen, "game")
            ))),
        })
    }
}
