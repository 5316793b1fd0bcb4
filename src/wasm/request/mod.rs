//! What JavaScript asks for, and its meaning in the engine's terms.

#[cfg(feature = "rating")]
mod order;

use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::additions::Unparsed;
use super::core_module::IS_CORE;
use super::fields::{Entries, FieldReader, fields};
use super::input::{Input, Played, constrained, placement, read, shape};
use super::links::LinkDraft;
use super::unknown;
use crate::formats::{Format, Shape, blank_line};
use crate::model::{Placement, Puzzle};
use crate::record::{Marking, PathKind};
use crate::solve::{Opening, Options, technique};
use crate::words::error::Error;
use crate::words::{Notation, Wording};

fields! {
#[derive(Tsify)]
pub struct Request {
    pub call: String,
    #[tsify(optional)]
    input: Option<Input>,
    #[serde(default)]
    options: CallOptions,
    #[tsify(optional)]
    pub handle: Option<u32>,
    #[tsify(optional)]
    pub index: Option<u32>,
    #[tsify(optional)]
    pub path: Option<Vec<usize>>,
    /// For "writeLink".
    #[tsify(optional)]
    pub link: Option<LinkDraft>,
    /// For "lab": an `Experiment`.
    #[tsify(optional, type = "unknown")]
    #[cfg_attr(not(feature = "lab"), expect(dead_code, reason = "both builds take the same requests"))]
    pub lab: JsValue,
}
}

fields! {
#[derive(Tsify)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(not(feature = "rating"), expect(dead_code, reason = "both builds take the same requests"))]
struct CallOptions {
    layout: Option<String>,
    regions: Option<String>,
    #[tsify(type = "Constraint[] | string")]
    constraints: Unparsed,
    techniques: Option<Vec<String>>,
    max_rating: Option<f64>,
    uniqueness: Option<bool>,
    all: Option<bool>,
    trim: Option<bool>,
    #[tsify(type = "PathKind")]
    path: Option<String>,
    #[tsify(type = "Marking")]
    marking: Option<String>,
    /// For "survey": give the geometry too.
    geometry: Option<bool>,
    /// For "survey": the cells that the player has chosen.
    selected: Option<Vec<String>>,
    #[tsify(type = "Record<string, string>")]
    messages: Option<Entries<String>>,
    #[tsify(type = r#""r4c7" | "G4""#)]
    notation: Option<String>,
    /// For "write", the format.
    #[tsify(type = r#""line" | "grid" | "pencil-marks" | "sdx" | "sukaku" | "csv" | "link" | "json" | "fpuzzles""#)]
    to: Option<String>,
    /// For "why", the candidate. For a stepper: open with the step that "why" gives.
    about: Option<String>,
    /// For a stepper: open with the step that "hint" gives.
    hint: Option<bool>,
    /// For a stepper: open with a step of this technique, if there is one.
    first: Option<String>,
    /// With `first`: prefer the step that places, then discards, exactly these.
    results: Option<Vec<String>>,
    /// For "generate". Without it, a random one.
    seed: Option<f64>,
    /// For "generate": which of the seed's puzzles, from 0.
    number: Option<u32>,
    /// For "generate": how many digits.
    size: Option<usize>,
    /// For "generate": its cages, lines or dots.
    #[tsify(type = r#""plain" | "killer" | "thermometer" | "kropki" | "anti-knight""#)]
    style: Option<String>,
    /// For "generate": a level's id.
    level: Option<String>,
    /// For "generate": the id of the level that is to be its `grade`.
    grade: Option<String>,
    /// For "generate": the lowest and the highest rating.
    rating: Option<(f64, f64)>,
    /// For "generate": a technique that the puzzle needs.
    technique: Option<String>,
    /// With `technique`, if the bank has no puzzle that needs it: settle for one where it can be used. On by default.
    or_usable: Option<bool>,
    #[tsify(type = r#""none" | "rotational" | "quarter" | "mirror" | "diagonal" | "full""#)]
    symmetry: Option<String>,
    minimal: Option<bool>,
    /// For "generate": the work after which to give up, in units of roughly a microsecond.
    budget: Option<f64>,
    /// For "generate": the same in units of roughly a second, as the command has it. It comes before `budget`.
    budget_seconds: Option<f64>,
}
}

