//! What JavaScript asks for, and its meaning in the engine's terms.

use js_sys::{ArrayBuffer, Uint8Array};
use tsify::Tsify;
use wasm_bindgen::{JsCast, JsValue};

use super::fields::{Entries, Misfit, ReadJs, field, fields};
use super::usage;
use crate::core_module::{IS_CORE, beyond_core};
use crate::error::Error;
use crate::formats::{Format, Shape};
use crate::model::{Cell, Digit, Digits, Layout, Placement, Puzzle, Variant};
use crate::solve::{Opening, Options, technique};
use crate::words::{Notation, Wording, message};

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
    /// For "lab": an `Experiment`.
    #[tsify(optional, type = "unknown")]
    #[cfg_attr(not(feature = "lab"), expect(dead_code, reason = "both builds take the same requests"))]
    pub lab: wasm_bindgen::JsValue,
}
}

/// A puzzle's text in any format, a file's bytes, or a host page's own position.
#[derive(Tsify)]
#[serde(untagged)]
enum Input {
    Text(String),
    Played(Played),
    Bytes(#[tsify(type = "Uint8Array | ArrayBuffer")] Vec<u8>),
}

fields! {
#[derive(Tsify)]
struct Played {
    puzzle: String,
    #[tsify(optional)]
    entered: Option<Entered>,
    /// Each cell that has marks, and its digits.
    #[tsify(optional, type = "Record<string, Marks>")]
    candidates: Option<Entries<Marks>>,
    #[tsify(optional)]
    layout: Option<String>,
    #[tsify(optional)]
    regions: Option<String>,
    /// The Placements that a Sukaku allows.
    #[tsify(optional)]
    clues: Option<Vec<String>>,
    #[tsify(optional)]
    title: Option<String>,
}
}

/// A line, or a list of Placements.
#[derive(Tsify)]
#[serde(untagged)]
enum Entered {
    Line(String),
    List(Vec<String>),
}

/// `"258"` or `[2, 5, 8]`.
#[derive(Tsify)]
#[serde(untagged)]
enum Marks {
    Symbols(String),
    Values(Vec<usize>),
}

fields! {
#[derive(Tsify)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(not(feature = "rating"), expect(dead_code, reason = "both builds take the same requests"))]
struct CallOptions {
    layout: Option<String>,
    regions: Option<String>,
    techniques: Option<Vec<String>>,
    max_rating: Option<f64>,
    uniqueness: Option<bool>,
    all: Option<bool>,
    trim: Option<bool>,
    #[tsify(type = "Record<string, string>")]
    messages: Option<Entries<String>>,
    #[tsify(type = r#""r4c7" | "G4""#)]
    notation: Option<String>,
    /// For "write", the format.
    #[tsify(type = r#""line" | "grid" | "pencil-marks" | "sdx" | "sukaku" | "csv" | "link" | "json""#)]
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
    /// For "generate": a level's id.
    level: Option<String>,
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
}
}

impl ReadJs for Input {
    fn read_js(value: &JsValue) -> Result<Self, Misfit> {
        if value.is_instance_of::<Uint8Array>() || value.is_instance_of::<ArrayBuffer>() {
            return Ok(Self::Bytes(Uint8Array::new(value).to_vec()));
        }
        String::read_js(value).map(Self::Text).or_else(|_| Played::read_js(value).map(Self::Played))
    }
}

impl ReadJs for Entered {
    fn read_js(value: &JsValue) -> Result<Self, Misfit> {
        String::read_js(value).map(Self::Line).or_else(|_| Vec::read_js(value).map(Self::List))
    }
}

impl ReadJs for Marks {
    fn read_js(value: &JsValue) -> Result<Self, Misfit> {
        String::read_js(value).map(Self::Symbols).or_else(|_| Vec::read_js(value).map(Self::Values))
    }
}

impl Request {
    /// The wording for refusing a request that cannot be read as a whole.
    pub fn wording_of(request: &JsValue) -> Wording {
        let messages: Option<Entries<_>> = field(&field(request, "options", &mut None), "messages", &mut None);
        Wording { replaced: messages.map_or(Vec::new(), |entries| entries.0), ..Wording::default() }
    }

    pub fn wording(&self) -> Wording {
        let notation =
            if self.options.notation.as_deref() == Some("G4") { Notation::Chess } else { Notation::RowColumn };
        Wording { replaced: self.options.messages.as_ref().map_or(Vec::new(), |entries| entries.0.clone()), notation }
    }

    pub fn options(&self) -> Result<Options, Error> {
        let asked = &self.options;
        if let Some(value) = asked.notation.as_deref().filter(|name| !matches!(*name, "r4c7" | "G4")) {
            return Err(usage(message!("error.option", option = "notation", value)));
        }
        Ok(Options {
            techniques: asked.techniques.clone(),
            max_rating: asked.max_rating,
            uniqueness: asked.uniqueness.unwrap_or(true),
            all: asked.all.unwrap_or(false),
            trim: asked.trim.unwrap_or(false),
            wording: self.wording(),
        })
    }

