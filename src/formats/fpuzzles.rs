//! The JSON of f-puzzles. Whatever in it is not known to be harmless is taken as a rule.

use serde_json::Value;

use super::cells::{self, Content, Layouts};
use super::position::{bad_field, digit, digits};
use super::{excerpt, unsupported};
use crate::error::Error;
use crate::model::{Digit, Layout, Puzzle, Variant};
use crate::words::message;

const HARMLESS: &str =
    "size grid title author ruleset solution disabledlogic truecandidatesoptions highlightConflicts successMessage";

/// A rule of another kind of puzzle that some lower-case text speaks of.
pub fn rule_named_in(text: &str) -> Option<&'static str> {
    const RULES: &str = "killer cage thermo arrow knight king's kings antiking anti-king consecutive kropki sandwich \
                         whisper renban palindrome disjoint kenken kendoku kakuro str8ts coloursudoku futoshiki";
    let starts_word = |at: usize| !text[..at].ends_with(|symbol: char| symbol.is_ascii_alphabetic());
    let is_named = |rule: &&str| text.match_indices(rule).any(|(at, _)| rule.len() > 5 || starts_word(at));
    RULES.split(' ').find(is_named)
}

pub fn is_one(json: &Value) -> bool {
    json["grid"][0][0].is_object() && json["size"].is_number()
}

pub fn read(json: &Value, layouts: &Layouts) -> Result<Puzzle, Error> {
    let variant = variant(json)?;
    let size = json["size"].as_u64().map_or(0, |size| size.min(1000) as usize);
    let rows = json["grid"].as_array().filter(|rows| rows.len() == size).ok_or_else(|| bad_field("grid"))?;
    let mut squares = Vec::new();
    for row in rows {
        squares.extend(row.as_array().filter(|row| row.len() == size).ok_or_else(|| bad_field("grid"))?);
    }
    let layout = layouts.told(variant, regions(&squares, size)?.as_deref())?.of(squares.len())?;
    if layout.size() != size {
        return Err(bad_field("size"));
    }

    let marks = |square: &Value, key| match &square[key] {
        Value::Null => Ok(None),
        marks => digits(marks, size).map(|marks| (!marks.is_empty()).then_some(marks)).ok_or_else(|| bad_field(key)),
    };
    let content = |square: &&Value| match &square["value"] {
        value if is_set(value) => {
            let digit = digit(value, size).ok_or_else(|| bad_field("value"))?;
            Ok(if is_set(&square["given"]) { Content::Given(digit) } else { Content::Entered(digit) })
        }
        _ => Ok(marks(square, "centerPencilMarks")?.map_or(Content::Blank, Content::Marks)),
    };
    let contents = squares.iter().map(content).collect::<Result<Vec<_>, Error>>()?;
    let clues = squares.iter().map(|square| marks(square, "givenPencilMarks")).collect::<Result<Vec<_>, _>>()?;
    let mut puzzle = cells::puzzle(layout, &contents);
    puzzle.set_clues(&clues);
    Ok(puzzle.titled(json["title"].as_str()))
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(set) => *set,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

/// The variant that the rules add up to.
fn variant(json: &Value) -> Result<Option<Variant>, Error> {
    let (variant, spent): (_, &[&str]) = match (is_set(&json["diagonal+"]), is_set(&json["diagonal-"])) {
        (true, true) => (Some(Variant::X), &["diagonal+", "diagonal-"]),
        _ if are_windows(&json["extraregion"]) => (Some(Variant::Windoku), &["extraregion"]),
        _ => (None, &[]),
    };
    let is_rule = |key: &str| !spent.contains(&key) && HARMLESS.split(' ').all(|harmless| harmless != key);
    let fields = json.as_object().into_iter().flatten();
    let rules: Vec<_> =
        fields.filter(|(key, value)| is_set(value) && is_rule(key)).map(|(key, _)| excerpt(key)).collect();
    if !rules.is_empty() {
        return Err(unsupported(&rules[..rules.len().min(8)]));
    }
    match rule_named_in(&json["ruleset"].as_str().unwrap_or_default().to_ascii_lowercase()) {
        Some(rule) => Err(unsupported(message!("error.read.rule.written", rule))),
        None => Ok(variant),
    }
}

fn are_windows(regions: &Value) -> bool {
    let is_window = |region: &Value, (top, left): (u8, u8)| {
        let cells = region["cells"].as_array().map_or(&[][..], Vec::as_slice);
        let has = |n: u8| {
            let name = [b'R', b'0' + top + n / 3, b'C', b'0' + left + n % 3];
            cells.iter().any(|cell| cell.as_str().is_some_and(|cell| cell.as_bytes().eq_ignore_ascii_case(&name)))
        };
        cells.len() == 9 && (0..9).all(has)
    };
    regions.as_array().is_some_and(|regions| {
        let is_there = |corner| regions.iter().any(|region| is_window(region, corner));
        regions.len() == 4 && [(2, 2), (2, 6), (6, 2), (6, 6)].into_iter().all(is_there)
    })
}

/// A letter for each cell's region, unless they are the usual boxes. Only a cell that leaves its box says so.
fn regions(squares: &[&Value], size: usize) -> Result<Option<String>, Error> {
    if squares.iter().all(|square| square.get("region").is_none()) {
        return Ok(None);
    }
    // A size that has no boxes starts with its rows as regions.
    let boxes = Layout::new(size, Variant::Classic, None).ok().filter(|layout| layout.cells().len() == squares.len());
    let usual: Vec<_> = match &boxes {
        Some(layout) => layout.cells().map(|cell| layout.box_of(cell).index()).collect(),
        None => (0..squares.len()).map(|index| index / size).collect(),
    };
    let region = |(square, usual): (&&Value, &usize)| match square.get("region") {
        None => Ok(*usual),
        Some(region) => region.as_u64().map(|region| region as usize).filter(|&region| region < Digit::MOST).ok_or(()),
    };
    let regions = squares.iter().zip(&usual).map(region).collect::<Result<Vec<_>, ()>>();
    let regions = regions.map_err(|()| unsupported(message!("error.read.rule.no-region")))?;
    Ok((regions != usual).then(|| regions.iter().map(|&region| char::from(b'A' + region as u8)).collect()))
}
