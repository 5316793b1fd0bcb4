//! What the programs in `examples/` use to remake the project's data. None of it is part of the public interface.

mod bank;
mod constrained_bank;
mod exercises;
mod mixes;

pub use bank::restock_bank;
pub use constrained_bank::restock_constrained_bank;
pub use exercises::restock_exercises;
pub use mixes::mixed_puzzle;

pub use crate::explain::effort::{Model, Sight};
use crate::model::{Puzzle, with_width};
use crate::rating::{each_sight, rating_in_full};
use crate::solve::{Options, Start};
use crate::words::error::Error;
use crate::work::finish;

/// What a puzzle's effort is summed over, each with its share.
pub fn sights(puzzle: &Puzzle) -> Result<Vec<(Sight, f32)>, Error> {
    with_width!(puzzle.layout, W => finish(async |work| {
        let start = Start::<W>::new(puzzle, &Options::default(), work).await?;
        let mut sights = Vec::new();
        if start.obstacle().is_none() {
            let (_, log) = rating_in_full(&start.board, &start.facts, work).await;
            each_sight(&start.board, &log.moves, work, |sight, share| sights.push((sight, share))).await;
        }
        Ok(sights)
    }))
}
