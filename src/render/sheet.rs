//! Squared paper with a caption under it, and the marks that every diagram makes on it.

use super::{Anchor, Color, Lettering, Position, Scene, Style, TooLarge};
use crate::rules::{Bounds, Line, LineLength, Point};

/// The sizes of things, in cells.
const MARGIN: f32 = 0.875;
const CAPTION_LINE: f32 = 0.54;
/// The caption stays legible when the cells are small.
const LEAST_CAPTION_CELL: f32 = 32.0;

pub(super) struct Sheet {
    pub scene: Scene,
    pub cell: f32,
    pub line_width: f32,
    /// The grid's top left point, and where it is drawn.
    corner: (Point, Position),
}

/// `from`, moved by `distance` along the unit vector `along` and by `aside` across it.
pub(super) fn offset(from: Position, along: Position, distance: f32, aside: f32) -> Position {
    [from[0] + along[0] * distance - along[1] * aside, from[1] + along[1] * distance + along[0] * aside]
}

/// The unit vector of `step`.
pub(super) fn unit(step: Point) -> Position {
    let length = (step.x as f32).hypot(step.y as f32).max(1.0);
    [step.x as f32 / length, step.y as f32 / length]
}

impl Sheet {
    /// Paper for the points within `bounds`. The caption is a heading, then lines in their own colours.
    pub fn new(
        bounds: Bounds,
        style: &Style,
        heading: (&str, Color),
        lines: &[(&str, Color)],
    ) -> Result<Self, TooLarge> {
        let (cell, theme) = (f32::from(style.cell.max(1)), &style.theme);
        let (margin, caption_cell) = ((MARGIN * cell).round(), cell.max(LEAST_CAPTION_CELL));
        let extent = [bounds.width(), bounds.height()].map(|points| (points - 1) as f32 * cell + 2.0 * margin);
        let width = extent[0].max(8.0 * caption_cell);
        let caption_height = (lines.len() as f32 + 1.6) * CAPTION_LINE * caption_cell;
        let mut scene = Scene::new(width as u64, (extent[1] + caption_height) as u64, theme.paper)?;

        let inset = (0.375 * cell).round();
        let room = width - 2.0 * inset;
        let mut lettering = Lettering { size: 0.5 * caption_cell, bold: true, color: heading.1, anchor: Anchor::Start };
        let mut y = extent[1] + 0.35 * CAPTION_LINE * caption_cell;
        scene.text(&lettering.fitted(heading.0, room), [inset, y], &lettering);
        y += 0.15 * CAPTION_LINE * caption_cell;
        for &(text, color) in lines {
            lettering = Lettering { size: 0.375 * caption_cell, bold: false, color, ..lettering };
            y += CAPTION_LINE * caption_cell;
            scene.text(&lettering.fitted(text, room), [inset, y], &lettering);
        }
        let whole_caption = std::iter::once(heading.0).chain(lines.iter().map(|line| line.0));
        scene.title = whole_caption.collect::<Vec<_>>().join(" · ");

        // Lines of an odd width are sharp when centred on a pixel, and those of an even width between two.
        let line_width = (cell / 22.0).round().max(1.0);
        let phase = line_width % 2.0 / 2.0;
        let corner = [margin + ((width - extent[0]) / 2.0).floor() + phase, margin + phase];
        let mut sheet = Self { scene, cell, line_width, corner: (bounds.min, corner) };
        sheet.rule(bounds, theme.wash(theme.ink, 56));
        Ok(sheet)
    }

    /// Marks every place of the grid with a faint dot.
    fn rule(&mut self, bounds: Bounds, color: Color) {
        if bounds.width() * bounds.height() > 10_000 {
            return;
        }
        for y in bounds.min.y..=bounds.max.y {
            for x in bounds.min.x..=bounds.max.x {
                self.scene.disc(self.at(Point::new(x, y)), (0.028 * self.cell).max(0.5), color);
            }
        }
    }

    pub fn at(&self, point: Point) -> Position {
        let (steps, [x, y]) = (point - self.corner.0, self.corner.1);
        [x + steps.x as f32 * self.cell, y + steps.y as f32 * self.cell]
    }

    /// Draws a line `aside` pixels off its track. It stops `gaps` pixels short of its end points, with a bar where it
    /// does, so that two lines that touch are seen to be two.
    pub fn line(&mut self, line: Line, length: LineLength, gaps: [f32; 2], aside: f32, color: Color) {
        let along = unit(line.direction.step());
        let ends = [
            offset(self.at(line.first), along, gaps[0], aside),
            offset(self.at(line.last(length)), along, -gaps[1], aside),
        ];
        self.scene.stroke(ends[0], ends[1], self.line_width, color);
        let half_bar = 0.072 * self.cell;
        for (end, _) in ends.into_iter().zip(gaps).filter(|&(_, gap)| gap > 0.0) {
            self.scene.stroke(
                offset(end, along, 0.0, -half_bar),
                offset(end, along, 0.0, half_bar),
                self.line_width,
                color,
            );
        }
    }
}
