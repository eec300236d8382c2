//! Recovering a game from a list of moves or lines in any order.

use super::Recovery;
use super::order::{LineSet, Play};
use crate::finding::{Code, Finding};
use crate::notation::{Doubt, Placement, Record, TIGHT_REFERENCE, from_tight};
use crate::rules::{Line, LineLength, Move, Point, Start, Variant};
use crate::verify::Options;

/// Recovers a game from the lines of a record's moves, whatever their order. A legal order is kept.
pub fn from_record(record: &Record, options: &Options) -> Recovery {
    recover(record, options, true).signed("a list of moves; the order of play may not be the author's")
}

/// As [`from_record`], for a record whose moves stand for lines and name no new point.
pub(super) fn from_lines(record: &Record, options: &Options) -> Recovery {
    recover(record, options, false).signed("a list of lines; the order of play may not be the author's")
}

/// One way to understand a record's moves, and how far that can be played.
struct Attempt {
    moves: Vec<Move>,
    lines: Vec<Line>,
    variant: Variant,
    plays: Vec<Play>,
}

impl Attempt {
    fn new(moves: Vec<Move>, variant: Variant, placement: &Placement) -> Self {
        let lines: Vec<Line> = moves.iter().map(|mv| mv.line()).collect();
        let (set, cross) = (LineSet::new(&lines, variant), Start::cross(variant.length));
        let plays = match placement {
            Placement::Unstated => set.best_crosses(),
            Placement::CrossFrame => vec![set.play(&cross, Point::default())],
            Placement::Reference(reference) => vec![set.play(&cross, *reference - Start::reference(variant.length))],
            Placement::Custom { start, origin } => vec![set.play(start, *origin)],
        };
        Self { moves, lines, variant, plays }
    }

    /// The reading that plays the most lines, where the text allows two.
    fn best(record: &Record, variant: Variant, placement: &Placement) -> Self {
        let usual = Self::new(record.moves.clone(), variant, placement);
        let other = match record.doubt {
            Some(Doubt::TightDialect) if *placement == Placement::Unstated => {
                let moves = record.moves.iter().copied().map(from_tight).collect();
                Self::new(moves, variant, &Placement::Reference(TIGHT_REFERENCE))
            }
            Some(Doubt::LineLength) => {
                Self::new(record.moves.clone(), Variant { length: LineLength::Four, ..variant }, placement)
            }
            _ => return usual,
        };
        if other.played() > usual.played() { other } else { usual }
    }

    fn played(&self) -> usize {
        self.plays.first().map_or(0, |play| play.moves.len())
    }

    /// The indices of the moves whose lines add other points than they name.
    fn misnamed(&self, play: &Play) -> Vec<usize> {
        let played = play.order.iter().zip(&play.moves);
        played.filter(|&(&index, mv)| self.moves[index].point != mv.point + play.origin).map(|pair| *pair.0).collect()
    }
}

fn recover(record: &Record, options: &Options, names_points: bool) -> Recovery {
    // What is wrong whatever the order: unreadable lines, the count, the variant and the start.
    let is_of_order = |code| {
        [Code::MISSING_POINT, Code::POINT_TAKEN, Code::OVERLAP, Code::TOUCH, Code::STALE_FIELD].contains(&code)
            || [Code::NO_PLACEMENT, Code::AMBIGUOUS_PLACEMENT].contains(&code)
    };
    let mut findings = record.verify(options).findings().to_vec();
    findings.retain(|finding| !is_of_order(finding.code));
    if findings.iter().any(|finding| finding.is_error() && finding.code != Code::WRONG_COUNT) {
        return Recovery { findings, ..Recovery::default() };
    }
    let variant = options.variant.map_or(record.variant, |required| required.variant);
    let placement = options.reference.map_or_else(|| record.placement.clone(), Placement::Reference);
    let mut attempt = Attempt::best(record, variant, &placement);
    if names_points && attempt.plays.iter().any(|play| attempt.misnamed(play).is_empty()) {
        attempt.plays = attempt.plays.iter().filter(|play| attempt.misnamed(play).is_empty()).cloned().collect();
    }
    let is_declared = options.variant.is_some() || record.variant_is_declared;
    let label = |index, remark| record.label(Some(record.move_span(index)?), remark);
    let mut recovery = LineSet::new(&attempt.lines, attempt.variant).conclude(&attempt.plays, is_declared, label);

    if let (Some(play), Some(game)) = (attempt.plays.first(), &mut recovery.playable) {
        let mut places = vec![None; attempt.lines.len()];
        play.order.iter().enumerate().for_each(|(place, &index)| places[index] = Some(place));
        let comment_at =
            |moves| if moves == 0 { 0 } else { places.get(moves).copied().flatten().unwrap_or(play.order.len()) };
        game.remarks = record.remarks.rearranged(|index| places.get(index).copied().flatten(), comment_at);

        let misnamed = attempt.misnamed(play);
        if let Some(&first) = misnamed.first().filter(|_| names_points && recovery.faulty.is_empty()) {
            let point = places[first].map(|place| play.moves[place].point + play.origin).unwrap_or_default();
            let message = format!("{} of the lines must add another point than the one listed", misnamed.len());
            findings.push(Finding::new(Code::OTHER_POINTS, message).with_label(label(first, format!("adds {point}"))));
        }
    }
    if attempt.played() < attempt.lines.len() && matches!(placement, Placement::Reference(_)) {
        let unplaced = Attempt::new(attempt.moves.clone(), attempt.variant, &Placement::Unstated);
        if let (Some(play), Some(finding)) = (unplaced.plays.first(), recovery.findings.first_mut())
            && play.moves.len() == attempt.lines.len()
        {
            let reference = play.origin + Start::reference(attempt.variant.length);
            finding.add_help(format!("All the lines can be played with the reference point at {reference}."));
        }
    }
    recovery.findings.append(&mut findings);
    recovery
}
