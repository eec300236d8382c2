//! The board's storage: a row of bits for each track (a whole row, column or diagonal) of an unbounded grid.
//!
//! Rows are cut into 64-bit words. The words around the start are in arrays; all others are in a hash map, so that
//! memory grows with the number of points however far a game wanders.

use foldhash::HashMap;

use super::{Direction, Move, Point};

/// Some consecutive places of one track, a bit each, in the order of the direction's step.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Stretch {
    /// The places that hold a point.
    pub points: u64,
    /// The places where a line of this track begins.
    pub lines: u64,
}

/// The bit of a point in the stretch around it.
pub(crate) const CENTRE: u32 = 8;

/// The bits that each direction has in a star.
pub(crate) const LANE: u32 = 16;

/// Moves the middle of the cross to the middle of the arrays.
const SHIFT: u32 = 28;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    direction: Direction,
    track: u32,
    along: u32,
}

impl Place {
    #[inline(always)]
    fn of(point: Point, direction: Direction) -> Self {
        let (x, y) = ((point.x as u32).wrapping_add(SHIFT), (point.y as u32).wrapping_add(SHIFT));
        // Indexed, not matched: a replay's directions are too irregular for the branch predictor.
        let track = [y, x.wrapping_add(y).wrapping_sub(32), x, x.wrapping_sub(y).wrapping_add(32)][direction as usize];
        let along = if direction == Direction::Vertical { y } else { x };
        Self { direction, track, along }
    }

    fn point(self) -> Point {
        let Self { track, along, .. } = self;
        let (x, y) = match self.direction {
            Direction::Horizontal => (along, track),
            Direction::Rising => (along, track.wrapping_add(32).wrapping_sub(along)),
            Direction::Vertical => (track, along),
            Direction::Falling => (along, along.wrapping_add(32).wrapping_sub(track)),
        };
        Point::new(x.wrapping_sub(SHIFT) as i32, y.wrapping_sub(SHIFT) as i32)
    }

    fn moved(self, steps: i32) -> Self {
        Self { along: self.along.wrapping_add_signed(steps), ..self }
    }

    /// The first place of the word that holds this one.
    fn word(self) -> Self {
        Self { along: self.along & !63, ..self }
    }

    fn in_arrays(self) -> bool {
        (self.track | self.along) < 64
    }

    /// Whether the whole stretch around this place is in the first word of its track.
    #[inline(always)]
    fn has_margin(self) -> bool {
        self.along.wrapping_sub(CENTRE) < 64 - 2 * CENTRE
    }

    /// Whether the whole stretch around this place is in one word of the arrays.
    #[inline(always)]
    fn is_inner(self) -> bool {
        (self.track < 64) & self.has_margin()
    }

    #[inline(always)]
    fn slot(self) -> usize {
        self.direction as usize * 64 + self.track as usize % 64
    }

