//! The forms in which JavaScript gives a puzzle.

use js_sys::{ArrayBuffer, Uint8Array};
use tsify::Tsify;
use wasm_bindgen::{JsCast, JsValue};

use super::fields::{Entries, Misfit, ReadJs, fields};
use super::usage;
use crate::core_module::{IS_CORE, beyond_core};
use crate::error::Error;
use crate::formats::Shape;
use crate::model::{Cell, Digit, Digits, Layout, Placement, Puzzle};
use crate::words::message;

/// A puzzle's text in any format, a file's bytes, or a host page's own position.
#[derive(Tsify)]
#[serde(untagged)]
pub enum Input {
    Text(String),
    Played(Played),
    Bytes(#[tsify(type = "Uint8Array | ArrayBuffer")] Vec<u8>),
}

fields! {
#[derive(Tsify)]
pub struct Played {
    pub puzzle: String,
    #[tsify(optional)]
    entered: Option<Entered>,
    /// Each cell that has marks, and its digits.
    #[tsify(optional, type = "Record<string, Marks>")]
    candidates: Option<Entries<Marks>>,
    #[tsify(optional)]
    pub layout: Option<String>,
    #[tsify(optional)]
    pub regions: Option<String>,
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

impl Played {
    pub fn read(&self, shape: &Shape) -> Result<Puzzle, Error> {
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

pub fn read(text: &[u8], shape: &Shape) -> Result<Puzzle, Error> {
    if IS_CORE { Puzzle::read_plain(text, shape).ok_or_else(beyond_core) } else { Puzzle::read_bytes(text, shape) }
}

pub fn placement(layout: &Layout, name: &str) -> Result<Placement, Error> {
    layout.parse_placement(name).ok_or_else(|| usage(message!("error.not-a-placement", name)))
}
