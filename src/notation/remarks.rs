//! What a file says beside the game: metadata, comments and notes.

use std::collections::BTreeMap;

use super::lines::Lines;

/// MSR's fields of provenance, in the order in which they are written.
const KNOWN_FIELDS: [&str; 8] =
    ["producer", "saved_at", "description", "author", "source", "transcribed_by", "tags", "solver"];

/// Named facts about a game: MSR's optional fields, and any unknown ones, which are kept as they were written.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Metadata(BTreeMap<(usize, String), String>);

fn key(name: &str) -> (usize, String) {
    (KNOWN_FIELDS.iter().position(|&known| known == name).unwrap_or(KNOWN_FIELDS.len()), name.to_owned())
}

impl Metadata {
    /// The field `name`, if it is text: `author`, `description`, `source` and the like.
    pub fn text(&self, name: &str) -> Option<String> {
        serde_json::from_str(self.0.get(&key(name))?).ok()
    }

    /// Sets the field `name` to `value`.
    pub fn set(&mut self, name: &str, value: impl Into<serde_json::Value>) {
        self.0.insert(key(name), value.into().to_string());
    }

    /// Each field's name and its value as JSON on one line: MSR's own fields first, then the others by name.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|((_, name), json)| (name.as_str(), json.as_str()))
    }

    /// Whether there are no fields.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn contains(&self, name: &str) -> bool {
        self.0.contains_key(&key(name))
    }

    /// Sets a field to some JSON without blanks between its tokens.
    pub(crate) fn set_json(&mut self, name: &str, json: String) {
        // Text is respelled, so that equal values compare equal however they were escaped.
        if let Ok(text) = serde_json::from_str::<String>(&json) {
            self.set(name, text);
        } else if let ("tags", Ok(tags)) = (name, serde_json::from_str::<Vec<String>>(&json)) {
            self.set(name, tags);
        } else {
            self.0.insert(key(name), json);
        }
    }

    /// MSR's own spelling of `name`, in any case, if it is one of its fields of provenance.
    pub(super) fn known_name(name: &str) -> Option<&'static str> {
        KNOWN_FIELDS.into_iter().find(|known| known.eq_ignore_ascii_case(name))
    }

    /// Whether `json` has the type that MSR gives the field `name`.
    pub(super) fn fits(name: &str, json: &str) -> bool {
        match name {
            "tags" => serde_json::from_str::<Vec<String>>(json).is_ok(),
            "solver" => json.starts_with('{'),
            _ => !KNOWN_FIELDS.contains(&name) || serde_json::from_str::<String>(json).is_ok(),
        }
    }
}

/// Everything in a record that is not the game. It travels with the game wherever the target can hold it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Remarks {
    /// The author, the source and so on.
    pub metadata: Metadata,
    /// The comments before each move, a line each.
    comments: BTreeMap<usize, String>,
    notes: BTreeMap<usize, String>,
    /// Unknown fields of MSR moves, as JSON members, each after a comma.
    pub(super) move_fields: BTreeMap<usize, String>,
}

impl Remarks {
    /// The comments without their `#`, each with the number of moves before it.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments.iter().flat_map(|(&index, block)| block.split_terminator('\n').map(move |line| (index, line)))
    }

    /// The comments that follow exactly `moves` moves.
    pub fn comments_after(&self, moves: usize) -> impl Iterator<Item = &str> {
        self.comments.get(&moves).into_iter().flat_map(|block| block.split_terminator('\n'))
    }

    /// Adds a comment after the first `moves` moves, or several if `text` has several lines.
    pub fn add_comment(&mut self, moves: usize, text: &str) {
        for line in Lines::new(text) {
            self.add_raw_comment(moves, &format!(" {line}"));
        }
    }

    /// Adds a line exactly as it follows its `#`.
    pub(super) fn add_raw_comment(&mut self, moves: usize, line: &str) {
        self.comments.entry(moves).or_default().extend([line.trim_end(), "\n"]);
    }

    /// The text after the move at `index`.
    pub fn note(&self, index: usize) -> Option<&str> {
        self.notes.get(&index).map(String::as_str)
    }

    /// Each note, with the index of its move.
    pub fn notes(&self) -> impl Iterator<Item = (usize, &str)> {
        self.notes.iter().map(|(&index, note)| (index, note.as_str()))
    }

    pub(super) fn set_note(&mut self, index: usize, line: &str) {
        self.notes.insert(index, line.to_owned());
    }

    /// Adds the remarks of a record that was packed inside this one, whose own come only before its moves.
    pub(super) fn append(&mut self, mut inner: Self) {
        self.metadata.0.append(&mut inner.metadata.0);
        for (moves, block) in inner.comments {
            self.comments.entry(moves).or_default().push_str(&block);
        }
        (self.notes, self.move_fields) = (inner.notes, inner.move_fields);
    }

    /// Whether any comment or note stands among the moves or after them.
    pub(super) fn is_among_moves(&self) -> bool {
        !self.notes.is_empty() || self.comments.last_key_value().is_some_and(|(&moves, _)| moves > 0)
    }

    /// These remarks for another list of the moves.
    ///
    /// `move_at` gives the new index of a move, for its note; the note of a move that is gone becomes a comment.
    /// `comment_at` gives the new place of the comments that followed so many moves.
    #[must_use]
    pub fn rearranged(&self, move_at: impl Fn(usize) -> Option<usize>, comment_at: impl Fn(usize) -> usize) -> Self {
        let mut result = Self { metadata: self.metadata.clone(), ..Self::default() };
        for (&moves, block) in &self.comments {
            result.comments.entry(comment_at(moves)).or_default().push_str(block);
        }
        for (index, note) in self.notes() {
            match move_at(index) {
                Some(new_index) => result.set_note(new_index, note),
                None => result.add_comment(comment_at(index), note),
            }
        }
        let fields = self.move_fields.iter();
        result.move_fields = fields.filter_map(|(&index, json)| Some((move_at(index)?, json.clone()))).collect();
        result
    }

    /// Whether some text holds the character that stands for bytes that did not decode.
    pub(super) fn has_undecoded_text(&self) -> bool {
        let fields = self.metadata.fields().flat_map(|(name, json)| [name, json]);
        let others = [&self.comments, &self.notes, &self.move_fields].into_iter().flat_map(BTreeMap::values);
        others.map(String::as_str).chain(fields).any(|text| text.contains(char::REPLACEMENT_CHARACTER))
    }
}
