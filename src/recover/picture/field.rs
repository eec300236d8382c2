//! A number for each segment of a lattice, and the runs that the high numbers make.

use super::probe::Segment;
use crate::rules::{Bounds, Direction, Line, LineLength, Point};

/// Inked segments in a row, with paper at both ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Run {
    pub first: Point,
    pub direction: Direction,
    /// The number of segments.
    pub length: i32,
}

impl Run {
    pub fn point(self, steps: i32) -> Point {
        self.first + self.direction.step() * steps
    }

    pub fn last(self) -> Point {
        self.point(self.length)
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..=self.length).map(move |steps| self.point(steps))
    }

    pub fn segment(self, index: i32) -> Segment {
        Segment { from: self.point(index), direction: self.direction }
    }

    pub fn segments(self) -> impl Iterator<Item = Segment> + Clone {
        (0..self.length).map(move |index| self.segment(index))
    }

    /// Whether it is as long as a line of any variant, which lettering is not.
    pub fn is_long(self) -> bool {
        self.length >= 3
    }

    pub fn is_whole(self, length: LineLength) -> bool {
        self.length % i32::from(length.segments()) == 0
    }

    /// The lines that it is made of, if it is whole.
    pub fn lines(self, length: LineLength) -> impl Iterator<Item = Line> {
        let firsts = (0..self.length).step_by(length.segments().into());
        firsts.map(move |steps| Line { first: self.point(steps), direction: self.direction })
    }
}

/// The bounds of some runs.
pub(super) fn extent(runs: impl Iterator<Item = Run>) -> Option<Bounds> {
    Bounds::of(runs.flat_map(|run| [run.first, run.last()]))
}

/// A value for each segment between the points from (0,0) up to `size`, and 0 for all others.
#[derive(Debug, Clone)]
pub(super) struct Field {
    size: Point,
    values: Vec<f32>,
}

impl Field {
    pub fn new(size: Point, mut value: impl FnMut(Segment) -> f32) -> Self {
        let mut field = Self { size, values: vec![0.0; 4 * (size.x * size.y) as usize] };
        for direction in Direction::ALL {
            field.segments(direction).for_each(|segment| field.set(segment, value(segment)));
        }
        field
    }

    pub fn size(&self) -> Point {
        self.size
    }

    /// The segments in one direction.
    pub fn segments(&self, direction: Direction) -> impl Iterator<Item = Segment> + use<> {
        let (size, step) = (self.size, direction.step());
        let rows = (-step.y).max(0)..size.y - step.y.max(0);
        rows.flat_map(move |y| (0..size.x - step.x).map(move |x| Segment { from: Point::new(x, y), direction }))
    }

    #[inline]
    fn index(&self, Segment { from, direction }: Segment) -> Option<usize> {
        let is_inside = (0..self.size.x).contains(&from.x) && (0..self.size.y).contains(&from.y);
        is_inside.then(|| ((direction as i32 * self.size.y + from.y) * self.size.x + from.x) as usize)
    }

    #[inline]
    pub fn get(&self, segment: Segment) -> f32 {
        self.index(segment).map_or(0.0, |index| self.values[index])
    }

    pub fn set(&mut self, segment: Segment, value: f32) {
        if let Some(index) = self.index(segment) {
            self.values[index] = value;
        }
    }

    /// The runs of values above `level`, among `segments`, which must hold all such values in their direction.
    pub fn runs(&self, segments: impl Iterator<Item = Segment>, level: f32) -> impl Iterator<Item = Run> {
        segments.filter(move |&segment| self.get(segment) > level).filter_map(move |Segment { from, direction }| {
            let run = Run { first: from, direction, length: 0 };
            let is_inked = |&index: &i32| self.get(run.segment(index)) > level;
            (!is_inked(&-1)).then(|| Run { length: (0..).take_while(is_inked).count() as i32, ..run })
        })
    }

    /// The runs of all values that are not 0.
    pub fn all_runs(&self) -> Vec<Run> {
        Direction::ALL.into_iter().flat_map(|direction| self.runs(self.segments(direction), 0.0)).collect()
    }
}
