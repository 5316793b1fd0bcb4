//! The page's own links: `#p=<line>&layout=…&regions=…&e=…&m=…&c=…&title=…`.

use serde_json::{Map, Value};

use super::cells::{Alphabet, Layouts};
use super::links::value;
use super::position::{bad_field, position};
use crate::error::Error;
use crate::model::{Digit, Digits, Puzzle, Variant, line};

/// The keys that mean the same as a position's fields.
const FIELDS: [(&str, &str); 5] =
    [("p", "puzzle"), ("layout", "layout"), ("regions", "regions"), ("e", "entered"), ("title", "title")];

/// Keys that say which step to show, or how, are passed over.
pub fn read(fragment: &str, layouts: &Layouts) -> Result<Puzzle, Error> {
    let mut fields = Map::new();
    fields.insert("layout".into(), Variant::Classic.id().into());
    for (key, field) in FIELDS {
        if let Some(text) = value(fragment, key) {
            fields.insert(field.into(), if key == "title" { text.replace('+', " ") } else { text }.into());
        }
    }
    let mut puzzle = position(&Value::Object(fields), layouts)?;
    if let Some(marks) = digits_by_cell(fragment, "m", &puzzle)? {
        puzzle.marks = marks;
    }
    if let Some(clues) = digits_by_cell(fragment, "c", &puzzle)? {
        puzzle.clues = clues.into_iter().map(|clue| clue.unwrap_or(puzzle.layout.all_digits())).collect();
    }
    Ok(puzzle)
}

/// Each cell's digits, with a dot between cells. Empty cells at the end may be left off.
fn digits_by_cell(fragment: &str, key: &str, puzzle: &Puzzle) -> Result<Option<Vec<Option<Digits>>>, Error> {
    let Some(text) = value(fragment, key) else { return Ok(None) };
    let mut cells = vec![None; puzzle.givens.len()];
    for (index, symbols) in text.split('.').enumerate().filter(|(_, symbols)| !symbols.is_empty()) {
        let digits = Alphabet::Standard.digits(symbols, puzzle.layout.size());
        let (cell, digits) = cells.get_mut(index).zip(digits).ok_or_else(|| bad_field(key))?;
        *cell = Some(digits);
    }
    Ok(Some(cells))
}

pub fn write(puzzle: &Puzzle) -> String {
    let layout = puzzle.layout();
    let mut link = String::new();
    let mut add = |key: &str, value: &str| {
        if !value.is_empty() {
            link.extend([if link.is_empty() { "#" } else { "&" }, key, "=", value]);
        }
    };
    let entries =
        puzzle.filled().into_iter().zip(&puzzle.givens).map(|(digit, given)| digit.filter(|_| given.is_none()));
    let clues = puzzle.clues.iter().map(|&clue| Some(clue).filter(|&clue| clue != layout.all_digits()));
    add("p", &puzzle.line());
    add("layout", if layout.variant() == Variant::Classic { "" } else { layout.variant().id() });
    add("regions", &layout.regions().unwrap_or_default());
    add("e", &if puzzle.entered.is_empty() { String::new() } else { line(entries) });
    add("m", &dotted(&puzzle.marks));
    add("c", &dotted(&clues.collect::<Vec<_>>()));
    add("title", &encoded(puzzle.title().unwrap_or_default()));
    link
}

fn dotted(cells: &[Option<Digits>]) -> String {
    let cell = |digits: &Option<Digits>| digits.unwrap_or_default().iter().map(Digit::symbol).chain(['.']);
    cells.iter().flat_map(cell).collect::<String>().trim_end_matches('.').into()
}

fn encoded(text: &str) -> String {
    let byte = |byte: u8| if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") };
    text.bytes().map(byte).collect()
}
