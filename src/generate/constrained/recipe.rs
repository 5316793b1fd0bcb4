//! What an order for a puzzle with constraints means for the search.

use std::ops::RangeInclusive;

use super::bank;
use crate::generate::{Order, Style, Symmetry};
use crate::model::constraints::LARGEST;
use crate::model::{Layout, Variant};
use crate::rating::techniques_of_level;
use crate::solve::{Options, technique};
use crate::techniques::{Family, Technique};
use crate::words::error::{Error, ErrorKind};
use crate::words::{Message, message};

/// An order for a puzzle with constraints, checked and in the engine's terms.
pub struct Recipe {
    pub size: usize,
    pub variant: Variant,
    pub regions: Option<String>,
    pub symmetry: Symmetry,
    /// The ids of the kinds of constraint to draw.
    pub kinds: Vec<&'static str>,
    /// Where the puzzle's hardest technique must lie.
    pub hardest: RangeInclusive<Technique>,
    /// A technique that the solution must use.
    pub technique: Option<Technique>,
    /// The techniques that it may use, easiest first.
    pub allowed: Vec<Technique>,
}

impl Recipe {
    /// `None` for an order without constraints.
    pub fn new(order: &Order, options: &Options) -> Result<Option<Self>, Error> {
        let usage = |message: Message| Err(Error::new(ErrorKind::Usage, message));
        let technique = order.technique.as_deref().map(technique).transpose()?;
        let mut kinds = match (order.style, technique) {
            (Style::Plain, Some(technique)) if technique.needs_constraints() => kinds_to_show(technique).to_vec(),
            (Style::Plain, _) => return Ok(None),
            (style, Some(technique)) if !can_need(style, technique) => {
                return usage(message!("error.generate.style.technique", style = style.id(), id = technique.id()));
            }
            (style, _) => style.kinds().to_vec(),
        };
        if order.rating.is_some() || order.minimal {
            return usage(message!(if order.minimal {
                "error.generate.style.minimal"
            } else {
                "error.generate.style.rating"
            }));
        }
        let (size, regions) = (order.size(), order.shape.regions.clone());
        let variant = match order.shape.variant.unwrap_or_default() {
            Variant::Classic if regions.is_some() => Variant::Jigsaw,
            variant => variant,
        };
        if let Some(id) = lacking_room(&kinds, size, variant) {
            return usage(message!(id, largest = LARGEST));
        }

        if order.level.is_some() && order.grade.is_some() {
            return usage(message!("error.generate.level-and-grade"));
        }
        // With constraints, a puzzle's level is its grade.
        let hardest = match (order.level.as_deref().or(order.grade.as_deref()), technique) {
            (Some(id), _) => match techniques_of_level(id) {
                Some(level) => level,
                None => return usage(message!("error.generate.level", id)),
            },
            (None, Some(technique)) => technique..=technique,
            (None, None) => Technique::FullHouse..=last_of_level("medium"),
        };
        if let Some(technique) = technique.filter(|technique| technique > hardest.end()) {
            return usage(message!("error.generate.style.level", id = technique.id()));
        }
        let mut allowed = options.allowed()?;
        allowed.retain(|other| other <= hardest.end());
        if let Some(technique) = technique.filter(|technique| !allowed.contains(technique)) {
            return usage(message!("error.generate.left-out", id = technique.id()));
        }
        // With every dot shown, and the rule that says so, few puzzles are harder than that rule.
        if !hardest.contains(&Technique::NegativeRule) && technique != Some(Technique::NegativeRule) {
            kinds.retain(|&id| id != "negative");
        }
        Ok(Some(Self { size, variant, regions, symmetry: order.symmetry, kinds, hardest, technique, allowed }))
    }

    /// The recipe for a plain 9×9 grid whose hardest step is this technique, which reads constraints.
    #[cfg(any(feature = "cli", feature = "wasm"))]
    pub fn showing(technique: Technique) -> Option<Self> {
        let order = Order { technique: Some(technique.id().into()), ..Order::default() };
        Self::new(&order, &Options::default()).ok()?
    }

    /// Whether the puzzle is to be of this level or an easier one.
    pub fn is_at_most(&self, level: &str) -> bool {
        *self.hardest.end() <= last_of_level(level)
    }

    /// The bank's puzzles that may meet it. Those are plain 9×9 grids without symmetry.
    pub fn banked(&self) -> Vec<&'static str> {
        let is_plain = (self.size, self.variant, self.symmetry) == (9, Variant::Classic, Symmetry::None);
        let has_same_kinds = |&technique: &Technique| kinds_to_show(technique).first() == self.kinds.first();
        let fitting = self.technique.filter(|technique| is_plain && self.hardest.contains(technique));
        fitting.filter(has_same_kinds).map_or(Vec::new(), bank::stock)
    }
}

fn last_of_level(id: &str) -> Technique {
    techniques_of_level(id).map_or(Technique::FullHouse, |level| *level.end())
}

/// The id of the error for a layout that cannot have these kinds.
fn lacking_room(kinds: &[&str], size: usize, variant: Variant) -> Option<&'static str> {
    if size > LARGEST || variant == Variant::Samurai {
        return Some("error.generate.style.board");
    }
    // Few grids keep the knight's rule and further houses too, and many layouts have none.
    let has_boxes_only = variant == Variant::Classic && Layout::new(size, variant, None).is_ok();
    (kinds.contains(&"anti-knight") && !has_boxes_only).then_some("error.generate.style.knight")
}

/// Whether a style can be ordered on a layout.
#[cfg(feature = "wasm")]
pub fn has_room(style: Style, size: usize, variant: Variant) -> bool {
    style == Style::Plain || lacking_room(style.kinds(), size, variant).is_none()
}

/// For a technique that reads one constraint and changes only its cells: the kinds that it reads. Otherwise none.
pub fn own_kinds(technique: Technique) -> &'static [&'static str] {
    use Technique as T;
    match technique {
        T::CageCombinations => &["cage"],
        T::Thermometer => &["thermometer"],
        T::KropkiDot => &["difference", "ratio"],
        T::Xv => &["xv"],
        T::EqualCells => &["palindrome", "clone"],
        T::MinMax => &["minimum", "maximum"],
        T::Whisper => &["whisper"],
        T::Quadruple => &["quadruple"],
        T::NegativeRule => &["negative"],
        T::Arrow => &["arrow"],
        T::Renban => &["renban"],
        T::BetweenLine => &["between"],
        T::LittleKiller => &["little-killer"],
        T::RegionSum => &["region-sum"],
        T::Sandwich => &["sandwich"],
        _ => &[],
    }
}

/// The kinds of constraint in a puzzle that is made for a technique, when no style is ordered.
fn kinds_to_show(technique: Technique) -> &'static [&'static str] {
    use Technique as T;
    match technique {
        T::NegativeRule | T::ConstraintWing | T::Joint | T::ConstraintChain => Style::Kropki.kinds(),
        T::CommonNeighbour => Style::AntiKnight.kinds(),
        T::ConstraintPointing => &["renban"],
        _ if own_kinds(technique).is_empty() => Style::Killer.kinds(),
        _ => own_kinds(technique),
    }
}

fn can_need(style: Style, technique: Technique) -> bool {
    match (technique.family(), own_kinds(technique)) {
        (Family::Uniqueness, _) => false,
        (Family::Killer, _) => style == Style::Killer,
        (_, []) => true,
        (_, own) => style.kinds().contains(&own[0]),
    }
}
