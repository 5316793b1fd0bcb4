//! A sentence before it is put into words.

use serde::Serialize;

use super::as_object;
use crate::model::Layout;
use crate::words::{Message, Value};

/// The id of a catalogue entry, and the values for its blanks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MessageRecord {
    /// The entry.
    pub id: &'static str,
    /// The values, by name.
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(feature = "wasm", tsify(type = "Record<string, Argument>"))]
    pub args: Vec<(&'static str, Argument)>,
}

/// The value for one blank of a message.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Argument {
    /// A count or a digit.
    Number(usize),
    /// The name of a cell, house, Placement or Rule, or plain text.
    Text(String),
    /// Several values.
    List(Vec<Argument>),
    /// A message within the message.
    Message(MessageRecord),
}

impl MessageRecord {
    pub(crate) fn new(message: &Message, layout: &Layout) -> Self {
        Self {
            id: message.id,
            args: message.args.iter().map(|(name, value)| (*name, argument(value, layout))).collect(),
        }
    }
}

fn argument(value: &Value, layout: &Layout) -> Argument {
    match value {
        Value::Number(number) => Argument::Number(*number),
        Value::Digit(digit) => Argument::Number(digit.value()),
        Value::Text(text) => Argument::Text(text.clone()),
        Value::Cell(cell) => Argument::Text(layout.cell_name(*cell)),
        Value::House(house) => Argument::Text(layout.house_name(*house)),
        Value::Placement(placement) => Argument::Text(layout.placement_name(*placement)),
        Value::Rule(rule) => Argument::Text(layout.rule_name(*rule)),
        Value::List(items) => Argument::List(items.iter().map(|item| argument(item, layout)).collect()),
        Value::Message(message) => Argument::Message(MessageRecord::new(message, layout)),
    }
}
