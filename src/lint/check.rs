//! Gathering the findings on one game, at their configured levels.

use super::Config;
use super::form::Form;
use crate::finding::{Code, Finding, Severity};
use crate::normalize::Fingerprint;
use crate::notation::{Directive, Notation, Record};
use crate::verify::{Game, Options, Verdict};

/// Lints games by one configuration.
#[derive(Debug, Clone)]
pub struct Linter<'c> {
    config: &'c Config,
    pub(super) options: Options,
}

/// A record, and all that is known of it.
#[derive(Debug, Clone)]
pub struct Linted {
    /// What the file says.
    pub record: Record,
    /// Whether it is a legal game.
    pub verdict: Verdict,
    /// The game's, if it is legal.
    pub fingerprint: Option<Fingerprint>,
    /// The verdict's findings and lint's own, errors first.
    pub findings: Vec<Finding>,
    /// The warnings that `# allow:` comments silence.
    allowed: Vec<Code>,
}

/// The codes that a comment (without its `#`) allows, if it is an `# allow:` comment, and whether all are known.
pub(super) fn allowed_by(comment: &str) -> Option<(Vec<Code>, bool)> {
    let (_, names) = Directive::split(comment).filter(|(key, _)| key.eq_ignore_ascii_case("allow"))?;
    let codes: Vec<Option<Code>> = names.split([',', ' ']).filter(|name| !name.is_empty()).map(Code::named).collect();
    let is_warning = |code: &Option<Code>| code.is_some_and(|code| code.rule().severity != Some(Severity::Error));
    Some((codes.iter().flatten().copied().collect(), !codes.is_empty() && codes.iter().all(is_warning)))
}

impl<'c> Linter<'c> {
    /// A variant in `options` overrules the configuration's.
    pub fn new(config: &'c Config, options: Options) -> Self {
        Self { config, options: Options { variant: options.variant.or(config.variant), ..options } }
    }

    /// Verifies `record` and checks its form.
    pub fn lint(&self, record: Record) -> Linted {
        let verdict = record.verify(&self.options);
        let mut allowed: Vec<Code> = Vec::new();
        for code in
            record.remarks().comments().filter_map(|(_, comment)| allowed_by(comment)).flat_map(|(codes, _)| codes)
        {
            allowed.extend((!allowed.contains(&code)).then_some(code));
        }
        let mut findings = verdict.findings().to_vec();
        findings.extend(Form::check(&record, verdict.notation()));
        let normalized = verdict.game().map(Game::normalized);
        if let (Some(game), Some(normalized)) = (verdict.game(), &normalized) {
            findings.extend((!game.is_finished()).then(|| unfinished(&record, &verdict, game)));
            if self.config.level(Code::NOT_STANDARD_FORM).is_some() {
                findings.extend(not_standard(&record, &verdict, &normalized.game));
            }
        }
        let fingerprint = normalized.map(|normalized| normalized.fingerprint);
        let mut linted = Linted { record, verdict, fingerprint, findings: Vec::new(), allowed };
        findings.into_iter().for_each(|finding| self.add(&mut linted, finding));
        linted
    }

    /// Adds a finding that only the caller can make, such as a duplicate, unless it is off or allowed.
    pub fn add(&self, linted: &mut Linted, finding: Finding) {
        let Some(severity) = self.level(linted, finding.code) else { return };
        let place = linted.findings.partition_point(|earlier| earlier.severity <= severity);
        linted.findings.insert(place, Finding { severity, ..finding });
    }

    /// A comment cannot silence what the archive's keeper has made an error.
    fn level(&self, linted: &Linted, code: Code) -> Option<Severity> {
        self.config.level(code).filter(|&level| level == Severity::Error || !linted.allowed.contains(&code))
    }
}

impl Linted {
    /// The finding that this game was met before, at `first`.
    pub fn duplicate_of(&self, first: impl std::fmt::Display) -> Finding {
        Finding::new(Code::DUPLICATE, format!("this is the same game as {first}"))
            .with_label(self.record.label(None, "the game begins here"))
            .with_help("Keep one of them. `morpion compare` says how they correspond.")
    }

    /// The finding that the file begins with a byte order mark, which the record's text no longer shows.
    pub fn byte_order_mark(&self) -> Finding {
        Finding::new(Code::ENCODING, "the file begins with a byte order mark")
            .with_label(self.record.label(Some(0..0), "before this"))
            .with_help("Save it as UTF-8 without one, or run `morpion lint --fix`.")
    }
}

fn unfinished(record: &Record, verdict: &Verdict, game: &Game) -> Finding {
    let left = game.moves_left();
    let message = format!("the game is unfinished: {left} {} left", if left == 1 { "move is" } else { "moves are" });
    let spell =
        |mv: &crate::rules::Move| Some(verdict.notation()?.spell(mv.translated(game.origin()), game.variant().length));
    let example = game.board().legal_moves().first().and_then(spell).unwrap_or_default();
    Finding::new(Code::UNFINISHED, message)
        .with_label(record.label_move(game.score() - 1, "the last move"))
        .with_help(format!("It can go on with `{example}`. If it is meant to stop here, add `# allow: unfinished`."))
}

fn not_standard(record: &Record, verdict: &Verdict, standard: &Game) -> Option<Finding> {
    if verdict.notation() != Some(Notation::Flammenkamp) {
        return None;
    }
    let wanted = standard.to_record(Notation::Flammenkamp);
    let first_other = record.moves().iter().zip(wanted.moves()).position(|(own, wanted)| own != wanted);
    let label = match first_other {
        Some(index) => record.label_move(
            index,
            format!("in standard form this is {}", wanted.moves()[index].display(record.line_length())),
        ),
        None if record.placement() != wanted.placement() => {
            record.label(None, "the start is not stated as in standard form")
        }
        None => return None,
    };
    let help = "`morpion normalize` and `morpion lint --fix` write it.";
    Some(Finding::new(Code::NOT_STANDARD_FORM, "the game is not in standard form").with_label(label).with_help(help))
}
