//! JSON objects: a position as a host page gives it, a record as we write it, and the answers of puzzle services.

use std::io::Cursor;

use serde_json::{Map, Value};

use super::cells::{Alphabet, Layouts, title};
use super::json::{self, Fault};
use super::span::Span;
use super::{Reader, Shape, excerpt, fpuzzles, line, unreadable, unsupported};
use crate::error::{Error, ErrorKind};
use crate::model::{Digit, Digits, Layout, Placement, Puzzle, Variant};
use crate::words::message;

/// Where other programs put a puzzle's cells, the likeliest first.
const PUZZLE_KEYS: &str = "puzzle quiz quizzes mission givens grid board sudoku cells question value data puzzles";

/// As many as the longest object can have, if it is all lists of digits.
const MOST_VALUES: usize = 1_000_000;

/// A letter for each of 625 cells, with room for spaces.
const MOST_REGION_BYTES: usize = 4_000;

/// Puzzles that are read as they are asked for, since each may bring a layout far larger than its text.
pub type Puzzles = Box<dyn Iterator<Item = Result<Puzzle, Error>> + Send>;

/// Parses JSON that starts on a certain line of the text, or is not in the text as such.
pub fn parse(text: &str, first_line: Option<usize>) -> Result<Value, Error> {
    json::parse(text.trim_ascii_end(), MOST_VALUES, &[]).map_err(|fault| {
        let (error, line, column) = match fault {
            Fault::Limit(error) => (error, 1, None),
            Fault::Syntax(fault) if fault.is_eof() => (unreadable(message!("error.read.json-cut")), 1, None),
            Fault::Syntax(fault) => (unreadable(message!("error.read.json")), fault.line(), json::column(text, &fault)),
        };
        match first_line {
            Some(first) => error.at(first + line.saturating_sub(1), column),
            None => error,
        }
    })
}

/// Every puzzle in an object, however deep.
pub fn read_all(text: &str, number: usize, layouts: &Layouts) -> Puzzles {
    let mut puzzles = match parse(text, Some(number)) {
        Ok(json) => search(json, layouts),
        Err(error) => return only(Err(error)),
    };
    let first = puzzles.next().unwrap_or_else(|| Err(unreadable(message!("error.read.json-nothing"))));
    Box::new(only(first).chain(puzzles).map(move |puzzle| puzzle.map_err(|error| error.at(number, None))))
}

fn only(found: Result<Puzzle, Error>) -> Puzzles {
    Box::new(std::iter::once(found))
}

fn search(json: Value, layouts: &Layouts) -> Puzzles {
    if let Some(puzzles) = own_puzzles(&json, layouts) {
        return puzzles;
    }
    let parts = match json {
        Value::Array(items) => items,
        Value::Object(fields) => fields.into_values().collect(),
        _ => Vec::new(),
    };
    let (parts, layouts) = (parts.into_iter().filter(|part| part.is_array() || part.is_object()), layouts.clone());
    Box::new(parts.flat_map(move |part| search(part, &layouts)))
}

/// The puzzles of an object that has cells in a field of its own.
fn own_puzzles(json: &Value, layouts: &Layouts) -> Option<Puzzles> {
    let fields = json.as_object()?;
    if fpuzzles::is_one(json) {
        return Some(only(fpuzzles::read(json, layouts)));
    }
    let is_run = |line: &str| line.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'/');
    if json["puzzle"].as_str().is_some_and(is_run) {
        return Some(only(unless_variant(fields).and_then(|()| position(json, layouts))));
    }
    let holds_cells = |value: &Value| value.is_string() || (value.is_array() && !value[0].is_object());
    let field = |name: &str| fields.iter().find(|(key, value)| key.eq_ignore_ascii_case(name) && holds_cells(value));
    let (_, cells) = PUZZLE_KEYS.split(' ').find_map(field)?;
    let puzzles = unless_variant(fields).and_then(|()| read_cells(cells, json, layouts));
    Some(puzzles.unwrap_or_else(|error| only(Err(error))))
}

