//! Puzzles that fit on one line: a run of cells, a row of a table, a Sukaku, a line of HoDoKu's library.

use super::cells::{self, Alphabet, Content, Layouts, SAMURAI_CELLS, in_place, is_small_cell, size_for};
use super::rows::{Cut, MOST_CUT};
use super::span::Span;
use super::{excerpt, links};
use crate::error::Error;
use crate::model::{Digit, Digits, Puzzle};
use crate::words::message;

/// The commonest input by far: 81 digits and dots at the start of a line, alone or as a table's first column.
pub fn read_plain(text: &str, layouts: &mut Layouts) -> Option<Puzzle> {
    let (cells, rest) = text.as_bytes().split_at_checked(81)?;
    let givens = plain_givens(cells).filter(|_| matches!(rest.first(), None | Some(b'\t' | b' ' | b',' | b';')))?;
    if !rest.is_empty() && givens.iter().all(Option::is_some) {
        return None;
    }
    Some(Puzzle::new(layouts.of(81).ok()?, givens))
}

/// The givens, if these are 81 digits and dots.
pub fn plain_givens(cells: &[u8]) -> Option<Vec<Option<Digit>>> {
    let is_plain =
        cells.iter().fold(cells.len() == 81, |plain, &byte| plain & (byte.is_ascii_digit() | (byte == b'.')));
    is_plain.then(|| cells.iter().map(|&byte| (byte > b'0').then(|| Digit::at(usize::from(byte - b'1')))).collect())
}

/// A row of a table whose first column is a puzzle and in which another is a jigsaw's regions.
pub fn read_jigsaw(row: Span, layouts: &Layouts) -> Option<Result<Puzzle, Error>> {
    let (cells, rest) = row.text.split_once('\t')?;
    // A solution in letters also has each letter as often as a region does, but never one beside its like.
    let are_regions = |field: &&str| {
        let letters = field.as_bytes();
        letters.len() == cells.len()
            && letters.iter().all(u8::is_ascii_alphabetic)
            && cells::side_for(letters.len()) == Some(letters.iter().filter(|&&letter| letter == letters[0]).count())
            && (letters[0] == letters[1] || letters[0] == letters[letters.len().isqrt()])
    };
    let regions = rest.split('\t').map(str::trim_ascii).find(are_regions)?;
    Some(layouts.told(None, Some(regions)).and_then(|mut layouts| read_run(row.with(cells), None, &mut layouts)))
}

/// The puzzle on a line, or `None` if the line does not even try to be one.
pub fn read(line: Span, layouts: &mut Layouts) -> Option<Result<Puzzle, Error>> {
    if let Some([_, _, cells, deleted]) = library_fields(line) {
        return Some(read_library(cells, deleted, layouts));
    }
    let link = line.words(links::divides).find(|word| links::is_link(word.text));
    let before = link.and_then(|link| line.text.split_once(link.text)).map_or(line, |(before, _)| line.with(before));
    read_bare(before, layouts).or_else(|| {
        let link = link?;
        let after = line.with(&line.text[before.text.len() + link.text.len()..]);
        links::read(link, layouts).or_else(|| read_bare(after, layouts))
    })
}

fn divides_fields(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '|' | ':' | '"' | '\'' | '(' | ')' | '[' | ']' | '<' | '>' | '=' | '#')
}

fn read_bare(line: Span, layouts: &mut Layouts) -> Option<Result<Puzzle, Error>> {
    let fields = line.words(divides_fields);
    if let Some(packed) = fields.clone().find_map(|field| links::read_packed(field, None, layouts)) {
        return Some(packed);
    }
    if let Some(cells) = spaced_cells(line, layouts) {
        return Some(cells::read(&cells, None, layouts));
    }
    // The first field that is meant as a puzzle counts even if it is broken, lest its solution be read in its place.
    let mut runs = fields.clone().filter(|field| is_run(field.text));
    let mut long = runs.clone().filter(|field| field.text.len() >= 60);
    let unsolved = long.clone().find(|field| field.text.contains(cells::is_blank));
    let run = unsolved.or_else(|| long.next()).or_else(|| runs.next());
    let is_short_run = |field: &Span| is_surely_4x4(field.text, line.text) || fills_regions(field.text, layouts);
    let run = run.or_else(|| fields.clone().find(is_short_run))?;
    Some(read_run(run, None, layouts))
}

