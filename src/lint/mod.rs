//! Lint: every error of a verdict, and warnings for what a verdict tolerates.

mod config;

pub use config::{Config, ConfigError};
