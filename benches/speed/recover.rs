//! Recovering and repairing games.

use crate::harness::Section;

pub const SECTIONS: &[Section] = &[];