/// Whether a field is longer than any row of a grid, and mostly cells.
fn is_run(text: &str) -> bool {
    let share = |wanted: fn(char) -> bool| text.chars().filter(|&symbol| wanted(symbol)).count() * 100 / text.len();
    if !text.bytes().any(|byte| byte.is_ascii_alphanumeric()) {
        return text.len() > 25 && size_for(text.len()).is_some() && share(|symbol| symbol == '.') > 80;
    }
    match text.len() {
        // Three lines of 27 are the bands of a 9×9.
        0..=27 => false,
        28..=95 => share(|symbol| is_small_cell(symbol) || symbol == '+') >= 80,
        _ => share(|symbol| is_small_cell(symbol) || symbol == '+' || symbol.is_ascii_alphabetic()) >= 95,
    }
}

pub fn fits_4x4(text: &str) -> bool {
    text.len() == 16 && text.chars().all(|symbol| matches!(symbol, '1'..='4') || cells::is_blank(symbol))
}

/// Sixteen cells could also be a row of a 16×16, unless a digit repeats or other fields stand beside them.
fn is_surely_4x4(field: &str, line: &str) -> bool {
    let times = |digit| field.bytes().filter(|&byte| byte == digit).count();
    let most = (b'1'..=b'4').map(times).max().unwrap_or(0);
    fits_4x4(field) && (most > 1 || (most == 1 && line.len() > 22))
}

/// A 5×5 is as short as a row or a border of a larger grid, so only its regions show what it is.
fn fills_regions(field: &str, layouts: &Layouts) -> bool {
    let cells = field.chars().filter(|&symbol| symbol != '+');
    let is_border = field.contains(['-', '_']) && !field.contains(|symbol: char| symbol.is_ascii_digit());
    field.len() >= 16 && cells.clone().all(is_small_cell) && !is_border && layouts.has_regions_for(cells.count())
}

/// The cells of a whole puzzle with something between them, or between its rows or bands.
fn spaced_cells<'a>(line: Span<'a>, layouts: &Layouts) -> Option<Vec<Span<'a>>> {
    if !(36..=MOST_CUT).contains(&line.text.len()) {
        return None;
    }
    let is_whole = |cells: &Vec<Span>| {
        let with_digits = cells.iter().filter(|cell| cell.text.bytes().any(|byte| byte.is_ascii_digit())).count();
        let is_word = |text: &str| text.len() > 1 && !text.ends_with(is_small_cell) && !matches!(text, "null" | "None");
        let words = cells.iter().filter(|cell| is_word(cell.text)).count();
        let is_board =
            matches!(cells.len(), 36 | 81 | 256 | SAMURAI_CELLS | 625) || layouts.has_regions_for(cells.len());
        is_board && with_digits > 0 && words <= 2
    };
    if let Some(cells) = [Cut::Fields, Cut::Words].into_iter().map(|cut| cut.cells(line)).find(is_whole) {
        return Some(cells);
    }
    let groups: Vec<_> = line.words(|symbol| symbol == '/' || divides_fields(symbol)).collect();
    let length = groups.first()?.text.len();
    let is_even = groups.iter().all(|group| group.text.len() == length && group.text.chars().all(is_small_cell));
    let is_sukaku_row = groups.iter().all(|group| in_place(group.text, 9).is_some_and(|digits| !digits.is_empty()));
    let has_digits = line.text.bytes().any(|byte| byte.is_ascii_digit());
    (is_even && has_digits && !is_sukaku_row && groups.len() > 1 && groups.len() * length == 81)
        .then(|| groups.into_iter().flat_map(Span::symbols).collect())
}

