//! The board: which moves are legal, and why the others are not.

use std::sync::LazyLock;

use super::tracks::{CENTRE, LANE, Stretch, Tracks};
use super::{Direction, Line, LineLength, Move, Point, Start, Variant};

/// The rule that a move breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// The move's index is not a place in a line of this length.
    #[error("the new point is not on its line")]
    OffLine,
    /// The new point exists already.
    #[error("the new point exists already")]
    PointTaken,
    /// The line passes through this point, which does not exist. It is the first such along the line.
    #[error("the line needs a point that does not exist")]
    MissingPoint(Point),
    /// The line shares a segment with this earlier one.
    #[error("the line shares a segment with an earlier line")]
    Overlap(Line),
    /// The line shares an end point with this earlier one on its track, which the D variants forbid.
    #[error("the line touches an earlier line on its track")]
    Touch(Line),
}

/// A position on the unbounded grid, in the start's frame.
///
/// ```
/// use morpion::{Board, Variant, Violation};
///
/// let mut board = Board::cross(Variant::FIVE_T);
/// let moves = board.legal_moves();
/// assert_eq!(moves.len(), 28);
/// assert_eq!(board.play(moves[0]), Ok(()));
/// assert_eq!(board.play(moves[0]), Err(Violation::PointTaken));
/// ```
#[derive(Debug, Clone)]
pub struct Board {
    variant: Variant,
    tracks: Tracks,
}

/// The places of a stretch that matter to a line that begins at its centre.
#[derive(Clone, Copy)]
struct Footprint {
    points: u64,
    /// Where another line must not begin.
    reach: u64,
}

impl Footprint {
    #[inline(always)]
    fn of(variant: Variant) -> Self {
        let reach = u32::from(variant.reach());
        Self {
            points: ((1 << variant.length.points()) - 1) << CENTRE,
            reach: ((2 << (2 * reach)) - 1) << (CENTRE - reach),
        }
    }

    #[inline(always)]
    fn lines_in_the_way(self, stretch: Stretch, index: u8) -> u64 {
        stretch.lines & self.reach >> (index % 64)
    }

    /// Whether the centre of `stretch` can be added, as point number `index` of its line.
    #[inline(always)]
    fn allows(self, stretch: Stretch, index: u8) -> bool {
        // An index past the line's end leaves the centre out of it, and so fails.
        let missing = !stretch.points & self.points >> index.min(63);
        missing == 1 << CENTRE && self.lines_in_the_way(stretch, index) == 0
    }
}

fn tracks_of(start: &Start) -> Tracks {
    let mut tracks = Tracks::EMPTY;
    start.points().iter().for_each(|&point| tracks.toggle_point(point));
    tracks
}

impl Board {
    /// The position before the first move from the cross.
    #[inline]
    pub fn cross(variant: Variant) -> Self {
        static LARGE: LazyLock<Tracks> = LazyLock::new(|| tracks_of(&Start::cross(LineLength::Five)));
        static SMALL: LazyLock<Tracks> = LazyLock::new(|| tracks_of(&Start::cross(LineLength::Four)));
        let tracks: &Tracks = if variant.length == LineLength::Five { &LARGE } else { &SMALL };
        Self { variant, tracks: tracks.clone() }
    }

    /// The position before the first move from any start.
    #[inline]
    pub fn new(variant: Variant, start: &Start) -> Self {
        if start.is_cross(variant.length) { Self::cross(variant) } else { Self { variant, tracks: tracks_of(start) } }
    }

    /// The rules in force.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Judges further moves as D or as T. The lines already drawn stay.
    pub fn set_disjoint(&mut self, disjoint: bool) {
        self.variant.disjoint = disjoint;
    }

    /// Whether `point` exists.
    #[inline]
    pub fn has_point(&self, point: Point) -> bool {
        self.tracks.around(point, Direction::Horizontal).points >> CENTRE & 1 == 1
    }

    /// Whether `mv` can be played.
    #[inline(always)]
    pub fn is_legal(&self, mv: Move) -> bool {
        Footprint::of(self.variant).allows(self.tracks.around(mv.point, mv.direction), mv.index)
    }

    /// Says why `mv` cannot be played.
    ///
    /// # Errors
    /// The first rule that it breaks, in the order of [`Violation`].
    #[inline(always)]
    pub fn check(&self, mv: Move) -> Result<(), Violation> {
        if self.is_legal(mv) { Ok(()) } else { Err(self.violation(mv)) }
    }

