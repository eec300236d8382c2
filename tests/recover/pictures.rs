use std::time::Duration;

use fastrand::Rng;
use morpion::recover::{Hints, Recovery, from_picture};
use morpion::render::{Color, Diagram, Style};
use morpion::{Code, Direction, Game, Options, Point, Variant};

use crate::common::{self, random_game, record, records};
use crate::drawings::{drawn, jpeg, png, scaled, styles};
use crate::pen::{PLAIN, Pen, Segments, segments};
use crate::{recovered, refusal};

fn read(picture: &[u8]) -> Recovery {
    from_picture(picture, &Options::default(), &Hints::default())
}

#[track_caller]
fn assert_shows(picture: &[u8], game: &Game) {
    let recovery = read(picture);
    assert_eq!(recovered(&recovery).fingerprint(), game.fingerprint());
    assert_eq!(recovery.findings(), []);
}

#[test]
fn the_records_come_back_from_our_styles_and_from_copies() {
    for (index, (_, game)) in records().iter().enumerate() {
        let picture = drawn(game, &Style { cell: 32, ..styles()[index % 8] });
        assert_shows(&picture, game);
        match index % 5 {
            0 => assert_shows(&scaled(&picture, [0.77, 0.77]), game),
            1 => assert_shows(&scaled(&picture, [1.13, 0.9]), game),
            2 => assert_shows(&jpeg(&picture, 60), game),
            _ => {}
        }
    }
}

#[test]
fn an_animation_is_read_at_its_end() {
    let game = record("demaine31");
    let scene = Diagram::of(&game).scene(&Style { cell: 30, ..Style::default() }).unwrap();
    assert_shows(&scene.to_gif(Duration::from_millis(100)).unwrap(), &game);
}

#[test]
fn any_pen_gives_the_game_and_no_changed_stroke_does() {
    let mut random = Rng::with_seed(5);
    for round in 0..12 {
        let (game, pen) = (random_game(Variant::ALL[round % 4], &mut random), Pen::random(&mut random));
        let strokes = segments(&game);
        assert_shows(&pen.draw(&game, &strokes).to_png(), &game);

        let erased = *random.choice(&strokes).unwrap();
        let near = strokes.iter().flat_map(|&(point, _)| Direction::ALL.map(|direction| (point, direction)));
        let added = random.choice(near.filter(|segment| !strokes.contains(segment)).collect::<Vec<_>>()).unwrap();
        for changed in [erased, added] {
            let recovery = read(&pen.draw(&game, &(&strokes ^ &Segments::from([changed]))).to_png());
            assert_eq!(refusal(&recovery), Code::BROKEN_RUN, "{pen:?} {:?}", recovery.findings());
        }
    }
}

#[test]
fn a_lighter_pen_and_a_poor_eraser_do_not_give_the_original() {
    let game = record("rosin82");
    let (strokes, light) = (segments(&game), Pen { width: 1.0, ink: Color(0x777777), ..PLAIN });
    let added = Direction::ALL.map(|direction| (game.moves()[81].point, direction));
    let mut scene = PLAIN.draw(&game, &strokes);
    light.stroke(&mut scene, &game, added.into_iter().find(|segment| !strokes.contains(segment)).unwrap());
    refusal(&read(&scene.to_png()));

    let erased = *strokes.last().unwrap();
    let mut scene = PLAIN.draw(&game, &(&strokes - &Segments::from([erased])));
    light.stroke(&mut scene, &game, erased);
    refusal(&read(&scene.to_png()));
}

