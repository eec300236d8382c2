//! Tishchenko's pack: a bit for each legal move, "play it" or "never play it", in Base64's letters.

use std::ops::ControlFlow;

use foldhash::HashSet;

use super::extent::Layout;
use super::lines::{Lines, bare};
use super::reading::Reading;
use super::table::Format;
use super::writing::{Company, Writer, Written};
use super::{Placement, Record, flammenkamp};
use crate::finding::{Code, Finding};
use crate::rules::{Board, LineLength, Move, Variant};

pub(super) static FORMAT: Format = Format {
    name: "pack",
    extension: Some("pack"),
    layout: Layout::Line,
    opens: |line| !is_prose(line),
    confirms: None,
    resembles: |line| !is_prose(line),
    read,
    locate: None,
    spell: flammenkamp::spell,
    writer: Some(Writer { variants: &[Variant::FIVE_T], custom_starts: false, remarks: false, write }),
};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '+' | '/')
}

/// Whether a line is words, and not a pack that stray characters have cut in pieces.
fn is_prose(line: &str) -> bool {
    let tail_is = |piece: &str, test: fn(&u8) -> bool| piece.bytes().skip(1).all(|byte| test(&byte));
    let is_word = |piece: &str| piece.len() <= 20 && tail_is(piece, u8::is_ascii_lowercase);
    let is_label =
        |piece: &str| piece.len() <= 3 || tail_is(piece, u8::is_ascii_uppercase) || tail_is(piece, u8::is_ascii_digit);
    let mut pieces = line.split(|character: char| !character.is_ascii_alphanumeric());
    match line.matches(|character| !is_letter(character)).count() {
        0 => false,
        _ if !pieces.all(|piece| is_word(piece) || is_label(piece)) => false,
        // A short pack may look like a word, so it is tried without the stray character, and with each letter in its place.
        1 if line.len() < 40 => !(0..=ALPHABET.len())
            .any(|at| is_pack(&line.replace(|character| !is_letter(character), ALPHABET.get(at..=at).unwrap_or("")))),
        _ => true,
    }
}

/// Whether the letters are one pack, with none to spare.
fn is_pack(letters: &str) -> bool {
    decode(letters, |_, _| {}).continue_value().is_some_and(|padding| padding < 6)
}

/// Offers each move in the pack's order. `decide` is told whether it is still legal, and says whether to play it.
fn walk<B>(mut decide: impl FnMut(Move, bool) -> ControlFlow<B, bool>) -> ControlFlow<B> {
    /// The pack's order of directions, `/ - \ |`.
    const RANK: [u8; 4] = [1, 0, 3, 2];
    let mut board = Board::cross(Variant::FIVE_T);
    let (mut round, mut next_round) = (board.legal_moves(), Vec::new());
    while !round.is_empty() {
        round.sort_unstable_by_key(|mv| (mv.point, mv.line().first, RANK[mv.direction as usize]));
        for mv in round.drain(..) {
            if decide(mv, board.is_legal(mv))? {
                board.play_unchecked(mv);
                board.for_each_move_through(mv.point, |opened| next_round.push(opened));
            }
        }
        round.extend(next_round.drain(..).filter(|&mv| board.is_legal(mv)));
    }
    ControlFlow::Continue(())
}

fn read<'a>(reading: &mut Reading<'a>, data: &'a str) -> &'a str {
    let mut lines = Lines::new(data);
    let line = lines.next().map_or("", bare);
    reading.place(Placement::CrossFrame, line);
    reading.declare(Variant::FIVE_T, line);
    reading.length_of_moves = Some(LineLength::Five);
    if let ControlFlow::Break((place, remark)) = decode(line, |mv, letter| reading.push_move(mv, letter)) {
        reading.report_gap(|reading| {
            Finding::new(Code::SYNTAX, "this is not a whole pack")
                .with_label(reading.label(place, remark))
                .with_help("A pack cannot be mended by hand: copy it again. If this is a remark, begin it with `#`.")
        });
    }
    lines.rest
}

/// Gives `take` each move and the letter that plays it. Ends with the number of bits left over, or with a fault.
fn decode<'a>(line: &'a str, mut take: impl FnMut(Move, &'a str)) -> ControlFlow<(&'a str, &'static str), usize> {
    if let Some(stray) = line.matches(|character| !is_letter(character)).next() {
        return ControlFlow::Break((stray, "a pack has only letters, digits, `+` and `/`"));
    }
    let mut bits = (0..line.len()).flat_map(|at| {
        let letter = &line[at..=at];
        let value = memchr::memchr(letter.as_bytes()[0], ALPHABET.as_bytes()).unwrap_or_default();
        (0..6).rev().map(move |bit| (value >> bit & 1 == 1, letter))
    });
    walk(|mv, is_legal| match bits.next() {
        None => ControlFlow::Break((&line[line.len()..], "it ends while moves are undecided")),
        Some((true, letter)) if !is_legal => {
            ControlFlow::Break((letter, "this plays a move that an earlier one blocked"))
        }
        Some((play, letter)) => {
            if play {
                take(mv, letter);
            }
            ControlFlow::Continue(play)
        }
    })?;
    bits.try_fold(0, |padding, (bit, letter)| {
        if bit {
            ControlFlow::Break((letter, "this plays a move after all are decided"))
        } else {
            ControlFlow::Continue(padding + 1)
        }
    })
}

fn write(record: &Record, _: Company, written: &mut Written) {
    let moves = record.moves_in_cross_frame();
    let played: HashSet<Move> = moves.clone().collect();
    let (mut bits, mut order) = (Vec::new(), Vec::new());
    let ControlFlow::<std::convert::Infallible>::Continue(()) = walk(|mv, _| {
        let play = played.contains(&mv);
        bits.push(play);
        order.extend(play.then_some(mv));
        ControlFlow::Continue(play)
    });
    for six in bits.chunks(6) {
        let value = six.iter().fold(0, |value, &bit| value << 1 | usize::from(bit)) << (6 - six.len());
        written.text.push_str(&ALPHABET[value..=value]);
    }
    written.text.push('\n');
    if !moves.eq(order) {
        written.lost.push("the order of the moves");
    }
}
