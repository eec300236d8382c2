//! The diagram of one game.

use super::sheet::{Sheet, offset, unit};
use super::{Anchor, Lettering, Scene, Style, TextGrid, TooLarge};
use crate::notation::{Embedded, Refusal};
use crate::rules::{Bounds, Move, Point, Violation};
use crate::verify::{Game, IllegalMove, Verdict};

/// The radius of a point, in cells.
const NUMBERED_RADIUS: f32 = 0.295;
const PLAIN_RADIUS: f32 = 0.125;
const START_RADIUS: f32 = 0.2;
/// From a point's rim to the end of a line that stops there.
const GAP: f32 = 0.1;
/// A mark further than this from the game is left out, so that a wild coordinate does not shrink all else to nothing.
const FURTHEST_MARK: u64 = 12;

/// What a picture shows: a game, what is wrong with it, and a caption.
#[derive(Debug, Clone)]
pub struct Diagram<'a> {
    pub(super) game: &'a Game,
    pub(super) illegal: Option<IllegalMove>,
    /// Stretches to mark as wrong, by their ends.
    pub(super) marks: Vec<(Point, Point)>,
    is_faulty: bool,
    heading: String,
    details: Vec<String>,
    record: Option<Embedded>,
}

fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

impl<'a> Diagram<'a> {
    /// A legal game, captioned with its variant, score, author and fingerprint.
    pub fn of(game: &'a Game) -> Self {
        let heading = format!(
            "{} · {}{}",
            game.class(),
            moves(game.score()),
            if game.is_finished() { "" } else { ", unfinished" }
        );
        let mut details: Vec<String> = game.remarks().metadata.text("author").into_iter().collect();
        details.push(format!("fingerprint {}", game.fingerprint().short()));
        if !game.starts_from_cross() {
            details.push("not from the cross".to_owned());
        }
        Self { game, illegal: None, marks: Vec::new(), is_faulty: false, heading, details, record: None }
    }

    /// The game of a verdict. An invalid one is drawn up to its fault, with the illegal move marked.
    ///
    /// There is none if not even the start could be placed.
    pub fn of_verdict(verdict: &'a Verdict) -> Option<Self> {
        let game = verdict.legal_prefix()?;
        let Some(fault) = verdict.findings().first().filter(|finding| finding.is_error()) else {
            return Some(Self::of(game));
        };
        let illegal = verdict.illegal_move();
        let heading = match illegal {
            Some(illegal) => format!("{} · illegal at move {}", game.class(), illegal.index + 1),
            None => format!("{} · invalid record", game.class()),
        };
        let line = illegal.map(|illegal| illegal.mv.line());
        let diagram = Self::of(game).with_faults(line.map(|line| (line.first, line.last(game.variant().length))));
        Some(Self { illegal, ..diagram.with_caption(heading, [fault.message.clone()]) })
    }

    /// Marks straight stretches as wrong. Each is given by its ends, in the start's frame; equal ends mark a point.
    #[must_use]
    pub fn with_faults(mut self, stretches: impl IntoIterator<Item = (Point, Point)>) -> Self {
        let bounds = self.game.bounds();
        let is_near = |point: Point| {
            let wider = bounds.including(point);
            (wider.width() - bounds.width()).max(wider.height() - bounds.height()) <= FURTHEST_MARK
        };
        self.marks.extend(stretches.into_iter().filter(|&(from, to)| is_near(from) && is_near(to)));
        Self { is_faulty: true, ..self }
    }

    /// Replaces the caption by a heading and some lines.
    #[must_use]
    pub fn with_caption(self, heading: String, lines: impl IntoIterator<Item = String>) -> Self {
        Self { heading, details: lines.into_iter().collect(), ..self }
    }

    /// Makes its pictures carry the game. One with a fault carries none, or it would verify as its legal part.
    ///
    /// # Errors
    /// If a remark holds bytes that did not decode.
    pub fn carrying_record(self) -> Result<Self, Refusal> {
        let record = (!self.is_faulty && self.game.score() > 0).then(|| self.game.embedded()).transpose()?;
        Ok(Self { record, ..self })
    }

