//! Rows that stand together: a drawn grid, a pencil-mark grid or a spreadsheet.
//!
//! A row alone does not show how it is divided (`12 3` may be three cells or two), so each [`Cut`] is tried on the
//! whole block, and the one that makes a square is right.

use std::cell::OnceCell;

use super::cells::{self, Layouts, SAMURAI_SIDE, in_place, size_for};
use super::rows::{Cut, LONGEST_ROW, Look, is_note};
use super::span::Span;
use super::{line, unreadable};
use crate::error::Error;
use crate::model::{Digit, Puzzle};
use crate::words::message;

/// The rows gathered so far.
#[derive(Debug, Default)]
pub struct Block {
    rows: Vec<Row>,
    /// How many rows stood between each two empty lines.
    bands: Vec<usize>,
    /// Whether a heading stands above them, after which a spreadsheet may leave an empty row.
    pub headed: bool,
    /// Every comment and empty line asks this, and it is slow to work out.
    is_whole: OnceCell<bool>,
}

#[derive(Debug)]
struct Row {
    text: String,
    number: usize,
    has_columns: bool,
    look: Look,
}

impl Row {
    fn span(&self) -> Span<'_> {
        if self.has_columns { Span::line(&self.text, self.number) } else { Span::derived(&self.text, self.number) }
    }
}

type Table<'a> = Vec<Vec<Span<'a>>>;

impl Block {
    /// More rows than any one grid has, with its borders, labels and margins.
    const MOST_ROWS: usize = 200;

    pub fn push(&mut self, row: Span, look: Look) {
        self.rows.push(Row { text: row.text.into(), number: row.number, has_columns: row.has_columns(), look });
        self.is_whole.take();
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Notes an empty line, and says whether it is the end of a grid, sound or not, or only a gap between bands.
    pub fn ends_at_gap(&mut self) -> bool {
        if self.is_too_tall() {
            return true;
        }
        let rows: Vec<_> = self.rows.iter().filter(|row| row.look == Look::Row).map(Row::span).collect();
        let band = rows.len() - self.bands.iter().sum::<usize>();
        if band == 0 {
            return self.is_whole();
        }
        self.bands.push(band);
        let width = |cut: Cut| commonest(cut_all(&rows, cut).iter().map(Vec::len));
        let is_tall_enough = Cut::ALL.into_iter().any(|cut| (6..=rows.len()).contains(&width(cut)));
        // A line of labels may stand above the first band, or apart.
        let is_uneven = match self.bands.strip_prefix(&[1]).unwrap_or(&self.bands) {
            [first, others @ ..] if others.len() > 1 => *first < band || others.iter().any(|&other| other != band),
            _ => false,
        };
        band > 6 || is_uneven || is_tall_enough || self.is_whole()
    }

    /// Whether a comment here comes after a grid, sound or not, and not in the midst of one.
    pub fn ends_at_comment(&self) -> bool {
        self.is_too_tall() || self.is_whole()
    }

    /// Whether it has more rows than one grid as wide could have, with its borders, labels and margins.
    fn is_too_tall(&self) -> bool {
        const TALLEST: usize = 55;
        let bytes: usize = self.rows.iter().map(|row| row.text.len()).sum();
        self.rows.len() > TALLEST.min(10 + 2 * bytes / self.rows.len().max(1))
    }

    /// Whether it is a spreadsheet that lacks rows, and `line` has as many fields as the others.
    pub fn awaits(&self, line: Span) -> bool {
        let fields = Cut::Fields.cells(line).len();
        fields >= 4
            && line.text.len() <= LONGEST_ROW
            && self.rows.last().is_some_and(|row| Cut::Fields.cells(row.span()).len() == fields)
            && !self.is_whole()
    }

    /// Whether its rows make whole grids.
    fn is_whole(&self) -> bool {
        !self.is_empty() && *self.is_whole.get_or_init(|| self.grids().is_some() || self.are_4x4_lines())
    }

    /// Whether it must be read now, to keep memory bounded. That waits for the end of a grid, if one comes.
    pub fn is_full(&self) -> bool {
        let count = self.rows.len();
        let could_end = |row: &Row| {
            let widths = Cut::ALL.map(|cut| cut.cells(row.span()).len());
            widths.iter().any(|&width| (4..=Digit::MOST).contains(&width) && count.is_multiple_of(width))
        };
        count >= Self::MOST_ROWS + 50
            || (count >= Self::MOST_ROWS && self.rows.last().is_some_and(could_end) && self.is_whole())
    }

    /// Whether it has only dashes, dots and separators.
    pub fn is_borders(&self) -> bool {
        !self.rows.iter().any(|row| row.text.bytes().any(|byte| byte.is_ascii_alphanumeric()))
    }

    /// Whether it has too little in it to be an attempt at a puzzle: a year, or a number in a list.
    pub fn is_slight(&self) -> bool {
        let rows = self.spans();
        rows.len() < 3 && rows.iter().map(|row| row.text.len()).sum::<usize>() < 30
    }

    /// Its puzzles, or else why its rows make no grid.
    pub fn read(&self, layouts: &mut Layouts) -> Result<Vec<Result<Puzzle, Error>>, Error> {
        let placed = |number: usize| move |error: Error| error.or_at(number);
        if self.are_4x4_lines() {
            let read =
                |row: Span| line::read_run(row.with(row.text.trim_ascii()), None, layouts).map_err(placed(row.number));
            return Ok(self.spans().into_iter().map(read).collect());
        }
        let grids = self.grids().ok_or_else(|| self.fault())?;
        Ok(grids.iter().map(|grid| cells::read(grid, None, layouts).map_err(placed(grid[0].number))).collect())
    }

    fn are_4x4_lines(&self) -> bool {
        let rows = self.spans();
        let is_line = |row: &Span| {
            line::fits_4x4(row.text.trim_ascii()) && (rows.len() == 1 || row.text.contains(['1', '2', '3', '4']))
        };
        !rows.is_empty() && rows.iter().all(is_line)
    }

    /// The rows, without the borders.
    fn spans(&self) -> Vec<Span<'_>> {
        let is_used = |blank| self.rows.iter().any(|row| row.look == Look::Row && row.text.matches(blank).count() > 1);
        let is_row = |row: &&Row| !matches!(row.look, Look::BorderOrBlanks(blank) if !is_used(blank));
        self.rows.iter().filter(is_row).map(Row::span).collect()
    }