    #[cold]
    fn violation(&self, mv: Move) -> Violation {
        let length = self.variant.length;
        if mv.index >= length.points() {
            return Violation::OffLine;
        }
        if self.has_point(mv.point) {
            return Violation::PointTaken;
        }
        if let Some(point) = mv.supports(length).find(|&point| !self.has_point(point)) {
            return Violation::MissingPoint(point);
        }
        let first = CENTRE - u32::from(mv.index);
        let in_the_way =
            Footprint::of(self.variant).lines_in_the_way(self.tracks.around(mv.point, mv.direction), mv.index);
        let gaps = bits(in_the_way).map(|place| place as i32 - first as i32);
        let gap = gaps.min_by_key(|gap| gap.abs()).unwrap_or_default();
        let earlier = Line { first: mv.line().first + mv.direction.step() * gap, direction: mv.direction };
        if gap.abs() == i32::from(length.segments()) { Violation::Touch(earlier) } else { Violation::Overlap(earlier) }
    }

    /// Plays `mv`.
    ///
    /// # Errors
    /// If it is illegal. The board is then unchanged.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<(), Violation> {
        if self.play_inner(Footprint::of(self.variant), mv) {
            Ok(())
        } else {
            self.play_any(mv.point, mv.direction, mv.index)
        }
    }

    /// Plays `mv` if it is legal and near the start, as nearly all moves are. Says whether it did.
    #[inline(always)]
    fn play_inner(&mut self, footprint: Footprint, mv: Move) -> bool {
        self.tracks.toggle_inner_move_if(mv, |stretch| footprint.allows(stretch, mv.index))
    }

    /// It takes a move's fields, so that its callers can keep their moves in registers.
    #[cold]
    #[inline(never)]
    fn play_any(&mut self, point: Point, direction: Direction, index: u8) -> Result<(), Violation> {
        let mv = Move { point, direction, index };
        self.check(mv).map(|()| self.play_unchecked(mv))
    }

    /// Plays moves until one is illegal. This is the one replay behind every verdict.
    ///
    /// # Errors
    /// The index of the first illegal move and its fault. The moves before it stay played.
    pub fn replay(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), (usize, Violation)> {
        let footprint = Footprint::of(self.variant);
        for (index, mv) in moves.into_iter().enumerate() {
            if !self.play_inner(footprint, mv) {
                self.play_any(mv.point, mv.direction, mv.index).map_err(|violation| (index, violation))?;
            }
        }
        Ok(())
    }

    /// Plays a move that is known to be legal. After any other, the board's answers are meaningless.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        self.tracks.toggle_move(mv);
    }

    /// Takes back a move that was played, and whose point no line of another move uses.
    #[inline(always)]
    pub fn undo(&mut self, mv: Move) {
        self.play_unchecked(mv);
    }

    /// Adds a point without a line, if it is absent: for looking past a fault.
    pub fn add_point(&mut self, point: Point) {
        if !self.has_point(point) {
            self.tracks.toggle_point(point);
        }
    }

    /// The places of `stretch` where a line could begin without a conflict: those where it lacks no point, and those
    /// where it lacks one.
    #[inline(always)]
    fn free_lines(&self, stretch: Stretch) -> (u64, u64) {
        let Stretch { points, lines } = stretch;
        let fifth = if self.variant.length == LineLength::Five { points >> 4 } else { u64::MAX };
        let (mut none_missing, mut one_missing) = (points, !points);
        for next in [points >> 1, points >> 2, points >> 3, fifth] {
            one_missing = one_missing & next | none_missing & !next;
            none_missing &= next;
        }
        let beside = lines | lines << 1 | lines >> 1;
        let further = self.variant.reach() - 1;
        let free = !(beside | beside << further | beside >> further);
        (none_missing & free, one_missing & free)
    }

    /// The places of `stretch` where a legal move's line begins.
    #[inline(always)]
    fn open_lines(&self, stretch: Stretch) -> u64 {
        self.free_lines(stretch).1
    }

    /// The places of a star where a line that holds its centre begins.
    #[inline(always)]
    fn holding_centre(&self) -> u64 {
        ((2 << CENTRE) - (1 << (CENTRE - u32::from(self.variant.length.segments())))) * EACH_LANE
    }

    /// Visits the legal moves whose line holds `point`. After a move, those of its point are all the new ones.
    #[inline(always)]
    pub fn for_each_move_through(&self, point: Point, mut visit: impl FnMut(Move)) {
        let star = self.tracks.star(point);
        for first in bits(self.open_lines(star) & self.holding_centre()) {
            visit(move_in_star(point, first, (star.points >> first).trailing_ones()));
        }
    }

    /// Visits the legal moves, in any order.
    #[inline(always)]
    pub fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        self.tracks.scan(
            #[inline(always)]
            |stretch, owned, position| {
                // Most tracks lack even two points side by side.
                if stretch.points & stretch.points >> 1 == 0 {
                    return;
                }
                let open = self.open_lines(stretch) & owned;
                if open != 0 {
                    let (origin, direction) = position.locate();
                    moves_of(stretch, open, origin, direction).for_each(&mut visit);
                }
            },
        );
    }

    /// All legal moves, sorted.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(|mv| moves.push(mv));
        moves.sort_unstable();
        moves
    }

    /// Whether all points of the line of `mv` exist.
    #[inline(always)]
    pub(crate) fn has_points_of(&self, mv: Move) -> bool {
        let missing = !self.tracks.around(mv.point, mv.direction).points >> (CENTRE - u32::from(mv.index));
        missing & ((1 << self.variant.length.points()) - 1) == 0
    }

    /// The bit that stands for the point at `offset` from another in [`Self::for_each_move_after`], if a line can
    /// hold both.
    pub(crate) const fn neighbour_bit(offset: Point) -> Option<u32> {
        let (direction, steps) = match (offset.x, offset.y) {
            (0, 0) => return None,
            (x, 0) => (Direction::Horizontal, x),
            (0, y) => (Direction::Vertical, y),
            (x, y) if x == y => (Direction::Falling, x),
            (x, y) if x == -y => (Direction::Rising, x),
            _ => return None,
        };
        if steps.abs() > 4 { None } else { Some((LANE * direction as u32 + CENTRE).wrapping_add_signed(steps)) }
    }

    /// Visits the moves whose line passes through the point of `mv` and that would be legal after it, if some of the
    /// absent points `hoped` existed too. `visit` also gets those that the move needs. `mv` need not have been played.
    ///
    /// Sets of points have a [bit](Self::neighbour_bit) for each.
    #[inline(always)]
    pub(crate) fn for_each_move_after(&self, mv: Move, hoped: u64, mut visit: impl FnMut(Move, u64)) {
        let mut star = self.tracks.star(mv.point);
        star.points |= hoped | EACH_LANE << CENTRE;
        star.lines |= 1 << (LANE * mv.direction as u32 + CENTRE - u32::from(mv.index));
        let (none_missing, one_missing) = self.free_lines(star);
        for first in bits((none_missing | one_missing) & self.holding_centre()) {
            let line = ((1 << self.variant.length.points()) - 1) << first;
            let missing = line & !star.points;
            for new in bits(if missing == 0 { line & hoped } else { missing }) {
                visit(move_in_star(mv.point, first, new - first), line & hoped & !(1 << new));
            }
        }
    }

    /// The number of legal moves. A game is finished at 0.
    pub fn moves_left(&self) -> usize {
        let mut count = 0;
        self.tracks.scan(|stretch, owned, _| count += u64::from((self.open_lines(stretch) & owned).count_ones()));
        count as usize
    }

    /// Whether no two lines on a track share a point, so that the moves played are legal as D.
    pub fn lines_are_disjoint(&self) -> bool {
        let segments = self.variant.length.segments();
        let mut touching = 0;
        self.tracks.scan(|stretch, owned, _| touching |= stretch.lines & stretch.lines >> segments & owned);
        touching == 0
    }
}

/// Times this, a lane's bits are in every lane of a star.
const EACH_LANE: u64 = u64::MAX / ((1 << LANE) - 1);

/// The move whose line begins at place `first` of the star of `centre`, and that adds its point number `index`.
#[inline(always)]
fn move_in_star(centre: Point, first: u32, index: u32) -> Move {
    let direction = Direction::ALL[(first / LANE) as usize % 4];
    let steps = (first % LANE + index) as i32 - CENTRE as i32;
    Move { point: centre + direction.step() * steps, direction, index: index as u8 }
}

/// The positions of the ones in `mask`, lowest first.
#[inline(always)]
fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// The moves whose lines begin at the places `open` of a stretch that begins at `origin`.
#[inline(always)]
fn moves_of(stretch: Stretch, open: u64, origin: Point, direction: Direction) -> impl Iterator<Item = Move> {
    bits(open).map(move |first| {
        let index = (stretch.points >> first).trailing_ones();
        Move { point: origin + direction.step() * (first + index) as i32, direction, index: index as u8 }
    })
}
