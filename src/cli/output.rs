//! Where results go: standard output, or a file that is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::AutoStream;
use atomic_write_file::AtomicWriteFile;
use morpion::Notation;
use morpion::finding::printable;
use morpion::notation::{Entry, Reader};

use super::status::{Failure, Outcome, Status};
use super::terminal::{Palette, remark};

const PICTURE_EXTENSIONS: [&str; 5] = ["png", "svg", "gif", "html", "htm"];
const BUFFER_SIZE: usize = 64 << 10;

enum Sink {
    Stdout,
    /// A pipe whose reader has gone. The work goes on quietly, so that the exit status is still the true one.
    Closed,
    File(AtomicWriteFile),
    /// A device or a named pipe, which cannot be replaced.
    Special(File),
}

impl Sink {
    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        let result = match self {
            _ if bytes.is_empty() => Ok(()),
            Self::Stdout => {
                let mut stdout = AutoStream::always(io::stdout().lock());
                stdout.write_all(bytes).and_then(|()| stdout.flush())
            }
            Self::Closed => Ok(()),
            Self::File(file) => file.write_all(bytes),
            Self::Special(file) => file.write_all(bytes),
        };
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => *self = Self::Closed,
            result => result?,
        }
        Ok(())
    }
}

/// Dropping it without [`Output::finish`] leaves an existing file as it was.
pub struct Output {
    sink: Sink,
    name: String,
    buffer: Vec<u8>,
    is_terminal: bool,
}

impl Output {
    pub fn stdout() -> Self {
        Self {
            sink: Sink::Stdout,
            name: "standard output".to_owned(),
            buffer: Vec::new(),
            is_terminal: io::stdout().is_terminal(),
        }
    }

    /// The file at `path`, or standard output for `-` or none.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != "-") else { return Ok(Self::stdout()) };
        let sink = match fs::metadata(path) {
            Ok(existing) if !existing.is_file() => File::options().write(true).open(path).map(Sink::Special),
            Ok(existing) if existing.permissions().readonly() => Err(io::Error::other("the file is read-only")),
            // A symbolic link stays one, and its target is replaced.
            Ok(_) => fs::canonicalize(path).and_then(AtomicWriteFile::open).map(Sink::File),
            Err(_) if path.is_symlink() => Err(io::Error::other("the link leads nowhere")),
            Err(_) => AtomicWriteFile::open(path).map(Sink::File),
        };
        let name = path.display().to_string();
        Ok(Self {
            sink: sink.map_err(|error| Failure::of(&name, error))?,
            name,
            buffer: Vec::new(),
            is_terminal: false,
        })
    }

    /// As [`Output::open`], for a report or a picture, which must not take the place of a game's file.
    pub fn open_for_other(path: Option<&Path>) -> Result<Self, Failure> {
        let holds_game = |path: &&Path| {
            let notation = notation_of(Some(path)).filter(|&notation| notation == Notation::Pack);
            let first = File::open(path).ok().and_then(|file| Reader::new(file).notation(notation).next()?.ok());
            first.map(Entry::read).is_some_and(|record| !record.moves().is_empty())
        };
        match path.filter(|path| !is_picture_name(path) && path.is_file()).filter(holds_game) {
            Some(path) => {
                Err(Failure::of(path.display(), "it holds a game, which would be lost; name another file with `-o`"))
            }
            None => Self::open(path),
        }
    }

    /// Writes all of `bytes` to `path`, or to standard output.
    pub fn save(path: Option<&Path>, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        let mut output = Self::open(path)?;
        output.write(bytes)?;
        output.finish()
    }

    pub fn palette(&self) -> Palette {
        if matches!(self.sink, Sink::Stdout) { Palette::for_stdout() } else { Palette::default() }
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Whether nobody reads any more. A command that only makes things may then stop.
    pub fn is_closed(&self) -> bool {
        matches!(self.sink, Sink::Closed)
    }

    /// Writes bytes as they are.
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        let bytes = bytes.as_ref();
        if self.buffer.len() + bytes.len() < BUFFER_SIZE {
            self.buffer.extend_from_slice(bytes);
            return Ok(());
        }
        self.flush()?;
        self.sink.send(bytes).map_err(|error| Failure::of(&self.name, error))
    }

    /// Writes lines that may hold the user's text: exactly, but to a terminal without its control characters.
    pub fn write_file_text(&mut self, text: &str) -> Result<(), Failure> {
        if !self.is_terminal {
            return self.write(text);
        }
        text.lines().try_for_each(|line| self.write(format!("{}\n", printable(line))))
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        let result = self.sink.send(&self.buffer);
        self.buffer.clear();
        result.map_err(|error| Failure::of(&self.name, error))
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.flush()?;
        match self.sink {
            Sink::File(file) => file.commit().map_err(|error| Failure::of(&self.name, error)),
            _ => Ok(()),
        }
    }

    /// Finishes, unless the command has failed and this is a file, which would then lack something.
    pub fn finish_unless_failed(self, status: Status) -> Outcome {
        match self.sink {
            Sink::File(_) if status != Status::Success => remark(format_args!("{} was not written", self.name)),
            _ => self.finish()?,
        }
        Ok(status)
    }
}

/// The extension of `path`, in lower case.
pub fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// The notation that the extension of `-o FILE` picks, if it picks one.
pub fn notation_of(path: Option<&Path>) -> Option<Notation> {
    Notation::of_extension(&extension(path?)?)
}

/// The notation in which games are written to `-o FILE`: its extension's, or else Flammenkamp's.
pub fn notation_for(path: Option<&Path>) -> Result<Notation, Failure> {
    refuse_picture_name(path)?;
    Ok(notation_of(path).unwrap_or(Notation::Flammenkamp))
}

fn is_picture_name(path: &Path) -> bool {
    extension(path).is_some_and(|end| PICTURE_EXTENSIONS.contains(&end.as_str()))
}

/// Refuses `-o` if it names a picture, for a result that is text.
pub fn refuse_picture_name(path: Option<&Path>) -> Result<(), Failure> {
    match path.filter(|path| is_picture_name(path)) {
        Some(path) => Err(Failure::of(path.display(), "this writes games; `render` draws them")),
        None => Ok(()),
    }
}

/// Refuses `-o` if it is one of the `inputs`, for a result that does not hold all that they do.
pub fn spare_inputs(output: Option<&Path>, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<(), Failure> {
    let is_input = |output: &&Path| {
        let Ok(output) = fs::canonicalize(output) else { return false };
        inputs.into_iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == output))
    };
    match output.filter(is_input) {
        Some(path) => Err(Failure::of(path.display(), "it is an input, which would be lost; name another file")),
        None => Ok(()),
    }
}
