//! Drawing games as other programs might.

use std::collections::BTreeSet;

use fastrand::Rng;
use morpion::render::{Anchor, Color, Lettering, Scene};
use morpion::{Direction, Game, Point};

pub type Segments = BTreeSet<(Point, Direction)>;

pub fn segments(game: &Game) -> Segments {
    let of_line =
        |line: morpion::Line| (0..game.variant().length.segments()).map(move |at| (line.point(at), line.direction));
    game.moves().iter().flat_map(|mv| of_line(mv.line())).collect()
}

/// A way to draw that is not the product's.
#[derive(Debug, Clone, Copy)]
pub struct Pen {
    pub pitch: [f32; 2],
    pub margin: f32,
    pub width: f32,
    pub radius: f32,
    pub paper: Color,
    pub ink: Color,
    pub is_ruled: bool,
}

impl Pen {
    pub fn random(random: &mut Rng) -> Self {
        let across = 15.0 + 20.0 * random.f32();
        let (paper, ink) = [(0xFFFFFF, 0), (0x102030, 0xF0E0A0), (0xFAF0D8, 0x2040C0)][random.usize(..3)];
        Self {
            pitch: [across, across * if random.bool() { 1.0 } else { 0.85 + 0.4 * random.f32() }],
            margin: 1.5 + 2.0 * random.f32(),
            width: 1.3 + 1.5 * random.f32(),
            radius: across * [0.0, 0.12, 0.3][random.usize(..3)],
            paper: Color(paper),
            ink: Color(ink),
            is_ruled: random.bool(),
        }
    }

    pub fn at(&self, game: &Game, point: Point) -> [f32; 2] {
        let point = point - game.bounds().min;
        [(point.x as f32 + self.margin) * self.pitch[0], (point.y as f32 + self.margin) * self.pitch[1]]
    }

    pub fn stroke(&self, scene: &mut Scene, game: &Game, (from, direction): (Point, Direction)) {
        scene.stroke(self.at(game, from), self.at(game, from + direction.step()), self.width, self.ink);
    }

    /// The points of `game`, these strokes, and a caption.
    pub fn draw(&self, game: &Game, strokes: &Segments) -> Scene {
        let [width, height] = self.at(game, game.bounds().max + Point::new(2, 4));
        let mut scene = Scene::new(width as u64, height as u64, self.paper).unwrap();
        for step in (-4..40).filter(|_| self.is_ruled) {
            let ([x, y], color) =
                (self.at(game, game.bounds().min + Point::new(step, step)), self.paper.mixed(self.ink, 50));
            scene.stroke([x, 0.0], [x, height], 1.0, color);
            scene.stroke([0.0, y], [width, y], 1.0, color);
        }
        strokes.iter().for_each(|&segment| self.stroke(&mut scene, game, segment));
        for point in game.start().points().iter().copied().chain(game.moves().iter().map(|mv| mv.point)) {
            scene.disc(self.at(game, point), self.radius, self.ink);
        }
        let lettering = Lettering { size: 15.0, bold: false, color: self.ink, anchor: Anchor::Start };
        scene.text("Fig. 4 - Morpion Solitaire / a HILL-climber's game", [9.0, height - 16.0], &lettering);
        scene
    }
}

pub const PLAIN: Pen = Pen {
    pitch: [24.0; 2],
    margin: 2.0,
    width: 3.0,
    radius: 7.0,
    paper: Color(0xFFFFFF),
    ink: Color(0),
    is_ruled: false,
};
