//! `morpion.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::finding::{Code, Severity};
use crate::verify::Required;

/// What an archive asks of its files.
///
/// ```
/// use morpion::lint::Config;
/// use morpion::{Code, Severity};
///
/// let config = Config::parse("variant = '5T'\n[rules]\nunfinished = 'error'\nspelling = 'off'")?;
/// assert_eq!(config.level(Code::UNFINISHED), Some(Severity::Error));
/// assert_eq!(config.level(Code::SPELLING), None);
/// # Ok::<(), morpion::lint::ConfigError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Config {
    /// The variant that every game must be.
    pub variant: Option<Required>,
    /// Patterns, as in `.gitignore`, of what to leave out of a folder.
    pub exclude: Vec<String>,
    levels: Vec<(Code, Option<Severity>)>,
}

/// Why a configuration cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// It is not TOML, or has an unknown key or level.
    #[error("line {line}: {message}")]
    Syntax {
        /// From 1.
        line: usize,
        /// What the TOML reader says.
        message: String,
    },
    /// The variant is not one.
    #[error("`{0}` is not a variant: write 5T, 5D, 4T or 4D, and `#` after it to allow any start")]
    Variant(String),
    /// No rule has this name.
    #[error("there is no rule `{0}`; `morpion explain` lists them")]
    UnknownRule(String),
    /// An error cannot be lowered, or an invalid game would pass.
    #[error("`{0}` is always an error, because such a game is not valid; exclude the file instead")]
    AlwaysAnError(Code),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    variant: Option<String>,
    #[serde(default)]
    exclude: Vec<String>,
    #[serde(default)]
    rules: BTreeMap<String, Level>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Level {
    Error,
    #[serde(alias = "warn")]
    Warning,
    #[serde(alias = "allow")]
    Off,
}

impl Config {
    /// The name of the file.
    pub const FILE_NAME: &str = "morpion.toml";

    /// Reads the text of a `morpion.toml`.
    ///
    /// # Errors
    /// At anything that it does not understand, since a misspelled rule would otherwise be silently not applied.
    pub fn parse(text: &str) -> Result<Self, ConfigError> {
        let file: File = toml::from_str(text).map_err(|error: toml::de::Error| ConfigError::Syntax {
            line: 1 + text
                .bytes()
                .take(error.span().map_or(0, |span| span.start))
                .filter(|&byte| byte == b'\n')
                .count(),
            message: error.message().to_owned(),
        })?;
        let variant = file.variant.map(|name| name.parse().map_err(|_| ConfigError::Variant(name))).transpose()?;
        let mut config = Self { variant, exclude: file.exclude, levels: Vec::new() };
        for (name, level) in file.rules {
            let code = Code::named(&name).ok_or(ConfigError::UnknownRule(name))?;
            let level = match level {
                Level::Error => Some(Severity::Error),
                Level::Warning => Some(Severity::Warning),
                Level::Off => None,
            };
            config.set_level(code, level)?;
        }
        Ok(config)
    }

    /// Reports `code` at this level, or not at all.
    ///
    /// # Errors
    /// If that would lower an error.
    pub fn set_level(&mut self, code: Code, level: Option<Severity>) -> Result<(), ConfigError> {
        if code.rule().severity == Some(Severity::Error) && level != Some(Severity::Error) {
            return Err(ConfigError::AlwaysAnError(code));
        }
        self.levels.insert(0, (code, level));
        Ok(())
    }

    /// The level at which `code` is reported, if it is.
    pub fn level(&self, code: Code) -> Option<Severity> {
        self.levels.iter().find(|(own, _)| *own == code).map_or(code.rule().severity, |&(_, level)| level)
    }
}