    /// The cells of each grid, row by row.
    fn grids(&self) -> Option<Table<'_>> {
        let all = self.spans();
        if all.len() < 3 {
            return None;
        }
        let doubtful: Vec<_> = self.rows.iter().filter(|row| row.look != Look::Row).map(|row| row.number).collect();
        let is_sure = |span: &Span| !doubtful.contains(&span.number);
        let width = |row: &Span| Cut::Symbols.cells(*row).len();
        let usual = commonest(all.iter().filter(|row| is_sure(row)).map(width));
        let fitting: Vec<_> = all.iter().copied().filter(|row| is_sure(row) || width(row) == usual).collect();
        let sure: Vec<_> = all.iter().copied().filter(is_sure).collect();
        let sure = Some(sure).filter(|sure| sure.len() < fitting.len());
        let mut readings = Vec::new();
        for rows in [fitting].into_iter().chain(sure) {
            let bare = without_column_labels(rows.clone());
            // A first column may count 1 to 9 by chance, but hardly under a row that does.
            let labels_first = bare.len() < rows.len();
            let mut both = [without_row_labels(&bare), Some(bare)];
            both.rotate_left(usize::from(!labels_first));
            readings.extend(both.into_iter().flatten());
        }
        let mut stacked = None;
        for (table, cut) in readings.iter().flat_map(|rows| Cut::ALL.into_iter().map(|cut| (cut_all(rows, cut), cut))) {
            stacked = stacked.or_else(|| stack(&table));
            if let Some(grid) = one_grid(table, self.headed, cut == Cut::Ruled) {
                return Some(vec![grid]);
            }
        }
        stacked
    }

    /// Why the rows make no grid, by the cut that comes nearest.
    fn fault(&self) -> Error {
        let rows = without_column_labels(self.spans());
        let first = rows.first().map_or(1, |row| row.number);
        let judged = Cut::ALL.map(|cut| {
            let widths: Vec<_> = rows.iter().map(|&row| cut.cells(row).len()).collect();
            let frame = if cut == Cut::Ruled { 2 } else { 0 };
            let widths: Vec<_> = widths.iter().map(|width| width.saturating_sub(frame)).collect();
            (commonest(widths.iter().copied()), widths)
        });
        let distance = |(usual, widths): &(usize, Vec<usize>)| {
            let ragged = widths.iter().filter(|&width| width != usual).count();
            ragged + usual.abs_diff(rows.len()).min(usual.abs_diff(9)) + if *usual < 4 { 100 } else { 0 }
        };
        let (usual, widths) = judged.into_iter().min_by_key(distance).unwrap_or_default();
        if let [row] = rows[..] {
            return cells::wrong_count(usual.max(Cut::Symbols.cells(row).len())).at(first, None);
        }
        match widths.iter().position(|&width| width != usual) {
            Some(index) => unreadable(message!("error.read.row", row = index + 1, count = widths[index], usual))
                .at(rows[index].number, None),
            None => unreadable(message!("error.read.rows", rows = rows.len(), usual)).at(first, None),
        }
    }
}

