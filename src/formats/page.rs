//! The page's own links: `#p=<line>&v=1&layout=…&regions=…&e=…&c=…&k=…&title=…`.

use serde_json::{Map, Value};

use super::cells::Layouts;
use super::links::value;
use super::position::{bad_field, position};
use crate::error::{Error, ErrorKind};
use crate::model::{Digit, Digits, Puzzle, Variant, line};
use crate::words::message;

const VERSION: &str = "1";

/// The keys that mean the same as a position's fields.
const FIELDS: [(&str, &str); 5] =
    [("p", "puzzle"), ("layout", "layout"), ("regions", "regions"), ("e", "entered"), ("title", "title")];

/// Keys that say which step to show, or how, are passed over.
pub fn read(fragment: &str, layouts: &Layouts) -> Result<Puzzle, Error> {
    if value(fragment, "v").is_some_and(|version| version != VERSION) {
        return Err(Error::new(ErrorKind::Unsupported, message!("error.read.link-newer")));
    }
    let mut fields = Map::new();
    fields.insert("layout".into(), Variant::Classic.id().into());
    for (key, field) in FIELDS {
        fields.extend(value(&fragment.replace('+', " "), key).map(|text| (field.into(), text.into())));
    }
    let mut puzzle = position(&Value::Object(fields), layouts)?;
    let masks = |key, filled: &[Option<Digit>], size| {
        value(fragment, key).map(|text| read_masks(&text, filled, size).ok_or_else(|| bad_field(key))).transpose()
    };
    if let Some(marks) = masks("c", &puzzle.filled(), puzzle.layout.size())? {
        puzzle.marks = marks;
    }
    if let Some(clues) = masks("k", &puzzle.givens, puzzle.layout.size())? {
        puzzle.set_clues(&clues);
    }
    Ok(puzzle)
}

/// A mask for each blank, in base 32, all of one width. Zero says nothing of its cell.
fn read_masks(text: &str, filled: &[Option<Digit>], size: usize) -> Option<Vec<Option<Digits>>> {
    let blanks = filled.iter().filter(|digit| digit.is_none()).count();
    let width = text.len() / blanks.max(1);
    let mut rest = text;
    let mut next = || {
        let (mask, after) = rest.split_at_checked(width)?;
        rest = after;
        u32::from_str_radix(mask, 32).ok().map(Digits).filter(|mask| mask.is_subset(Digits::up_to(size)))
    };
    let masks = filled.iter().map(|digit| if digit.is_some() { Some(Digits::NONE) } else { next() });
    let masks: Option<Vec<_>> = masks.map(|mask| mask.map(|mask| (!mask.is_empty()).then_some(mask))).collect();
    masks.filter(|_| rest.is_empty())
}

fn write_masks(masks: &[Option<Digits>], filled: &[Option<Digit>]) -> String {
    let masks =
        masks.iter().zip(filled).filter(|(_, digit)| digit.is_none()).map(|(mask, _)| mask.unwrap_or_default().0);
    let width = masks.clone().max().and_then(u32::checked_ilog2).map_or(0, |highest| highest / 5 + 1);
    let symbols = |mask: u32| (0..width).rev().filter_map(move |place| char::from_digit(mask >> (5 * place) & 31, 32));
    masks.flat_map(symbols).collect()
}

pub fn write(puzzle: &Puzzle) -> String {
    let (layout, filled) = (puzzle.layout(), puzzle.filled());
    let clues: Vec<_> = puzzle.clues.iter().copied().map(Some).collect();
    let keys = [
        ("layout", if layout.variant() == Variant::Classic { "" } else { layout.variant().id() }.into()),
        ("regions", layout.regions().unwrap_or_default()),
        ("e", if puzzle.is_played() { line(filled.iter().copied()) } else { String::new() }),
        ("c", write_masks(&puzzle.marks, &filled)),
        ("k", write_masks(&clues, &puzzle.givens)),
        ("title", encoded(puzzle.title().unwrap_or_default())),
    ];
    let more: String =
        keys.iter().filter(|(_, value)| !value.is_empty()).flat_map(|(key, value)| ["&", key, "=", value]).collect();
    let version = if more.is_empty() { ["", ""] } else { ["&v=", VERSION] };
    ["#p=", &puzzle.line(), version[0], version[1], &more].concat()
}

fn encoded(text: &str) -> String {
    let byte = |byte: u8| if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") };
    text.bytes().map(byte).collect()
}
