//! Where chain searches start.

use crate::model::{Assumption, Board, Placements, Width};

/// The assumptions that may lead to a contradiction.
pub struct Hypotheses<W: Width> {
    as_true: Placements<W>,
    as_false: Placements<W>,
}

impl<W: Width> Hypotheses<W> {
    /// Only the wrong view of each candidate can fail.
    pub fn against(board: &Board<W>, solution: &Placements<W>) -> Self {
        Self { as_true: *board.candidates() - *solution, as_false: *board.candidates() & *solution }
    }

    /// Under an assumption there may be no solution, and then either view can.
    pub fn all(board: &Board<W>) -> Self {
        let undecided = board.candidates().within(board.open() - board.cells_with(1), board.layout().all_digits());
        Self { as_true: undecided, as_false: undecided }
    }

    /// Those that one digit's places may refute, given the candidates that lie in no template of their digit. If a true
    /// candidate cannot be false, its rivals are among those.
    pub fn keep_refutable_by_digit(&mut self, board: &Board<W>, outside_templates: &Placements<W>) {
        self.as_true &= *outside_templates;
        let digits = board.layout().digits().filter(|&digit| !outside_templates[digit].is_empty());
        self.as_false = self.as_false.within(board.open(), digits.collect());
    }

    pub fn iter(&self) -> impl Iterator<Item = Assumption> {
        self.as_true.iter().map(Assumption::that).chain(self.as_false.iter().map(Assumption::against))
    }
}
