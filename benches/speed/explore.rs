//! Counting, random play and search.

use crate::harness::Section;

pub const SECTIONS: &[Section] = &[];
