//! From a set of lines to an order of play.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::{HashMap, HashSet};

use super::{Recovery, Stroke};
use crate::finding::{Code, Finding, Label};
use crate::rules::{Board, Line, Move, Point, Start, Variant, Violation};
use crate::verify::Game;

/// Only so many lines propose a place for the cross. No game from the cross is as long.
const PROPOSERS: usize = 1000;
/// So many unplayable lines are explained one by one.
const MOST_EXPLAINED: usize = 4;

/// Lines in no particular order, in the coordinates of their source.
pub(super) struct LineSet<'a> {
    lines: &'a [Line],
    variant: Variant,
    /// The lines through each point. A repeated line is left out, which bounds these lists.
    through: HashMap<Point, Vec<usize>>,
}

/// How far the lines can be played from one placement of the start.
#[derive(Debug, Clone)]
pub(super) struct Play {
    pub start: Start,
    /// Where the start's frame is among the lines.
    pub origin: Point,
    /// In the start's frame.
    pub moves: Vec<Move>,
    /// For each move, the index of its line.
    pub order: Vec<usize>,
}

impl<'a> LineSet<'a> {
    pub fn new(lines: &'a [Line], variant: Variant) -> Self {
        let (mut through, mut known) = (HashMap::<Point, Vec<usize>>::default(), HashSet::default());
        for (index, line) in lines.iter().enumerate().filter(|&(_, line)| known.insert(line)) {
            line.points(variant.length).for_each(|point| through.entry(point).or_default().push(index));
        }
        Self { lines, variant, through }
    }

    pub fn covers(&self, point: Point) -> bool {
        self.through.contains_key(&point)
    }

    fn in_frame(&self, index: usize, origin: Point) -> Line {
        Line { first: self.lines[index].first - origin, ..self.lines[index] }
    }

    /// Plays the earliest line that can be played until none can, so that a legal order is kept.
    pub fn play(&self, start: &Start, origin: Point) -> Play {
        let mut board = Board::new(self.variant, start);
        let mut play = Play { start: start.clone(), origin, moves: Vec::new(), order: Vec::new() };
        let mut ready = BinaryHeap::new();
        let offer = |point: Point, board: &Board, ready: &mut BinaryHeap<_>| {
            for &index in self.through.get(&(point + origin)).into_iter().flatten() {
                let line = self.in_frame(index, origin);
                let lacking = line.points(self.variant.length).position(|point| !board.has_point(point));
                let mv = lacking.map(|place| line.adding(place as u8)).filter(|&mv| board.is_legal(mv));
                ready.extend(mv.map(|mv| Reverse((index, mv))));
            }
        };
        start.points().iter().for_each(|&point| offer(point, &board, &mut ready));
        while let Some(Reverse((index, mv))) = ready.pop() {
            if board.play(mv).is_ok() {
                play.moves.push(mv);
                play.order.push(index);
                offer(mv.point, &board, &mut ready);
            }
        }
        play
    }

    /// The placements of the cross from which the most lines can be played. There are none without lines.
    pub fn best_crosses(&self) -> Vec<Play> {
        let (cross, openings) = (Start::cross(self.variant.length), Board::cross(self.variant).legal_moves());
        let proposals = self.lines.iter().take(PROPOSERS).flat_map(|line| {
            let alike = openings.iter().filter(|opening| opening.direction == line.direction);
            alike.map(|opening| line.first - opening.line().first)
        });
        let mut origins: Vec<Point> = proposals.collect();
        origins.sort_unstable();
        origins.dedup();
        let mut best: Vec<Play> = Vec::new();
        for play in origins.into_iter().map(|origin| self.play(&cross, origin)) {
            best.retain(|other| other.moves.len() >= play.moves.len());
            if best.first().is_none_or(|other| other.moves.len() == play.moves.len()) {
                best.push(play);
            }
        }
        best
    }

    /// The outcome of the first of `plays`, which are equally long. `label` points at a line in its source.
    pub fn conclude(
        &self,
        plays: &[Play],
        is_declared: bool,
        label: impl Fn(usize, String) -> Option<Label>,
    ) -> Recovery {
        let games: Vec<Game> = plays.iter().filter_map(|play| self.game(play, is_declared)).collect();
        let (Some(play), Some(game)) = (plays.first(), games.first()) else {
            return Recovery::failed(Finding::new(Code::NO_MOVES, "there are no lines"));
        };
        let mut is_played = vec![false; self.lines.len()];
        play.order.iter().for_each(|&index| is_played[index] = true);
        let stuck: Vec<usize> = (0..self.lines.len()).filter(|&index| !is_played[index]).collect();
        let finding = if stuck.is_empty() {
            games.iter().any(|other| other.fingerprint() != game.fingerprint()).then(|| self.ambiguity(plays))
        } else {
            Some(self.refutation(play, &game.board(), &stuck, label))
        };
        let stroke = |&index: &usize| Stroke::of(self.in_frame(index, play.origin), self.variant.length);
        Recovery {
            playable: Some(game.clone()),
            faulty: stuck.iter().map(stroke).collect(),
            findings: finding.into_iter().collect(),
            ..Recovery::default()
        }
    }

