//! What a finder may look at.

use crate::model::{Board, Placements, Width};
use crate::work::Work;

/// What is known about a puzzle, whatever the position.
#[derive(Clone, Debug)]
pub struct Facts<W: Width> {
    /// The only solution. It says which Placements are worth attacking, and never justifies a step.
    pub solution: Option<Placements<W>>,
    /// The candidates that the clues leave, when a step may assume that there is only one solution.
    pub allowed: Option<Placements<W>>,
}

/// One position, and the indexes of it that several finders share.
pub struct Scene<'a, W: Width> {
    pub board: &'a Board<W>,
    pub facts: &'a Facts<W>,
    pub work: &'a Work,
}

impl<'a, W: Width> Scene<'a, W> {
    pub fn new(board: &'a Board<W>, facts: &'a Facts<W>, work: &'a Work) -> Self {
        Self { board, facts, work }
    }

    /// The candidates that may be false.
    pub fn doubtful(&self) -> Placements<W> {
        *self.board.candidates() - self.facts.solution.unwrap_or(Placements::none())
    }
}
