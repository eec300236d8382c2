//! Explaining an illegal move, in the file's own coordinates and spelling.

use super::placement;
use super::replay::{PlacedBy, Replay};
use crate::finding::{Code, Finding, Label};
use crate::notation::Record;
use crate::rules::{Direction, Line, LineLength, Move, Point, Variant, Violation};

/// More suggestions than this are no help.
const MOST_SUGGESTIONS: usize = 4;

struct Fault<'a> {
    record: &'a Record,
    replay: &'a Replay<'a>,
    /// The illegal move, in the file's coordinates.
    mv: Move,
    number: usize,
    variant: Variant,
    /// The moves that were legal in its place, in the file's coordinates.
    legal: Vec<Move>,
}

pub(super) fn explain(record: &Record, replay: &Replay<'_>, violation: Violation) -> Finding {
    let legal = replay.board.legal_moves().iter().map(|mv| mv.translated(replay.origin)).collect();
    let (mv, number, variant) = (replay.moves[replay.played], replay.played + 1, replay.board.variant());
    let fault = Fault { record, replay, mv, number, variant, legal };
    let mut finding = match violation {
        Violation::OffLine => fault.off_line(),
        Violation::PointTaken => fault.point_taken(),
        Violation::MissingPoint(point) => fault.missing_point(point + replay.origin),
        Violation::Overlap(line) => fault.conflict(Code::OVERLAP, line),
        Violation::Touch(line) => fault.conflict(Code::TOUCH, line),
    };
    fault.doubts().into_iter().for_each(|doubt| finding.add_help(doubt));
    finding.at_move(replay.played)
}

impl Fault<'_> {
    fn length(&self) -> LineLength {
        self.variant.length
    }

    fn extent(&self, line: Line) -> String {
        format!("from {} to {}", line.first, line.last(self.length()))
    }

    fn finding(&self, code: Code, message: &str, remark: String) -> Finding {
        // Where the file hides its moves, the label cannot show this one, so the message does.
        let spelled = match self.record.move_span(self.number - 1) {
            Some(_) => String::new(),
            None => format!(", {},", self.replay.notation.spell(self.mv, self.length())),
        };
        Finding::new(code, format!("move {}{spelled} {message}", self.number))
            .with_label(self.record.label_move(self.number - 1, remark))
    }

    fn label_other(&self, index: usize, remark: String) -> Option<Label> {
        self.record.label(Some(self.record.move_span(index)?), remark)
    }

    /// The legal moves that pass `test`, as a phrase.
    fn legal_ones(&self, test: impl Fn(&Move) -> bool) -> Option<String> {
        let spell = |mv: &Move| format!("`{}`", self.replay.notation.spell(*mv, self.length()));
        let spelled: Vec<String> = self.legal.iter().filter(|mv| test(mv)).take(MOST_SUGGESTIONS).map(spell).collect();
        (!spelled.is_empty()).then(|| spelled.join(" or "))
    }

    /// What could have been meant: a legal move that adds the same point, or else one that differs in one coordinate.
    fn instead(&self) -> String {
        let Move { point, direction, index } = self.mv;
        if let Some(moves) = self.legal_ones(|mv| mv.point == point) {
            return format!("Check the direction and the shift: {point} can be added by {moves}.");
        }
        let is_near = |mv: &Move| {
            mv.line() == self.mv.line()
                || (mv.direction, mv.index) == (direction, index) && (mv.point.x == point.x || mv.point.y == point.y)
        };
        match self.legal_ones(is_near) {
            Some(moves) => format!("Check the coordinates: no legal move adds {point}, but {moves} would be legal."),
            None if self.legal.is_empty() => "No move at all is legal here: the game was over.".to_owned(),
            None => format!("No legal move adds {point} here. Check its coordinates, and the moves before it."),
        }
    }

    fn off_line(&self) -> Finding {
        self.finding(
            Code::OFF_LINE,
            "adds a point that is not on its line",
            "its place in the line is out of range".to_owned(),
        )
        .with_help(format!("The places in a line of {} points are 0 to {}.", self.length(), self.length().segments()))
        .with_help(self.instead())
    }

    fn point_taken(&self) -> Finding {
        let point = self.mv.point;
        let earlier = self.replay.moves[..self.number - 1].iter().position(|mv| mv.point == point);
        let holder =
            earlier.map_or("is a point of the start".to_owned(), |index| format!("move {} added already", index + 1));
        let finding = self
            .finding(Code::POINT_TAKEN, &format!("adds {point}, which {holder}"), format!("{point} exists already"))
            .with_label(earlier.and_then(|index| self.label_other(index, format!("move {} adds {point}", index + 1))))
            .with_help("Every move adds a point that did not exist.");
        finding.with_help(match earlier {
            Some(index) if self.replay.moves[index] == self.mv => "This move is a repeat: remove it.".to_owned(),
            _ => self.instead(),
        })
    }

    fn missing_point(&self, missing: Point) -> Finding {
        let later = (self.number..self.replay.moves.len()).find(|&index| self.replay.moves[index].point == missing);
        let is_absent = |&point: &Point| !self.replay.board.has_point(point - self.replay.origin);
        let absent: Vec<String> =
            self.mv.supports(self.length()).filter(is_absent).map(|point| point.to_string()).collect();
        let message =
            format!("needs the point {missing}, which does not exist{}", if later.is_some() { " yet" } else { "" });
        let remark = format!("its line {} lacks {}", self.extent(self.mv.line()), absent.join(" "));
        let finding = self
            .finding(Code::MISSING_POINT, &message, remark)
            .with_label(
                later.and_then(|index| self.label_other(index, format!("only move {} adds {missing}", index + 1))),
            )
            .with_help("All points of a line but the new one must exist before the move.")
            .with_help(self.instead());
        match (later, self.legal_ones(|mv| mv.point == missing)) {
            _ if absent.len() > 1 => finding,
            (Some(index), _) if self.legal.contains(&self.replay.moves[index]) => {
                finding.with_help(format!("Or the order is wrong: move {} could be played before this one.", index + 1))
            }
            (None, Some(moves)) => {
                finding.with_help(format!("Or a move is missing before this one: {moves} adds {missing}."))
            }
            _ => finding,
        }
    }

    fn conflict(&self, code: Code, line: Line) -> Finding {
        let line = Line { first: line.first + self.replay.origin, ..line };
        let earlier = self.replay.moves.iter().position(|mv| mv.line() == line).unwrap_or_default();
        let own = self.mv.line();
        let (from, to) = (own.first.max(line.first), own.last(self.length()).min(line.last(self.length())));
        let (shared, rule) = if code == Code::TOUCH {
            let touching = self.variant.touching();
            (
                format!("the point {from}"),
                format!(
                    "In {}, two lines on one track share no point. In {touching} this move is legal.",
                    self.variant
                ),
            )
        } else {
            (format!("the stretch from {from} to {to}"), "Two lines on one track never share a segment.".to_owned())
        };
        let message = format!("shares {shared} with the line of move {}", earlier + 1);
        self.finding(code, &message, format!("its line runs {}", self.extent(own)))
            .with_label(
                self.label_other(earlier, format!("the line of move {} runs {}", earlier + 1, self.extent(line))),
            )
            .with_help(rule)
            .with_help(self.instead())
    }

    /// Reasons to think that the whole file was misread, and not this move miswritten.
    fn doubts(&self) -> Vec<String> {
        let replay = self.replay;
        if !replay.start.is_cross(self.length()) {
            return Vec::new();
        }
        let mut doubts = Vec::new();
        let stated = replay.reference_at(replay.origin);
        let fitting =
            placement::legal_origins(&replay.moves, self.variant).next().map(|origin| replay.reference_at(origin));
        // One or two moves nearly always fit somewhere.
        let fitting = fitting.filter(|_| replay.moves.len() > 2);
        match (&replay.placed_by, fitting) {
            (PlacedBy::Moves(_), _) if replay.played < 5 => doubts.push(format!(
                "The file does not say where the cross is. The moves fit best with its reference point at {stated}; \
                 `--reference X,Y` overrules that."
            )),
            (PlacedBy::Notation, Some(reference)) => doubts.push(format!(
                "The whole game is legal with the cross's reference point at {reference}, where this notation has {stated}."
            )),
            (_, Some(reference)) => {
                doubts.push(format!("The whole game is legal with the reference point at {reference}, not {stated}."));
            }
            _ => {}
        }
        doubts.extend(misreading(&replay.moves, self.variant));
        doubts
    }
}