    fn game(&self, play: &Play, is_declared: bool) -> Option<Game> {
        let mut game = Game::new(self.variant, play.start.clone(), play.moves.clone()).ok()?;
        game.origin = Some(play.origin);
        Some(if is_declared || play.moves.len() < self.lines.len() { game } else { game.with_inferred_variant() })
    }

    fn ambiguity(&self, plays: &[Play]) -> Finding {
        let references = plays.iter().map(|play| play.origin + Start::reference(self.variant.length));
        Finding::new(
            Code::AMBIGUOUS_PLACEMENT,
            "the lines fit several placements of the cross, which give different games",
        )
        .with_help(format!("The reference point may be {}.", super::some_of(references)))
        .with_help("Give it with `--reference X,Y`.")
    }

    fn refutation(
        &self,
        play: &Play,
        board: &Board,
        stuck: &[usize],
        label: impl Fn(usize, String) -> Option<Label>,
    ) -> Finding {
        let length = self.variant.length;
        let message = match (play.moves.len(), self.lines.len()) {
            (_, 1) => "the line cannot be played".to_owned(),
            (0, all) => format!("none of the {all} lines can be played"),
            (played, all) => format!("only {played} of the {all} lines can be played, in any order"),
        };
        let mut finding = Finding::new(Code::UNPLAYABLE_LINES, message);
        if play.start.is_cross(length) {
            finding.add_help(format!("The cross's reference point is at {}.", play.origin + Start::reference(length)));
        }
        // The lines that come nearest to being playable are those that hold up the rest.
        let lacking = |index| self.in_frame(index, play.origin).points(length).filter(|&point| !board.has_point(point));
        let mut nearest = stuck.to_vec();
        nearest.sort_by_cached_key(|&index| lacking(index).count());
        for &index in nearest.iter().take(MOST_EXPLAINED) {
            let reason = self.obstacle(index, play, board, &lacking(index).collect::<Vec<_>>());
            let Stroke { from, to } = Stroke::of(self.lines[index], length);
            match label(index, format!("the line from {from} to {to} {reason}")) {
                Some(label) => finding.labels.push(label),
                None => finding.add_help(format!("The line from {from} to {to} {reason}.")),
            }
        }
        if let Some(rest) = nearest.get(MOST_EXPLAINED..).filter(|rest| !rest.is_empty()) {
            let ends = rest.iter().map(|&index| Stroke::of(self.lines[index], length));
            let listed = super::some_of(ends.map(|Stroke { from, to }| format!("{from} {to}")));
            finding.add_help(format!("Never playable either: {listed}."));
        }
        finding
    }

    /// Why the line at `index`, which lacks these points at the end, is never played.
    fn obstacle(&self, index: usize, play: &Play, board: &Board, lacking: &[Point]) -> String {
        let (line, length) = (self.in_frame(index, play.origin), self.variant.length);
        let extent = |other: Line| {
            let Stroke { from, to } = Stroke::of(other, length).translated(play.origin);
            format!("the line from {from} to {to}")
        };
        let violation = lacking.first().and_then(|&point| board.check(line.through(point, length)?).err());
        match violation {
            _ if self.lines[..index].contains(&self.lines[index]) => "is listed twice".to_owned(),
            Some(Violation::Overlap(other)) => format!("shares a segment with {}", extent(other)),
            Some(Violation::Touch(other)) => format!("touches {}, which {} forbids", extent(other), self.variant),
            Some(_) => {
                let points = lacking.iter().map(|&point| point + play.origin);
                format!("always lacks {} points: {}", lacking.len(), super::some_of(points))
            }
            None => match play.moves.iter().rfind(|mv| line.through(mv.point, length).is_some()) {
                Some(rival) => {
                    format!(
                        "has no point to add, as {} needs to add {}",
                        extent(rival.line()),
                        rival.point + play.origin
                    )
                }
                None => "has no point to add, as it lies on the start".to_owned(),
            },
        }
    }
}
