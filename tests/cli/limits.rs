//! Input past a limit gets a short refusal in little memory; input just within them is judged.

use std::io::Write;

use base64::Engine;
use morpion::Notation;

use crate::common::{Run, Scratch, endless_game, fixture};

/// Verifies `name`, on Linux with its address space capped at 400 MiB.
fn verify_capped(folder: &Scratch, name: &str) -> Run {
    if !cfg!(target_os = "linux") {
        return folder.run(&["verify", name]);
    }
    let mut command = std::process::Command::new("sh");
    command.args([
        "-c",
        r#"ulimit -v 409600 && exec "$0" verify --threads 2 "$1""#,
        env!("CARGO_BIN_EXE_morpion"),
        name,
    ]);
    let output = command.current_dir(folder.path("")).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// An `MS1:` record that inflates to a gigabyte.
fn bomb() -> String {
    let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(&[b' '; 1 << 20]).unwrap();
    encoder.flush().unwrap();
    format!("MS1:{}\n", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(encoder.get_ref().repeat(1000)))
}

fn huge_png() -> Vec<u8> {
    let mut file = Vec::new();
    png::Encoder::new(&mut file, 1_000_000, 1_000_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0; 10])
        .unwrap();
    file
}

#[test]
fn what_is_past_a_limit_gets_a_few_lines() {
    let deep = "[".repeat(1_000_000) + &"]".repeat(1_000_000);
    let too_many_points: String =
        (0..65).map(|x| format!("# start:{}\n", (0..65).map(|y| format!(" ({x},{y})")).collect::<String>())).collect();
    let cases: [(&str, Vec<u8>); 12] = [
        ("limit", bomb().into()),
        ("limit", vec![b'x'; 100_000_000]),
        ("limit", [b"(1,1) | +2 ", &vec![b'('; 100_000_000][..]].concat()),
        ("syntax", deep.clone().into()),
        ("limit", format!(r#"{{"deep":{deep},"moves":[]}}"#).into()),
        ("syntax", format!(r#"{{"moves":{deep}}}"#).into()),
        ("limit", fixture("faults/limit.morpion").into()),
        ("limit", format!(r#"{{"variant":"5T","moves":[{{"x":{},"y":0,"dir":"H","pos":0}}]}}"#, "9".repeat(30)).into()),
        ("limit", huge_png()),
        ("limit", "(1,1) | +2\n".repeat(100_001).into()),
        ("limit", (too_many_points + "(1,1) | +2\n").into()),
        ("limit", "# start: (0,0) (256,0)\n(1,1) | +2\n".into()),
    ];
    let folder = Scratch::new();
    for (index, (code, bytes)) in cases.into_iter().enumerate() {
        let refused = verify_capped(folder.write("input", bytes), "input");
        assert!(refused.status == 1 && refused.out.starts_with(&format!("error[{code}]")), "case {index}: {refused:?}");
        assert!(refused.out.lines().count() < 14 && refused.out.len() < 1500, "case {index}: {}", refused.out);
    }
}

#[test]
fn an_oversized_game_does_not_stop_the_file_and_is_never_rewritten() {
    let (folder, crlf) = (Scratch::new(), fixture("faults/line-ending.morpion"));
    let text = format!("{crlf}2000000\n{}{crlf}", "(1,1) | +2\n".repeat(2_000_000));
    let reports = folder.write("a.morpion", &text).run(&["lint", "--fix", "--format", "json", "a.morpion"]).json();
    let found: Vec<_> =
        reports.iter().map(|report| (report["valid"].as_bool().unwrap(), report["line"].as_u64().unwrap())).collect();
    assert_eq!(found, [(true, 1), (false, 9), (true, 2_000_010)]);
    assert!(folder.read("a.morpion") == text);
}

#[test]
fn millions_of_comments_fit_in_little_memory() {
    let folder = Scratch::new();
    assert_eq!(
        verify_capped(folder.write("input", "#\n".repeat(2_000_000) + &fixture("five.morpion")), "input").status,
        0
    );
}

#[test]
fn a_game_at_the_limit_is_judged() {
    let (folder, game) = (Scratch::new(), endless_game(100_000));
    let verdict = verify_capped(folder.write("input", game.write(Notation::Flammenkamp).unwrap().text), "input");
    assert!(verdict.out.starts_with("input: legal 4T# game of 100000 moves"), "{verdict:?}");
    assert!(folder.run(&["render", "input", "-o", "a.png"]).err.contains("64 megapixels; try a smaller `--cell`"));
}
