//! Rules out searches that cannot succeed.
//!
//! A *template* is a way to place one digit once in every house. Reasoning about that digit alone cannot remove a
//! candidate that lies in a template, and in most positions nearly all do.

use super::Scene;
use crate::model::{Board, Cells, House, Placements, Width};

/// How many cells a search for one template may try. A candidate that exhausts it is taken for a misfit.
const TRIES: usize = 200;

/// The candidates that no template was found for.
pub fn misfits<W: Width>(scene: &Scene<W>) -> Placements<W> {
    let board = scene.board;
    let mut misfits = scene.doubtful();
    for digit in board.layout().digits() {
        let places = board.places(digit);
        let houses: Vec<House> = board.layout().houses().filter(|&house| places.meets(board.house(house))).collect();
        for cell in misfits[digit] {
            if misfits[digit].contains(cell) {
                let mut tries = TRIES;
                let template =
                    complete(board, &houses, Cells::of(cell), (places - board.peers(cell)).without(cell), &mut tries);
                misfits[digit] -= template.unwrap_or(Cells::none());
                scene.work.owe(((TRIES - tries) * houses.len() / 128) as u64);
            }
        }
    }
    misfits
}

/// A template that holds `chosen`, and otherwise only cells of `free`.
fn complete<W: Width>(
    board: &Board<W>,
    houses: &[House],
    chosen: Cells<W>,
    free: Cells<W>,
    tries: &mut usize,
) -> Option<Cells<W>> {
    let unmet = houses.iter().map(|&house| board.house(house)).filter(|house| !house.meets(chosen));
    let Some(fewest) = unmet.map(|house| house & free).min_by_key(Cells::len) else { return Some(chosen) };
    fewest.iter().find_map(|cell| {
        *tries = tries.checked_sub(1)?;
        complete(board, houses, chosen.with(cell), (free - board.peers(cell)).without(cell), tries)
    })
}