    /// A position's own layout and regions come before the options'.
    pub fn shape(&self) -> Result<Shape, Error> {
        let played = if let Some(Input::Played(played)) = &self.input { Some(played) } else { None };
        // A record's own `layout`, such as `9x9`, may be passed back: the size follows from the puzzle.
        let is_variant = |name: &&str| !name.starts_with(|c: char| c.is_ascii_digit());
        let own = played.and_then(|played| played.layout.as_deref()).filter(is_variant);
        let named = own.or(self.options.layout.as_deref().filter(is_variant));
        let unknown = |value| usage(message!("error.option", option = "layout", value));
        let variant = named.map(|name| Variant::from_id(name).ok_or_else(|| unknown(name))).transpose()?;
        let regions = played.and_then(|played| played.regions.as_ref()).or(self.options.regions.as_ref());
        Ok(Shape { variant, regions: regions.cloned() })
    }

    /// The text of the input's puzzles.
    pub fn bytes(&self) -> &[u8] {
        match &self.input {
            Some(Input::Played(Played { puzzle: text, .. }) | Input::Text(text)) => text.as_bytes(),
            Some(Input::Bytes(bytes)) => bytes,
            None => &[],
        }
    }

    /// What to generate, and which of its puzzles.
    #[cfg(feature = "rating")]
    pub fn order(&self) -> Result<(crate::Order, u64), Error> {
        let asked = &self.options;
        let refused = |option, value: &str| usage(message!("error.option", option, value));
        let symmetry = asked.symmetry.as_deref().unwrap_or("none");
        let seed = asked.seed.unwrap_or_else(|| (js_sys::Math::random() * f64::from(u32::MAX)).floor());
        if !js_sys::Number::is_safe_integer(&seed.into()) || seed < 0.0 {
            return Err(usage(message!("error.generate.seed")));
        }
        let size_in_name = asked.layout.as_deref().and_then(|name| name.split_once('x')?.0.parse().ok());
        let order = crate::Order {
            seed: seed as u64,
            shape: self.shape()?,
            size: asked.size.or(size_in_name),
            level: asked.level.clone(),
            rating: asked.rating.map(|(lowest, highest)| lowest..=highest),
            technique: asked.technique.clone(),
            or_usable: asked.or_usable.unwrap_or(true),
            symmetry: crate::Symmetry::from_id(symmetry).ok_or_else(|| refused("symmetry", symmetry))?,
            minimal: asked.minimal.unwrap_or(false),
            budget: asked.budget.map_or(crate::Order::default().budget, |budget| budget as u64),
        };
        Ok((order, asked.number.unwrap_or(0).into()))
    }

    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        match &self.input {
            Some(Input::Played(played)) => played.read(&self.shape()?),
            _ => read(self.bytes(), &self.shape()?),
        }
    }

    pub fn format(&self) -> Result<Format, Error> {
        let value = self.options.to.as_deref().unwrap_or(Format::default().id());
        Format::from_id(value).ok_or_else(|| usage(message!("error.option", option = "to", value)))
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

impl Played {
    fn read(&self, shape: &Shape) -> Result<Puzzle, Error> {
        let mut puzzle = read(self.puzzle.as_bytes(), shape)?;
        let layout = puzzle.layout.clone();
        let entries = match &self.entered {
            Some(Entered::Line(line)) if !line.is_empty() => {
                let filled = read(line.as_bytes(), shape)?;
                let (found, needed) = (filled.layout().cells().len(), layout.cells().len());
                if found != needed {
                    return Err(usage(message!("error.entered-length", found, needed)));
                }
                filled.givens().collect()
            }
            Some(Entered::List(names)) => {
                names.iter().map(|name| placement(&layout, name)).collect::<Result<_, _>>()?
            }
            _ => Vec::new(),
        };
        for entry in entries {
            puzzle.enter(entry)?;
        }
        for (name, marks) in self.candidates.iter().flat_map(|entries| &entries.0) {
            let cell =
                layout.parse_cell(name).ok_or_else(|| usage(message!("error.not-a-cell", name = name.as_str())))?;
            let digits = marks.digits(&layout, cell).map_err(|error| error.on(&layout, vec![cell]))?;
            puzzle.mark(cell, digits.iter())?;
        }
        if let Some(clues) = &self.clues {
            puzzle.clues = vec![Digits::NONE; layout.cells().len()];
            for name in clues {
                let Placement { cell, digit } = placement(&layout, name)?;
                puzzle.clues[cell.index()] |= Digits::of(digit);
            }
        }
        Ok(puzzle.titled(self.title.as_deref()))
    }
}

impl Marks {
    fn digits(&self, layout: &Layout, cell: Cell) -> Result<Digits, Error> {
        let check = |digit: Option<Digit>, name: String| {
            let digit = digit.filter(|digit| digit.value() <= layout.size());
            digit.ok_or_else(|| usage(message!("error.not-a-digit", cell, name)))
        };
        match self {
            Self::Symbols(symbols) => (symbols.chars().filter(|&symbol| symbol != ' ' && symbol != ','))
                .map(|symbol| check(Digit::from_symbol(symbol), symbol.into()))
                .collect(),
            Self::Values(values) => values.iter().map(|&value| check(Digit::new(value), value.to_string())).collect(),
        }
    }
}

fn read(text: &[u8], shape: &Shape) -> Result<Puzzle, Error> {
    if IS_CORE { Puzzle::read_plain(text, shape).ok_or_else(beyond_core) } else { Puzzle::read_bytes(text, shape) }
}

fn placement(layout: &Layout, name: &str) -> Result<Placement, Error> {
    layout.parse_placement(name).ok_or_else(|| usage(message!("error.not-a-placement", name)))
}
