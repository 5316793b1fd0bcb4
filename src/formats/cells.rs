//! What a cell's text means, and how cells become a puzzle.

use std::borrow::Cow;
use std::sync::Arc;

use super::span::Span;
use super::{Shape, excerpt, unreadable};
use crate::error::{Error, ErrorKind};
use crate::model::{Cell, Digit, Digits, Layout, Puzzle, Variant};
use crate::words::message;

pub const SAMURAI_CELLS: usize = 369;
pub const SAMURAI_SIDE: usize = 21;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Blank,
    Given(Digit),
    Entered(Digit),
    Marks(Digits),
}

pub fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '*' | 'x' | 'X' | '-' | '?')
}

/// Whether a character can be a cell of a board of up to 9×9.
pub fn is_small_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// How many digits a puzzle of `count` cells has.
pub fn size_for(count: usize) -> Option<usize> {
    match count {
        SAMURAI_CELLS | 441 => Some(9),
        _ => side_for(count),
    }
}

/// The same for a jigsaw, which is always a square, even at a Samurai's 21×21.
pub fn side_for(count: usize) -> Option<usize> {
    Some(count.isqrt()).filter(|side| side * side == count && (4..=Digit::MOST).contains(side))
}

/// Chooses layouts by what the caller and the text say.
#[derive(Clone, Debug)]
pub struct Layouts {
    shape: Shape,
    /// The puzzles of a file are mostly alike, and a jigsaw's tables are slow to build.
    last: Option<(usize, Arc<Layout>)>,
}

impl Layouts {
    pub fn new(shape: Shape) -> Self {
        Self { shape, last: None }
    }

    /// For a text that itself says something of its layout. The caller may add to that, but not contradict it.
    pub fn told(&self, variant: Option<Variant>, regions: Option<&str>) -> Result<Self, Error> {
        let special = |variant: Option<Variant>| variant.filter(|&variant| variant != Variant::Classic);
        match (special(variant), special(self.shape.variant)) {
            (Some(found), Some(asked)) if found != asked => {
                let message = message!("error.read.other-layout", found = found.id(), asked = asked.id());
                Err(Error::new(ErrorKind::Layout, message))
            }
            (found, asked) => {
                let regions = regions.or(self.shape.regions.as_deref()).map(String::from);
                Ok(Self::new(Shape { variant: found.or(asked), regions }))
            }
        }
    }

    /// Whether regions were given, for just this many cells.
    pub fn has_regions_for(&self, count: usize) -> bool {
        let letters = |regions: &String| regions.chars().filter(|letter| !letter.is_whitespace()).count();
        self.shape.regions.as_ref().map(letters) == Some(count)
    }

    /// The layout of a puzzle that is written as `count` cells.
    pub fn of(&mut self, count: usize) -> Result<Arc<Layout>, Error> {
        if let Some((_, layout)) = self.last.as_ref().filter(|(last, _)| *last == count) {
            return Ok(Arc::clone(layout));
        }
        let has_boxes = |size: &usize| (2..*size).any(|tall| size.is_multiple_of(tall));
        let size = if self.has_regions_for(count) { side_for(count) } else { None }.or(size_for(count));
        let size = size.filter(|size| has_boxes(size) || self.shape.regions.is_some());
        let size = size.ok_or_else(|| wrong_count(count))?;
        let variant = match self.shape.variant {
            _ if size * size != count => self.told(Some(Variant::Samurai), None)?.shape.variant,
            Some(Variant::Samurai) => return Err(unreadable(message!("error.read.samurai", count))),
            variant => variant,
        };
        let layout = Layout::new(size, variant.unwrap_or_default(), self.shape.regions.as_deref())?;
        self.last = Some((count, Arc::clone(&layout)));
        Ok(layout)
    }
}

pub fn wrong_count(count: usize) -> Error {
    let nearest = [4_usize, 6, 9, 16, 25].into_iter().min_by_key(|size| (size * size).abs_diff(count));
    let size = nearest.filter(|size| (size * size).abs_diff(count) < *size).unwrap_or(9);
    unreadable(message!("error.read.count", count, size, needed = size * size))
}

/// How the values of a puzzle are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// `1`-`9`, then `A`-`P`.
    Standard,
    /// `A` is 1.
    Letters,
    /// `0` is 1 and `F` is 16.
    Hex,
    /// `12` is twelve.
    Numbers,
}

impl Alphabet {
    fn of(cells: &[Span], size: usize) -> Self {
        if size <= 9 {
            return Self::Standard;
        }
        let count = |wanted: fn(u8) -> bool| -> usize {
            cells.iter().map(|cell| cell.text.bytes().filter(|byte| wanted(byte.to_ascii_uppercase())).count()).sum()
        };
        let (digits, letters) = (count(|byte| matches!(byte, b'1'..=b'9')), count(|byte| matches!(byte, b'A'..=b'P')));
        let zeros = count(|byte| byte == b'0');
        if letters * 8 < digits && cells.iter().any(|cell| cell.text.len() > 1) {
            Self::Numbers
        } else if digits == 0 {
            Self::Letters
        } else if size == 16 && zeros > 0 && count(|byte| byte == b'G') == 0 && zeros <= digits.max(size * 9) / 5 {
            // As a symbol, 0 is about as common as each other digit; as a blank it is far commoner.
            Self::Hex
        } else {
            Self::Standard
        }
    }

