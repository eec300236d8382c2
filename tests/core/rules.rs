//! The board against the referee.

use fastrand::Rng;
use morpion::{Board, Direction, Game, LineLength, Move, Point, Start, Symmetry, Variant};

use crate::common::samples::custom_start;
use crate::referee::Position;

#[test]
fn the_board_and_the_referee_allow_the_same_moves() {
    let mut random = Rng::with_seed(1);
    for round in 0..16 {
        let variant = Variant::ALL[round % 4];
        let start = if round < 4 { Start::cross(variant.length) } else { custom_start(&mut random) };
        let (mut board, mut referee) = (Board::new(variant, &start), Position::new(variant, start.points()));
        let mut legal = board.legal_moves();
        for _ in 0..40 {
            assert_eq!(legal, referee.legal_moves());
            assert_eq!(board.moves_left(), legal.len());
            let Some(&mv) = random.choice(&legal) else { break };
            for _ in 0..50 {
                let point = mv.point + Point::new(random.i32(-1..=1), random.i32(-1..=1));
                let near = Move { point, direction: random.choice(Direction::ALL).unwrap(), index: random.u8(..6) };
                assert_eq!(board.check(near).is_ok(), legal.contains(&near));
            }
            board.play(mv).unwrap();
            board.undo(mv);
            assert_eq!(board.legal_moves(), legal);
            board.play(mv).unwrap();
            referee.play(mv);
            // The moves kept and the moves through the new point are all the moves.
            legal.retain(|&mv| board.is_legal(mv));
            board.for_each_move_through(mv.point, |opened| legal.push(opened));
            legal.sort_unstable();
            assert_eq!(legal, board.legal_moves());
        }
    }
}

#[test]
fn a_game_is_legal_as_d_when_a_replay_as_d_says_so() {
    let mut random = Rng::with_seed(2);
    let mut disjoint_games = 0;
    for _ in 0..400 {
        let game = crate::common::samples::any_game(&mut random);
        let as_d = Game::new(game.variant().disjoint(), game.start().clone(), game.moves().to_vec()).ok();
        assert_eq!(game.moves_left_as_disjoint(), as_d.as_ref().map(Game::moves_left));
        disjoint_games += usize::from(as_d.is_some());
    }
    assert!((100..380).contains(&disjoint_games), "{disjoint_games}");
}

#[test]
fn the_crosses_are_the_reference_crate_s() {
    for (length, variant) in [(LineLength::Five, msr::Variant::T5), (LineLength::Four, msr::Variant::T4)] {
        let points =
            msr::initial_cross(variant).into_iter().map(|(x, y)| Point::new(i32::from(x) - 40, i32::from(y) + 7));
        let (start, origin) = Start::new(points.collect()).unwrap();
        assert_eq!((start.is_cross(length), origin), (true, Point::new(-40, 7)));
        assert!(start.points().contains(&Start::reference(length)));
    }
    assert!(!Start::cross(LineLength::Five).is_cross(LineLength::Four));
}

#[test]
fn symmetries_are_named_as_seen_on_a_screen() {
    let up_right = Point::new(2, -1);
    let images = [(2, -1), (1, 2), (-2, 1), (-1, -2), (-2, -1), (2, 1), (-1, 2), (1, -2)];
    assert_eq!(Symmetry::ALL.map(|symmetry| symmetry.point(up_right)), images.map(|(x, y)| Point::new(x, y)));
}

#[test]
fn no_coordinate_is_too_far_to_judge() {
    let board = Board::cross(Variant::FIVE_T);
    for mv in board.legal_moves() {
        for far in [64, 256, 1 << 16, 1 << 30, i32::MIN, i32::MAX] {
            for offset in [Point::new(far, 0), Point::new(0, far), Point::new(far, far)] {
                assert!(board.check(mv.translated(offset)).is_err());
            }
        }
    }
}
