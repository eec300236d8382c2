//! Lint: every error of a verdict, and warnings for what a verdict tolerates.
//!
//! ```
//! use morpion::lint::{Config, Linter};
//! use morpion::{Code, Options, Record};
//!
//! let config = Config::default();
//! let linter = Linter::new(&config, Options::default());
//! let linted = linter.lint(Record::parse("# reference: (3,3)\n# allow: unfinished\n(4,3) - -2\r\n"));
//! let codes: Vec<Code> = linted.findings.iter().map(|finding| finding.code).collect();
//! assert_eq!(codes, [Code::MISSING_COUNT, Code::LINE_ENDING]);
//!
//! let fixed = linter.fix(&linted, true)?.unwrap();
//! assert_eq!(fixed.record.source().text(), "1\n# reference: (3,3)\n# allow: unfinished\n(4,3) - -2\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod config;
mod fix;
mod form;

pub use check::{Linted, Linter};
pub use config::{Config, ConfigError};
pub use fix::FixError;