/// Names the other convention under which all of `moves` are legal, if there is one.
pub(super) fn misreading(moves: &[Move], variant: Variant) -> Option<String> {
    let reversed = |mv: Move| Move { index: variant.length.segments().wrapping_sub(mv.index), ..mv };
    let mirrored = |mv: Move| match mv.direction {
        Direction::Rising => Move { direction: Direction::Falling, ..mv },
        Direction::Falling => Move { direction: Direction::Rising, ..mv },
        _ => mv,
    };
    let fits = |change: &dyn Fn(Move) -> Move| {
        let moves: Vec<Move> = moves.iter().map(|&mv| change(mv)).collect();
        placement::legal_origins(&moves, variant).next().is_some()
    };
    if moves.len() < 5 {
        None
    } else if fits(&reversed) {
        Some("The whole game is legal if every shift has the other sign: a shift leads from the new point to the centre.".to_owned())
    } else {
        fits(&mirrored).then(|| "The whole game is legal if `/` and `\\` are swapped: y grows downwards.".to_owned())
    }
}

pub(super) fn no_placement(record: &Record, variant: Variant) -> Finding {
    let finding = Finding::new(Code::NO_PLACEMENT, "no placement of the cross fits the first moves")
        .at_move(0)
        .with_label(record.label_move(0, "this cannot open a game, wherever the cross is"))
        .with_help("Check that the first moves are there. For another start than the cross, add `# start: (x,y) …`.");
    misreading(&record.moves, variant).into_iter().fold(finding, Finding::with_help)
}

pub(super) fn ambiguous_placement(record: &Record, replay: &Replay<'_>, origins: &[Point]) -> Finding {
    let references: Vec<String> = origins.iter().map(|&origin| replay.reference_at(origin).to_string()).collect();
    Finding::new(Code::AMBIGUOUS_PLACEMENT, "the moves fit several placements of the cross, which give different games")
        .with_label(record.label_move(0, "the file does not say where the cross is"))
        .with_help(format!("The reference point may be {}.", references.join(" or ")))
        .with_help("Give it with `--reference X,Y`, or add the line `# reference: (x,y)`.")
}
