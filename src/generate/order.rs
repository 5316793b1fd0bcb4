//! What to generate.

use std::ops::RangeInclusive;

use super::style::Style;
use super::symmetry::Symmetry;
use crate::formats::Shape;

/// The puzzles wanted. Start from [`Order::default`] and set what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Order {
    /// The same seed and order give the same puzzles on any device, within one version.
    pub seed: u64,
    /// The variant. A jigsaw without regions gets new ones for each puzzle.
    pub shape: Shape,
    /// How many digits. Without it, as many as the regions need, or else nine.
    pub size: Option<usize>,
    /// Its cages, lines or dots. A puzzle with those has no rating, and cannot be ordered as minimal.
    pub style: Style,
    /// The id of one of the [`levels`](crate::levels).
    pub level: Option<String>,
    /// The id of one of those levels, which the puzzle is to have as its [`grade`](crate::Record::grade).
    pub grade: Option<String>,
    /// The ratings to keep within.
    pub rating: Option<RangeInclusive<f64>>,
    /// The id of a technique that the solution needs. It is the hardest one, unless a level, grade or rating is set too.
    pub technique: Option<String>,
    /// If no puzzle that needs the technique turns up: settle for one where it can be used.
    pub or_usable: bool,
    /// The symmetry of the givens, and of a killer's cages.
    pub symmetry: Symmetry,
    /// Whether every given must be needed.
    pub minimal: bool,
    /// The work after which the search for one puzzle gives up. A unit is roughly a microsecond.
    pub budget: u64,
}

impl Order {
    pub(crate) fn size(&self) -> usize {
        let letters = self.shape.regions.as_ref().map(|regions| regions.chars().filter(|c| !c.is_whitespace()).count());
        self.size.or(letters.map(usize::isqrt)).unwrap_or(9)
    }
}

impl Default for Order {
    fn default() -> Self {
        Self {
            seed: 0,
            shape: Shape::default(),
            size: None,
            style: Style::Plain,
            level: None,
            grade: None,
            rating: None,
            technique: None,
            or_usable: false,
            symmetry: Symmetry::None,
            minimal: false,
            budget: 30_000_000,
        }
    }
}
