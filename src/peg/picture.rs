//! A game as a strip of positions, or as an animation.

use std::time::Duration;

use super::text::panels;
use super::{Board, Game, Hole, Holes, Jump};
use crate::render::{Anchor, Color, Lettering, Position, Scene, Style, Theme, TooLarge};

/// The time between two steps of [`Game::animation`].
pub const FRAME_DELAY: Duration = Duration::from_millis(40);
/// The steps in which a peg flies, and those of a whole jump with the rest before it.
const FLIGHT: u32 = 7;
const JUMP_STEPS: u32 = 14;

const PANELS_ACROSS: usize = 7;
/// The most jumps in one panel, so that its caption fits.
const PANEL_JUMPS: usize = 6;
/// In distances between holes, as are all lengths here.
const PANEL: [f32; 2] = [8.5, 9.5];
const PEG_RADIUS: f32 = 0.37;

/// One board in a scene.
struct Pen<'a> {
    scene: &'a mut Scene,
    theme: Theme,
    /// The place of a1, and the distance between holes, in pixels.
    origin: Position,
    pitch: f32,
}

fn place(hole: Hole) -> [f32; 2] {
    [hole.column() as f32, hole.row() as f32]
}

impl Pen<'_> {
    fn at(&self, [x, y]: [f32; 2]) -> Position {
        [self.origin[0] + x * self.pitch, self.origin[1] + y * self.pitch]
    }

    fn resting(&self) -> Color {
        self.theme.lines[0]
    }

    fn moving(&self) -> Color {
        self.theme.lines[1]
    }

    /// The plate and its empty holes.
    fn board(&mut self, board: Board) {
        let corners: &[[u8; 2]] = match board {
            Board::English => {
                &[[2, 0], [4, 0], [4, 2], [6, 2], [6, 4], [4, 4], [4, 6], [2, 6], [2, 4], [0, 4], [0, 2], [2, 2]]
            }
            Board::French => &[[2, 0], [4, 0], [6, 2], [6, 4], [4, 6], [2, 6], [0, 4], [0, 2]],
        };
        let corners: Vec<Position> = corners.iter().map(|corner| self.at(corner.map(f32::from))).collect();
        let plate = self.theme.wash(self.theme.ink, 16);
        self.scene.polygon(&corners, plate);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.scene.stroke(from, to, 1.3 * self.pitch, plate);
        }
        for hole in board.holes().iter() {
            self.scene.disc(self.at(place(hole)), 0.11 * self.pitch, self.theme.wash(self.theme.ink, 64));
        }
    }

    /// A marble with a gleam.
    fn peg(&mut self, [x, y]: [f32; 2], scale: f32, color: Color) {
        let radius = PEG_RADIUS * scale;
        let gleam = color.mixed(Color(0xffffff), 110);
        self.scene.disc(self.at([x, y]), radius * self.pitch, color);
        self.scene.disc(self.at([x - 0.33 * radius, y - 0.33 * radius]), 0.26 * radius * self.pitch, gleam);
    }

    fn pegs(&mut self, pegs: Holes) {
        pegs.iter().for_each(|hole| self.peg(place(hole), 1.0, self.resting()));
    }

    /// The position after `jumps`, with the peg's way and the outlines of those that it removed.
    fn after(&mut self, pegs: Holes, jumps: &[Jump]) {
        self.pegs(pegs);
        for jump in jumps {
            let ghost = self.theme.wash(self.resting(), 130);
            self.scene.ring(self.at(place(jump.middle())), 0.33 * self.pitch, 0.07 * self.pitch, ghost);
            self.scene.stroke(self.at(place(jump.from)), self.at(place(jump.to)), 0.15 * self.pitch, self.moving());
        }
        if let Some((first, last)) = jumps.first().zip(jumps.last()) {
            self.scene.disc(self.at(place(first.from)), 0.17 * self.pitch, self.moving());
            self.peg(place(last.to), 1.0, self.moving());
        }
    }

    fn text(&mut self, text: &str, at: [f32; 2], size: f32, is_faint: bool) {
        let color = self.theme.wash(self.theme.ink, if is_faint { 150 } else { 256 });
        let lettering = Lettering { size: size * self.pitch, bold: false, color, anchor: Anchor::Middle };
        self.scene.text(text, self.at(at), &lettering);
    }

    /// The letters of the columns and the numbers of the rows.
    fn rulers(&mut self, size: f32) {
        for (index, letter) in (0_u8..).zip('a'..='g') {
            self.text(&letter.to_string(), [index.into(), -1.05], size, true);
            self.text(&(index + 1).to_string(), [-1.0, index.into()], size, true);
        }
    }
}

