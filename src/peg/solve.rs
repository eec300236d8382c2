//! Problems, the colouring that refutes them, and the search that solves the rest.

use foldhash::HashSet;

use super::game::require_hole;
use super::{Board, Game, Hole, Holes, Illegal, Jump};

/// The widest beam. It bounds a search to about a second and 100 MiB; a fresh board needs a few hundred at most.
const WIDEST: usize = 1 << 17;

/// To leave one peg, from a board that is full but for one hole. Only what the colouring allows can be posed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    opening: Game,
    finishes: Holes,
}

/// Why a problem cannot be posed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    /// The board lacks the start or the finish.
    #[error(transparent)]
    OffBoard(#[from] Illegal),
    /// The colouring proves that there is no solution.
    #[error("{}", refutation(*.start, *.allowed))]
    Colouring {
        /// The hole that starts empty.
        start: Hole,
        /// The finishes that the colouring does allow from there, which may be none.
        allowed: Holes,
    },
}

/// What a search found out about a position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outlook {
    /// These jumps win.
    Won(Vec<Jump>),
    /// Every way on was tried, and none wins.
    Lost,
    /// No win was found, but there were too many ways on to try them all.
    Unknown,
}

fn refutation(start: Hole, allowed: Holes) -> String {
    let pegs = match allowed.count() {
        0 => "no single peg does".to_owned(),
        _ => format!("a single peg does only on {allowed}"),
    };
    format!(
        "no solution: with the diagonals in three colours, a jump flips the parity of all three peg counts, so the \
         end must have the parities of the start or their opposites; with {start} empty, {pegs}"
    )
}

/// The holes where the colouring allows the last peg to stand, when `start` is empty at first.
pub fn possible_finishes(board: Board, start: Hole) -> Holes {
    let class = (board.holes() ^ start.into()).colour_class();
    board.holes().iter().filter(|&hole| Holes::from(hole).colour_class() == class).collect()
}

impl Problem {
    /// The problem from `start` to `finish`. Without a finish, the last peg must stand on the start if the colouring
    /// allows that, as it always does on the English board, and otherwise anywhere.
    ///
    /// # Errors
    /// If the board lacks one of the holes, or the colouring refutes the problem.
    pub fn new(board: Board, start: Hole, finish: Option<Hole>) -> Result<Self, Unsolvable> {
        let opening = Game::new(board, start)?;
        let allowed = possible_finishes(board, start);
        let finishes = match finish {
            Some(hole) => require_hole(board, hole).map(|()| allowed & hole.into())?,
            None if allowed.contains(start) => start.into(),
            None => allowed,
        };
        match finishes.count() {
            0 => Err(Unsolvable::Colouring { start, allowed }),
            _ => Ok(Self { opening, finishes }),
        }
    }

    /// The game before its first jump.
    pub fn opening(&self) -> Game {
        self.opening.clone()
    }

    /// The holes where the last peg may stand.
    pub fn finishes(&self) -> Holes {
        self.finishes
    }

    /// Whether `game` solves it.
    pub fn is_solved_by(&self, game: &Game) -> bool {
        (game.board(), game.start()) == (self.opening.board(), self.opening.start()) && self.is_goal(game.pegs())
    }

    fn is_goal(&self, pegs: Holes) -> bool {
        pegs.count() == 1 && pegs & self.finishes == pegs
    }

    /// A solution, replayed by the rules. The search finds one for every problem that can be posed.
    pub fn solve(&self) -> Option<Game> {
        let mut game = self.opening();
        let Outlook::Won(jumps) = self.outlook(&game) else { return None };
        jumps.into_iter().try_for_each(|jump| game.play(jump)).ok()?;
        Some(game)
    }

    /// Looks for a way to finish `game`, by beam searches of growing width.
    pub fn outlook(&self, game: &Game) -> Outlook {
        let distance_from_centre = |hole: &Hole| hole.squared_distance(Hole::CENTRE);
        let finish = self.finishes.iter().min_by_key(distance_from_centre).unwrap_or(Hole::CENTRE);
        let mut remoteness = [0; 64];
        for hole in game.board().holes().iter() {
            remoteness[hole.index()] = 2 * distance_from_centre(&hole) + hole.squared_distance(finish);
        }
        std::iter::successors(Some(8), |width| Some(width * 4).filter(|&wider| wider <= WIDEST))
            .map(|width| self.beam_search(game, &remoteness, width))
            .find(|outlook| *outlook != Outlook::Unknown)
            .unwrap_or(Outlook::Unknown)
    }

    /// Keeps after each jump the `width` positions whose pegs are least remote and least often alone.
    fn beam_search(&self, game: &Game, remoteness: &[i32; 64], width: usize) -> Outlook {
        const LONE_PEG: i32 = 12;
        let mut beam = vec![Node { cost: 0, pegs: game.pegs(), remoteness: 0, origin: None }];
        let mut earlier_beams = Vec::new();
        let mut seen = HashSet::default();
        let mut exhaustive = true;
        for _ in 1..game.pegs().count() {
            let mut next = Vec::new();
            seen.clear();
            for (parent, node) in (0..).zip(&beam) {
                node.pegs.for_each_jump(game.board(), |jump| {
                    let pegs = node.pegs ^ jump.holes();
                    if seen.insert(pegs) {
                        let [from, over, to] = [jump.from, jump.middle(), jump.to].map(|hole| remoteness[hole.index()]);
                        let remoteness = node.remoteness + to - from - over;
                        let cost = remoteness + LONE_PEG * lone_pegs(pegs);
                        next.push(Node { cost, pegs, remoteness, origin: Some((parent, jump)) });
                    }
                });
            }
            if next.len() > width {
                exhaustive = false;
                next.select_nth_unstable(width);
                next.truncate(width);
                next.shrink_to_fit();
            }
            // The order that selection leaves is unspecified, and it decides which parent a position gets.
            next.sort_unstable();
            earlier_beams.push(std::mem::replace(&mut beam, next));
        }
        let Some(mut node) = beam.iter().find(|node| self.is_goal(node.pegs)) else {
            return if exhaustive { Outlook::Lost } else { Outlook::Unknown };
        };
        let mut jumps = Vec::new();
        while let Some((parent, jump)) = node.origin {
            jumps.push(jump);
            node = &earlier_beams[earlier_beams.len() - jumps.len()][parent as usize];
        }
        jumps.reverse();
        Outlook::Won(jumps)
    }
}

/// A position in a beam. The cheapest sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    cost: i32,
    pegs: Holes,
    /// The pegs' total, less that of the position where the search began.
    remoteness: i32,
    /// A place in the beam before, and the jump from there.
    origin: Option<(u32, Jump)>,
}

fn lone_pegs(Holes(pegs): Holes) -> i32 {
    (pegs & !(pegs << 1 | pegs >> 1 | pegs << 8 | pegs >> 8)).count_ones() as i32
}
