//! A Rule with one live Placement. The board keeps these listed, so there is nothing to search.

use super::{Finds, Scene, Want};
use crate::model::{Placement, Rule, Width};
use crate::proof::Step;

/// The last empty cell of a house.
pub fn full_house<W: Width>(scene: &Scene<W>, finds: &mut Finds) {
    let (board, layout) = (scene.board, scene.board.layout());
    let last_in_a_house = |(_, placement): (Rule, Placement)| {
        let others = board.open().without(placement.cell);
        let house = layout.houses_of(placement.cell).find(|&house| !others.meets(board.house(house)))?;
        Some((house.needs(placement.digit), placement))
    };
    offer(finds, board.singles(layout.cell_rules()).filter_map(last_in_a_house));
}

/// A digit's last place in a house. Boxes come first, as the easiest to see.
pub fn hidden<W: Width>(scene: &Scene<W>, finds: &mut Finds) {
    offer(finds, scene.board.singles(scene.board.layout().house_rules()));
}

/// A cell's last digit.
pub fn naked<W: Width>(scene: &Scene<W>, finds: &mut Finds) {
    offer(finds, scene.board.singles(scene.board.layout().cell_rules()));
}

fn offer(finds: &mut Finds, singles: impl Iterator<Item = (Rule, Placement)>) {
    // No single is shorter than another, and each fills one cell.
    let most = if finds.want() == Want::Best { 1 } else { usize::MAX };
    singles.take(most).for_each(|(rule, placement)| finds.add(1, Step::single(rule, placement)));
}