/// Reads a field of `json` as a text of its own. If it has several puzzles, entries and marks are the first one's.
fn read_cells(cells: &Value, json: &Value, layouts: &Layouts) -> Result<Puzzles, Error> {
    let text = cells.as_str().map_or_else(|| cells.to_string(), String::from);
    // A string could hold an object that holds a string, and so on without end.
    if text.contains(['{', '｛']) {
        return Err(bad_field("puzzle"));
    }
    let mut puzzles = Reader::new(Cursor::new(text), told(json, layouts)?);
    let first = puzzles.next().map(|puzzle| dress(puzzle?, json));
    let title = title_of(json).and_then(title);
    Ok(Box::new(first.into_iter().chain(puzzles.map(move |puzzle| Ok(puzzle?.titled(title.as_deref()))))))
}

/// Refuses an object with a field such as `cages`.
fn unless_variant(fields: &Map<String, Value>) -> Result<(), Error> {
    let is_rule = |key: &str, value: &Value| {
        (value == true || !value[0].is_null()) && fpuzzles::rule_named_in(&key.to_ascii_lowercase()).is_some()
    };
    fields.iter().find(|(key, value)| is_rule(key, value)).map_or(Ok(()), |(key, _)| Err(unsupported(excerpt(key))))
}

/// The position of a record.
pub fn read(json: &Value) -> Result<Puzzle, Error> {
    position(json, &Layouts::new(Shape::default()))
}

pub fn position(json: &Value, layouts: &Layouts) -> Result<Puzzle, Error> {
    let line = Span::derived(json["puzzle"].as_str().ok_or_else(|| bad_field("puzzle"))?, 1);
    let alphabet = json["layout"].is_string().then_some(Alphabet::Standard);
    dress(line::read_run(line, alphabet, &mut told(json, layouts)?)?, json)
}

/// The variant that a layout's name stands for. A size stands for none, since the cells show it.
pub fn variant_named(name: &str) -> Result<Option<Variant>, Error> {
    let is_size = name.split_once('x').is_some_and(|(a, b)| a == b && a.parse::<u8>().is_ok());
    match Variant::from_id(name) {
        None if !is_size => {
            Err(Error::new(ErrorKind::Unsupported, message!("error.read.layout", name = excerpt(name))))
        }
        variant => Ok(variant),
    }
}

fn told(json: &Value, layouts: &Layouts) -> Result<Layouts, Error> {
    let variant = json["layout"].as_str().map(variant_named).transpose()?.flatten();
    let regions = json["regions"].as_str().map(String::from).or_else(|| regions_of(&json["houses"], variant?));
    if regions.as_ref().is_some_and(|regions| regions.len() > MOST_REGION_BYTES) {
        return Err(bad_field("regions"));
    }
    layouts.told(variant, regions.as_deref())
}

/// The regions that a record's houses `b1`, `b2`, … make, if they are not the usual boxes.
fn regions_of(houses: &Value, variant: Variant) -> Option<String> {
    let size = houses["b1"].as_array()?.len().min(Digit::MOST);
    let mut letters = vec![b'?'; size * size];
    for region in 0..size {
        for name in houses[format!("b{}", region + 1)].as_array()? {
            let (row, column) = name.as_str()?.strip_prefix('r')?.split_once('c')?;
            let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < size);
            letters[index(row)? * size + index(column)?] = b'A' + region as u8;
        }
    }
    let is_usual = |boxes: &Layout| {
        boxes
            .cells()
            .zip(&letters)
            .all(|(cell, letter)| boxes.box_of(cell).index() == usize::from(letter.wrapping_sub(b'A')))
    };
    let is_usual = Layout::new(size, Variant::Classic, None).is_ok_and(|boxes| is_usual(&boxes));
    (variant == Variant::Jigsaw || !is_usual).then(|| letters.into_iter().map(char::from).collect())
}

