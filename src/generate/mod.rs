//! New puzzles, to order, and positions to practise on. docs/generating.md and docs/learn.md have the methods.

pub mod bank;
mod budget;
mod climb;
pub mod constrained;
mod disguise;
mod draft;
pub mod famous;
mod goal;
mod grid;
mod judge;
mod maker;
mod offer;
mod order;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub mod practice;
mod style;
mod symmetry;

#[cfg(feature = "wasm")]
pub use offer::{worth_offering, worth_offering_in};
pub use order::Order;
pub use style::Style;
pub use symmetry::Symmetry;
#[cfg(feature = "cli")]
pub use {
    budget::within,
    climb::{Climb, neighbour},
    disguise::Disguise,
    draft::Draft,
    goal::Goal,
    grid::{full_grid, some_of},
    judge::{Trial, judge},
    maker::jigsaw,
};

use crate::model::{line, with_width};
use crate::rating::{Rated, grade_of, level_with_constraints, note_rating};
use crate::record::Record;
use crate::solve::Options;
use crate::techniques::Technique;
use crate::words::error::Error;
use crate::words::message;
use crate::work::{Outcome, Work, finish};

pub type Random = rand_pcg::Pcg32;

/// A new puzzle with one solution. Each `number` gives another, and none depends on those before it.
///
/// The record has `solution`, `rating`, `level`, `grade` and `seed`, and `practice` if a technique was ordered. An order that
/// is not met within its budget is an error of the kind [`Limit`](crate::ErrorKind::Limit).
///
/// A puzzle with constraints has `hardest` in place of `rating`.
///
/// A few techniques come only with a well-known puzzle in disguise. The record's `title` then credits its setter.
///
/// ```
/// use sudoku_sledgehammer::{Options, Order, generate};
///
/// let mut order = Order::default();
/// order.rating = Some(2.6..=3.4);
/// let record = generate(&order, 0, &Options::default())?;
/// assert_eq!(record.level.map(|level| level.id), Some("medium"));
/// # Ok::<(), sudoku_sledgehammer::Error>(())
/// ```
pub fn generate(order: &Order, number: u64, options: &Options) -> Result<Record, Error> {
    finish(async |work| generate_within(order, number, options, work).await)
}

pub async fn generate_within(order: &Order, number: u64, options: &Options, work: &Work) -> Result<Record, Error> {
    if let Some(recipe) = constrained::Recipe::new(order, options)? {
        let made = Box::pin(constrained::make(&recipe, order.budget, random(order.seed, number), work)).await?;
        let level = Some(level_with_constraints(made.hardest, &options.wording));
        let (grade, hardest) = (level.clone(), Some(made.hardest.id()));
        return Ok(Record { level, grade, hardest, practice: made.practice, ..solved(&made.draft, order) });
    }
    let goal = goal::Goal::new(order, options)?;
    let made = Box::pin(maker::make(order, &goal, random(order.seed, number), work)).await?;
    let hardest =
        with_width!(made.draft.puzzle.layout, W => Box::pin(judge::hardest_of::<W>(&made, &goal, work)).await);
    let mut record = solved(&made.draft, order);
    note_rating(&mut record, &made.draft.puzzle, Rated::Exactly(made.rating), &options.wording);
    let credit = |famous: famous::Famous| message!("famous.disguised", name = famous.name, setter = famous.setter);
    Ok(Record {
        title: made.source.map(|famous| options.wording.say(&credit(famous), &made.draft.puzzle.layout)),
        practice: made.practice,
        grade: grade_of(hardest, &options.wording),
        hardest: made.hardest.map(Technique::id),
        ..record
    })
}

fn solved(draft: &draft::Draft, order: &Order) -> Record {
    Record {
        outcome: Some(Outcome::Solved),
        solution: Some(line(draft.solution.iter().copied().map(Some))),
        seed: Some(order.seed),
        ..Record::new(&draft.puzzle)
    }
}

pub fn random(seed: u64, number: u64) -> Random {
    use rand::{RngCore, SeedableRng};
    Random::seed_from_u64(Random::seed_from_u64(seed).next_u64().wrapping_add(number))
}
