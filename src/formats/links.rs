//! Links that hold a puzzle. Nothing is ever fetched.

use super::cells::{self, Content, Layouts, is_small_cell};
use super::span::Span;
use super::{excerpt, fpuzzles, line, lz, page, position, unreadable, unsupported};
use crate::error::{Error, ErrorKind};
use crate::model::{Digit, Digits, Puzzle, Variant};
use crate::words::message;

const SITES: [&str; 5] = ["sudokuwiki.org", "sudokuexchange.com", "f-puzzles.com", "sudokupad.", "crackingthecryptic."];

/// What ends a link that stands in a sentence or in markup.
pub fn divides(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '"' | '<' | '>' | '(' | ')' | '[' | ']')
}

pub fn is_link(word: &str) -> bool {
    word.contains("://") || word.contains("#p=") || (word.contains('/') && SITES.iter().any(|site| word.contains(site)))
}

/// The value of `key` in a link's query or fragment, decoded.
pub fn value(link: &str, key: &str) -> Option<String> {
    values(link).find(|(known, _)| *known == key).map(|(_, value)| decoded(value))
}

fn values(link: &str) -> impl Iterator<Item = (&str, &str)> {
    link.split(['?', '#', '&']).skip(1).filter_map(|pair| pair.trim_start_matches("amp;").split_once('='))
}

