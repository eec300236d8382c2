//! Checking what a record claims, and what the user requires, against each other and the game.

use serde_json::Value;

use super::{Game, Required};
use crate::finding::{Code, Finding};
use crate::notation::{Claims, Doubt, Record};

/// The finding, if the record is not of the `required` variant.
pub(super) fn check_variant(record: &Record, required: Required) -> Option<Finding> {
    let (own, wanted) = (record.variant, required.variant);
    let label = |remark| record.label(record.places.variant.clone().or_else(|| record.move_span(0)), remark);
    if own.length != wanted.length && record.doubt != Some(Doubt::LineLength) {
        let message = format!("{wanted} is required, but the game has {}-point lines", own.length);
        let help = "Check that this is the right file, or require another variant.";
        return Some(Finding::new(Code::LINE_LENGTH, message).with_label(label("")).with_help(help));
    }
    (record.variant_is_declared && own != wanted).then(|| {
        Finding::new(Code::VARIANT_OVERRULED, format!("the file declares {own}, but was judged as {wanted}"))
            .with_label(label("declared here"))
    })
}

pub(super) fn custom_start(record: &Record, required: Required) -> Finding {
    Finding::new(Code::CUSTOM_START, format!("{required} is required, but the game does not start from the cross"))
        .with_label(record.label(record.places.placement.clone(), "another start"))
        .with_help(format!("Such a game cannot be compared with records. To accept it, require `{required}#`."))
}

/// A warning for each derived MSR field that the moves prove wrong.
pub(super) fn stale_fields(record: &Record, game: &Game) -> Vec<Finding> {
    if (Claims { count: None, ..record.claims }) == Claims::default() {
        return Vec::new();
    }
    let (stated, actual) = (record.claims, game.claims());
    let mut fields = vec![("bbox", Value::from(stated.bounds), Value::from(actual.bounds))];
    // These two hold for the declared variant only.
    if record.declared_variant().is_none_or(|declared| declared == game.variant()) {
        fields.push(("available_moves", stated.moves_left.into(), actual.moves_left.into()));
        fields.push(("terminal", stated.finished.into(), actual.finished.into()));
    }
    let stale = fields.into_iter().filter(|(_, stated, actual)| !stated.is_null() && stated != actual);
    stale
        .map(|(name, stated, actual)| {
            Finding::new(Code::STALE_FIELD, format!("`{name}` is {stated}, but the moves give {actual}"))
                .with_label(record.label_field(name, "stale"))
                .with_help("`morpion lint --fix` brings it up to date.")
        })
        .collect()
}