/// Cells with nothing between them. A `+` before a digit says that the player entered it.
pub fn read_run(run: Span, alphabet: Option<Alphabet>, layouts: &mut Layouts) -> Result<Puzzle, Error> {
    if run.text.len() > MOST_CUT {
        return Err(cells::wrong_count(run.text.chars().count()));
    }
    if let Some(sukaku) = read_sukaku(run, layouts) {
        return sukaku;
    }
    if run.text.get(1..2) == Some(".")
        && run.text.rsplit_once(['E', 'e']).is_some_and(|(_, end)| end.len() == 3 && end.starts_with('+'))
    {
        return Err(run.fault(message!("error.read.exponent")));
    }
    let mut cells = Vec::with_capacity(run.text.len());
    let mut rest = run.text;
    while !rest.is_empty() {
        let symbols = if matches!(rest.as_bytes(), [b'+', next, ..] if next.is_ascii_alphanumeric()) { 2 } else { 1 };
        let (cell, after) = rest.split_at(rest.char_indices().nth(symbols).map_or(rest.len(), |(at, _)| at));
        cells.push(run.with(cell));
        rest = after;
    }
    let stray = cells.iter().find(|cell| !cell.text.ends_with(is_small_cell));
    match stray.filter(|_| cells.len() < 96 && size_for(cells.len()).is_none()) {
        Some(stray) => Err(stray.fault(message!("error.read.stray", text = excerpt(stray.text), count = cells.len()))),
        None => cells::read(&cells, alphabet, layouts),
    }
}

fn read_sukaku(run: Span, layouts: &mut Layouts) -> Option<Result<Puzzle, Error>> {
    let length = Some(run.text.len()).filter(|_| !run.text.contains('+'))?;
    let size = (4..=Digit::MOST).find(|&size| length.is_multiple_of(size) && size_for(length / size) == Some(size))?;
    let content = |index: usize| {
        let text = run.text.get(index * size..(index + 1) * size).unwrap_or_default();
        match in_place(text, size).filter(|digits| !digits.is_empty()) {
            Some(digits) => Ok(digits.only().map_or(Content::Marks(digits), Content::Given)),
            None => Err(run.with(text).fault(message!("error.read.sukaku", text = excerpt(text), size))),
        }
    };
    match (0..length / size).map(content).collect::<Result<Vec<_>, _>>() {
        Ok(contents) => Some(layouts.of(contents.len()).and_then(|layout| match layout.cells().len() {
            count if count == contents.len() => Ok(cells::sukaku(layout, &contents)),
            _ => Err(cells::wrong_count(length)),
        })),
        // A 4×4 Sukaku is as long as an 8×8.
        Err(_) if size_for(length).is_some() => None,
        Err(error) => Some(Err(error)),
    }
}

/// `:technique:digits:cells:deleted:…`
fn library_fields(line: Span<'_>) -> Option<[Span<'_>; 4]> {
    let mut fields = line.text.trim_ascii().strip_prefix(':')?.split(':').map(|field| line.with(field));
    let fields = [fields.next()?, fields.next()?, fields.next()?, fields.next().unwrap_or(line.with(""))];
    (fields[0].text.starts_with(|symbol: char| symbol.is_ascii_digit()) && is_run(fields[2].text)).then_some(fields)
}

fn read_library(cells: Span, deleted: Span, layouts: &mut Layouts) -> Result<Puzzle, Error> {
    let mut puzzle = read_run(cells, None, layouts)?;
    let mut candidates = puzzle.allowed();
    for triple in deleted.words(|symbol| symbol == ' ') {
        let placement = match *triple.text.as_bytes() {
            [digit, row, column] => {
                let name = [b'r', row, b'c', column, b'=', digit];
                str::from_utf8(&name).ok().and_then(|name| puzzle.layout.parse_placement(name))
            }
            _ => None,
        };
        let gone = placement.ok_or_else(|| triple.fault(message!("error.read.triple", text = excerpt(triple.text))))?;
        candidates[gone.cell.index()] -= Digits::of(gone.digit);
    }
    puzzle.marks = puzzle.marks_leaving(candidates);
    Ok(puzzle)
}
