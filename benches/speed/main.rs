//! Times every feature, beside its peer where it has one: `cargo bench -- [SECTION]…`
//!
//! With no section named, all but the long ones run. `MORPION_PEER` is the path of the `morpion-solitaire`
//! application, if it is not on the `PATH`. `MORPION_SEED` repeats a run's inputs.

#[path = "../../tests/common/mod.rs"]
mod common;
mod companions;
mod explore;
mod files;
mod games;
mod harness;
mod library;
mod recover;

use harness::{Bench, Section};

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let sections: Vec<&Section> =
        [library::SECTIONS, files::SECTIONS, recover::SECTIONS, explore::SECTIONS, companions::SECTIONS]
            .into_iter()
            .flatten()
            .collect();
    if let Some(unknown) = named.iter().find(|&name| sections.iter().all(|section| section.name != name)) {
        let names: Vec<&str> = sections.iter().map(|section| section.name).collect();
        panic!("there is no section {unknown}; there are {}", names.join(", "));
    }
    let mut bench = Bench::new();
    for section in sections {
        if named.iter().any(|name| name == section.name) || named.is_empty() && !section.is_long {
            println!("\n## {}", section.name);
            (section.run)(&mut bench);
        }
    }
}