    /// The caption, a line at a time.
    pub fn caption(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.heading).chain(&self.details).map(String::as_str)
    }

    fn bounds(&self) -> Bounds {
        self.marks.iter().fold(self.game.bounds(), |bounds, &(from, to)| bounds.including(from).including(to))
    }

    /// The diagram in characters.
    ///
    /// # Errors
    /// If it would take more than 16 million.
    pub fn text(&self, numbers: bool) -> Result<TextGrid, TooLarge> {
        let mut grid = TextGrid::new(self.game, self.bounds(), numbers)?;
        grid.mark_faults(self);
        Ok(grid)
    }

    /// The picture. Step 0 is the start, step n has move n lit, and the last step is the whole game.
    ///
    /// # Errors
    /// If it would be past the limit of pixels.
    pub fn scene(&self, style: &Style) -> Result<Scene, TooLarge> {
        let theme = &style.theme;
        let details = if self.is_faulty { self.details.clone() } else { vec![self.details.join(" · ")] };
        let details: Vec<_> = details.iter().map(|line| (line.as_str(), theme.wash(theme.ink, 176))).collect();
        let heading = (self.heading.as_str(), if self.is_faulty { theme.fault } else { theme.ink });
        let sheet = Sheet::new(self.bounds(), style, heading, &details)?;
        let radius = sheet.cell * if style.numbers { NUMBERED_RADIUS } else { PLAIN_RADIUS };
        let mut drawing = Drawing { sheet, diagram: self, style, radius };
        let numbered = || (1..).zip(self.game.moves().iter().copied());
        numbered().for_each(|(number, mv)| drawing.halo(number, mv));
        drawing.line_in_the_way();
        numbered().for_each(|(number, mv)| drawing.line(number, mv));
        drawing.marks();
        drawing.start();
        numbered().for_each(|(number, mv)| drawing.point(number, mv));
        drawing.illegal_move();
        let mut scene = drawing.sheet.scene;
        scene.record = self.record.clone();
        Ok(scene)
    }

    /// The points of the illegal move's line that should exist and do not.
    pub(super) fn missing_points(&self) -> Vec<Point> {
        let Some(illegal) = self.shown_illegal_move() else { return Vec::new() };
        let board = self.game.board();
        illegal.mv.supports(self.game.variant().length).filter(|&point| !board.has_point(point)).collect()
    }

    pub(super) fn shown_illegal_move(&self) -> Option<IllegalMove> {
        self.illegal.filter(|_| !self.marks.is_empty())
    }
}

struct Drawing<'d> {
    sheet: Sheet,
    diagram: &'d Diagram<'d>,
    style: &'d Style,
    /// Of a move's point.
    radius: f32,
}

