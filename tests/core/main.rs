//! The library, against referees and laws.

#[path = "../common/mod.rs"]
mod common;
mod damage;
mod grammars;
mod normalize;
mod notations;
mod referee;
mod rules;
mod saved;
mod verdicts;
