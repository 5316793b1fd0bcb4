//! New puzzles, to order. docs/rating.md has the method.

pub mod bank;
mod climb;
mod draft;
mod goal;
mod grid;
mod judge;
mod order;
mod symmetry;

use std::sync::Arc;

use rand::seq::IndexedRandom;

pub use climb::Climb;
#[cfg(feature = "cli")]
pub use climb::neighbour;
pub use draft::Draft;
pub use goal::Goal;
pub use grid::full_grid;
#[cfg(feature = "cli")]
pub use judge::closest_use;
pub use judge::judge;
use judge::{Fit, Misfit};
pub use order::Order;
pub use symmetry::Symmetry;

use crate::error::{Error, ErrorKind};
use crate::model::{Digit, Layout, LayoutFault, Variant, Width, line, with_width};
use crate::outcome::Outcome;
use crate::rating::{Rated, note_rating};
use crate::record::Record;
use crate::solve::Options;
use crate::techniques::Technique;
use crate::words::message;
use crate::work::{Work, finish};

pub type Random = rand_pcg::Pcg32;

/// The work spent in search of a new puzzle before the bank is used, if it has one that fits.
const BEFORE_BANK: u64 = 60_000;

/// A new puzzle with one solution. Each `number` gives another, and none depends on those before it.
///
/// The record has `solution`, `rating`, `level` and `seed`, and `practice` if a technique was ordered. An order that
/// is not met within its budget is an error of the kind [`ErrorKind::Limit`].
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
    let goal = Goal::new(order, options)?;
    let mut random = random(order.seed, number);
    let (layout, new_regions) = match Layout::new(goal.size, goal.variant, order.shape.regions.as_deref()) {
        Err(LayoutFault::NoRegions) => (jigsaw(goal.size, &mut random, work).await?.puzzle.layout, true),
        layout => (layout?, false),
    };
    let mut maker = Maker { goal: &goal, layout: &layout, new_regions, random, work };
    let Fit { draft, rating, practice } = with_width!(layout, W => Box::pin(maker.make::<W>(order.budget)).await?);
    let mut record = Record::new(&draft.puzzle);
    note_rating(&mut record, &draft.puzzle, Rated::Exactly(rating), &options.wording);
    let solution = Some(line(draft.solution.into_iter().map(Some)));
    Ok(Record { outcome: Some(Outcome::Solved), solution, seed: Some(order.seed), practice, ..record })
}

pub fn random(seed: u64, number: u64) -> Random {
    use rand::{RngCore, SeedableRng};
    Random::seed_from_u64(Random::seed_from_u64(seed).next_u64().wrapping_add(number))
}

async fn jigsaw(size: usize, random: &mut Random, work: &Work) -> Result<Draft, Error> {
    debug_assert!((4..=Digit::MOST).contains(&size), "the layout refuses other sizes first");
    let (regions, solution) = grid::jigsaw(size, random, work).await;
    Ok(Draft::full(Layout::new(size, Variant::Jigsaw, Some(&regions))?, solution))
}

struct Maker<'a> {
    goal: &'a Goal,
    layout: &'a Arc<Layout>,
    /// Whether each attempt has regions of its own, in place of the layout's.
    new_regions: bool,
    random: Random,
    work: &'a Work,
}

impl Maker<'_> {
    async fn make<W: Width>(&mut self, budget: u64) -> Result<Fit, Error> {
        let (goal, work, started) = (self.goal, self.work, self.work.spent());
        let deadline = started.saturating_add(budget);
        let banked = goal.banked(self.layout);
        let mut climb = None;
        while work.spent() < deadline {
            let spent = work.spent() - started;
            work.report(spent as f32 / budget as f32);
            // The bank has its turn, and then the search goes on in case the bank's puzzles do not serve after all.
            let is_banks_turn = (goal.is_remote() || spent > BEFORE_BANK) && spent < budget / 2;
            let fit = match banked.choose(&mut self.random).filter(|_| is_banks_turn) {
                Some(entry) => match bank::draft(&bank::disguised(&entry.line, &mut self.random), work).await {
                    Some(draft) => judge::<W>(&draft, goal, deadline, work).await.ok(),
                    None => None,
                },
                None if goal.is_remote() => self.by_climbing::<W>(&mut climb, deadline).await?,
                None => self.by_digging::<W>(deadline).await?,
            };
            if let Some(fit) = fit {
                return Ok(fit);
            }
        }
        let message = match goal.technique.map(Technique::id).filter(|id| goal.needed && bank::only_allows(id)) {
            Some(id) => message!("error.generate.never-needed", id),
            None => message!("error.generate.budget"),
        };
        Err(Error::new(ErrorKind::Limit, message))
    }

    async fn full_grid<W: Width>(&mut self) -> Result<Draft, Error> {
        if self.new_regions {
            return jigsaw(self.goal.size, &mut self.random, self.work).await;
        }
        let solution = full_grid::<W>(self.layout, &mut self.random, self.work).await;
        let solution = solution.ok_or_else(|| Error::new(ErrorKind::Layout, message!("error.generate.no-grid")))?;
        Ok(Draft::full(Arc::clone(self.layout), solution))
    }

    /// Digs a new grid as deep as it goes. If that is too hard, puts the last givens back, as few as will do.
    async fn by_digging<W: Width>(&mut self, deadline: u64) -> Result<Option<Fit>, Error> {
        let (goal, work) = (self.goal, self.work);
        let mut draft = self.full_grid::<W>().await?;
        let dug = draft.dig(goal.symmetry, goal.minimal, &mut self.random, work).await;
        let (mut depths, mut depth, mut fit) = (1..dug.len() + 1, dug.len(), None);
        while !depths.is_empty() {
            let mut shallower = draft.clone();
            dug[depth..].iter().for_each(|orbit| shallower.give(orbit));
            match judge::<W>(&shallower, goal, deadline, work).await {
                Err(Misfit::TooHard) if !goal.minimal => depths.end = depth,
                Err(Misfit::TooHard | Misfit::NotMinimal) => break,
                judged => (depths.start, fit) = (depth + 1, judged.ok().or(fit)),
            }
            depth = depths.start.midpoint(depths.end);
        }
        Ok(fit)
    }

    /// Takes one step uphill. A climb that overshoots starts again.
    async fn by_climbing<W: Width>(&mut self, climb: &mut Option<Climb>, deadline: u64) -> Result<Option<Fit>, Error> {
        let (goal, work) = (self.goal, self.work);
        let Some(climbing) = climb else {
            let mut draft = self.full_grid::<W>().await?;
            draft.dig(goal.symmetry, goal.minimal, &mut self.random, work).await;
            *climb = Some(Climb::from(draft));
            return Ok(None);
        };
        let Some(draft) = climbing.advance::<W>(goal, &mut self.random, work).await else { return Ok(None) };
        let judged = judge::<W>(&draft, goal, deadline, work).await;
        climb.take_if(|_| matches!(judged, Err(Misfit::TooHard)));
        Ok(judged.ok())
    }
}
