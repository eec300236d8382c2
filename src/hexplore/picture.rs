//! The rhombus as a picture.

use super::{Cell, Colour, Game, Probe};
use crate::render::{Anchor, Color, Lettering, Position, Scene, Style, Theme, TooLarge};

/// From row to row. This and all other lengths here are in distances between cells.
const ROW: f32 = 0.866_025_4;
/// The corners of a hexagon, clockwise from the top.
const CORNERS: [[f32; 2]; 6] =
    [[0.0, -ROW / 1.5], [0.5, -ROW / 3.0], [0.5, ROW / 3.0], [0.0, ROW / 1.5], [-0.5, ROW / 3.0], [-0.5, -ROW / 3.0]];
const MARGIN: f32 = 1.6;
/// Leaves a joint between two tiles.
const TILE: f32 = 0.93;

struct Pen<'a> {
    scene: Scene,
    game: &'a Game,
    theme: Theme,
    pitch: f32,
}

impl Game {
    /// The board with its numbered probes, each side in its colour, and the chain. Each probe is a step.
    ///
    /// # Errors
    /// If the style's cell is so large that the picture is past its limit.
    pub fn scene(&self, style: &Style) -> Result<Scene, TooLarge> {
        let (last, pitch) = (f32::from(self.size().side() - 1), f32::from(style.cell));
        let [width, height] = [1.5 * last + 2.0 * MARGIN, ROW * last + 2.0 * MARGIN + 0.3];
        let mut scene = Scene::new((width * pitch).ceil() as u64, (height * pitch).ceil() as u64, style.theme.paper)?;
        scene.title = format!("Hexplore on {}", self.size());
        let mut pen = Pen { scene, game: self, theme: style.theme, pitch };
        pen.board();
        for (step, &probe) in (1..).zip(self.probes()) {
            pen.scene.during(step..);
            pen.probe(probe, step, false);
        }
        let probes = |count: usize| format!("{count} probe{}", if count == 1 { "" } else { "s" });
        let (step, caption) = match self.win() {
            Some(win) => (win.probes, format!("{} wins in {}", win.colour, probes(win.probes))),
            None => (self.probes().len(), format!("undecided after {}", probes(self.probes().len()))),
        };
        pen.scene.during(step as u32..);
        pen.chain();
        pen.text(&caption, [width * pitch / 2.0, (height - 0.7) * pitch], 0.38, style.theme.ink);
        Ok(pen.scene)
    }
}

impl Pen<'_> {
    /// The point that is `offset` from the centre of `cell`.
    fn at(&self, cell: Cell, [right, down]: [f32; 2]) -> Position {
        let (letter, number) = (f32::from(cell.letter()), f32::from(cell.number()));
        let indent = (f32::from(self.game.size().side() - 1) - letter) / 2.0;
        [(MARGIN + indent + number + right) * self.pitch, (MARGIN + letter * ROW + down) * self.pitch]
    }

    fn color(&self, colour: Colour) -> Color {
        self.theme.lines[colour as usize]
    }

    fn hexagon(&mut self, cell: Cell, scale: f32, color: Color) {
        self.scene.polygon(&CORNERS.map(|corner| self.at(cell, corner.map(|length| length * scale))), color);
    }

    fn text(&mut self, text: &str, at: Position, size: f32, color: Color) {
        self.scene.text(text, at, &Lettering { size: size * self.pitch, bold: false, color, anchor: Anchor::Middle });
    }

    /// The hidden cells, the sides and the rulers.
    fn board(&mut self) {
        let (size, faint) = (self.game.size(), self.theme.wash(self.theme.ink, 150));
        let sides = [(Colour::O, 0, [4, 5]), (Colour::O, 1, [1, 2]), (Colour::X, 0, [5, 0]), (Colour::X, 1, [2, 3])];
        for (colour, end, edges) in sides {
            for cell in size.cells().filter(|&cell| colour.progress(cell) == end * (size.side() - 1)) {
                for edge in edges {
                    let [from, to] = [edge, (edge + 1) % 6].map(|corner| self.at(cell, CORNERS[corner]));
                    self.scene.stroke(from, to, 0.26 * self.pitch, self.color(colour));
                }
            }
        }
        // These hide the inner half of the sides' strokes.
        size.cells().for_each(|cell| self.hexagon(cell, 2.0 - TILE, self.theme.paper));
        for cell in size.cells() {
            self.hexagon(cell, TILE, self.theme.wash(self.theme.ink, 16));
            if cell.letter() == 0 {
                self.text(&cell.number().to_string(), self.at(cell, [0.0, -1.0]), 0.32, faint);
            }
            if cell.number() == 0 {
                self.text(&cell.to_string()[..1], self.at(cell, [-0.95, 0.0]), 0.32, faint);
            }
        }
    }

    fn probe(&mut self, Probe { cell, colour }: Probe, number: u32, is_in_chain: bool) {
        let color = self.color(colour);
        let (fill, ink) = if is_in_chain {
            (color, self.theme.paper)
        } else {
            (self.theme.wash(color, 64), color.mixed(self.theme.ink, 80))
        };
        self.hexagon(cell, TILE, fill);
        // The font's O is as narrow as its zero, so the marks are drawn.
        let (middle, reach, width) = (-0.16, 0.125, 0.06 * self.pitch);
        match colour {
            Colour::O => self.scene.ring(self.at(cell, [0.0, middle]), 1.1 * reach * self.pitch, width, ink),
            Colour::X => {
                for right in [-reach, reach] {
                    let ends = [[right, middle - reach], [-right, middle + reach]].map(|end| self.at(cell, end));
                    self.scene.stroke(ends[0], ends[1], width, ink);
                }
            }
        }
        self.text(&number.to_string(), self.at(cell, [0.0, 0.21]), 0.28, ink);
    }

    fn chain(&mut self) {
        let Some(win) = self.game.win() else { return };
        for &[from, to] in win.chain.array_windows() {
            self.scene.stroke(self.at(from, [0.0; 2]), self.at(to, [0.0; 2]), 0.3 * self.pitch, self.color(win.colour));
        }
        for (number, &probe) in (1..).zip(self.game.probes()).filter(|(_, probe)| win.chain.contains(&probe.cell)) {
            self.probe(probe, number, true);
        }
    }
}
