//! Rules out searches that cannot succeed.
//!
//! A *template* is a way to place one digit once in every house. If a candidate lies in a template, that digit's places
//! alone cannot show it to be false, so no fish, single-digit chain or colouring removes it. In most positions nearly
//! all candidates lie in a template, and those finders need only look at the rest.
//!
//! For each candidate, a backtracking search looks for a template through it. A template that is found clears all of
//! its cells at once, so the search prefers cells that have not been cleared yet.

use std::cell::RefCell;

use super::Scene;
use crate::model::{Board, Cells, Digit, House, Placements, Width};

/// How many cells a search for one template may try. A candidate that exhausts it is taken to have none.
const TRIES: usize = 200;

/// How many cells a search for all of a digit's templates may try.
const TRIES_FOR_ALL: usize = 10_000;

/// The houses where a digit is still to be placed.
pub fn houses_lacking<W: Width>(board: &Board<W>, digit: Digit) -> Vec<House> {
    board.layout().houses().filter(|&house| board.places(digit).meets(board.house(house))).collect()
}

/// Every template of a digit, without the cells where it is placed already; or `None` if they are too many to list.
/// `houses` are those that lack it.
pub fn all<W: Width>(scene: &Scene<W>, houses: &[House], digit: Digit) -> Option<Vec<Cells<W>>> {
    let (board, mut tries, mut templates) = (scene.board, TRIES_FOR_ALL, Vec::new());
    let mut note = |template| {
        templates.push(template);
        false
    };
    complete(board, houses, Cells::none(), (Cells::none(), board.places(digit)), &mut tries, &mut note);
    scene.work.owe(((TRIES_FOR_ALL - tries) * houses.len() / 128) as u64);
    (tries > 0).then_some(templates)
}

/// What the search of one digit found.
#[derive(Clone, Copy, Debug)]
pub struct Searched<W: Width> {
    places: Cells<W>,
    outside: Cells<W>,
    work: u64,
}

/// Each digit's last search. Most steps leave most digits' places as they were.
pub type Memory<W> = RefCell<Vec<Searched<W>>>;

/// The candidates that no template was found for.
pub fn outside_templates<W: Width>(scene: &Scene<W>) -> Placements<W> {
    let (board, mut outside, mut memory) = (scene.board, scene.doubtful(), scene.facts.templates.borrow_mut());
    memory.resize(board.layout().size(), Searched { places: Cells::none(), outside: Cells::none(), work: 0 });
    for (digit, last) in board.layout().digits().zip(memory.iter_mut()) {
        if last.places != board.places(digit) {
            *last = search(board, digit, outside[digit]);
        }
        outside[digit] = last.outside;
        // The work is counted even if it was spared, so that no budget depends on which position came before.
        scene.work.owe(last.work);
    }
    outside
}

/// Looks for a template through each of a digit's `doubtful` places.
fn search<W: Width>(board: &Board<W>, digit: Digit, doubtful: Cells<W>) -> Searched<W> {
    let (places, houses) = (board.places(digit), houses_lacking(board, digit));
    let (mut outside, mut work) = (doubtful, 0);
    for cell in doubtful {
        if outside.contains(cell) {
            let (free, mut tries) = ((places - board.peers(cell)).without(cell), TRIES);
            let template = complete(board, &houses, outside, (Cells::of(cell), free), &mut tries, &mut |_| true);
            outside -= template.unwrap_or(Cells::none());
            work += ((TRIES - tries) * houses.len() / 128) as u64;
        }
    }
    Searched { places, outside, work }
}

/// The first template that holds `chosen`, otherwise only cells of `free`, and that `accepts` takes. It fills the house
/// with the fewest free cells first.
fn complete<W: Width>(
    board: &Board<W>,
    houses: &[House],
    uncleared: Cells<W>,
    (chosen, free): (Cells<W>, Cells<W>),
    tries: &mut usize,
    accepts: &mut impl FnMut(Cells<W>) -> bool,
) -> Option<Cells<W>> {
    let unmet = houses.iter().map(|&house| board.house(house)).filter(|house| !house.meets(chosen));
    let Some(fewest) = unmet.map(|house| house & free).min_by_key(Cells::len) else {
        return accepts(chosen).then_some(chosen);
    };
    (fewest & uncleared).iter().chain(fewest - uncleared).find_map(|cell| {
        *tries = tries.checked_sub(1)?;
        complete(
            board,
            houses,
            uncleared,
            (chosen.with(cell), (free - board.peers(cell)).without(cell)),
            tries,
            accepts,
        )
    })
}

#[cfg(all(test, feature = "large"))]
mod tests {
    use super::*;
    use crate::model::{Layout, Variant, Wide};
    use crate::techniques::Facts;
    use crate::work::Work;

    /// This search cannot pause, so its work bounds how long one slice of a hint can take.
    #[test]
    fn an_empty_25x25_takes_little_work() {
        let board = Board::<Wide>::new(&Layout::new(25, Variant::Classic, None).unwrap());
        let (facts, work) = (Facts::new(None, None), Work::unmetered());
        assert!(outside_templates(&Scene::new(&board, &facts, &work)).is_empty());
        assert!(work.spent() < 30_000, "{}", work.spent());
    }
}
