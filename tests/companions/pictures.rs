//! Pictures of both puzzles, decoded and looked at pixel by pixel.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbaImage};
use morpion::peg::{Board, Hole, Holes, Problem};
use morpion::render::{Color, Theme};

use crate::common::{self, Scratch};

const BLUE: Color = Theme::LIGHT.lines[0];
const AMBER: Color = Theme::LIGHT.lines[1];

fn render(puzzle: &str, text: &str, name: &str) -> Vec<u8> {
    let scratch = Scratch::new();
    assert_eq!(scratch.write("game", text).run(&[puzzle, "render", "game", "-o", name, "--cell", "48"]).status, 0);
    scratch.bytes(name)
}

/// The PNG, and the SVG as another renderer draws it.
fn stills(puzzle: &str, text: &str) -> [RgbaImage; 2] {
    let png = image::load_from_memory(&render(puzzle, text, "x.png")).unwrap().into_rgba8();
    let tree =
        resvg::usvg::Tree::from_data(&render(puzzle, text, "x.svg"), &Default::default(), &Default::default()).unwrap();
    let mut pixmap = resvg::tiny_skia::Pixmap::new(png.width(), png.height()).unwrap();
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    let svg = RgbaImage::from_raw(png.width(), png.height(), pixmap.take()).unwrap();
    [png, svg]
}

fn frames(puzzle: &str, text: &str) -> Vec<RgbaImage> {
    let decoder = GifDecoder::new(Cursor::new(render(puzzle, text, "x.gif"))).unwrap();
    decoder.into_frames().map(|frame| frame.unwrap().into_buffer()).collect()
}

fn shows(picture: &RgbaImage, [x, y]: [f32; 2], color: Color) -> bool {
    picture.get_pixel(x as u32, y as u32).0[..3] == color.channels()
}

/// The holes that show a peg, below their centre and so clear of a gleam or a trail.
fn pegs(picture: &RgbaImage, origin: [f32; 2], pitch: f32) -> Holes {
    let spot =
        |hole: Hole| [origin[0] + (hole.column() as f32 + 0.2) * pitch, origin[1] + (hole.row() as f32 + 0.2) * pitch];
    Board::French
        .holes()
        .iter()
        .filter(|&hole| [BLUE, AMBER].iter().any(|&color| shows(picture, spot(hole), color)))
        .collect()
}

#[test]
fn peg_pictures_show_each_position() {
    let mut game = Problem::new(Board::French, "d3".parse().unwrap(), None).unwrap().opening();
    let text = "# board: french\nd1-d3, b2-d2, d3-d1, f2-d2";
    let jumps = ["d1-d3", "b2-d2", "d3-d1", "f2-d2"].map(|jump| morpion::peg::parse_move(jump).unwrap()[0]);
    jumps.into_iter().for_each(|jump| game.play(jump).unwrap());
    let (stills, frames) = (stills("peg", text), frames("peg", text));
    assert_eq!(frames.len(), 4 * 14 + 1);
    for played in 0..=4 {
        for still in &stills {
            assert_eq!(pegs(still, [48.0 + 204.0 * played as f32, 48.0], 24.0), game.pegs_after(played));
        }
        assert_eq!(pegs(&frames[14 * played], [78.0; 2], 48.0), game.pegs_after(played));
    }
}

#[test]
fn hexplore_pictures_show_the_chain_once_it_is_complete() {
    let text = common::fixture("hexplore/seven.hexplore");
    let solid_cells = |picture: &RgbaImage| {
        let spot = |letter: u8, number: u8| {
            let (row, column) = (f32::from(letter), f32::from(number));
            [(4.6 - row / 2.0 + column + 0.33) * 48.0, (1.6 + row * 0.866) * 48.0]
        };
        let cells = (0..7).flat_map(|letter| (0..7).map(move |number| (letter, number)));
        cells.filter(|&(letter, number)| shows(picture, spot(letter, number), BLUE)).collect::<Vec<_>>()
    };
    let frames = frames("hexplore", &text);
    assert_eq!((frames.len(), solid_cells(&frames[15])), (17, Vec::new()));
    for picture in stills("hexplore", &text).iter().chain(frames.last()) {
        assert_eq!(solid_cells(picture), [(0, 0), (1, 0), (2, 1), (3, 2), (4, 3), (5, 4), (6, 4)]);
    }
}

#[test]
fn an_unknown_format_or_a_huge_picture_is_refused() {
    for (puzzle, text) in [("peg", "d2-d4"), ("hexplore", "a0 X")] {
        let scratch = Scratch::new();
        scratch.write("game", text);
        for (name, cell, cause) in [("x.jpg", "48", "ends in .png"), ("x.png", "9999", "64 megapixels")] {
            let run = scratch.run(&[puzzle, "render", "game", "-o", name, "--cell", cell]);
            assert!(run.status == 2 && run.err.contains(cause) && !scratch.path(name).exists(), "{}", run.err);
        }
    }
}
