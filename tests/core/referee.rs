//! The rules and the standard form, as slowly and plainly as they can be written.

use std::collections::BTreeSet;

use morpion::{Direction, Game, Move, Point, Variant};

type Pair = (i32, i32);

const STEPS: [Pair; 4] = [(1, 0), (1, -1), (0, 1), (1, 1)];

pub struct Position {
    variant: Variant,
    points: BTreeSet<Pair>,
    lines: Vec<Vec<Pair>>,
}

fn line_of(mv: Move, variant: Variant) -> Vec<Pair> {
    let (dx, dy) = STEPS[mv.direction as usize];
    let steps = (0..i32::from(variant.length.points())).map(|place| place - i32::from(mv.index));
    steps.map(|steps| (mv.point.x + steps * dx, mv.point.y + steps * dy)).collect()
}

impl Position {
    pub fn new(variant: Variant, start: &[Point]) -> Self {
        Self { variant, points: start.iter().map(|point| (point.x, point.y)).collect(), lines: Vec::new() }
    }

    pub fn is_legal(&self, mv: Move) -> bool {
        let line = line_of(mv, self.variant);
        let missing: Vec<&Pair> = line.iter().filter(|point| !self.points.contains(point)).collect();
        let step = |line: &[Pair]| (line[1].0 - line[0].0, line[1].1 - line[0].1);
        let shared = |other: &Vec<Pair>| other.iter().filter(|point| line.contains(point)).count();
        missing == [&(mv.point.x, mv.point.y)]
            && self
                .lines
                .iter()
                .all(|other| step(other) != step(&line) || shared(other) <= usize::from(!self.variant.disjoint))
    }

    pub fn play(&mut self, mv: Move) {
        self.points.insert((mv.point.x, mv.point.y));
        self.lines.push(line_of(mv, self.variant));
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let around = |&(x, y): &Pair| (-1..=1).flat_map(move |dx| (-1..=1).map(move |dy| (x + dx, y + dy)));
        let free: BTreeSet<Pair> =
            self.points.iter().flat_map(around).filter(|point| !self.points.contains(point)).collect();
        let mut moves = Vec::new();
        for (x, y) in free {
            for direction in Direction::ALL {
                let point = Point::new(x, y);
                moves.extend((0..self.variant.length.points()).rev().map(|index| Move { point, direction, index }));
            }
        }
        moves.retain(|&mv| self.is_legal(mv));
        moves
    }
}

/// The bare standard form, step by step as docs/standard-form.md gives it.
pub fn standard_form(game: &Game) -> String {
    let maps: [fn(Pair) -> Pair; 8] = [
        |(x, y)| (x, y),
        |(x, y)| (-x, y),
        |(x, y)| (x, -y),
        |(x, y)| (-x, -y),
        |(x, y)| (y, x),
        |(x, y)| (-y, x),
        |(x, y)| (y, -x),
        |(x, y)| (-y, -x),
    ];
    let least =
        |points: &[Pair]| (points.iter().map(|p| p.0).min().unwrap(), points.iter().map(|p| p.1).min().unwrap());
    let images = maps.map(|map| {
        let start: Vec<Pair> = game.start().points().iter().map(|point| map((point.x, point.y))).collect();
        let corner = least(&start);
        let place = |point: Pair| (map(point).0 - corner.0, map(point).1 - corner.1);
        let mut points: BTreeSet<Pair> = start.iter().map(|&(x, y)| (x - corner.0, y - corner.1)).collect();
        let start: Vec<Pair> = points.iter().copied().collect();
        let mut waiting = Vec::new();
        for &mv in game.moves() {
            let mut line: Vec<Pair> = line_of(mv, game.variant()).into_iter().map(place).collect();
            line.sort_unstable();
            let new = place((mv.point.x, mv.point.y));
            let direction =
                STEPS.iter().position(|&step| step == (line[1].0 - line[0].0, line[1].1 - line[0].1)).unwrap();
            let half_steps = line.len() as i32 - 1 - 2 * line.iter().position(|&point| point == new).unwrap() as i32;
            waiting.push(((new, direction, half_steps), line));
        }
        waiting.sort_unstable();
        let mut order = Vec::new();
        while let Some(next) =
            waiting.iter().position(|(mv, line)| line.iter().all(|p| *p == mv.0 || points.contains(p)))
        {
            order.push(waiting.remove(next).0);
            points.insert(order[order.len() - 1].0);
        }
        (start, order)
    });
    let (start, moves) = images.into_iter().min().unwrap();
    let corner = least(&start.iter().copied().chain(moves.iter().map(|mv| mv.0)).collect::<Vec<_>>());
    let spell = |(x, y): Pair| format!("({},{})", x - corner.0, y - corner.1);
    let mut text = format!("{}\n", moves.len());
    if game.starts_from_cross() {
        let inset = i32::from(game.variant().length.points()) - 2;
        text += &format!("# reference: {}\n", spell((inset, inset)));
    } else {
        for line in start.chunks(16) {
            text += &format!("# start: {}\n", line.iter().map(|&point| spell(point)).collect::<Vec<_>>().join(" "));
        }
    }
    for (point, direction, half_steps) in moves {
        let shift = ["-2", "-1.5", "-1", "-0.5", "0", "+0.5", "+1", "+1.5", "+2"][(half_steps + 4) as usize];
        text += &format!("{} {} {shift}\n", spell(point), ["-", "/", "|", "\\"][direction]);
    }
    text
}
