//! A Rule with one live Placement. The board keeps these listed, so there is nothing to search.

use std::ops::Range;

use super::{Finds, Scene, Want};
use crate::model::{Board, Layout, Placement, Rule, Width};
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
    /// The first of this kind among the Rules with these indices, which it moves past.
    #[inline(always)]
    fn next<W: Width>(self, board: &Board<W>, rules: &mut Range<usize>) -> Option<(Rule, Placement)> {
        let layout = board.layout();
        loop {
            let (rule, placement) = board.first_single(rules.clone())?;
            rules.start = layout.rule_index(rule) + 1;
            if self != Self::FullHouse {
                return Some((rule, placement));
            }
            let others = board.open().without(placement.cell);
            if let Some(house) = layout.houses_of(placement.cell).find(|&house| !others.meets(board.house(house))) {
                return Some((house.needs(placement.digit), placement));
            }
        }
    }

    #[inline]
    fn rules(self, layout: &Layout) -> Range<usize> {
        if self == Self::Hidden { layout.house_rules() } else { layout.cell_rules() }
    }

    /// No single is shorter than another, and each fills one cell, so the first is as good as any.
    #[inline(always)]
    pub fn first<W: Width>(self, board: &Board<W>) -> Option<(Rule, Placement)> {
        self.next(board, &mut self.rules(board.layout()))
    }
}

pub fn find<W: Width>(scene: &Scene<W>, finds: &mut Finds, kind: Single) {
    let most = if finds.want() == Want::Best { 1 } else { usize::MAX };
    let mut rules = kind.rules(scene.board.layout());
    for (rule, placement) in std::iter::from_fn(|| kind.next(scene.board, &mut rules)).take(most) {
        finds.add(1, Step::single(rule, placement));
    }
}