/// One-pixel lines on paper with a pitch of its own, whose crossings fall on some of the diagonals.
fn on_other_paper(game: &Game, random: &mut Rng) -> Vec<u8> {
    let pitch = 13.0 + 12.0 * random.f32();
    let pen = Pen { pitch: [pitch; 2], width: 1.0, radius: pitch * (0.1 + 0.22 * random.f32()), ..PLAIN };
    let mut image = image::load_from_memory(&pen.draw(game, &segments(game)).to_png()).unwrap().into_luma8();
    let (ruling, grey) = (random.u32(11..36), random.u8(150..220));
    let ruled = image.enumerate_pixels_mut().filter(|(x, y, _)| x % ruling == 0 || y % ruling == 0);
    ruled.for_each(|(_, _, pixel)| pixel[0] = pixel[0].min(grey));
    png(image)
}

/// One-pixel lines on paper that is ruled along them, in a poor JPEG.
fn in_poor_jpeg(game: &Game, random: &mut Rng) -> Vec<u8> {
    let pitch = 13.0 + 12.0 * random.f32();
    let ink = Color([0, 0x20B020, 0xC03030][random.usize(..3)]);
    let pen = Pen { pitch: [pitch; 2], width: 1.0, radius: 2.5, ink, is_ruled: true, ..PLAIN };
    jpeg(&pen.draw(game, &segments(game)).to_png(), random.u8(25..65))
}

#[test]
fn a_poor_picture_of_a_legal_game_is_read_or_unreadable_but_never_illegal() {
    let (mut read_count, mut wrong) = (0, Vec::new());
    // Most of these have paper that passes for a stroke, or a stroke that is missed.
    for seed in [0, 1, 2, 3, 4, 5, 6, 29, 45, 57, 101] {
        let mut random = Rng::with_seed(seed);
        let game = random_game(Variant::ALL[random.usize(..4)], &mut random);
        let recovery = read(&[on_other_paper, in_poor_jpeg][seed as usize % 2](&game, &mut random));
        match recovery.game() {
            Some(found) if found.fingerprint() == game.fingerprint() => read_count += 1,
            None if refusal(&recovery) == Code::UNREADABLE_PICTURE => {}
            _ => wrong.push((seed, recovery.findings().first().map(|finding| finding.message.clone()))),
        }
    }
    assert_eq!(wrong, []);
    assert!(read_count >= 3, "only {read_count} were read");
}

#[test]
fn a_missing_line_refutes_the_rest_or_leaves_a_point_to_warn_of() {
    let game = record("akiyama145");
    let without = |index: usize| {
        let line = &segments(&game.prefix(index + 1)) - &segments(&game.prefix(index));
        read(&PLAIN.draw(&game, &(&segments(&game) - &line)).to_png())
    };
    let refuted = without(40);
    assert_eq!(refusal(&refuted), Code::UNPLAYABLE_LINES);
    assert_eq!(refuted.playable().unwrap().score() + refuted.faulty().len(), 144);
    let shorter = without(144);
    assert_eq!((recovered(&shorter).score(), shorter.findings()[0].code), (144, Code::POINT_WITHOUT_LINE));
}

#[test]
fn a_stroke_apart_from_the_game_is_neither_ignored_nor_a_refutation() {
    let game = record("rosin82");
    for length in [1, 4] {
        let rule = (0..length).map(|x| (game.bounds().min + Point::new(x, -1), Direction::Horizontal));
        let recovery = read(&PLAIN.draw(&game, &(&segments(&game) | &rule.collect())).to_png());
        assert_eq!(refusal(&recovery), Code::UNREADABLE_PICTURE);
        assert!(recovery.findings()[0].message.contains("stands apart"));
    }
}

#[test]
fn rows_as_wide_as_the_game_are_not_paper() {
    let game = record("rosin170a");
    let mut scene = PLAIN.draw(&game, &Segments::new());
    for (index, mv) in game.moves().iter().enumerate() {
        let [from, to] = [0, 4].map(|end| PLAIN.at(&game, mv.line().point(end)));
        scene.stroke(from, to, 3.0, Color([0, 0x444444, 0x777777][index % 3]));
    }
    assert_shows(&scene.to_png(), &game);
}

