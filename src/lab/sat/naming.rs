//! Literals and clauses as a learner reads them.

use super::encoding::Group;
use super::{Encoded, Literal};
use crate::model::{Assumption, Cell, Rule};
use crate::words::{Message, message};

impl Encoded {
    /// `r4c7=5` or `r4c7<>5`; `r4c7.2=1` for a cell's second bit; the DIMACS number for a variable of the user's.
    pub(super) fn name(&self, literal: Literal) -> String {
        let (layout, holds) = (self.puzzle.layout(), literal.is_positive());
        match (self.placement_of(literal), self.cell_of(literal)) {
            (Some(placement), _) => layout.assumption_name(Assumption { placement, holds }),
            (None, Some(cell)) => format!("{}.{}={}", layout.cell_name(cell), self.bit_of(literal), u8::from(holds)),
            (None, None) => literal.to_string(),
        }
    }

    pub(super) fn in_words(&self, literal: Literal) -> Message {
        let value = usize::from(literal.is_positive());
        match (self.placement_of(literal), self.cell_of(literal)) {
            (Some(at), _) => message!(["lab.literal.not", "lab.literal.is"][value], cell = at.cell, digit = at.digit),
            (None, Some(cell)) => message!("lab.literal.bit", cell, bit = self.bit_of(literal), value),
            (None, None) => message!("lab.literal.own", variable = literal.variable() + 1, value),
        }
    }

    fn bit_of(&self, literal: Literal) -> usize {
        literal.variable() % self.variables_per_cell() + 1
    }

    /// What a clause says.
    pub(super) fn meaning(&self, id: usize) -> Message {
        let (layout, clause) = (self.puzzle.layout(), self.formula().clause(id));
        let cells = self.cells_of(clause);
        let rule = layout.rule_around(clause.iter().filter_map(|&literal| self.placement_of(literal)));
        match (self.group_of(id), rule) {
            (Group::PrimaryBinary, Some(Rule::House(house, digit))) => message!("lab.clause.twice", house, digit),
            (Group::DualLong, Some(Rule::House(house, digit))) => message!("lab.clause.house", house, digit),
            (Group::PrimaryLong, _) => message!("lab.clause.cell", cells),
            (Group::DualBinary, _) => message!("lab.clause.two-digits", cells),
            (Group::Unused, _) => message!("lab.clause.unused", cells),
            (Group::Differ, _) => message!("lab.clause.differ", cells),
            (Group::Clues, _) => message!("lab.clause.clue", cells),
            (Group::Excluded, _) => message!("lab.clause.excluded"),
            _ => message!("lab.clause.added"),
        }
    }

    /// The cells that some literals are about.
    pub(super) fn cells_of(&self, literals: &[Literal]) -> Vec<Cell> {
        let mut cells: Vec<_> = literals.iter().filter_map(|&literal| self.cell_of(literal)).collect();
        cells.dedup();
        cells
    }
}