/// Adds what an object says beyond the givens.
fn dress(mut puzzle: Puzzle, json: &Value) -> Result<Puzzle, Error> {
    let layout = std::sync::Arc::clone(&puzzle.layout);
    match json["entered"].as_str() {
        Some("") => {}
        Some(line) => {
            let mut layouts = Layouts::new(Shape { variant: None, regions: layout.regions() });
            puzzle.enter_all(&line::read_run(Span::derived(line, 1), Some(Alphabet::Standard), &mut layouts)?)?;
        }
        None => {
            placements(json, "entered", &layout)?.into_iter().flatten().try_for_each(|entry| puzzle.enter(entry))?
        }
    }
    let by_cell = |placements: Vec<Placement>| {
        let mut digits = vec![Digits::NONE; layout.cells().len()];
        placements.iter().for_each(|placement| digits[placement.cell.index()] |= Digits::of(placement.digit));
        digits
    };
    if let Some(clues) = placements(json, "clues", &layout).ok().flatten() {
        let unplayed = Puzzle::new(std::sync::Arc::clone(&layout), puzzle.givens.clone());
        let clues = unplayed.marks_leaving(by_cell(clues));
        if clues.iter().zip(&puzzle.givens).any(|(clue, given)| clue.is_none() && given.is_none()) {
            return Err(bad_field("clues"));
        }
        puzzle.set_clues(&clues);
    } else if json["clues"].is_array() {
        return Err(bad_field("clues"));
    }
    if let Some(live) = placements(json, "start", &layout)? {
        puzzle.marks = puzzle.marks_leaving(by_cell(live));
    }
    if !json["candidates"].is_null() {
        for (name, marks) in json["candidates"].as_object().ok_or_else(|| bad_field("candidates"))? {
            let (cell, marks) =
                layout.parse_cell(name).zip(digits(marks, layout.size())).ok_or_else(|| bad_field(name))?;
            puzzle.mark(cell, marks.iter())?;
        }
    }
    Ok(puzzle.titled(title_of(json)))
}

fn title_of(json: &Value) -> Option<&str> {
    json["title"].as_str().or(json["name"].as_str())
}

fn placements(json: &Value, key: &str, layout: &Layout) -> Result<Option<Vec<Placement>>, Error> {
    if json[key].is_null() {
        return Ok(None);
    }
    let parse = |names: &Vec<Value>| names.iter().map(|name| layout.parse_placement(name.as_str()?)).collect();
    json[key].as_array().and_then(parse).map(Some).ok_or_else(|| bad_field(key))
}

pub fn bad_field(name: &str) -> Error {
    unreadable(message!("error.read.field", name = excerpt(name)))
}

/// A number, or a string that holds one.
pub fn digit(value: &Value, size: usize) -> Option<Digit> {
    let number = value.as_u64().or_else(|| value.as_str()?.parse().ok())?;
    Digit::new(number.try_into().ok()?).filter(|digit| digit.value() <= size)
}

/// A list of numbers, or a string of symbols.
pub fn digits(value: &Value, size: usize) -> Option<Digits> {
    match value {
        Value::String(symbols) => Alphabet::Standard.digits(symbols, size),
        _ => value.as_array()?.iter().map(|item| digit(item, size)).collect(),
    }
}

impl Puzzle {
    /// `{puzzle, layout, regions, entered, candidates, clues, title}`, without the fields that would be empty.
    pub(crate) fn position(&self) -> Value {
        let layout = &self.layout;
        let mut fields = Map::new();
        let mut add = |key: &str, value: Option<Value>| fields.extend(value.map(|value| (key.into(), value)));
        let names = |placements: &[Placement]| {
            (!placements.is_empty()).then(|| placements.iter().map(|&at| layout.placement_name(at)).collect())
        };
        let marked = layout.cells().filter_map(|cell| Some((cell, self.marks_in(cell)?)));
        let candidates: Map<_, _> =
            marked.map(|(cell, marks)| (layout.cell_name(cell), marks.iter().map(Digit::value).collect())).collect();
        let clues =
            layout.cells().zip(&self.clues).flat_map(|(cell, clue)| clue.iter().map(move |digit| cell.with(digit)));
        add("puzzle", Some(self.line().into()));
        add("layout", Some(layout.name().into()));
        add("regions", layout.regions().map(Value::from));
        add("entered", names(&self.entered));
        add("candidates", (!candidates.is_empty()).then(|| candidates.into()));
        add("clues", names(&clues.collect::<Vec<_>>()));
        add("title", self.title().map(Value::from));
        fields.into()
    }
}