fn commonest(widths: impl Iterator<Item = usize>) -> usize {
    let mut times: Vec<(usize, usize)> = Vec::new();
    for width in widths {
        match times.iter_mut().find(|(known, _)| *known == width) {
            Some((_, count)) => *count += 1,
            None => times.push((width, 1)),
        }
    }
    times.into_iter().rev().max_by_key(|&(_, count)| count).map_or(0, |(width, _)| width)
}

/// Whether these count off rows or columns: `1 2 3`, `0 1 2`, `A B C` (perhaps without I), `r1 r2 r3`.
fn are_labels(labels: &[&str]) -> bool {
    let number = |label: &str| match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => label.trim_start_matches(['r', 'R', 'c', 'C']).parse().ok(),
    };
    let counts = |skip: fn(usize) -> usize| labels.iter().enumerate().all(|(n, label)| number(label) == Some(skip(n)));
    labels.len() >= 4 && (counts(|n| n) || counts(|n| n + 1) || counts(|n| n + 1 + usize::from(n > 7)))
}

fn without_column_labels(mut rows: Vec<Span<'_>>) -> Vec<Span<'_>> {
    let labels = |row: Option<&Span>| {
        [Cut::Words, Cut::Symbols].into_iter().find_map(|cut| {
            let labels: Vec<_> = cut.cells(*row?).iter().map(|label| label.text).collect();
            are_labels(&labels).then_some(labels.len())
        })
    };
    // A grid's own first row may be 1 to 9, so labels must be a row too many.
    let is_spare = |rows: &[Span], count: usize| {
        let height = rows.iter().rposition(|&row| !Cut::Words.cells(row).is_empty()).map_or(0, |last| last + 1);
        rows.len() > count && !rows.len().is_multiple_of(count) && height != count
    };
    if labels(rows.first()).is_some_and(|count| is_spare(&rows, count)) {
        rows.remove(0);
    }
    if labels(rows.last()).is_some_and(|count| rows.len() == count + 1) {
        rows.pop();
    }
    rows
}

fn without_row_labels<'a>(rows: &[Span<'a>]) -> Option<Vec<Span<'a>>> {
    let split = |row: &Span<'a>| {
        let text = row.text.trim_start_matches([' ', '|', '"']);
        text.split_at(text.find(|symbol: char| !symbol.is_ascii_alphanumeric()).unwrap_or(text.len()))
    };
    let labels: Vec<_> = rows.iter().map(|row| split(row).0).collect();
    let ends = |row: &Span<'a>| {
        let (label, rest) = split(row);
        let rest = rest.strip_prefix(". ").or_else(|| rest.strip_prefix('"')).unwrap_or(rest);
        let rest = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
        (rest, rest.trim_ascii_end().strip_suffix(label).filter(|rest| rest.ends_with([' ', '|'])))
    };
    let on_both_sides = rows.iter().all(|row| ends(row).1.is_some());
    let bare = |row: &Span<'a>| row.with(ends(row).1.filter(|_| on_both_sides).unwrap_or(ends(row).0));
    are_labels(&labels).then(|| rows.iter().map(bare).collect())
}

