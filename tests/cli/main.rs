//! The binary, as its users run it.

mod ci_formats;
#[path = "../common/mod.rs"]
mod common;
mod convert;
mod corpus;
mod diagnostics;
mod duplicates;
mod fix;
mod limits;
mod lint;
mod overwriting;
mod page;
mod peer;
mod readme;
mod render;
mod verify;