impl Game {
    /// The opening and the position after each move, in rows. Holes are half of the style's cell apart.
    ///
    /// # Errors
    /// If the cell is so large that the picture is past its limit.
    pub fn strip(&self, style: &Style) -> Result<Scene, TooLarge> {
        let panels = panels(self, PANEL_JUMPS);
        let rows = panels.len().div_ceil(PANELS_ACROSS);
        let across = panels.len().div_ceil(rows);
        let pitch = f32::from(style.cell) / 2.0;
        let mut scene = self.scene([across as f32 * PANEL[0] + 1.5, rows as f32 * PANEL[1] + 1.5], pitch, style)?;
        for (index, panel) in panels.iter().enumerate() {
            let [x, y] = [(index % across) as f32 * PANEL[0] + 2.0, (index / across) as f32 * PANEL[1] + 2.0];
            let mut pen = Pen { scene: &mut scene, theme: style.theme, origin: [x * pitch, y * pitch], pitch };
            pen.board(self.board());
            pen.after(panel.pegs, panel.jumps);
            pen.text(&panel.caption(self.board()), [3.0, 7.4], 0.68, false);
            if index == 0 {
                pen.rulers(0.55);
            }
        }
        Ok(scene)
    }

    /// One board on which the pegs jump, to be shown at [`FRAME_DELAY`]. Holes are the style's cell apart.
    ///
    /// # Errors
    /// If the cell is so large that the picture is past its limit.
    pub fn animation(&self, style: &Style) -> Result<Scene, TooLarge> {
        let pitch = f32::from(style.cell);
        let mut scene = self.scene([9.25, 9.75], pitch, style)?;
        let mut pen = Pen { scene: &mut scene, theme: style.theme, origin: [1.625 * pitch; 2], pitch };
        pen.board(self.board());
        pen.rulers(0.34);
        let show_rest = |pen: &mut Pen<'_>, played: usize| {
            pen.pegs(self.pegs_after(played));
            let last = self.jumps()[..played].last();
            last.inspect(|jump| pen.peg(place(jump.to), 1.0, pen.moving()));
            let caption = last.map_or("start".to_owned(), |jump| format!("jump {played}: {jump}"));
            pen.text(&caption, [3.0, 7.35], 0.42, false);
        };
        for (played, jump) in self.jumps().iter().enumerate() {
            let landing = (played as u32 + 1) * JUMP_STEPS;
            let take_off = landing - FLIGHT;
            pen.scene.during(landing - JUMP_STEPS..take_off);
            show_rest(&mut pen, played);
            pen.scene.during(take_off..landing);
            pen.pegs(self.pegs_after(played + 1) ^ jump.to.into());
            pen.text(&format!("jump {}: {jump}", played + 1), [3.0, 7.35], 0.42, false);
            for step in 0..FLIGHT {
                let way = (step + 1) as f32 / (FLIGHT + 1) as f32;
                let [from, to] = [jump.from, jump.to].map(place);
                pen.scene.during(take_off + step..=take_off + step);
                pen.peg(place(jump.middle()), (2.2 - 2.0 * way).min(1.0), pen.resting());
                let flying = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * way);
                pen.peg(flying, 1.0 + 1.2 * way * (1.0 - way), pen.moving());
            }
        }
        pen.scene.during(self.jumps().len() as u32 * JUMP_STEPS..);
        show_rest(&mut pen, self.jumps().len());
        Ok(scene)
    }

    fn scene(&self, size: [f32; 2], pitch: f32, style: &Style) -> Result<Scene, TooLarge> {
        let [width, height] = size.map(|length| (length * pitch).ceil() as u64);
        let mut scene = Scene::new(width, height, style.theme.paper)?;
        scene.title = format!("Peg solitaire on the {} board, from {}", self.board(), self.start());
        Ok(scene)
    }
}
