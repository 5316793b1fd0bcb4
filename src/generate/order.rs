//! What to generate.

use std::ops::RangeInclusive;

use crate::error::{Error, ErrorKind};
use crate::formats::Shape;
use crate::model::{Cell, Layout, Variant};
use crate::rating::{Tenths, ratings_of_level};
use crate::solve::{Options, technique};
use crate::techniques::Technique;
use crate::words::{Message, message};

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
    /// The id of one of the [`levels`](crate::levels).
    pub level: Option<String>,
    /// The ratings to keep within.
    pub rating: Option<RangeInclusive<f64>>,
    /// The id of a technique that the solution needs, with nothing harder before it.
    pub technique: Option<String>,
    /// If the bank has no puzzle that needs the technique: settle for one where it can be used.
    pub or_usable: bool,
    /// The symmetry of the givens.
    pub symmetry: Symmetry,
    /// Whether every given must be needed.
    pub minimal: bool,
    /// The work after which the search for one puzzle gives up. A unit is roughly a microsecond.
    pub budget: u64,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            seed: 0,
            shape: Shape::default(),
            size: None,
            level: None,
            rating: None,
            technique: None,
            or_usable: false,
            symmetry: Symmetry::None,
            minimal: false,
            budget: 30_000_000,
        }
    }
}

/// What leaves the pattern of the givens unchanged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Nothing need.
    #[default]
    None,
    /// A half turn, as in most newspapers.
    Rotational,
    /// A quarter turn.
    Quarter,
    /// Swapping left and right.
    Mirror,
    /// Swapping rows and columns.
    Diagonal,
    /// Every turn and reflection.
    Full,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[Self::None, Self::Rotational, Self::Quarter, Self::Mirror, Self::Diagonal, Self::Full];

    /// Its name in flags and options.
    pub fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Quarter => "quarter",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::Full => "full",
        }
    }

    /// The symmetry with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|symmetry| symmetry.id() == id)
    }

    /// The cells that are given or blank together with this one, itself first.
    pub(super) fn orbit(self, layout: &Layout, cell: Cell) -> Vec<Cell> {
        let (top, left) = layout.spot(cell);
        let (bottom, right) = (layout.side() - 1 - top, layout.side() - 1 - left);
        let turns = [(bottom, right), (left, bottom), (right, top)];
        let reflections = [(top, right), (left, top), (bottom, left), (right, bottom)];
        let images = match self {
            Self::None => [&[][..], &[]],
            Self::Rotational => [&turns[..1], &[]],
            Self::Quarter => [&turns[..], &[]],
            Self::Mirror => [&reflections[..1], &[]],
            Self::Diagonal => [&reflections[1..2], &[]],
            Self::Full => [&turns[..], &reflections],
        };
        let mut orbit = vec![cell];
        for image in images.into_iter().flatten().filter_map(|&(row, column)| layout.cell_at(row, column)) {
            if !orbit.contains(&image) {
                orbit.push(image);
            }
        }
        orbit
    }
}

/// An order, checked and in the engine's terms.
pub struct Goal {
    pub size: usize,
    pub variant: Variant,
    pub ratings: RangeInclusive<Tenths>,
    pub technique: Option<Technique>,
    /// The techniques that may come before the one wanted, and that one.
    pub up_to_technique: Vec<Technique>,
    /// Whether the puzzle must need the technique, and not only allow it.
    pub needed: bool,
    pub uniqueness: bool,
    pub symmetry: Symmetry,
    pub minimal: bool,
}

/// A large board that is dug as deep as it goes is beyond people, so unless more is asked it stops at wings.
const LARGE_BOARD_CEILING: Tenths = 44;

impl Goal {
    pub fn new(order: &Order, options: &Options) -> Result<Self, Error> {
        let usage = |message: Message| Error::new(ErrorKind::Usage, message);
        let letters =
            order.shape.regions.as_ref().map(|regions| regions.chars().filter(|c| !c.is_whitespace()).count());
        let size = order.size.or(letters.map(usize::isqrt)).unwrap_or(9);
        let variant = order.shape.variant.unwrap_or_default();

        let (mut lowest, mut highest) = (10, Tenths::MAX);
        if let Some(id) = order.level.as_deref() {
            let level = ratings_of_level(id).ok_or_else(|| usage(message!("error.generate.level", id)))?;
            (lowest, highest) = (lowest.max(*level.start()), *level.end());
        }
        if let Some((low, high)) = order.rating.clone().map(RangeInclusive::into_inner) {
            // A hair's allowance, since 4.6 × 10 is just under 46.
            lowest = lowest.max((low * 10.0 - 1e-6).ceil() as Tenths);
            highest = highest.min((high * 10.0 + 1e-6).floor() as Tenths);
            if low.is_nan() || lowest > highest {
                return Err(usage(message!("error.generate.range")));
            }
        }

        let technique = order.technique.as_deref().map(technique).transpose()?;
        let mut up_to_technique = options.allowed()?;
        up_to_technique.retain(|&easier| Some(easier) <= technique);
        if let Some(id) = order.technique.as_deref().filter(|_| up_to_technique.last().copied() != technique) {
            return Err(usage(message!("error.generate.left-out", id)));
        }
        let is_large = size > 9 || variant == Variant::Samurai;
        if is_large && !order.minimal && technique.is_none() && (lowest, highest) == (10, Tenths::MAX) {
            highest = LARGE_BOARD_CEILING;
        }
        let needed = !(order.or_usable && order.technique.as_deref().is_some_and(super::bank::only_allows));
        let (uniqueness, symmetry, minimal) = (options.uniqueness, order.symmetry, order.minimal);
        Ok(Self {
            size,
            variant,
            ratings: lowest..=highest,
            technique,
            up_to_technique,
            needed,
            uniqueness,
            symmetry,
            minimal,
        })
    }

    /// Whether so few random puzzles meet it that it is quicker to climb towards it.
    pub fn is_remote(&self) -> bool {
        *self.ratings.start() > 90 || self.is_beyond_trial()
    }

    /// Whether it takes more than dynamic chains, which are trial and error with singles.
    pub fn is_beyond_trial(&self) -> bool {
        *self.ratings.start() > 93 || self.technique >= Some(Technique::ForcingNet)
    }
}
