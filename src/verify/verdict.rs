//! The verdict on a record.

use super::placement::{self, in_frame};
use super::replay::{PlacedBy, Replay};
use super::{Game, IllegalMove, Options, claims, fault};
use crate::finding::{Code, Finding};
use crate::notation::{Notation, Record};
use crate::rules::Move;

/// Whether a record is a legal game, and if not, why and how far it is.
///
/// ```
/// use morpion::{Code, Options, Record};
///
/// let verdict = Record::parse("(28,28)\n(25,27) | +2\n(25,26) | +2\n").verify(&Options::default());
/// assert!(!verdict.is_valid());
/// let fault = &verdict.findings()[0];
/// assert_eq!((fault.code, fault.line(), fault.move_number), (Code::OVERLAP, Some(3), Some(2)));
/// assert_eq!(verdict.legal_prefix().unwrap().score(), 1);
/// ```
#[derive(Debug, Clone)]
pub struct Verdict {
    notation: Option<Notation>,
    findings: Vec<Finding>,
    prefix: Option<Game>,
    illegal_move: Option<IllegalMove>,
    unplayed: Vec<Move>,
}

impl Record {
    /// Judges the record.
    pub fn verify(&self, options: &Options) -> Verdict {
        let mut verdict = Verdict {
            notation: self.notation,
            findings: self.findings.clone(),
            prefix: None,
            illegal_move: None,
            unplayed: Vec::new(),
        };
        verdict.judge(self, options);
        // The illegal move comes before a wrong count, which may only follow from it.
        verdict.findings.sort_by_key(|finding| (finding.severity, finding.move_number.unwrap_or(usize::MAX)));
        verdict
    }
}

impl Verdict {
    fn judge(&mut self, record: &Record, options: &Options) {
        let Some(notation) = record.notation.filter(|_| !record.moves.is_empty()) else { return };
        if self.has(Code::LIMIT) && record.gaps.first() == Some(&0) {
            return;
        }
        if let Some(finding) = options.variant.and_then(|required| claims::check_variant(record, required)) {
            let is_fatal = finding.is_error();
            self.findings.push(finding);
            if is_fatal {
                return;
            }
        }
        let variant = options.variant.map_or(record.variant, |required| required.variant);
        let Some(mut replay) = Replay::of(record, notation, variant, options) else {
            self.findings.extend(record.gaps.is_empty().then(|| fault::no_placement(record, variant)));
            return;
        };
        self.notation = Some(replay.notation);
        if let Some(required) =
            options.variant.filter(|required| !required.any_start && !replay.start.is_cross(variant.length))
        {
            self.findings.push(claims::custom_start(record, required));
        }
        let mut moves: Vec<Move> = in_frame(&replay.moves, replay.origin).collect();
        if let Some(violation) = replay.violation {
            self.findings.push(fault::explain(record, &replay, violation));
            self.illegal_move = Some(IllegalMove { index: replay.played, mv: moves[replay.played], violation });
        } else if let PlacedBy::Moves(others) = &replay.placed_by
            && !others.is_empty()
            && record.gaps.is_empty()
        {
            let origins = [others.as_slice(), &[replay.origin]].concat();
            if !placement::give_one_game(&replay.moves, &origins, variant.length) {
                return self.findings.push(fault::ambiguous_placement(record, &replay, &origins));
            }
        }
        self.unplayed = moves.split_off(replay.played);
        let mut game = Game::played_on(&mut replay.board, replay.start.clone(), moves);
        game.origin = (replay.placed_by != PlacedBy::Notation).then_some(replay.origin);
        game.remarks = record.remarks.clone();
        game.variant_is_declared = options.variant.is_some() || record.variant_is_declared;
        if self.is_valid() {
            if !game.variant_is_declared {
                game.infer_variant();
            }
            self.findings.extend(claims::stale_fields(record, &game));
        }
        self.prefix = Some(game);
    }

    fn has(&self, code: Code) -> bool {
        self.findings.iter().any(|finding| finding.code == code)
    }

    /// Whether the record is a legal game with no error in it.
    pub fn is_valid(&self) -> bool {
        !self.findings.iter().any(Finding::is_error)
    }

    /// The game, if the record is valid.
    pub fn game(&self) -> Option<&Game> {
        self.prefix.as_ref().filter(|_| self.is_valid())
    }

    /// The game, if the record is valid.
    ///
    /// # Errors
    /// The first error.
    pub fn into_game(mut self) -> Result<Game, Box<Finding>> {
        let is_valid = self.is_valid();
        self.prefix.filter(|_| is_valid).ok_or_else(|| Box::new(self.findings.swap_remove(0)))
    }

    /// The notation. Only replay tells the tight dialect from Flammenkamp's, so this may correct the record's.
    pub fn notation(&self) -> Option<Notation> {
        self.notation
    }

    /// The errors, the earliest move's first, then the warnings.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The moves up to the first fault, if the start could be placed. There may be none.
    pub fn legal_prefix(&self) -> Option<&Game> {
        self.prefix.as_ref()
    }

    /// The move that breaks a rule, if one does.
    pub fn illegal_move(&self) -> Option<IllegalMove> {
        self.illegal_move
    }

    /// The record's moves after the legal prefix, in the start's frame.
    pub fn unplayed(&self) -> &[Move] {
        &self.unplayed
    }
}