/// Undoes percent-encoding. A `+` stays, since Base64 needs it.
pub fn decoded(text: &str) -> String {
    let mut bytes = Vec::with_capacity(text.len());
    for (index, part) in text.split('%').enumerate() {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()).filter(|_| index > 0) {
            Some(byte) => bytes.extend([byte].iter().chain(&part.as_bytes()[2..])),
            None => bytes.extend((index > 0).then_some(&b'%').into_iter().chain(part.as_bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

/// The puzzle in a link, or `None` for a link to somewhere else that shows no sign of one.
pub fn read(link: Span, layouts: &mut Layouts) -> Option<Result<Puzzle, Error>> {
    let text = link.text;
    if let Some(fragment) = text.find('#').map(|at| &text[at..]).filter(|fragment| value(fragment, "p").is_some()) {
        return Some(page::read(fragment, layouts).map_err(|error| error.at(link.number, None)));
    }
    let path = text.split(['?', '#']).next().unwrap_or(text);
    if let Some(data) = value(text, "load").filter(|data| data.starts_with("N4")) {
        return Some(read_fpuzzles(&data, layouts));
    }
    if path.contains("sudokupad.") || path.contains("crackingthecryptic.") {
        let tail = path.rsplit("://").next().and_then(|path| path.split_once('/')).map_or("", |(_, tail)| tail);
        let id = value(text, "puzzleid").unwrap_or_else(|| decoded(tail.trim_start_matches("sudoku/")));
        return Some(read_sudokupad(&id, layouts));
    }
    if let Some(short) = value(text, "s").filter(|data| path.contains("sudokuexchange") && data.len() < 81) {
        return Some(read_exchange(&short, link.number, layouts));
    }
    read_other(link, path, layouts).or_else(|| SITES.iter().any(|site| path.contains(site)).then(|| Err(no_puzzle())))
}

fn no_puzzle() -> Error {
    unreadable(message!("error.read.link"))
}

/// SudokuWiki, and any other site that puts the cells in its address. The path tells the variant.
fn read_other(link: Span, path: &str, layouts: &mut Layouts) -> Option<Result<Puzzle, Error>> {
    let is_cells = |data: &String| {
        data.len() > 60
            && (data.chars().all(is_small_cell) || path.contains("sudokuwiki") || data.get(1..3) == Some("9B"))
    };
    let mut candidates = values(link.text).map(|(_, value)| value).chain(path.rsplit('/').next()).map(decoded);
    let data = candidates.find(is_cells)?;
    let path = path.to_ascii_lowercase();
    if let Some(rule) = fpuzzles::rule_named_in(&path) {
        return Some(Err(unsupported(rule)));
    }
    let variants = [("sudokux", Variant::X), ("windoku", Variant::Windoku), ("jigsaw", Variant::Jigsaw)];
    let variant = variants.into_iter().find(|(name, _)| path.contains(name)).map(|(_, variant)| variant);
    let data = Span::derived(&data, link.number);
    read_packed(data, variant, layouts)
        .or_else(|| Some(layouts.told(variant, None).and_then(|mut layouts| line::read_run(data, None, &mut layouts))))
}

fn read_fpuzzles(data: &str, layouts: &mut Layouts) -> Result<Puzzle, Error> {
    fpuzzles::read(&position::parse(&lz::unpack(data)?, None)?, layouts)
}

fn read_sudokupad(id: &str, layouts: &mut Layouts) -> Result<Puzzle, Error> {
    match id.strip_prefix("fpuzzles").or_else(|| id.strip_prefix("fpuz")) {
        Some(data) => read_fpuzzles(data, layouts),
        None if id.len() > 20 && ["scl", "ctc", "scf"].iter().any(|prefix| id.starts_with(prefix)) => {
            Err(Error::new(ErrorKind::Unsupported, message!("error.read.sudokupad", format = &id[..3])))
        }
        None => Err(no_puzzle()),
    }
}

/// Sudoku Exchange's short form, where a character stands for a digit and up to five blanks after it.
fn read_exchange(short: &str, number: usize, layouts: &mut Layouts) -> Result<Puzzle, Error> {
    let mut cells = String::new();
    for symbol in short.chars() {
        let index = symbol.to_digit(36).map(|index| index + if symbol.is_ascii_lowercase() { 26 } else { 0 });
        let index = index.filter(|&index| index < 60).ok_or_else(|| unreadable(message!("error.read.link-cut")))?;
        cells.extend(char::from_digit(index % 10, 10).into_iter().chain((0..index / 10).map(|_| '0')));
    }
    if cells.len() != 81 {
        return Err(cells::wrong_count(cells.len()));
    }
    line::read_run(Span::derived(&cells, number), None, layouts)
}

/// The data of a link, pasted alone: that of f-puzzles, or SudokuWiki's two characters for each cell.
pub fn read_packed(text: Span, variant: Option<Variant>, layouts: &mut Layouts) -> Option<Result<Puzzle, Error>> {
    if text.text.starts_with("N4Ig") {
        return Some(read_fpuzzles(&decoded(text.text), layouts));
    }
    if text.text.len() < 100 || !text.text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let (header, body) = text.text.split_at(3);
    let (variant, body, content): (_, _, fn(&str) -> Option<Content>) = match header {
        "S9B" => (variant, body, base_36_cell),
        "X9B" => (Some(Variant::X), body, base_36_cell),
        "J9B" => (Some(Variant::Jigsaw), body, base_36_cell),
        _ if matches!(header.as_bytes(), [b'A'..=b'Z', b'9', b'B']) && body.bytes().any(|b| b.is_ascii_lowercase()) => {
            return Some(Err(unsupported(message!("error.read.rule.sudokuwiki", header))));
        }
        _ if text.text.len() == 162 && !text.text.chars().all(is_small_cell) => (variant, text.text, base_32_cell),
        _ => return None,
    };
    let cell = |index: usize| {
        let pair = body.get(2 * index..2 * index + 2).filter(|_| body.len() == 162);
        let pair = pair.ok_or_else(|| unreadable(message!("error.read.packed-length", count = body.len())))?;
        content(pair).ok_or_else(|| text.with(pair).fault(message!("error.read.packed", text = excerpt(pair))))
    };
    let contents = (0..81).map(cell).collect::<Result<Vec<_>, _>>();
    Some(contents.and_then(|contents| Ok(cells::puzzle(layouts.told(variant, None)?.of(81)?, &contents))))
}

fn base_36_cell(pair: &str) -> Option<Content> {
    match usize::from_str_radix(pair, 36).ok()? {
        0 => Some(Content::Blank),
        number @ 1..=9 => Digit::new(number).map(Content::Given),
        number @ 10..=18 => Digit::new(number - 9).map(Content::Entered),
        number @ 19..=529 => Some(Content::Marks(Digits(number as u32 - 18))),
        _ => None,
    }
}

fn base_32_cell(pair: &str) -> Option<Content> {
    let number = u32::from_str_radix(pair, 32).ok()?;
    let digits = Digits(number >> 1);
    match (digits.only(), number & 1 == 1) {
        (digit, true) => digit.map(Content::Given),
        (Some(digit), false) => Some(Content::Entered(digit)),
        (None, false) => Some(if digits.is_empty() { Content::Blank } else { Content::Marks(digits) }),
    }
}
