//! Singles and guesses on a [`Board`]: for any layout, and quick wherever few guesses are needed.

use super::Tally;
use crate::model::{Board, Placement, Width};

/// Adds the solutions to `tally`, until it is full or out of patience.
pub fn search<W: Width>(start: &Board<W>, tally: &mut Tally) {
    let mut untried = Vec::new();
    let mut board = start.clone();
    while tally.visit() {
        board.place_singles();
        if let Some(guess) = guess(&board) {
            let mut without = board.clone();
            without.discard(guess);
            untried.push(without);
            board.place(guess);
            continue;
        }
        if board.is_solved() {
            tally.add(|| board.layout().cells().filter_map(|cell| board.filled(cell)).collect());
        }
        let Some(next) = untried.pop() else { return };
        board = next;
    }
}

/// A Placement of the smallest Rule that leaves a choice, unless the position is dead.
pub fn guess<W: Width>(board: &Board<W>) -> Option<Placement> {
    if board.is_dead() {
        return None;
    }
    let (mut fewest, mut smallest) = (usize::MAX, None);
    for &rule in board.layout().rules() {
        if (2..fewest).contains(&board.count(rule)) {
            (fewest, smallest) = (board.count(rule), Some(rule));
            if fewest == 2 {
                break;
            }
        }
    }
    board.live_in(smallest?).next()
}
