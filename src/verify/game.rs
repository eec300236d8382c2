//! A game that has been replayed and found legal.

use super::Required;
use crate::notation::{Claims, Embedded, Notation, Placement, Record, Refusal, Remarks, Written};
use crate::rules::{Board, Bounds, Move, Point, Start, Variant, Violation};

/// A legal game. Only a replay makes one, so whatever takes a `Game` need not check it.
///
/// ```
/// use morpion::{Board, Game, Notation, Start, Variant};
///
/// let variant = Variant::FIVE_T;
/// let first = Board::cross(variant).legal_moves()[0];
/// let game = Game::new(variant, Start::cross(variant.length), vec![first])?;
/// assert_eq!(game.moves_left(), 27);
/// assert_eq!(game.write(Notation::Pentasol)?.text, "# variant: 5T\n(4,3)\n(0,3) - +2\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    pub(crate) variant: Variant,
    pub(crate) variant_is_declared: bool,
    pub(crate) start: Start,
    pub(crate) moves: Vec<Move>,
    /// Where the start's frame lies in the coordinates of the game's file, if that had its own.
    pub(crate) origin: Option<Point>,
    pub(crate) remarks: Remarks,
    pub(crate) moves_left: usize,
    /// The moves left under the D rule, if the game is legal under it.
    pub(crate) moves_left_disjoint: Option<usize>,
}

/// The first move of a list that cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("move {} is illegal: {violation}", index + 1)]
pub struct IllegalMove {
    /// Its place in the list, from 0.
    pub index: usize,
    /// The move, in the start's frame.
    pub mv: Move,
    /// The rule that it breaks.
    pub violation: Violation,
}

impl Game {
    /// Replays `moves`, given in the start's frame. The variant counts as declared.
    ///
    /// # Errors
    /// The first illegal move.
    pub fn new(variant: Variant, start: Start, moves: Vec<Move>) -> Result<Self, IllegalMove> {
        let mut board = Board::new(variant, &start);
        match board.replay(moves.iter().copied()) {
            Ok(()) => Ok(Self::played_on(&mut board, start, moves)),
            Err((index, violation)) => Err(IllegalMove { index, mv: moves[index], violation }),
        }
    }

    /// The game whose `moves` led to `board`.
    pub(super) fn played_on(board: &mut Board, start: Start, moves: Vec<Move>) -> Self {
        let (variant, moves_left) = (board.variant(), board.moves_left());
        let moves_left_disjoint = board.lines_are_disjoint().then(|| {
            board.set_disjoint(true);
            // What T forbids, D forbids too.
            let moves_left = if variant.disjoint || moves_left == 0 { moves_left } else { board.moves_left() };
            board.set_disjoint(variant.disjoint);
            moves_left
        });
        let remarks = Remarks::default();
        Self {
            variant,
            variant_is_declared: true,
            start,
            moves,
            origin: None,
            remarks,
            moves_left,
            moves_left_disjoint,
        }
    }

    /// Takes a game that declares no variant for D, if only that makes it finished.
    pub(super) fn infer_variant(&mut self) {
        self.variant_is_declared = false;
        if self.moves_left > 0 && self.moves_left_disjoint == Some(0) {
            (self.variant.disjoint, self.moves_left) = (true, 0);
        }
    }

    /// Other moves from the same start, under the same rules and in the same file coordinates, without remarks.
    ///
    /// # Errors
    /// The first illegal move.
    pub fn with_moves(&self, moves: Vec<Move>) -> Result<Self, IllegalMove> {
        let variant = if self.variant_is_declared { self.variant } else { self.variant.touching() };
        let mut game = Self { origin: self.origin, ..Self::new(variant, self.start.clone(), moves)? };
        if !self.variant_is_declared {
            game.infer_variant();
        }
        Ok(game)
    }

    /// This game with its variant taken as not stated: it is inferred from the moves, and written only where a
    /// notation demands one.
    #[must_use]
    pub fn with_inferred_variant(self) -> Self {
        let mut board = self.board();
        board.set_disjoint(false);
        let mut game =
            Self { origin: self.origin, remarks: self.remarks, ..Self::played_on(&mut board, self.start, self.moves) };
        game.infer_variant();
        game
    }

    /// This game without remarks, and with its variant not to be written.
    #[must_use]
    pub fn without_remarks(&self) -> Self {
        let (start, moves) = (self.start.clone(), self.moves.clone());
        Self { start, moves, remarks: Remarks::default(), variant_is_declared: false, ..*self }
    }

    /// The position after the first `moves` moves, with their remarks.
    #[must_use]
    pub fn prefix(&self, moves: usize) -> Self {
        let moves = moves.min(self.score());
        let mut board = self.board_after(moves);
        Self {
            variant_is_declared: self.variant_is_declared,
            origin: self.origin,
            remarks: self.remarks.rearranged(|index| (index < moves).then_some(index), |place| place.min(moves)),
            ..Self::played_on(&mut board, self.start.clone(), self.moves[..moves].to_vec())
        }
    }

