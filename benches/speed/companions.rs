//! Peg solitaire and Hexplore.

use crate::harness::Section;

pub const SECTIONS: &[Section] = &[];
