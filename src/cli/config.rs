//! Finding the `morpion.toml` that governs a file: the nearest one in its folder or above.

use std::collections::HashMap;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use morpion::lint::Config;
use morpion::notation::decoded;

use super::status::Failure;

/// A configuration as it applies in one folder.
#[derive(Clone, Default)]
pub struct Settings {
    pub config: Arc<Config>,
    excludes: Option<Arc<Gitignore>>,
    /// The folder's absolute path.
    folder: PathBuf,
}

impl Settings {
    fn load(path: &Path, root: &Path) -> Result<Option<Self>, Failure> {
        let failure = |cause: &dyn std::fmt::Display| Failure::of(path.display(), cause);
        let mut text = String::new();
        match fs::File::open(path).and_then(|file| decoded(file, None).read_to_string(&mut text)) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
            other => other.map_err(|error| failure(&error))?,
        };
        let config = Config::parse(&text).map_err(|error| failure(&error))?;
        let mut patterns = GitignoreBuilder::new(root);
        for pattern in &config.exclude {
            patterns.add_line(None, pattern).map_err(|error| failure(&error))?;
        }
        let excludes = patterns.build().map_err(|error| failure(&error))?;
        Ok(Some(Self { config: Arc::new(config), excludes: Some(Arc::new(excludes)), folder: root.to_owned() }))
    }

    /// Whether `path`, which is in this folder, is excluded.
    pub fn excludes(&self, path: &Path, is_folder: bool) -> bool {
        self.excludes.as_ref().filter(|excludes| !excludes.is_empty()).is_some_and(|excludes| {
            let path = self.folder.join(path.file_name().unwrap_or_default());
            path.starts_with(excludes.path()) && excludes.matched_path_or_any_parents(path, is_folder).is_ignore()
        })
    }
}

/// Finds settings, and remembers them for each folder.
#[derive(Default)]
pub struct Finder {
    /// From `--config`, or the defaults where no configuration applies.
    fixed: Option<Settings>,
    known: HashMap<PathBuf, Settings>,
}

impl Finder {
    /// Uses the file at `path` everywhere, or else looks for the nearest.
    pub fn new(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self::default()) };
        let missing = || Failure::of(path.display(), io::Error::from(ErrorKind::NotFound));
        let fixed = Settings::load(path, &absolute(folder_of(path)))?.ok_or_else(missing)?;
        Ok(Self { fixed: Some(fixed), ..Self::default() })
    }

    /// Applies no configuration.
    pub fn none() -> Self {
        Self { fixed: Some(Settings::default()), ..Self::default() }
    }

    /// The settings of the folder that holds `path`.
    pub fn beside(&mut self, path: &Path) -> Result<&Settings, Failure> {
        let folder = folder_of(path);
        if !self.known.contains_key(folder) {
            let absolute = absolute(folder);
            let nearest = || {
                let mut candidates =
                    absolute.ancestors().map(|root| Settings::load(&root.join(Config::FILE_NAME), root));
                candidates.find_map(Result::transpose).transpose().map(Option::unwrap_or_default)
            };
            let settings = self.fixed.clone().map_or_else(nearest, Ok)?;
            self.known.insert(folder.to_owned(), Settings { folder: absolute, ..settings });
        }
        Ok(&self.known[folder])
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn absolute(folder: &Path) -> PathBuf {
    fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned())
}
