//! A game being played: the line of moves, the place in it, and the legal move that is chosen.

use fastrand::Rng;
use morpion::explore::replayed;
use morpion::verify::IllegalMove;
use morpion::{Board, Game, Move, Point};

pub struct Session {
    /// The game as it was opened.
    opened: Game,
    /// The moves on the board, and then those that were undone.
    line: Vec<Move>,
    played: usize,
    board: Board,
    /// In reading order, so that the lines of one point are neighbours.
    legal: Vec<Move>,
    chosen: usize,
    rng: Rng,
    /// Whether a new move was played since the game was opened or saved.
    pub is_changed: bool,
}

impl Session {
    /// A session at the end of `game`.
    pub fn new(game: Game, seed: u64) -> Self {
        let (line, played, board, rng) = (game.moves().to_vec(), game.score(), game.board(), Rng::with_seed(seed));
        let mut session =
            Self { opened: game, line, played, board, legal: Vec::new(), chosen: 0, rng, is_changed: false };
        session.go_to(played);
        session
    }

    pub fn opened(&self) -> &Game {
        &self.opened
    }

    /// The moves on the board.
    pub fn moves(&self) -> &[Move] {
        &self.line[..self.played]
    }

    /// The number of moves, those undone included.
    pub fn length(&self) -> usize {
        self.line.len()
    }

    pub fn legal(&self) -> &[Move] {
        &self.legal
    }

    pub fn chosen(&self) -> Option<Move> {
        self.legal.get(self.chosen).copied()
    }

    /// Steps back or forth to the position after `moves` moves, or to the end of the line.
    pub fn go_to(&mut self, moves: usize) {
        let moves = moves.min(self.line.len());
        for &mv in self.line[moves.min(self.played)..self.played].iter().rev() {
            self.board.undo(mv);
        }
        for &mv in &self.line[self.played.min(moves)..moves] {
            self.board.play_unchecked(mv);
        }
        self.played = moves;
        self.legal = self.board.legal_moves();
        self.legal.sort_by_key(|mv| (mv.point.y, mv.point.x));
        // The line's own next move, or else one near the last.
        let last = self.moves().last().map(|mv| mv.point);
        let distance = |mv: Move| last.map_or(0, |last| (mv.point - last).x.abs() + (mv.point - last).y.abs());
        let next = self.line.get(moves).copied();
        self.choose_least(|mv| Some((Some(mv) != next, distance(mv))));
    }

    pub fn step(&mut self, moves: isize) {
        self.go_to(self.played.saturating_add_signed(moves));
    }

    fn choose_least<K: Ord>(&mut self, key: impl Fn(Move) -> Option<K>) {
        let keyed = self.legal.iter().enumerate().filter_map(|(index, &mv)| Some((key(mv)?, index)));
        self.chosen = keyed.min().map_or(self.chosen, |(_, index)| index);
    }

    /// Chooses the next legal move in reading order, or an earlier one.
    pub fn cycle(&mut self, step: isize) {
        self.chosen = (self.chosen as isize + step).rem_euclid(self.legal.len().max(1) as isize) as usize;
    }

    /// Chooses the nearest legal move whose point lies that way.
    pub fn choose_towards(&mut self, way: Point) {
        let Some(from) = self.chosen() else { return };
        self.choose_least(|mv| {
            let gap = mv.point - from.point;
            let (ahead, aside) = (gap.x * way.x + gap.y * way.y, gap.x * way.y - gap.y * way.x);
            (ahead > 0).then_some(ahead + 2 * aside.abs())
        });
    }

    /// Plays the chosen move, if the game is not finished. Unless it is the line's next, the line ends with it.
    pub fn play_chosen(&mut self) {
        let Some(mv) = self.chosen() else { return };
        if self.line.get(self.played) != Some(&mv) {
            self.line.truncate(self.played);
            self.line.push(mv);
            self.is_changed = true;
        }
        self.step(1);
    }

    pub fn play_random(&mut self) {
        self.chosen = self.rng.choice(0..self.legal.len()).unwrap_or(0);
        self.play_chosen();
    }

    /// How many of the moves on the board are those of the opened game.
    fn unchanged(&self) -> usize {
        self.moves().iter().zip(self.opened.moves()).take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// What the opened file says of the last move on the board.
    pub fn note(&self) -> Option<&str> {
        self.opened.remarks().note(self.played.checked_sub(1).filter(|_| self.unchanged() == self.played)?)
    }

    /// The game on the board, with the opened file's remarks.
    pub fn game(&self) -> Result<Game, IllegalMove> {
        let mut game = replayed(&self.opened, self.moves().to_vec())?;
        *game.remarks_mut() = self.opened.prefix(self.unchanged()).remarks().clone();
        Ok(game)
    }
}
