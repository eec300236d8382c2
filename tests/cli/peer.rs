//! Exchanging records with the `morpion-solitaire` application.

use std::process::Command;

use morpion::{LineLength, Notation};

use crate::common::{self, Scratch};

#[test]
#[ignore = "needs the morpion-solitaire application, on the PATH or at MORPION_PEER"]
fn it_replays_our_records_and_we_read_its_exports() {
    let folder = Scratch::new();
    let peer = |args: &[&str]| {
        let program = std::env::var_os("MORPION_PEER").unwrap_or("morpion-solitaire".into());
        let output = Command::new(program).args(args).current_dir(folder.path("")).output().unwrap();
        assert!(output.status.success(), "{args:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let mut exports = 0;
    for (id, game) in common::records() {
        for notation in [Notation::Json, Notation::Msr] {
            folder.write("ours", game.write(notation).unwrap().text);
            assert!(peer(&["replay", "-q", "ours"]).contains(&game.score().to_string()));
        }
        let pentasol = (game.variant().length == LineLength::Five).then_some("pentasol");
        for format in ["msr", "json", "png", "svg"].into_iter().chain(pentasol) {
            peer(&["convert", "ours", "--to", format, "-o", "theirs"]);
            let report = folder.run(&["verify", "--format", "json", "theirs"]).json().remove(0);
            assert_eq!(report["fingerprint"], game.fingerprint().to_string(), "{id} as {format}: {report}");
            assert_eq!(report["findings"], serde_json::json!([]));
            exports += 1;
        }
    }
    assert_eq!(exports, 15 * 4 + 11);
}
