//! Which Placements rule each other out, by a Rule or by a constraint.

use super::Layout;
use crate::model::{Cell, Cells, Placement, Placements, Width, with_width};

impl Layout {
    /// The cells that cannot hold the same digit as this one: its peers, and any that a constraint adds.
    #[inline]
    pub(crate) fn unlike<W: Width>(&self, cell: Cell) -> Cells<W> {
        Cells(W::sets(&self.unlike_sets)[cell.index()])
    }

    /// Whether two cells cannot hold the same digit.
    pub(crate) fn must_differ(&self, a: Cell, b: Cell) -> bool {
        with_width!(self, W => self.unlike::<W>(a).contains(b))
    }

    /// The cells that a constraint makes differ from this one, each with that constraint's index. Some may be peers too.
    #[inline]
    pub(crate) fn unlike_by_constraint(&self, cell: Cell) -> &[(Cell, usize)] {
        if self.is_constrained() { &self.constraints.unlike[cell.index()] } else { &[] }
    }

    /// What constraints remove without a step: rivals of the `filled` digits, and digits of the wrong parity.
    pub(crate) fn forbidden_by_constraints(&self, filled: impl Iterator<Item = Placement>) -> Vec<Placement> {
        let rivals =
            |at: Placement| self.unlike_by_constraint(at.cell).iter().map(move |(cell, _)| cell.with(at.digit));
        filled.flat_map(rivals).chain(self.constraints.never_live(self.all_digits())).collect()
    }

    /// The index of a constraint that makes two Placements rivals.
    pub(crate) fn parting_constraint(&self, a: Placement, b: Placement) -> Option<usize> {
        let mut unlike = self.unlike_by_constraint(a.cell).iter().filter(|_| a.digit == b.digit);
        unlike.find(|(cell, _)| *cell == b.cell).map(|&(_, index)| index)
    }

    /// Whether placing either of two Placements removes the other.
    pub(crate) fn are_rivals(&self, a: Placement, b: Placement) -> bool {
        self.shared_rule(a, b).is_some() || self.parting_constraint(a, b).is_some()
    }

    /// The Placements that placing this one removes.
    #[inline]
    pub(crate) fn rivals<W: Width>(&self, placement: Placement) -> Placements<W> {
        self.in_cell_or(placement, self.unlike(placement.cell))
    }

    /// The Placements that share a Rule with this one. Only these rivals can serve in a cover.
    #[inline]
    pub(crate) fn rivals_by_rule<W: Width>(&self, placement: Placement) -> Placements<W> {
        self.in_cell_or(placement, self.peers(placement.cell))
    }

    /// The other digits of a Placement's cell, and its own digit in `cells`.
    #[inline(always)]
    fn in_cell_or<W: Width>(&self, placement: Placement, cells: Cells<W>) -> Placements<W> {
        let mut rivals = Placements::none();
        self.digits().for_each(|digit| rivals[digit].insert(placement.cell));
        rivals[placement.digit] = cells;
        rivals
    }
}
