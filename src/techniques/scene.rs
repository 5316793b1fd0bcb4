//! What a finder may look at.

use std::cell::OnceCell;

use super::chains::{Graph, Links};
use super::fits::Pieces;
use super::locked_sets::{self, AlmostLocked};
use super::templates;
use crate::model::{Board, Placements, Width};
use crate::work::Work;

/// What is known about a puzzle, whatever the position.
#[derive(Clone, Debug)]
pub struct Facts<W: Width> {
    /// The only solution. It says which Placements are worth attacking, and never justifies a step.
    pub solution: Option<Placements<W>>,
    /// The candidates that the clues leave, when a step may assume that there is only one solution.
    pub allowed: Option<Placements<W>>,
    /// What the finders for constraints read.
    pub pieces: Pieces<W>,
    /// What the last search for each digit's templates found.
    pub templates: templates::Memory<W>,
}

impl<W: Width> Facts<W> {
    pub fn new(solution: Option<Placements<W>>, allowed: Option<Placements<W>>) -> Self {
        Self { solution, allowed, pieces: Pieces::default(), templates: templates::Memory::default() }
    }
}

/// One position, and the indexes of it that several finders share. Each is made when it is first needed.
pub struct Scene<'a, W: Width> {
    pub board: &'a Board<W>,
    pub facts: &'a Facts<W>,
    pub work: &'a Work,
    indexes: OnceCell<Box<Indexes<W>>>,
}

/// The most cells of the sets in each list of them. The easier techniques need only the small sets, which are few.
const SET_SIZES: [usize; 3] = [1, 3, usize::MAX];

struct Indexes<W: Width> {
    outside_templates: OnceCell<Placements<W>>,
    sets: [OnceCell<Vec<AlmostLocked<W>>>; SET_SIZES.len()],
    graphs: [OnceCell<Graph<W>>; Links::COUNT],
}

impl<'a, W: Width> Scene<'a, W> {
    pub fn new(board: &'a Board<W>, facts: &'a Facts<W>, work: &'a Work) -> Self {
        Self { board, facts, work, indexes: OnceCell::new() }
    }

    /// The candidates that may be false.
    pub fn doubtful(&self) -> Placements<W> {
        *self.board.candidates() - self.facts.solution.unwrap_or(Placements::none())
    }

    fn indexes(&self) -> &Indexes<W> {
        let empty =
            || Indexes { outside_templates: OnceCell::new(), sets: Default::default(), graphs: Default::default() };
        self.indexes.get_or_init(|| Box::new(empty()))
    }

    /// The only candidates that reasoning about one digit can remove: see [`templates`].
    pub fn outside_templates(&self) -> &Placements<W> {
        self.indexes().outside_templates.get_or_init(|| templates::outside_templates(self))
    }

    /// The almost locked sets, smallest first.
    pub fn sets(&self) -> &[AlmostLocked<W>] {
        self.sets_up_to(usize::MAX)
    }

    /// The start of that list: the sets with at most so many cells.
    pub fn sets_up_to(&self, cells: usize) -> &[AlmostLocked<W>] {
        let which = SET_SIZES.partition_point(|&size| size < cells.min(locked_sets::largest(self.board)));
        let lists = &self.indexes().sets[which..];
        let sets = lists.iter().find_map(OnceCell::get);
        let sets = sets.unwrap_or_else(|| lists[0].get_or_init(|| locked_sets::index(self, SET_SIZES[which])));
        &sets[..sets.partition_point(|set| set.cells.len() <= cells)]
    }

    /// The set at an index that one of those lists gave.
    pub fn set(&self, index: usize) -> &AlmostLocked<W> {
        self.indexes().sets.iter().find_map(|sets| sets.get()?.get(index)).expect("the set has been listed")
    }

    /// The strong and weak links of one kind.
    pub fn graph(&self, links: Links) -> &Graph<W> {
        self.indexes().graphs[links as usize].get_or_init(|| Graph::new(self, links))
    }
}
