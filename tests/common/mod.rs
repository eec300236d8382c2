//! What the test targets share.

#![allow(dead_code, reason = "each target uses a part")]

pub mod grammar;
pub mod laws;
pub mod samples;

use std::path::{Path, PathBuf};

use morpion::{Board, Game, Options, Point, Record, Start, Variant};

/// The folder of other people's files: `MORPION_CORPUS`, or `../shared/corpus`.
pub fn corpus() -> PathBuf {
    let folder = std::env::var_os("MORPION_CORPUS").map_or_else(|| project().join("../shared/corpus"), PathBuf::from);
    assert!(folder.is_dir(), "no corpus at {}", folder.display());
    folder
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(project().join("fixtures").join(name)).unwrap()
}

/// The legal game that `text` holds.
#[track_caller]
pub fn game(text: &str) -> Game {
    match Record::parse(text).verify(&Options::default()).into_game() {
        Ok(game) => game,
        Err(fault) => panic!("{fault}\nin:\n{text}"),
    }
}

/// The 15 games of the crate `morpion-solitaire-records`, by id, such as `rosin178`.
pub fn records() -> Vec<(&'static str, Game)> {
    morpion_solitaire_records::RECORDS.iter().map(|&(_, id, json)| (id, game(json))).collect()
}

pub fn record(id: &str) -> Game {
    game(morpion_solitaire_records::RECORDS.iter().find(|record| record.1 == id).unwrap().2)
}

/// A game of random moves from `start`, to its end or to `most` moves.
pub fn random_game_from(variant: Variant, start: Start, most: usize, random: &mut fastrand::Rng) -> Game {
    let (mut board, mut moves) = (Board::new(variant, &start), Vec::new());
    while let Some(mv) = random.choice(board.legal_moves()).filter(|_| moves.len() < most) {
        board.play(mv).unwrap();
        moves.push(mv);
    }
    Game::new(variant, start, moves).unwrap()
}

pub fn random_game(variant: Variant, random: &mut fastrand::Rng) -> Game {
    random_game_from(variant, Start::cross(variant.length), usize::MAX, random)
}

/// A 4T game of this many moves. From a full square, play never ends.
pub fn endless_game(moves: usize) -> Game {
    let square = (0..64).flat_map(|x| (0..64).map(move |y| Point::new(x, y)));
    let start = Start::new(square.collect()).unwrap().0;
    let mut board = Board::new(Variant::FOUR_T, &start);
    let (mut waiting, mut played) = (std::collections::VecDeque::from(board.legal_moves()), Vec::new());
    while let Some(mv) = waiting.pop_front().filter(|_| played.len() < moves) {
        if board.play(mv).is_ok() {
            played.push(mv);
            board.for_each_move_through(mv.point, |opened| waiting.push_back(opened));
        }
    }
    Game::new(Variant::FOUR_T, start, played).unwrap()
}

/// How a run of the binary ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Standard output as JSON, an object a line.
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The binary, with no colours forced.
pub fn command() -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_morpion"));
    command.env_remove("CLICOLOR_FORCE");
    command
}

/// Runs the binary in `folder`, with `input` on standard input.
pub fn run_in(folder: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let output = assert_cmd::Command::from_std(command())
        .current_dir(folder)
        .args(args)
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { status: output.status.code().expect("it was killed"), out: text(&output.stdout), err: text(&output.stderr) }
}

/// Runs the binary in the project's folder, with `input` on standard input.
pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_in(project(), args, input)
}

/// A temporary folder to run the binary in.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn run(&self, args: &[&str]) -> Run {
        run_in(self.0.path(), args, "")
    }
}
