//! Steps with their words and highlights.

use serde::Serialize;

use super::{Position, ProofRecord, as_object, cell_names, names};
use crate::effort;
use crate::explain::{Picture, Telling, frame_count, frames, tell};
use crate::model::{Board, Layout, Width};
use crate::proof::{Sketch, Step};
use crate::techniques::{Find, Technique};
use crate::words::{Message, Value, Wording};

/// One step, as it is shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StepRecord {
    /// The technique's id. A frame may have a kind in its place, such as `assumption` or `dead-end`.
    pub technique: &'static str,
    /// The players' name for that.
    pub name: String,
    /// The technique's rating. A frame that is no technique has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    /// How hard it is for a person to see in its position: more is slower. A frame has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<f64>,
    /// The explanation.
    pub text: String,
    /// What the explanation was made from.
    pub message: MessageRecord,
    /// The digit that it fills in, if any.
    pub place: Vec<String>,
    /// The Placements that it removes.
    pub discard: Vec<String>,
    /// What to draw.
    pub highlight: Highlight,
    /// Why it holds. Only a frame that changes nothing has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<ProofRecord>,
    /// How many frames it opens into, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frames: Option<usize>,
    /// A chain in Eureka notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eureka: Option<String>,
}

/// What to draw for a step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Highlight {
    /// The cells that the reasoning reads.
    pub premise_cells: Vec<String>,
    /// The cells that change.
    pub conclusion_cells: Vec<String>,
    /// Candidates and digits, each with its role.
    pub placements: Vec<Mark>,
    /// Rules, each with its role.
    pub rules: Vec<RuleMark>,
    /// Lines between candidates.
    pub links: Vec<LinkRecord>,
}

/// A highlighted Placement.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Mark {
    /// Which.
    pub at: String,
    /// The part that it plays.
    pub role: &'static str,
}

/// A highlighted Rule.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RuleMark {
    /// Which.
    pub at: String,
    /// `premise`, `conclusion` or `dead-end`.
    pub role: &'static str,
    /// The Rule in words.
    pub label: String,
}

/// A line between two groups of candidates.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LinkRecord {
    /// Where it starts.
    pub from: Vec<String>,
    /// Where it ends.
    pub to: Vec<String>,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}

/// One frame of an opened step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct FrameRecord {
    /// What to say and draw.
    pub step: StepRecord,
    /// What to draw it on.
    pub position: Position,
}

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

/// Makes the records of one puzzle's steps.
pub struct Teller<'a> {
    layout: &'a Layout,
    wording: &'a Wording,
}

impl<'a> Teller<'a> {
    pub fn new(layout: &'a Layout, wording: &'a Wording) -> Self {
        Self { layout, wording }
    }

    /// The work that [`Teller::step`] takes.
    pub fn cost(find: &Find) -> u64 {
        20 + find.step.proof.size() as u64
    }

    /// The record of a step that is taken from `board`.
    pub fn step<W: Width>(&self, board: &Board<W>, find: &Find) -> StepRecord {
        let sketch = find.sketch.as_deref();
        let telling = Telling { technique: find.technique.id(), ..tell(board, &find.step, sketch) };
        StepRecord { effort: Some(effort::of_step(board, find)), ..self.record(telling, Some((&find.step, sketch))) }
    }

    /// The frames at the end of `path`, which names a frame at each depth.
    pub fn frames<W: Width>(
        &self,
        board: &Board<W>,
        step: &Step,
        sketch: Option<&Sketch>,
        path: &[usize],
    ) -> Option<Vec<FrameRecord>> {
        let frames = frames(board, step, sketch);
        if let Some((&index, deeper)) = path.split_first() {
            let frame = frames.get(index)?;
            let (step, sketch) = frame.step?;
            return self.frames(&frame.board, step, sketch, deeper);
        }
        let records = frames.into_iter().map(|frame| FrameRecord {
            position: Position::of(&frame.board),
            step: self.record(frame.telling, frame.step),
        });
        Some(records.collect())
    }

    fn record(&self, telling: Telling, told: Option<(&Step, Option<&Sketch>)>) -> StepRecord {
        let Telling { technique, message, picture, eureka } = telling;
        let (layout, step) = (self.layout, told.map(|(step, _)| step));
        StepRecord {
            technique,
            name: self.wording.name(technique),
            rating: Technique::from_id(technique).map(Technique::rating),
            effort: None,
            text: self.wording.say(&message, layout),
            message: MessageRecord::new(&message, layout),
            place: names(layout, step.map_or(&[], |step| step.place.as_slice())),
            discard: names(layout, step.map_or(&[], |step| &step.discard)),
            highlight: self.highlight(picture),
            proof: step.map(|step| ProofRecord::new(&step.proof, layout)),
            frames: told.map(|(step, sketch)| frame_count(step, sketch)).filter(|&count| count > 0),
            eureka,
        }
    }

    fn highlight(&self, picture: Picture) -> Highlight {
        let layout = self.layout;
        let placements =
            picture.placements.iter().map(|&(at, role)| Mark { at: layout.placement_name(at), role: role.id() });
        let rules = picture.rules.iter().map(|&(at, role)| RuleMark {
            at: layout.rule_name(at),
            role: role.id(),
            label: self.wording.say_value(&at.into(), layout),
        });
        let links = picture.links.iter().map(|link| LinkRecord {
            from: names(layout, &link.from),
            to: names(layout, &link.to),
            strong: link.strong,
        });
        Highlight {
            premise_cells: cell_names(layout, &picture.premise_cells),
            conclusion_cells: cell_names(layout, &picture.conclusion_cells),
            placements: placements.collect(),
            rules: rules.collect(),
            links: links.collect(),
        }
    }
}