    fn of_slot(slot: usize) -> Self {
        Self { direction: Direction::ALL[slot / 64], track: slot as u32 % 64, along: 0 }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Tracks {
    points: [u64; 256],
    lines: [u64; 256],
    /// Present once a point has left the inner part of the arrays.
    outer: Option<HashMap<Place, Stretch>>,
}

impl Tracks {
    pub const EMPTY: Self = Self { points: [0; 256], lines: [0; 256], outer: None };

    /// The track through `point`, which is at bit [`CENTRE`]. As many places on either side are valid.
    #[inline(always)]
    pub fn around(&self, point: Point, direction: Direction) -> Stretch {
        let place = Place::of(point, direction);
        if place.is_inner() { self.inner_stretch(place) } else { self.beginning_at(place.moved(-(CENTRE as i32))) }
    }

    #[inline(always)]
    fn inner_stretch(&self, place: Place) -> Stretch {
        let shift = place.along - CENTRE;
        Stretch { points: self.points[place.slot()] >> shift, lines: self.lines[place.slot()] >> shift }
    }

    /// The star of `point`: its four tracks side by side in one stretch, [`LANE`] places of each, so that all
    /// directions are judged at once. The point is at bit [`CENTRE`] of each lane.
    #[inline(always)]
    pub fn star(&self, point: Point) -> Stretch {
        let mut star = Stretch::default();
        for direction in Direction::ALL {
            let Stretch { points, lines } = self.around(point, direction);
            star.points |= u64::from(points as u16) << (LANE * direction as u32);
            star.lines |= u64::from(lines as u16) << (LANE * direction as u32);
        }
        star
    }

    #[cold]
    fn beginning_at(&self, place: Place) -> Stretch {
        let (low, high) = (self.word(place.word()), self.word(place.word().moved(64)));
        let join = |low: u64, high: u64| ((u128::from(high) << 64 | u128::from(low)) >> (place.along % 64)) as u64;
        Stretch { points: join(low.points, high.points), lines: join(low.lines, high.lines) }
    }

    fn word(&self, place: Place) -> Stretch {
        if place.in_arrays() {
            return Stretch { points: self.points[place.slot()], lines: self.lines[place.slot()] };
        }
        self.outer.as_ref().and_then(|outer| outer.get(&place)).copied().unwrap_or_default()
    }

    /// Adds `point` if it is absent, and removes it if it is present.
    pub fn toggle_point(&mut self, point: Point) {
        for direction in Direction::ALL {
            self.toggle(Place::of(point, direction), Stretch { points: 1, lines: 0 });
        }
    }

    /// Adds or removes the point and the line of `mv`.
    #[inline(always)]
    pub fn toggle_move(&mut self, mv: Move) {
        if !self.toggle_inner_move_if(mv, |_| true) {
            self.toggle_outer_move(mv.point, mv.direction, mv.index);
        }
    }

    /// Toggles `mv` if it lies well inside the arrays and the stretch around it passes `test`. Says whether it did.
    #[inline(always)]
    pub fn toggle_inner_move_if(&mut self, mv: Move, test: impl FnOnce(Stretch) -> bool) -> bool {
        let places = Direction::ALL.map(|direction| Place::of(mv.point, direction));
        let [row, rising, column, falling] = places;
        if !(row.has_margin() && column.has_margin() && (rising.track | falling.track) < 64) {
            return false;
        }
        // Each track's number is a byte of one word, from which the move's own is picked without a branch.
        let tracks = row.track | rising.track << 8 | column.track << 16 | falling.track << 24;
        let along = if mv.direction == Direction::Vertical { column.along } else { row.along };
        let own = Place { direction: mv.direction, track: tracks >> (8 * mv.direction as u32), along };
        if !test(self.inner_stretch(own)) {
            return false;
        }
        self.lines[own.slot()] ^= 1 << (along.wrapping_sub(mv.index.into()) % 64);
        places.into_iter().for_each(|place| self.points[place.slot()] ^= 1 << place.along);
        true
    }

    /// A whole `Move` would be passed in memory, and the caller's every move would then go through the stack.
    #[cold]
    #[inline(never)]
    fn toggle_outer_move(&mut self, point: Point, direction: Direction, index: u8) {
        self.toggle_point(point);
        self.toggle(
            Place::of(Move { point, direction, index }.line().first, direction),
            Stretch { points: 0, lines: 1 },
        );
    }

    fn toggle(&mut self, place: Place, change: Stretch) {
        if !place.is_inner() {
            self.outer.get_or_insert_default();
        }
        let (points, lines) = match &mut self.outer {
            Some(outer) if !place.in_arrays() => {
                let word = outer.entry(place.word()).or_default();
                (&mut word.points, &mut word.lines)
            }
            _ => (&mut self.points[place.slot()], &mut self.lines[place.slot()]),
        };
        *points ^= change.points << (place.along % 64);
        *lines ^= change.lines << (place.along % 64);
    }

    /// Visits stretches that together cover every place where a line with at most one missing point could begin.
    ///
    /// `visit` gets the stretch, a mask of the places that no other stretch answers for, and where it lies.
    #[inline(always)]
    pub fn scan(&self, mut visit: impl FnMut(Stretch, u64, Position)) {
        let Some(outer) = &self.outer else {
            // Most tracks are empty, and are passed over eight at a time.
            for (first, block) in (0..).step_by(8).zip(self.points.as_chunks::<8>().0) {
                if block.iter().fold(0, |any, points| any | points) != 0 {
                    for slot in first..first + 8 {
                        let stretch = Stretch { points: self.points[slot], lines: self.lines[slot] };
                        visit(stretch, u64::MAX, Position(Place::of_slot(slot)));
                    }
                }
            }
            return;
        };
        // A line is left to the word of its second place, which cannot be empty: of the line's first three places it
        // holds two. Each half of that word is visited with 16 places of margin on both sides.
        let occupied = (0..256).filter(|&slot| self.points[slot] != 0).map(Place::of_slot);
        for word in occupied.chain(outer.keys().copied()) {
            for place in [word.moved(-16), word.moved(16)] {
                visit(self.beginning_at(place), 0xFFFF_FFFF << 15, Position(place));
            }
        }
    }
}

/// Where a scanned stretch lies.
#[derive(Clone, Copy)]
pub(crate) struct Position(Place);

impl Position {
    /// The point of bit 0, and the track's direction.
    pub fn locate(self) -> (Point, Direction) {
        (self.0.point(), self.0.direction)
    }
}