    fn digit(self, symbol: char, size: usize) -> Option<Digit> {
        let number = symbol.to_digit(36)? as usize;
        let value = match self {
            Self::Letters => number.checked_sub(9)?,
            Self::Hex => number + 1,
            Self::Standard | Self::Numbers => number,
        };
        Digit::new(value).filter(|_| value <= size)
    }

    /// The digits that `text` lists, each once.
    pub fn digits(self, text: &str, size: usize) -> Option<Digits> {
        if self == Self::Numbers {
            return text.parse().ok().filter(|&value| value <= size).and_then(Digit::new).map(Digits::of);
        }
        text.chars().try_fold(Digits::NONE, |digits, symbol| {
            self.digit(symbol, size).filter(|&digit| !digits.contains(digit)).map(|digit| digits | Digits::of(digit))
        })
    }

    fn content(self, text: &str, size: usize) -> Option<Content> {
        let text = &*whole_number(text).map_or(Cow::Borrowed(text), Cow::Owned);
        let mut symbols = text.chars();
        match (symbols.next(), symbols.as_str()) {
            (None, _) => Some(Content::Blank),
            (Some(symbol), "") => {
                self.digit(symbol, size).map(Content::Given).or(is_blank(symbol).then_some(Content::Blank))
            }
            _ if matches!(text, "null" | "None" | "00" | ".." | "--" | "__") => Some(Content::Blank),
            (Some('+' | 'u'), rest) => self.digits(rest, size)?.only().map(Content::Entered),
            _ => {
                let text = text.trim_matches(['*', '#', '@', '^']);
                let digits = in_place(text, size).or_else(|| self.digits(text, size)).filter(|set| !set.is_empty())?;
                Some(digits.only().map_or(Content::Marks(digits), Content::Given))
            }
        }
    }
}

/// `5` for `5.0` or `5.00E+00`, as spreadsheets and data frames write it.
fn whole_number(text: &str) -> Option<String> {
    let (number, shift) = match text.split_once(['E', 'e']) {
        Some((number, "+00")) => (number, 0),
        Some((number, "+01")) => (number, 1),
        _ if matches!(text.len(), 3 | 4) && text.ends_with(".0") => (text, 0),
        _ => return None,
    };
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits = [whole, fraction, "0"].concat();
    let (value, rest) = digits.split_at_checked(whole.len() + shift)?;
    rest.bytes().all(|byte| byte == b'0').then(|| value.into())
}

/// The candidates of a Sukaku's cell, where each digit has its own place: `1.3..6.8.`.
pub fn in_place(text: &str, size: usize) -> Option<Digits> {
    let mut places = text.chars().zip((0..size).map(Digit::at));
    places.try_fold(Digits::NONE, |digits, (symbol, digit)| match symbol {
        _ if text.len() != size => None,
        _ if Digit::from_symbol(symbol) == Some(digit) => Some(digits | Digits::of(digit)),
        _ => is_blank(symbol).then_some(digits),
    })
}

/// The puzzle with these cells, row by row. Without an `alphabet`, the cells show which they use.
pub fn read(cells: &[Span], alphabet: Option<Alphabet>, layouts: &mut Layouts) -> Result<Puzzle, Error> {
    let layout = layouts.of(cells.len())?;
    let cells = on_board(cells, &layout)?;
    let size = layout.size();
    let alphabet = alphabet.unwrap_or_else(|| Alphabet::of(&cells, size));
    let stray = |index: usize| {
        let (text, cell) = (excerpt(cells[index].text), Cell::at(index));
        cells[index].fault(message!("error.read.cell", cell, text, size)).on(&layout, vec![cell])
    };
    let content = |index: usize| alphabet.content(cells[index].text, size).ok_or_else(|| stray(index));
    let mut contents = (0..cells.len()).map(content).collect::<Result<Vec<_>, _>>()?;

    let marked: Vec<_> = (0..cells.len()).filter(|&index| matches!(contents[index], Content::Marks(_))).collect();
    match (contents.contains(&Content::Blank), &marked[..]) {
        (_, []) => {}
        // Among blanks, a lone `12` is more likely a slip than the only pencil marks.
        (true, [first] | [first, _]) => return Err(stray(*first)),
        (true, _) => {}
        (false, _) => {
            // No classic 9×9 has one solution from under 17 givens, so then the candidates are the clues.
            let is_classic = size == 9 && layout.variant() == Variant::Classic;
            if is_classic && cells.len() - marked.len() < 17 {
                return Ok(sukaku(layout, &contents));
            }
            unfill_lone_candidates(&layout, &mut contents);
        }
    }
    Ok(puzzle(layout, &contents))
}