#[test]
fn a_short_game_is_placed_by_the_points_of_its_cross() {
    for moves in [1, 2, 5] {
        let game = record("rosin178").prefix(moves);
        assert_shows(&drawn(&game, &Style { cell: 30, ..Style::default() }), &game);
    }
}

#[test]
fn a_few_lines_among_more_points_are_not_taken_for_the_game() {
    let game = record("rosin178").prefix(6);
    let recovery = read(&PLAIN.draw(&game, &segments(&game.prefix(5))).to_png());
    assert_eq!(refusal(&recovery), Code::UNREADABLE_PICTURE);
    assert!(recovery.findings()[0].message.contains("no line passes there"), "{:?}", recovery.findings());
}

#[test]
fn transparency_is_paper() {
    let game = record("hyyroporanen62");
    let mut image = image::load_from_memory(&PLAIN.draw(&game, &segments(&game)).to_png()).unwrap().into_rgba8();
    image.pixels_mut().for_each(|pixel| pixel.0 = [0, 0, 0, 255 - pixel[0]]);
    assert_shows(&png(image), &game);
}

#[test]
fn hints_take_the_place_of_the_search() {
    let game = record("demaine56");
    let picture = PLAIN.draw(&game, &segments(&game)).to_png();
    let read = |cell, origin| from_picture(&picture, &Options::default(), &Hints { cell, origin });
    let right = read(Some([24.0; 2]), Some([96.0, 71.0]));
    assert_eq!(recovered(&right).fingerprint(), game.fingerprint());
    assert!(right.seen().unwrap().origin.iter().all(|place| (place + 0.5).abs() < 0.3), "{:?}", right.seen());
    assert_eq!(refusal(&read(None, Some([60.0, 48.0]))), Code::UNREADABLE_PICTURE);
    for cell in [31.0, 0.0, f32::NAN, 1e30] {
        assert_eq!(refusal(&read(Some([cell; 2]), None)), Code::UNREADABLE_PICTURE);
    }
}

#[test]
fn what_is_no_drawing_is_unreadable_and_not_illegal() {
    let mut random = Rng::with_seed(3);
    let whole = drawn(&record("demaine31"), &Style::default());
    let pictures = [
        png(image::GrayImage::from_fn(200, 200, |_, _| [random.u8(..)].into())),
        png(image::GrayImage::from_fn(240, 240, |x, y| [if x % 20 == 0 || y % 20 == 0 { 0 } else { 255 }].into())),
        png(image::GrayImage::from_fn(240, 240, |x, y| [((x / 20 + y / 20) % 2 * 255) as u8].into())),
        png(image::GrayImage::new(300, 200)),
        png(image::GrayImage::new(1, 1)),
        whole[..whole.len() / 2].to_vec(),
        b"GIF89a".to_vec(),
    ];
    for picture in pictures {
        assert_eq!(refusal(&read(&picture)), Code::UNREADABLE_PICTURE);
    }
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut header = Vec::new();
    let mut writer = png::Encoder::new(&mut header, 8001, 8000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
    drop(writer);
    assert_eq!(refusal(&read(&header)), Code::LIMIT);

    let mut animation = Vec::new();
    gif::Encoder::new(&mut animation, 60_000, 60_000, &[0; 6])
        .unwrap()
        .write_frame(&gif::Frame::from_indexed_pixels(1, 1, [0], None))
        .unwrap();
    assert_eq!(refusal(&read(&animation)), Code::LIMIT);
}

#[test]
#[ignore = "needs the corpus"]
fn other_programs_pictures_are_read() {
    let file = |name: &str| std::fs::read(common::corpus().join(name)).unwrap();
    let same = common::game(&String::from_utf8_lossy(&file("pentasol/unicon-92.txt")));
    assert_shows(&file("pictures/pentasol-92.png"), &same);
    let recovery = read(&file("pictures/gillioz-96.png"));
    let game = recovered(&recovery);
    assert_eq!((game.score(), game.is_finished(), game.fingerprint().short().as_str()), (96, true, "c93aebadd17726cd"));
}
