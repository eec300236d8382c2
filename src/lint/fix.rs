//! Mending a game's text, and proving that nothing else changed.

use super::form::Form;
use super::{Linted, Linter};
use crate::finding::{Code, Source};
use crate::notation::{Notation, Record, Refusal, Remarks};
use crate::rules::Point;
use crate::verify::{Game, Options};

/// One fix can uncover another, as when a title becomes a comment that is too long.
const MOST_ROUNDS: usize = 4;

/// Why a game was not fixed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FixError {
    /// The text cannot be written back.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The mended text did not read back as the same game with the same remarks.
    #[error("the fix would change the game or lose a remark, so it was not made")]
    Unsafe,
}

impl Linter<'_> {
    /// Mends what is fixable, and lints the result. There is none if the game is invalid or nothing changes.
    ///
    /// `is_alone` says whether the game has its file to itself.
    ///
    /// # Errors
    /// If the fix would lose something.
    pub fn fix(&self, linted: &Linted, is_alone: bool) -> Result<Option<Linted>, FixError> {
        // A required variant is not the file's own, and must not be written into it.
        let own_game = |record: &Record| record.verify(&Options { variant: None, ..self.options }).into_game().ok();
        let mut fixed: Option<Linted> = None;
        for _ in 0..MOST_ROUNDS {
            let current = fixed.as_ref().unwrap_or(linted);
            let codes: Vec<Code> =
                current.findings.iter().map(|finding| finding.code).filter(|code| code.rule().fixable).collect();
            let Some(notation) = current.verdict.notation().filter(|_| !codes.is_empty() && current.verdict.is_valid())
            else {
                break;
            };
            let Some(game) = own_game(&current.record) else { break };
            let text = self.mended(&current.record, notation, &game, &codes, is_alone)?;
            if text == current.record.source().text() {
                break;
            }
            if text.contains(char::REPLACEMENT_CHARACTER) {
                return Err(Refusal::UndecodedText.into());
            }
            let source = Source::starting_at(text, current.record.source().first_line(), 1);
            let next = self.lint(Record::read(source, (notation == Notation::Pack).then_some(notation)));
            let keeps_order = !codes.contains(&Code::NOT_STANDARD_FORM);
            let is_same = |other: Game| {
                other.variant == game.variant
                    && (!keeps_order || other.moves == game.moves)
                    && say_the_same(&other.remarks, &game.remarks)
            };
            if next.fingerprint != current.fingerprint || !own_game(&next.record).is_some_and(is_same) {
                return Err(FixError::Unsafe);
            }
            fixed = Some(next);
        }
        Ok(fixed)
    }

    fn mended(
        &self,
        record: &Record,
        notation: Notation,
        game: &Game,
        codes: &[Code],
        is_alone: bool,
    ) -> Result<String, Refusal> {
        let has = |code: Code| codes.contains(&code);
        let write = |game: &Game| {
            let written = if is_alone { game.write(notation) } else { game.write_among_others(notation) }?;
            Ok::<_, Refusal>(if written.lost.is_empty() { written.text } else { record.source().text().to_owned() })
        };
        // Coordinates given on the command line would no longer hold for a game that has moved.
        let may_move = self.options.reference.is_none();
        Ok(match notation {
            Notation::Png | Notation::Svg => record.source().text().to_owned(),
            Notation::Flammenkamp if has(Code::NOT_STANDARD_FORM) && may_move => write(&game.standard_form())?,
            Notation::Json if has(Code::STALE_FIELD) || has(Code::LOOSE_TEXT) => write(game)?,
            Notation::Msr if has(Code::STALE_FIELD) || has(Code::SPELLING) => write(game)?,
            _ => {
                let moves = has(Code::NEGATIVE_COORDINATE) && may_move;
                Form::mended(
                    record,
                    notation,
                    codes,
                    if moves { game.origin_for(notation) - game.origin() } else { Point::default() },
                )
            }
        })
    }
}

/// Whether two sets of remarks have the same words. Wrapping a comment adds only blanks and `#`.
fn say_the_same(a: &Remarks, b: &Remarks) -> bool {
    fn words(remarks: &Remarks) -> (String, Vec<&str>) {
        let comments = remarks.comments().flat_map(|(_, comment)| comment.chars());
        let mut notes: Vec<&str> = remarks.notes().map(|(_, note)| note).collect();
        notes.sort_unstable();
        (comments.filter(|&character| character != '#' && !character.is_whitespace()).collect(), notes)
    }
    a.metadata == b.metadata && words(a) == words(b)
}
