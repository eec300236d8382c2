//! What the user says of a record, over what its file says.

use std::fmt;
use std::str::FromStr;

use crate::rules::{ParseVariantError, Point, Variant};

/// How to judge a record. The default takes everything from the file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Options {
    /// The variant to judge by.
    pub variant: Option<Required>,
    /// Where the cross's reference point is, in the file's coordinates.
    pub reference: Option<Point>,
}

/// A required variant: `5T` demands the cross, and `5T#` allows any start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Required {
    /// The rules.
    pub variant: Variant,
    /// Whether a start other than the cross is allowed.
    pub any_start: bool,
}

impl From<Variant> for Required {
    fn from(variant: Variant) -> Self {
        Self { variant, any_start: false }
    }
}

impl FromStr for Required {
    type Err = ParseVariantError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.strip_suffix('#');
        Ok(Self { variant: name.unwrap_or(text).parse()?, any_start: name.is_some() })
    }
}

impl fmt::Display for Required {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.variant, if self.any_start { "#" } else { "" })
    }
}