/// Leaves out the gaps between a Samurai's grids, if they are written.
fn on_board<'a>(cells: &[Span<'a>], layout: &Layout) -> Result<Vec<Span<'a>>, Error> {
    let mut kept = Vec::with_capacity(cells.len());
    for (index, cell) in cells.iter().enumerate() {
        if cells.len() == layout.cells().len() || layout.cell_at(index / layout.side(), index % layout.side()).is_some()
        {
            kept.push(*cell);
        } else if !cell.text.chars().all(is_blank) {
            return Err(cell.fault(message!("error.read.outside", text = excerpt(cell.text))));
        }
    }
    Ok(kept)
}

/// In a pencil-mark grid, a lone digit that is still a candidate of a peer has not been filled in yet.
fn unfill_lone_candidates(layout: &Layout, contents: &mut [Content]) {
    let written = contents.to_vec();
    for cell in layout.cells() {
        let Content::Given(digit) = written[cell.index()] else { continue };
        let mut peers = layout.houses_of(cell).flat_map(|house| layout.cells_of(house));
        if peers.any(|peer| matches!(written[peer.index()], Content::Marks(marks) if marks.contains(digit))) {
            contents[cell.index()] = Content::Marks(Digits::of(digit));
        }
    }
}

pub fn puzzle(layout: Arc<Layout>, contents: &[Content]) -> Puzzle {
    let mut puzzle = Puzzle::new(layout, vec![None; contents.len()]);
    for (cell, content) in puzzle.layout.cells().zip(contents) {
        match *content {
            Content::Blank => {}
            Content::Given(digit) => puzzle.givens[cell.index()] = Some(digit),
            Content::Entered(digit) => puzzle.entered.push(cell.with(digit)),
            Content::Marks(marks) => {
                puzzle.marks.resize(contents.len(), None);
                puzzle.marks[cell.index()] = Some(marks);
            }
        }
    }
    puzzle
}

/// The puzzle whose candidates are the setter's clues, not a player's marks.
pub fn sukaku(layout: Arc<Layout>, contents: &[Content]) -> Puzzle {
    let mut puzzle = puzzle(layout, contents);
    let clues = std::mem::take(&mut puzzle.marks);
    puzzle.set_clues(&clues);
    puzzle
}

impl Puzzle {
    /// Adds as entries the filled cells of another copy of the grid.
    pub(super) fn enter_all(&mut self, state: &Self) -> Result<(), Error> {
        if state.givens.len() != self.givens.len() {
            let (found, needed) = (state.givens.len(), self.givens.len());
            return Err(unreadable(message!("error.entered-length", found, needed)));
        }
        state.givens().chain(state.entered.iter().copied()).try_for_each(|entry| self.enter(entry))
    }

    /// For each cell, its given or entered digit.
    pub(super) fn filled(&self) -> Vec<Option<Digit>> {
        let mut filled = self.givens.clone();
        self.entered.iter().for_each(|entry| filled[entry.cell.index()] = Some(entry.digit));
        filled
    }

    /// For each cell, the digits that the clues and the filled cells leave it, whatever the marks say.
    pub(super) fn allowed(&self) -> Vec<Digits> {
        let (layout, filled) = (&self.layout, self.filled());
        let allowed = |cell: Cell| {
            let peers = layout.houses_of(cell).flat_map(|house| layout.cells_of(house));
            let seen: Digits = peers.filter_map(|peer| filled[peer.index()]).collect();
            let clue = self.clues.get(cell.index()).copied().unwrap_or(layout.all_digits());
            filled[cell.index()].map_or(clue - seen, Digits::of)
        };
        layout.cells().map(allowed).collect()
    }

    /// For each open cell, marks that leave it these `live` digits.
    ///
    /// In links and JSON, no digits means no marks. So a cell with none left is marked with those that it cannot hold.
    pub(super) fn marks_leaving(&self, live: Vec<Digits>) -> Vec<Option<Digits>> {
        let marks = |((live, allowed), digit): ((Digits, Digits), Option<Digit>)| {
            let marks = if live.is_empty() { self.layout.all_digits() - allowed } else { live };
            (digit.is_none() && !marks.is_empty()).then_some(marks)
        };
        live.into_iter().zip(self.allowed()).zip(self.filled()).map(marks).collect()
    }

    /// Makes it a Sukaku, if a cell without a given has a clue.
    pub(super) fn set_clues(&mut self, clues: &[Option<Digits>]) {
        let open = clues.iter().zip(&self.givens).map(|(clue, given)| clue.filter(|_| given.is_none()));
        if open.clone().any(|clue| clue.is_some()) {
            self.clues = open.map(|clue| clue.unwrap_or(self.layout.all_digits())).collect();
        }
    }

    /// The same, with this title unless it is blank.
    pub(crate) fn titled(mut self, text: Option<&str>) -> Self {
        self.title = text.and_then(title).or(self.title);
        self
    }
}

/// A title is one short line, with no space at either end.
pub fn title(text: &str) -> Option<String> {
    const MOST: usize = 200;
    let spaced = text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    let cut: String = spaced.skip_while(|&symbol| symbol == ' ').take(MOST).collect();
    (!cut.is_empty()).then(|| cut.trim_ascii_end().into())
}
