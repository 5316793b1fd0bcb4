//! Counts a position's solutions by trial and error. Nothing found here ever justifies a step.

use crate::model::{Board, Digit, Placement, Width};
use crate::work::Work;

/// The digit of each cell, in reading order.
pub type Solution = Vec<Digit>;

/// How many ways there are to finish a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Solution),
    /// Two of them.
    Several([Solution; 2]),
    /// The budget ran out before the search could tell.
    Limit,
}

/// The work after which a search gives up.
const BUDGET: u64 = 20_000_000;

/// Whether the live Placements hold no solution, one or several.
pub async fn solutions<W: Width>(board: &Board<W>, work: &Work) -> Solutions {
    let deadline = work.spent() + BUDGET;
    let mut first = None;
    let mut pending = vec![board.clone()];
    while let Some(mut board) = pending.pop() {
        work.spend(1 + board.place_singles() as u64 / 8).await;
        if work.spent() > deadline {
            return Solutions::Limit;
        }
        if board.is_solved() {
            let solution = board.layout().cells().filter_map(|cell| board.filled(cell)).collect();
            match first {
                None => first = Some(solution),
                Some(first) => return Solutions::Several([first, solution]),
            }
        } else if let Some(guess) = guess(&board) {
            let mut with = board.clone();
            with.place(guess);
            board.discard(guess);
            pending.extend([board, with]);
        }
    }
    first.map_or(Solutions::None, Solutions::One)
}

/// A Placement of the smallest Rule that is not settled, unless the position is dead.
fn guess<W: Width>(board: &Board<W>) -> Option<Placement> {
    let rules = board.layout().rules().iter().filter(|&&rule| board.count(rule) > 1 && !board.is_dead());
    board.live_in(*rules.min_by_key(|&&rule| board.count(rule))?).next()
}
