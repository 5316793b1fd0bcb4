//! Almost locked sets: N cells of one house with N + 1 digits between them. If such a set loses one digit, it needs
//! all the others.

pub mod blossom;
pub mod exclusion;
pub mod linked;
pub mod sue_de_coq;

use std::ops::ControlFlow;

use super::Scene;
use super::chains::Node;
use super::subsets::each_union;
use crate::model::{Board, Cells, Digit, Digits, House, Width, bits};
use crate::words::{Message, message};

pub struct AlmostLocked<W: Width> {
    pub house: House,
    pub cells: Cells<W>,
    pub digits: Digits,
    /// Where each of its digits lies, lowest digit first.
    pub nodes: Vec<Node<W>>,
}

impl<W: Width> AlmostLocked<W> {
    /// Where one of its digits lies.
    pub fn node(&self, digit: Digit) -> &Node<W> {
        // Its index is the number of lower digits in the set.
        &self.nodes[(self.digits & Digits::up_to(digit.index())).len()]
    }

    /// Its cells and digits, for a sentence.
    fn described(&self) -> Message {
        let within = Vec::from_iter((self.cells.len() > 1).then(|| message!("set.within", house = self.house)));
        message!("set", cells = self.cells, digits = self.digits, within)
    }
}

/// The most cells that a set may have. A house of sixteen has too many larger ones to search.
pub fn largest<W: Width>(board: &Board<W>) -> usize {
    if board.layout().size() > 9 { 3 } else { 7 }
}

/// Visits each `count` of `among`, which are open cells of `house`, that have at most `widest` digits between them.
pub fn each_group<W: Width>(
    board: &Board<W>,
    house: House,
    among: Cells<W>,
    (count, widest): (usize, usize),
    visit: &mut dyn FnMut(Cells<W>, Digits),
) {
    let cells = board.layout().cells_of(house);
    let mut masks = [0; Digit::MOST];
    let mut positions = 0;
    for (position, &cell) in cells.iter().enumerate().filter(|&(_, &cell)| among.contains(cell)) {
        masks[position] = board.digits(cell).0;
        positions |= 1 << position;
    }
    let _ = each_union(&masks, positions, count, widest, &mut |chosen, digits| {
        visit(bits(chosen).map(|position| cells[position]).collect(), Digits(digits));
        ControlFlow::Continue(())
    });
}

/// Every set of up to `most_cells`, smallest first.
pub fn index<W: Width>(scene: &Scene<W>, most_cells: usize) -> Vec<AlmostLocked<W>> {
    let (board, layout) = (scene.board, scene.board.layout());
    let most_cells = most_cells.min(largest(board));
    let (mut by_size, mut groups) = (vec![Vec::new(); most_cells], Vec::new());
    for house in layout.houses() {
        // List the house's groups of cells, each with its size and digits. Each cell in turn may join any group of
        // earlier ones, unless the group would be too large ever to become a set.
        groups.clear();
        groups.push((Cells::none(), 0, Digits::NONE));
        for cell in board.open() & board.house(house) {
            for index in 0..groups.len() {
                let (cells, size, digits) = groups[index];
                let digits = digits | board.digits(cell);
                if size < most_cells && digits.len() <= most_cells + 1 {
                    groups.push((cells.with(cell), size + 1, digits));
                }
            }
        }
        for &(cells, size, digits) in groups.iter().filter(|(_, size, digits)| digits.len() == size + 1) {
            // A set that lies in two houses is listed under the first.
            if layout.houses_around(cells).next() == Some(house) {
                by_size[size - 1].push((house, cells, digits));
            }
        }
    }
    let mut sets = Vec::with_capacity(by_size.iter().map(Vec::len).sum());
    for &(house, cells, digits) in by_size.iter().flatten() {
        let mut nodes = Vec::with_capacity(digits.len());
        digits.iter().for_each(|digit| nodes.push(Node::new(board, digit, cells & board.places(digit))));
        sets.push(AlmostLocked { house, cells, digits, nodes });
    }
    scene.work.owe(sets.len() as u64 / 2);
    sets
}
