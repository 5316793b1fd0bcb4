//! What an order means for the search.

use std::ops::RangeInclusive;

use super::bank::{self, Entry};
use super::offer::proved_ceiling;
use super::order::Order;
use super::symmetry::Symmetry;
use crate::model::{Layout, Variant};
use crate::rating::{Tenths, ratings_of_level};
use crate::solve::{Options, technique};
use crate::techniques::Technique;
use crate::words::error::{Error, ErrorKind};
use crate::words::{Message, message};

/// An order, checked and in the engine's terms.
#[derive(Clone)]
pub struct Goal {
    pub size: usize,
    pub variant: Variant,
    pub ratings: RangeInclusive<Tenths>,
    /// If a grade was ordered: the numbers that the hardest technique may have.
    pub grade: Option<RangeInclusive<Tenths>>,
    pub technique: Option<Technique>,
    /// The techniques that may come before the one wanted, and that one.
    pub up_to_technique: Vec<Technique>,
    /// Whether the puzzle must need the technique, and not only allow it.
    pub needed: bool,
    /// Whether the technique and those before it must solve the whole puzzle.
    pub nothing_harder: bool,
    pub uniqueness: bool,
    pub symmetry: Symmetry,
    pub minimal: bool,
}

/// A large board that is dug as deep as it goes is beyond people, so unless more is asked it stops at wings.
const LARGE_BOARD_CEILING: Tenths = 44;

/// The scale lacks some techniques, and prices their work as chains. So a puzzle may be rated above its grade's own
/// numbers: for each such grade's highest number, this is the highest rating that is looked at.
const RATINGS_ABOVE_GRADE: [(Tenths, Tenths); 2] = [(62, 73), (84, 89)];

impl Goal {
    pub fn new(order: &Order, options: &Options) -> Result<Self, Error> {
        let usage = |message: Message| Error::new(ErrorKind::Usage, message);
        let size = order.size();
        let variant = order.shape.variant.unwrap_or_default();

        let (mut lowest, mut highest) = (10, Tenths::MAX);
        let ratings_of = |id: &str| ratings_of_level(id).ok_or_else(|| usage(message!("error.generate.level", id)));
        if let Some(level) = order.level.as_deref().map(ratings_of).transpose()? {
            (lowest, highest) = (lowest.max(*level.start()), *level.end());
        }
        let grade = order.grade.as_deref().map(ratings_of).transpose()?;
        if let Some(grade) = &grade {
            if order.level.is_some() {
                return Err(usage(message!("error.generate.level-and-grade")));
            }
            let above = RATINGS_ABOVE_GRADE.into_iter().find(|(own, _)| own == grade.end());
            (lowest, highest) = (lowest.max(*grade.start()), above.map_or(*grade.end(), |(_, rating)| rating));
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
        if let Some((technique, grade)) = technique.zip(grade.as_ref())
            && technique.tenths() > *grade.end()
        {
            return Err(usage(message!("error.generate.grade", id = technique.id())));
        }
        let mut up_to_technique = options.allowed()?;
        up_to_technique.retain(|&easier| Some(easier) <= technique && !easier.needs_constraints());
        if let Some(id) = order.technique.as_deref().filter(|_| up_to_technique.last().copied() != technique) {
            return Err(usage(message!("error.generate.left-out", id)));
        }
        if let Some((rating, hardest)) = proved_ceiling(size, variant)
            && (lowest > rating || technique > Some(hardest))
        {
            return Err(Error::new(ErrorKind::Limit, message!("error.generate.too-small", size)));
        }
        // A level, grade or rating says how hard the puzzle is to be. Without one, the technique does.
        let nothing_harder = order.level.is_none() && grade.is_none() && order.rating.is_none();
        let is_large = size > 9 || variant == Variant::Samurai;
        if is_large && !order.minimal && technique.is_none() && (lowest, highest) == (10, Tenths::MAX) {
            highest = LARGE_BOARD_CEILING;
        }
        let needed = !(order.or_usable && order.technique.as_deref().is_some_and(bank::only_allows));
        let (uniqueness, symmetry, minimal) = (options.uniqueness, order.symmetry, order.minimal);
        Ok(Self {
            size,
            variant,
            ratings: lowest..=highest,
            grade,
            technique,
            up_to_technique,
            needed,
            nothing_harder,
            uniqueness,
            symmetry,
            minimal,
        })
    }

    /// Whether a stored puzzle in disguise can meet it on this layout. Those are plain 9×9s without symmetry.
    pub fn takes_disguises(&self, layout: &Layout) -> bool {
        layout.size() == 9 && layout.variant() == Variant::Classic && self.symmetry == Symmetry::None
    }

    /// The bank's entries that may meet it on this layout.
    pub fn banked(&self, layout: &Layout) -> Vec<Entry> {
        let fits = |entry: &Entry| {
            self.ratings.contains(&entry.rating)
                && self.technique.is_none_or(|wanted| wanted.id() == entry.technique && entry.needed == self.needed)
        };
        if self.takes_disguises(layout) { bank::stock().filter(fits).collect() } else { Vec::new() }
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