fn cut_all<'a>(rows: &[Span<'a>], cut: Cut) -> Table<'a> {
    let mut table: Table = rows.iter().map(|&row| cut.cells(row)).collect();
    // In `1.A. ..F2 …` and in `| 5 3 . | . 7 . |`, the parts are boxes, not the cells of a smaller grid.
    let is_box = |part: &&Span| {
        let has_blanks = part.text.len() > 2 && part.text.contains(cells::is_blank) && !part.text.ends_with(".0");
        part.text.contains(' ') || (has_blanks && in_place(part.text, part.text.len().clamp(4, Digit::MOST)).is_none())
    };
    if matches!(cut, Cut::Words | Cut::Ruled) && table.iter().flatten().filter(is_box).count() > 2 * rows.len() {
        return Vec::new();
    }
    // An editor that trims the ends of lines takes the tabs of blank cells with it, from every row.
    let is_trimmed = table.iter().all(|row| row.last().is_none_or(|cell| !cell.text.is_empty()));
    let short = table.iter().filter(|row| row.len() < rows.len()).count();
    if cut == Cut::Fields && is_trimmed && short > 1 && rows.iter().filter(|row| row.text.contains('\t')).count() > 3 {
        for (cells, row) in table.iter_mut().zip(rows).filter(|(cells, _)| cells.len() < rows.len()) {
            if cells.is_empty() {
                cells.push(row.with(row.text.trim_ascii()));
            }
            cells.resize(rows.len(), row.with(""));
        }
    }
    table
}

/// The cells of a table that is one grid, perhaps with margins, or with a date or a number above or below.
fn one_grid(mut table: Table<'_>, headed: bool, indented: bool) -> Option<Vec<Span<'_>>> {
    const SAMURAI_WIDTHS: [usize; 7] = [18, 18, 21, 9, 21, 18, 18];
    let is_samurai = table.iter().enumerate().all(|(row, cells)| SAMURAI_WIDTHS.get(row / 3) == Some(&cells.len()));
    if is_samurai && table.len() == SAMURAI_SIDE {
        return Some(table.concat());
    }
    let width = commonest(table.iter().map(Vec::len));
    let first = table.iter().position(|row| row.len() == width)?;
    let last = table.iter().rposition(|row| row.len() == width)?;
    let trimmed = table.len() - (last + 1 - first);
    table.truncate(last + 1);
    table.drain(..first);
    if table.iter().any(|row| row.len() != width) || trimmed > 2 {
        return None;
    }
    let empty_rows: Vec<_> = table.iter().map(|row| row.iter().all(|cell| cell.text.is_empty())).collect();
    let is_margin = |column: usize| {
        let notes = table.iter().filter(|row| is_note(row[column].text)).count();
        notes != 1 && table.iter().all(|row| row[column].text.is_empty() || is_note(row[column].text))
    };
    let empty_columns: Vec<_> = (0..width).map(is_margin).collect();
    let square = |size: usize| {
        let (rows, columns) = (pick(&empty_rows, size, headed)?, pick(&empty_columns, size, indented)?);
        let table = &table;
        Some(rows.iter().flat_map(|&row| columns.iter().map(move |&column| table[row][column])).collect())
    };
    let is_wrapped = trimmed == 0 && matches!(width, 1 | 27) && table.len() * width == 81;
    // An unusual size must fit exactly, or a 9×9 that lacks a row could pass for an 8×8.
    let exact = if width <= table.len() + 2 * usize::from(indented) { table.len() } else { 0 };
    let sizes = [25, SAMURAI_SIDE, 16, 9, exact, 6, 4].into_iter().filter(|size| size_for(size * size).is_some());
    sizes.into_iter().find_map(square).or_else(|| is_wrapped.then(|| table.concat()))
}

/// Which `size` of a table's rows, or columns, are the grid. Only empty ones are left out: at the edges, or else all
/// of them. Where a blank row of the grid meets a margin, the grid starts first, or second if `spaced`.
fn pick(empty: &[bool], size: usize, spaced: bool) -> Option<Vec<usize>> {
    let surplus = empty.len().checked_sub(size)?;
    let before = empty.iter().take_while(|&&empty| empty).count();
    let after = empty.iter().rev().take_while(|&&empty| empty).count();
    let (earliest, latest) = (surplus.saturating_sub(after), surplus.min(before));
    if earliest <= latest {
        let start = usize::from(spaced).clamp(earliest, latest);
        return Some((start..start + size).collect());
    }
    Some((0..empty.len()).filter(|&index| !empty[index]).collect::<Vec<_>>()).filter(|kept| kept.len() == size)
}

/// Grids with nothing between them.
fn stack<'a>(table: &Table<'a>) -> Option<Table<'a>> {
    let size = table.first()?.len();
    let is_stack = size_for(size * size).is_some() && table.len().is_multiple_of(size);
    (is_stack && table.iter().all(|row| row.len() == size)).then(|| table.chunks(size).map(<[_]>::concat).collect())
}
