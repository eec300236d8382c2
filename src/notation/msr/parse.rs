//! MSR's JSON, taken apart in one pass. Moves become moves; all else stays JSON text.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::DIRECTIONS;
use crate::notation::MAX_MOVES;
use crate::notation::json::{self, Coordinate, Progress};
use crate::rules::{Direction, Move, Point};

/// Names and their values as JSON text.
pub(super) type Fields = BTreeMap<String, String>;

#[derive(Default)]
pub(super) struct Document {
    pub fields: Fields,
    pub moves: Option<Vec<Move>>,
    /// The further fields of the moves that have any.
    pub move_fields: Vec<(usize, Fields)>,
    in_moves: bool,
}

impl Progress for Document {
    fn restart(&mut self) {
        *self = Self::default();
    }

    fn move_in_progress(&self) -> Option<usize> {
        self.moves.as_ref().filter(|_| self.in_moves).map(Vec::len)
    }
}

/// Reads the value of the field `name` into `fields`.
fn keep_field<'de, A: MapAccess<'de>>(map: &mut A, name: String, fields: &mut Fields) -> Result<(), A::Error> {
    if fields.len() >= MAX_MOVES {
        return Err(json::past_limit("an object has at most 100,000 fields"));
    }
    if fields.contains_key(&name) {
        return Err(de::Error::custom(format_args!("duplicate field `{name}`")));
    }
    let value =
        json::minified(map.next_value()?).ok_or_else(|| json::past_limit("a value is nested at most 64 deep"))?;
    fields.insert(name, value);
    Ok(())
}

impl<'de> DeserializeSeed<'de> for &mut Document {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for &mut Document {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            if name != "moves" {
                keep_field(&mut map, name, &mut self.fields)?;
            } else if self.moves.is_some() {
                return Err(de::Error::duplicate_field("moves"));
            } else {
                map.next_value_seed(MoveList(self))?;
            }
        }
        if self.moves.is_some() { Ok(()) } else { Err(de::Error::missing_field("moves")) }
    }
}

struct MoveList<'d>(&'d mut Document);

impl<'de> DeserializeSeed<'de> for MoveList<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for MoveList<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let Document { moves, move_fields, in_moves, .. } = self.0;
        let (moves, mut further) = (moves.insert(Vec::with_capacity(192)), Fields::new());
        *in_moves = true;
        while let Some(mv) = list.next_element_seed(OneMove(&mut further))? {
            if moves.len() == MAX_MOVES {
                return Err(json::past_limit("a game has at most 100,000 moves"));
            }
            if !further.is_empty() {
                move_fields.push((moves.len(), std::mem::take(&mut further)));
            }
            moves.push(mv);
        }
        *in_moves = false;
        Ok(())
    }
}

/// A string, borrowed unless it has escapes.
#[derive(serde::Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

struct OneMove<'f>(&'f mut Fields);

impl<'de> DeserializeSeed<'de> for OneMove<'_> {
    type Value = Move;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Move, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for OneMove<'_> {
    type Value = Move;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with `x`, `y`, `dir` and `pos`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Move, A::Error> {
        #[inline(always)]
        fn once<'de, A: MapAccess<'de>, T: Deserialize<'de>>(
            map: &mut A,
            name: &'static str,
            slot: &mut Option<T>,
        ) -> Result<(), A::Error> {
            if slot.replace(map.next_value()?).is_none() { Ok(()) } else { Err(de::Error::duplicate_field(name)) }
        }
        let (mut x, mut y, mut pos) = (None::<Coordinate>, None::<Coordinate>, None::<Coordinate>);
        let mut dir = None::<Text<'de>>;
        while let Some(Text(name)) = map.next_key()? {
            match name.as_ref() {
                "x" => once(&mut map, "x", &mut x)?,
                "y" => once(&mut map, "y", &mut y)?,
                "dir" => once(&mut map, "dir", &mut dir)?,
                "pos" => once(&mut map, "pos", &mut pos)?,
                _ => keep_field(&mut map, name.into_owned(), self.0)?,
            }
        }
        let number =
            |slot: Option<Coordinate>, name| slot.map(|number| number.0).ok_or_else(|| de::Error::missing_field(name));
        let point = Point::new(number(x, "x")?, number(y, "y")?);
        let Text(dir) = dir.ok_or_else(|| de::Error::missing_field("dir"))?;
        let direction = Direction::ALL.into_iter().find(|&direction| DIRECTIONS[direction as usize] == dir);
        let direction = direction.ok_or_else(|| de::Error::custom("`dir` is one of H, V, DP and DN"))?;
        // Replay reports a `pos` that is not on the line, in its turn.
        Ok(Move { point, direction, index: u8::try_from(number(pos, "pos")?).unwrap_or(u8::MAX) })
    }
}
