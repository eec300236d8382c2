//! From the paths on the command line to the files to read.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use ignore::{DirEntry, Walk, WalkBuilder};
use morpion::lint::Config;

use super::config::Finder;
use super::status::Failure;

/// A file to read, or standard input.
#[derive(Debug, Clone)]
pub struct InputFile {
    pub path: PathBuf,
    /// The path as reports give it.
    pub name: String,
    /// Whether it was named on the command line, and not found in a folder.
    pub is_named: bool,
    pub config: Arc<Config>,
}

impl InputFile {
    /// The file at `path`, or standard input for `-`, with no configuration.
    pub fn named(path: &Path) -> Self {
        Self { path: path.to_owned(), name: path.display().to_string(), is_named: true, config: Arc::default() }
    }

    pub fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }

    pub fn open(&self) -> Result<Box<dyn Read + Send>, Failure> {
        if self.is_stdin() {
            return Ok(Box::new(io::stdin()));
        }
        Ok(Box::new(File::open(&self.path).map_err(|error| self.failure(error))?))
    }

    pub fn failure(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::of(&self.name, cause)
    }
}

/// The named files, and the wanted files in the named folders, in the order of their names.
pub struct Files {
    paths: std::vec::IntoIter<PathBuf>,
    walk: Option<Walk>,
    is_wanted: fn(&Path) -> bool,
    finder: Arc<Mutex<Finder>>,
    /// Whether named files are treated as if found in a folder, so that configured excludes apply to them.
    pub force_exclude: bool,
    /// Whether it is fine to find no file.
    pub may_be_empty: bool,
}

impl Files {
    /// `is_wanted` picks among a folder's files by name. Only `.git` and configured excludes are not entered.
    pub fn new(paths: &[PathBuf], is_wanted: fn(&Path) -> bool, finder: Finder) -> Self {
        let finder = Arc::new(Mutex::new(finder));
        Self {
            paths: Vec::from(paths).into_iter(),
            walk: None,
            is_wanted,
            finder,
            force_exclude: false,
            may_be_empty: false,
        }
    }

    fn enter(&mut self, folder: &Path) {
        let finder = Arc::clone(&self.finder);
        let is_kept = move |entry: &DirEntry| {
            let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
            // A faulty configuration is reported with the first file that it governs.
            let is_excluded = || {
                finder.lock().is_ok_and(|mut finder| {
                    finder.beside(entry.path()).is_ok_and(|settings| settings.excludes(entry.path(), true))
                })
            };
            !is_folder || (entry.file_name() != ".git" && !is_excluded())
        };
        let mut walk = WalkBuilder::new(folder);
        walk.standard_filters(false)
            .follow_links(true)
            .sort_by_file_path(|a, b| a.as_os_str().cmp(b.as_os_str()))
            .filter_entry(is_kept);
        self.walk = Some(walk.build());
    }

    fn configured(&mut self, path: &Path, is_named: bool) -> Option<Result<InputFile, Failure>> {
        let mut finder = self.finder.lock().ok()?;
        match finder.beside(path) {
            Ok(settings) if !is_named && settings.excludes(path, false) => None,
            Ok(settings) => {
                Some(Ok(InputFile { is_named, config: Arc::clone(&settings.config), ..InputFile::named(path) }))
            }
            Err(failure) => {
                // Every verdict might be the wrong one.
                (self.paths, self.walk) = Default::default();
                Some(Err(failure))
            }
        }
    }

    fn walked(&mut self, entry: Result<DirEntry, ignore::Error>) -> Option<Result<InputFile, Failure>> {
        match entry {
            Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) && (self.is_wanted)(entry.path()) => {
                self.configured(entry.path().strip_prefix(".").unwrap_or(entry.path()), false)
            }
            Ok(_) => None,
            // A link in a circle, and a dangling link that is no game's, hide nothing.
            Err(error) => {
                let cause = error.io_error()?;
                match &error {
                    ignore::Error::WithPath { path, .. }
                        if cause.kind() == io::ErrorKind::NotFound && !(self.is_wanted)(path) =>
                    {
                        None
                    }
                    _ => Some(Err(Failure::new(cause))),
                }
            }
        }
    }
}

impl Iterator for Files {
    type Item = Result<InputFile, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let found = if let Some(entry) = self.walk.as_mut().and_then(Iterator::next) {
                self.walked(entry)
            } else {
                let path = self.paths.next()?;
                if path != Path::new("-") && path.is_dir() {
                    self.enter(&path);
                    continue;
                }
                self.configured(&path, !self.force_exclude)
            };
            if found.is_some() {
                return found;
            }
        }
    }
}
