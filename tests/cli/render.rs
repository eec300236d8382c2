//! `render`.

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbImage};
use morpion::render::Theme;

use crate::common::{Scratch, fixture, run};

fn folder() -> Scratch {
    let folder = Scratch::new();
    folder.write("82.txt", fixture("records/rosin82.morpion")).write("five.txt", fixture("five.morpion"));
    folder
        .write("custom.txt", fixture("faults/custom-start.morpion"))
        .write("bad.txt", fixture("faults/missing-point.morpion"));
    folder
}

fn picture(folder: &Scratch, args: &[&str]) -> RgbImage {
    folder.run(&[&["render", "-o", "out.png"], args].concat());
    image::load_from_memory(&folder.bytes("out.png")).unwrap().to_rgb8()
}

/// The share of pixels that visibly differ.
fn difference(a: &RgbImage, b: &RgbImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let differs = |(a, b): &(&image::Rgb<u8>, &image::Rgb<u8>)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 64);
    a.pixels().zip(b.pixels()).filter(differs).count() as f64 / a.pixels().len() as f64
}

#[test]
fn a_picture_carries_its_game_and_is_the_same_each_time() {
    let folder = folder();
    for input in ["82.txt", "custom.txt"] {
        for name in ["a.png", "a.svg", "a.html"] {
            assert_eq!(folder.run(&["render", input, "-o", name]).status, 0);
            assert_eq!(
                folder.run(&["normalize", name]).out,
                folder.run(&["normalize", input]).out,
                "{input} as {name}"
            );
            let first = folder.bytes(name);
            folder.run(&["render", input, "-o", name]);
            assert!(folder.bytes(name) == first);
        }
    }
    assert!(folder.read("a.svg").contains("<title>5T# · 1 move"));
    folder.run(&["render", "82.txt", "--after", "30", "-o", "a.png"]);
    assert!(folder.run(&["verify", "a.png"]).out.contains("legal 5D game of 30 moves"));
    assert_eq!(folder.run(&["render", "82.txt", "--after", "83"]).status, 2);
}

#[test]
fn an_illegal_game_is_drawn_with_its_fault_and_carries_no_record() {
    let folder = folder();
    let has_red = |picture: RgbImage| picture.pixels().any(|pixel| pixel.0 == Theme::LIGHT.fault.channels());
    assert!(!has_red(picture(&folder, &["five.txt"])) && has_red(picture(&folder, &["bad.txt"])));
    assert!(folder.run(&["verify", "out.png"]).out.contains("carries no record"));
    assert_eq!(folder.run(&["render", "bad.txt", "-o", "a.svg"]).status, 1);
    assert!(picture(folder.write("far.txt", "(28,28)\n(999999,27) | +2\n"), &["far.txt"]).width() < 600);
}

#[test]
fn each_option_changes_the_picture_as_it_says() {
    let folder = folder();
    let usual = picture(&folder, &["82.txt"]);
    assert_eq!(picture(&folder, &["82.txt", "--cell", "96"]).width(), 2 * usual.width());
    assert!(
        picture(&folder, &["82.txt", "--monochrome"])
            .pixels()
            .all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2])
    );
    assert_eq!(picture(&folder, &["82.txt", "--dark"]).get_pixel(0, 0).0, Theme::DARK.paper.channels());
    assert!(difference(&picture(&folder, &["82.txt", "--no-numbers"]), &usual) > 0.02);
}

#[test]
fn the_svg_and_the_gif_s_last_frame_look_like_the_png() {
    let folder = folder();
    let png = picture(&folder, &["82.txt"]);
    folder.run(&["render", "82.txt", "-o", "a.svg"]);
    // This build of resvg has no fonts.
    let tree = resvg::usvg::Tree::from_data(&folder.bytes("a.svg"), &Default::default(), &Default::default()).unwrap();
    let mut pixmap = resvg::tiny_skia::Pixmap::new(png.width(), png.height()).unwrap();
    resvg::render(&tree, resvg::tiny_skia::Transform::default(), &mut pixmap.as_mut());
    let svg = image::DynamicImage::from(image::RgbaImage::from_raw(png.width(), png.height(), pixmap.take()).unwrap())
        .to_rgb8();
    assert!(difference(&svg, &png) < 0.0005, "{}", difference(&svg, &png));

    folder.run(&["render", "82.txt", "-o", "a.gif"]);
    let frames =
        GifDecoder::new(std::io::Cursor::new(folder.bytes("a.gif"))).unwrap().into_frames().collect_frames().unwrap();
    let frame = |index: usize| image::DynamicImage::from(frames[index].buffer().clone()).to_rgb8();
    assert_eq!(frames.len(), 84);
    assert_eq!(difference(&frame(83), &png), 0.0);
    assert!(difference(&frame(0), &png) > difference(&frame(60), &png));
}

#[test]
fn markup_in_an_author_s_name_stays_text_in_svg() {
    let svg =
        run(&["render", "-", "--format", "svg"], "# author: </title><script>&\u{1}\u{ffff}\n(28,28)\n(25,27) | +2\n")
            .out;
    assert!(
        !svg.contains("<script") && resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).is_ok()
    );
}

#[test]
fn text_shows_lines_numbers_and_faults() {
    let folder = folder();
    insta::assert_snapshot!(folder.run(&["render", "five.txt", "bad.txt"]).out);
}

#[test]
fn a_folder_gets_a_picture_for_each_game() {
    let (folder, five) = (Scratch::new(), fixture("five.morpion"));
    folder.write("in/a.exc", &five).write("in/a.txt", &five).write("in/sub/two.morpion", five.repeat(2));
    assert_eq!(folder.run(&["render", "in", "-o", "out"]).err, "4 pictures written to out\n");
    for name in ["out/a.png", "out/a.txt.png", "out/sub/two-1.png", "out/sub/two-2.png"] {
        assert_eq!(folder.run(&["compare", name, "in/a.txt"]).status, 0, "{name}");
    }
    assert_eq!(folder.run(&["render", "in", "-o", "one.png"]).status, 2);
    assert!(folder.run(&["render", "in/sub/two.morpion", "-o", "one.png"]).err.contains("--game N"));
}
