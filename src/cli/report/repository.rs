//! Paths as a code host wants them: from the repository's root, with `/`, and with links resolved.

use std::cell::OnceCell;
use std::fs;
use std::path::{MAIN_SEPARATOR, PathBuf};

use crate::cli::files::InputFile;

#[derive(Default)]
pub struct Repository {
    /// The nearest folder with a `.git` from the current one up, or else the current one.
    root: OnceCell<PathBuf>,
}

impl Repository {
    /// A file outside the repository keeps its absolute path.
    pub fn path_of(&self, file: &InputFile) -> String {
        let root = self.root.get_or_init(|| {
            let current = fs::canonicalize(".").unwrap_or_default();
            current.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(&current).to_owned()
        });
        let Ok(absolute) = fs::canonicalize(&file.path) else { return file.name.clone() };
        absolute.strip_prefix(root).unwrap_or(&absolute).to_string_lossy().replace(MAIN_SEPARATOR, "/")
    }
}
