//! Chains as the Explainer's scale counts them: ungrouped links, found breadth first, priced by their nodes.
//!
//! A *node* is a candidate taken as true or as false. A rating needs only conclusions and counts, so no proof is made.

mod branch;
mod findings;
mod forcing;
mod linear;
mod tree;

pub use findings::{Finding, Findings};
pub use forcing::{Forcing, Hunt};
pub use linear::{chains_and_cycles, mixed_chains};

use super::Tenths;
use crate::model::{Assumption, Board, Placements, Width};
use crate::techniques::Technique;

/// What a branch may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Nishio: one digit, whose false nodes are erased as the branch goes.
    OneDigit,
    /// Multiple forcing chains: the links of the unchanged grid.
    Static,
    /// Dynamic chains, with the inner rules of this level, from 0 to 5.
    Level(u8),
}

impl Reach {
    /// The rating before the length bonus.
    pub const fn base(self) -> Tenths {
        match self {
            Self::OneDigit => 75,
            Self::Static => 80,
            Self::Level(level) => 85 + 5 * level,
        }
    }

    /// The stepper's techniques up to this one find all that it does.
    pub fn technique(self) -> Technique {
        match self {
            Self::OneDigit => Technique::Nishio,
            Self::Static => Technique::HouseForcing,
            Self::Level(0) => Technique::DynamicForcing,
            Self::Level(1) => Technique::ForcingNet,
            Self::Level(_) => Technique::NestedForcing,
        }
    }

    fn nests_chains(self) -> bool {
        matches!(self, Self::Level(2..))
    }

    fn inner_searches(self) -> &'static [Self] {
        match self {
            Self::Level(3) => &[Self::Static],
            Self::Level(4) => &[Self::Level(0)],
            Self::Level(5) => &[Self::Level(0), Self::Level(2)],
            _ => &[],
        }
    }
}

/// The assumptions that may lead to a contradiction.
pub struct Suspects<W: Width> {
    as_true: Placements<W>,
    as_false: Placements<W>,
}

impl<W: Width> Suspects<W> {
    /// Only the wrong view of each candidate can fail.
    pub fn against(board: &Board<W>, solution: &Placements<W>) -> Self {
        Self { as_true: *board.candidates() - *solution, as_false: *board.candidates() & *solution }
    }

    /// Under an assumption there may be no solution, and then either view can.
    fn all(board: &Board<W>) -> Self {
        let undecided = board.candidates().within(board.open() - board.cells_with(1), board.layout().all_digits());
        Self { as_true: undecided, as_false: undecided }
    }

    fn iter(&self) -> impl Iterator<Item = Assumption> {
        self.as_true.iter().map(Assumption::that).chain(self.as_false.iter().map(Assumption::against))
    }
}
