//! Reading and writing puzzles.

use std::str::FromStr;

use crate::error::{Error, ErrorKind};
use crate::model::{Digit, Layout, Puzzle, Variant};
use crate::words::message;

/// What a puzzle's text cannot say about its layout.
///
/// ```
/// use sudoku_sledgehammer::{Puzzle, Shape, Variant};
/// let puzzle = Puzzle::read("1..4..1..1..4..1", &Shape::default().with_variant(Variant::X))?;
/// assert_eq!(puzzle.layout().name(), "x");
/// # Ok::<(), sudoku_sledgehammer::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// The variant. Without one, a puzzle is classic unless its text shows otherwise.
    pub variant: Option<Variant>,
    /// A jigsaw's regions, one letter for each cell.
    pub regions: Option<String>,
}

impl Shape {
    /// The same, with this variant.
    #[must_use]
    pub fn with_variant(self, variant: Variant) -> Self {
        Self { variant: Some(variant), ..self }
    }

    /// The same, with these regions.
    #[must_use]
    pub fn with_regions(self, regions: impl Into<String>) -> Self {
        Self { regions: Some(regions.into()), ..self }
    }
}

impl Puzzle {
    /// The first puzzle in `text`. Clues that clash are read as they stand.
    pub fn read(text: &str, shape: &Shape) -> Result<Self, Error> {
        Self::read_all(text, shape).next().unwrap_or_else(|| Err(unreadable()))
    }

    /// Every puzzle in `text`, or for each that cannot be read, why not.
    pub fn read_all<'a>(text: &'a str, shape: &Shape) -> impl Iterator<Item = Result<Self, Error>> + use<'a> {
        let shape = shape.clone();
        let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'));
        lines.map(move |(line, number)| {
            let puzzle = line.split_whitespace().find_map(|field| read_line(field, &shape));
            puzzle.unwrap_or_else(|| Err(unreadable())).map_err(|error| error.at(number, None))
        })
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, &Shape::default())
    }
}

fn unreadable() -> Error {
    Error::new(ErrorKind::Unreadable, message!("error.read.nothing"))
}

fn read_line(field: &str, shape: &Shape) -> Option<Result<Puzzle, Error>> {
    let cells = field.chars().filter(|&symbol| field.len() != 441 || symbol != '-');
    let cell = |symbol| if matches!(symbol, '.' | '0') { Some(None) } else { Digit::from_symbol(symbol).map(Some) };
    let givens: Vec<_> = cells.map(cell).collect::<Option<_>>()?;
    let (size, variant) = match givens.len() {
        369 => (9, Variant::Samurai),
        count if count >= 16 && count.isqrt().pow(2) == count => (count.isqrt(), shape.variant.unwrap_or_default()),
        _ => return None,
    };
    let layout = Layout::new(size, variant, shape.regions.as_deref()).map_err(Error::from);
    let fits = givens.iter().flatten().all(|digit| digit.value() <= size)
        && layout.as_ref().map_or(true, |layout| layout.cells().len() == givens.len());
    fits.then(|| Ok(Puzzle::new(layout?, givens)))
}