impl Request {
    /// The wording for refusing a request that cannot be read as a whole.
    pub fn wording_of(request: &JsValue) -> Wording {
        let options: JsValue = FieldReader::new(request).field("options");
        let messages: Option<Entries<_>> = FieldReader::new(&options).field("messages");
        Wording { replaced: messages.map_or(Vec::new(), |entries| entries.0), ..Wording::default() }
    }

    pub fn wording(&self) -> Wording {
        let notation = self.options.notation.as_deref().and_then(Notation::from_id).unwrap_or_default();
        Wording { replaced: self.options.messages.as_ref().map_or(Vec::new(), |entries| entries.0.clone()), notation }
    }

    pub fn options(&self) -> Result<Options, Error> {
        let asked = &self.options;
        if let Some(value) = asked.notation.as_deref().filter(|id| Notation::from_id(id).is_none()) {
            return Err(unknown("notation", value));
        }
        let marking = asked.marking.as_deref().unwrap_or(Marking::default().id());
        let path = asked.path.as_deref().unwrap_or(PathKind::default().id());
        Ok(Options {
            techniques: asked.techniques.clone(),
            max_rating: asked.max_rating,
            uniqueness: asked.uniqueness.unwrap_or(true),
            all: asked.all.unwrap_or(false),
            trim: asked.trim.unwrap_or(false),
            path: PathKind::from_id(path).ok_or_else(|| unknown("path", path))?,
            marking: Marking::from_id(marking).ok_or_else(|| unknown("marking", marking))?,
            wording: self.wording(),
        })
    }

    pub fn shape(&self) -> Result<Shape, Error> {
        let (layout, regions) = (self.options.layout.as_deref(), self.options.regions.as_deref());
        match &self.input {
            Some(Input::Played(played)) => played.shape([layout, regions]),
            _ => shape(layout, regions),
        }
    }

    /// Whether the input is one position with constraints or houses of its own.
    pub fn has_additions(&self) -> bool {
        matches!(&self.input, Some(Input::Played(played)) if played.has_additions())
    }

    /// The text of the input's puzzles.
    pub fn bytes(&self) -> &[u8] {
        match &self.input {
            Some(Input::Played(Played { puzzle: text, .. }) | Input::Text(text)) => text.as_bytes(),
            Some(Input::Bytes(bytes)) => bytes,
            None => &[],
        }
    }

    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        match &self.input {
            Some(Input::Played(played)) => played.read(&self.shape()?, &self.options.constraints),
            Some(Input::Text(text)) if !IS_CORE && text.is_empty() && self.options.constraints.is_given() => {
                self.constrained(read(blank_line(self.options.layout.as_deref()).as_bytes(), &self.shape()?)?)
            }
            _ => self.constrained(read(self.bytes(), &self.shape()?)?),
        }
    }

    /// The puzzle with the option `constraints`, unless it has its own.
    pub fn constrained(&self, puzzle: Puzzle) -> Result<Puzzle, Error> {
        constrained(puzzle, &self.options.constraints)
    }

    pub fn text(&self) -> &str {
        if let Some(Input::Text(text)) = &self.input { text } else { "" }
    }

    pub fn wants_geometry(&self) -> bool {
        self.options.geometry == Some(true)
    }

    pub fn selected(&self) -> &[String] {
        self.options.selected.as_deref().unwrap_or_default()
    }

    pub fn format(&self) -> Result<Format, Error> {
        let value = self.options.to.as_deref().unwrap_or(Format::default().id());
        Format::from_id(value).ok_or_else(|| unknown("to", value))
    }

    pub fn about(&self, puzzle: &Puzzle) -> Result<Placement, Error> {
        placement(puzzle.layout(), self.options.about.as_deref().unwrap_or_default())
    }

    pub fn opening(&self, puzzle: &Puzzle) -> Result<Opening, Error> {
        let asked = &self.options;
        if let Some(id) = &asked.first {
            let results = asked.results.iter().flatten().map(|name| placement(puzzle.layout(), name));
            return Ok(Opening::By(technique(id)?, results.collect::<Result<_, _>>()?));
        }
        Ok(match (&asked.about, asked.hint) {
            (Some(_), _) => Opening::About(self.about(puzzle)?),
            (None, Some(true)) => Opening::Hint,
            (None, _) => Opening::Easiest,
        })
    }
}