impl Drawing<'_> {
    fn last_step(&self) -> u32 {
        self.diagram.game.score() as u32 + 1
    }

    fn start_radius(&self) -> f32 {
        self.sheet.cell * if self.style.numbers { START_RADIUS } else { 0.85 * START_RADIUS }
    }

    fn halo(&mut self, number: u32, mv: Move) {
        let (line, theme) = (mv.line(), &self.style.theme);
        let (from, to) = (self.sheet.at(line.first), self.sheet.at(line.last(self.diagram.game.variant().length)));
        let width = 2.0 * self.radius + 0.26 * self.sheet.cell;
        self.sheet.scene.during(number..=number).stroke(from, to, width, theme.wash(theme.line(mv.direction), 84));
    }

    /// The line runs into its own point with a wedge, through the others, and stops short of the points at its ends.
    fn line(&mut self, number: u32, mv: Move) {
        let (game, cell, color) = (self.diagram.game, self.sheet.cell, self.style.theme.line(mv.direction));
        let (line, length) = (mv.line(), game.variant().length);
        let gaps = [0, length.segments()].map(|index| match line.point(index) {
            _ if index == mv.index => 0.0,
            end if game.start().points().binary_search(&end).is_ok() => self.start_radius() + GAP * cell,
            _ => self.radius + GAP * cell,
        });
        self.sheet.scene.during(number..);
        self.sheet.line(line, length, gaps, 0.0, color);
        let centre = self.sheet.at(mv.point);
        for (way, _) in [(-1, mv.index > 0), (1, mv.index < length.segments())].into_iter().filter(|way| way.1) {
            let along = unit(mv.direction.step() * way);
            let (base, tip) = (0.8 * self.radius, self.radius + 0.22 * cell);
            let (wide, narrow) = ((0.12 * cell).min(0.6 * self.radius + 0.02 * cell), self.sheet.line_width / 2.0);
            let corners = [(base, -wide), (tip, -narrow), (tip, narrow), (base, wide)];
            self.sheet.scene.polygon(&corners.map(|(distance, aside)| offset(centre, along, distance, aside)), color);
        }
    }

    fn start(&mut self) {
        let radius = self.start_radius();
        self.sheet.scene.during(..);
        for &point in self.diagram.game.start().points() {
            self.sheet.scene.disc(self.sheet.at(point), radius, self.style.theme.ink);
        }
    }

    fn point(&mut self, number: u32, mv: Move) {
        let (theme, centre) = (&self.style.theme, self.sheet.at(mv.point));
        let color = theme.line(mv.direction);
        let scene = self.sheet.scene.during(number..);
        scene.disc(centre, self.radius, color);
        let inside = if theme.is_monochrome() { theme.paper } else { theme.wash(color, 34) };
        scene.disc(centre, self.radius - (0.034 * self.sheet.cell).max(0.9), inside);
        self.number(number as usize, mv.point, theme.ink);
    }

    fn number(&mut self, number: usize, point: Point, color: super::Color) {
        if self.style.numbers {
            let text = number.to_string();
            let size = self.sheet.cell * (0.9 / text.len() as f32).min(0.35);
            self.sheet.scene.text(
                &text,
                self.sheet.at(point),
                &Lettering { size, bold: true, color, anchor: Anchor::Middle },
            );
        }
    }

    fn line_in_the_way(&mut self) {
        let Some(Violation::Overlap(line) | Violation::Touch(line)) =
            self.diagram.illegal.map(|illegal| illegal.violation)
        else {
            return;
        };
        let (from, to) = (self.sheet.at(line.first), self.sheet.at(line.last(self.diagram.game.variant().length)));
        let (width, theme, step) = (2.0 * self.radius + 0.26 * self.sheet.cell, &self.style.theme, self.last_step());
        self.sheet.scene.during(step..).stroke(from, to, width, theme.wash(theme.fault, 56));
    }

    fn marks(&mut self) {
        let (step, cell, color) = (self.last_step(), self.sheet.cell, self.style.theme.fault);
        self.sheet.scene.during(step..);
        for &(from, to) in &self.diagram.marks {
            let (from, to) = (self.sheet.at(from), self.sheet.at(to));
            if from == to {
                self.sheet.scene.ring(from, self.radius + 0.12 * cell, 0.08 * cell, color);
            } else {
                self.sheet.scene.stroke(from, to, 0.13 * cell, color);
            }
        }
    }

    /// Its point filled and ringed, and a cross on each point that it lacks.
    fn illegal_move(&mut self) {
        let Some(illegal) = self.diagram.shown_illegal_move() else { return };
        let (step, cell, theme) = (self.last_step(), self.sheet.cell, &self.style.theme);
        self.sheet.scene.during(step..);
        for point in self.diagram.missing_points() {
            let centre = self.sheet.at(point);
            self.sheet.scene.disc(centre, 0.27 * cell, theme.paper);
            for along in [Point::new(1, 1), Point::new(1, -1)].map(unit) {
                let [from, to] = [-0.19, 0.19].map(|distance| offset(centre, along, distance * cell, 0.0));
                self.sheet.scene.stroke(from, to, 0.08 * cell, theme.fault);
            }
        }
        let centre = self.sheet.at(illegal.mv.point);
        self.sheet.scene.disc(centre, self.radius, theme.fault);
        self.sheet.scene.ring(centre, self.radius + 0.1 * cell, 0.05 * cell, theme.fault);
        self.number(illegal.index + 1, illegal.mv.point, theme.paper);
    }
}
