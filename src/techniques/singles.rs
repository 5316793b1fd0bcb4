//! A Rule with one live Placement. The board keeps these listed, so there is nothing to search.

use super::{Finds, Scene, Want};
use crate::model::{Board, Width};
use crate::proof::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Single {
    /// The last empty cell of a house.
    FullHouse,
    /// A digit's last place in a house. Boxes come first, as the easiest to see.
    Hidden,
    /// A cell's last digit.
    Naked,
}

impl Single {
    #[inline]
    fn all<W: Width>(self, board: &Board<W>) -> impl Iterator<Item = Step> {
        let layout = board.layout();
        let rules = if self == Self::Hidden { layout.house_rules() } else { layout.cell_rules() };
        board.singles(rules).filter_map(move |(mut rule, placement)| {
            if self == Self::FullHouse {
                let others = board.open().without(placement.cell);
                rule = layout
                    .houses_of(placement.cell)
                    .find(|&house| !others.meets(board.house(house)))?
                    .needs(placement.digit);
            }
            Some(Step::single(rule, placement))
        })
    }

    /// No single is shorter than another, and each fills one cell, so the first is as good as any.
    #[inline]
    pub fn first<W: Width>(self, board: &Board<W>) -> Option<Step> {
        self.all(board).next()
    }
}

pub fn find<W: Width>(scene: &Scene<W>, finds: &mut Finds, kind: Single) {
    let most = if finds.want() == Want::Best { 1 } else { usize::MAX };
    kind.all(scene.board).take(most).for_each(|step| finds.add(1, step));
}