    /// The rules it was judged by.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The variant as verdicts and captions name it: `5T`, or `5T#` from another start than the cross.
    pub fn class(&self) -> Required {
        Required { variant: self.variant, any_start: !self.starts_from_cross() }
    }

    /// The points before the first move.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// Whether it starts from the cross, and so can be compared with records.
    pub fn starts_from_cross(&self) -> bool {
        self.start.is_cross(self.variant.length)
    }

    /// The moves in the order played, in the start's frame.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of moves.
    pub fn score(&self) -> usize {
        self.moves.len()
    }

    /// The number of legal moves at the end.
    pub fn moves_left(&self) -> usize {
        self.moves_left
    }

    /// Whether no move is left.
    pub fn is_finished(&self) -> bool {
        self.moves_left == 0
    }

    /// The number of moves left under the D rule, if the game is legal under it.
    pub fn moves_left_as_disjoint(&self) -> Option<usize> {
        self.moves_left_disjoint
    }

    /// The bounds of all points, the start's included, in the start's frame.
    pub fn bounds(&self) -> Bounds {
        self.moves.iter().fold(self.start.bounds(), |bounds, mv| bounds.including(mv.point))
    }

    /// What to add to a point of the start's frame to get the coordinates of the file the game was read from.
    pub fn origin(&self) -> Point {
        self.origin.unwrap_or_default()
    }

    /// The final position.
    pub fn board(&self) -> Board {
        self.board_after(self.score())
    }

    fn board_after(&self, moves: usize) -> Board {
        let mut board = Board::new(self.variant, &self.start);
        self.moves[..moves].iter().for_each(|&mv| board.play_unchecked(mv));
        board
    }

    /// Its metadata, comments and notes.
    pub fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    /// Its metadata, comments and notes, to be changed.
    pub fn remarks_mut(&mut self) -> &mut Remarks {
        &mut self.remarks
    }

    /// The game as a file in `notation`, in the order played. A text file's coordinates are kept unless negative.
    ///
    /// # Errors
    /// If the notation cannot hold the game, or a remark holds bytes that did not decode.
    pub fn write(&self, notation: Notation) -> Result<Written, Refusal> {
        self.to_record(notation).write(notation, false)
    }

    /// The game as one of many in a file: JSON on one line, and no comment that would pass to the next game.
    ///
    /// # Errors
    /// As for [`Game::write`].
    pub fn write_among_others(&self, notation: Notation) -> Result<Written, Refusal> {
        self.to_record(notation).write(notation, true)
    }

    /// The game in the form that pictures carry.
    ///
    /// # Errors
    /// If a remark holds bytes that did not decode.
    pub fn embedded(&self) -> Result<Embedded, Refusal> {
        self.to_record(Notation::Json).embedded()
    }

    /// The file's origin, unless it has none or it would make a number in `notation` negative.
    pub(crate) fn origin_for(&self, notation: Notation) -> Point {
        let anchor = if self.starts_from_cross() { Start::reference(self.variant.length) } else { Point::default() };
        let centres = self.moves.iter().filter(|_| notation == Notation::Excoffier).map(|mv| mv.line().point(2));
        let written = self.moves.iter().map(|mv| mv.point).chain(centres);
        let fits = |origin: &Point| {
            let least = written.fold(Bounds { min: anchor, max: anchor }, Bounds::including).min + *origin;
            least.x >= 0 && least.y >= 0
        };
        self.origin.filter(fits).unwrap_or_else(|| self.bounds().min * -1)
    }

    pub(crate) fn to_record(&self, notation: Notation) -> Record {
        let origin = self.origin_for(notation);
        let placement = if self.starts_from_cross() {
            Placement::Reference(origin + Start::reference(self.variant.length))
        } else {
            Placement::Custom { start: self.start.clone(), origin }
        };
        Record {
            moves: self.moves.iter().map(|mv| mv.translated(origin)).collect(),
            variant: self.variant,
            variant_is_declared: self.variant_is_declared,
            placement,
            // Only MSR states what follows from the moves.
            claims: if notation.is_move_list() { Claims::default() } else { self.claims() },
            remarks: self.remarks.clone(),
            ..Record::empty()
        }
    }

    /// The facts that follow from the moves.
    pub(super) fn claims(&self) -> Claims {
        let Bounds { min, max } = self.bounds();
        Claims {
            count: Some(self.score() as u64),
            moves_left: Some(self.moves_left as u64),
            finished: Some(self.is_finished()),
            bounds: Some([min.x, min.y, max.x, max.y].map(i64::from)),
        }
    }
}
