//! A Rule with one live Placement. The board counts those, so there is little to search.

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
    /// No single is shorter than another, and each fills one cell, so the first is as good as any.
    #[inline(always)]
    pub fn first<W: Width>(self, board: &Board<W>) -> Option<(Rule, Placement)> {
        match self {
            Self::FullHouse => full_houses(board).next(),
            _ => board.first_single(self.rules(board.layout())),
        }
    }

    #[inline(always)]
    fn rules(self, layout: &Layout) -> Range<usize> {
        if self == Self::Hidden { layout.house_rules() } else { layout.cell_rules() }
    }
}

#[inline(always)]
fn full_houses<W: Width>(board: &Board<W>) -> impl Iterator<Item = (Rule, Placement)> {
    board.nearly_full_houses().filter_map(|house| {
        let cell = (board.open() & board.house(house)).first()?;
        let digit = board.digits(cell).only()?;
        Some((house.needs(digit), cell.with(digit)))
    })
}

pub fn find<W: Width>(scene: &Scene<W>, finds: &mut Finds, kind: Single) {
    let (board, most) = (scene.board, if finds.want() == Want::Best { 1 } else { usize::MAX });
    let singles: &mut dyn Iterator<Item = _> = match kind {
        Single::FullHouse => &mut full_houses(board),
        _ => &mut board.singles(kind.rules(board.layout())),
    };
    singles.take(most).for_each(|(rule, placement)| finds.add(1, Step::single(rule, placement)));
}
