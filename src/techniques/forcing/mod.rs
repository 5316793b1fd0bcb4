//! Steps that make an assumption and follow it.
//!
//! Finding and writing are apart. A [`probe`] only asks whether an assumption fails, as fast as it can. A
//! [`trace`] follows one again, slowly, to write down the fewest steps that show it.

mod cases;
mod probe;
mod trace;

pub use cases::{by_cell, by_digit, by_house};
use probe::{Plan, Prober};
pub use trace::Trace;

use super::subsets::Kind;
use super::{Finds, Scene, Want};
use crate::model::{Assumption, Digit, Width};
use crate::proof::Step;

/// What may be deduced under an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Hidden singles of this digit.
    Digit(Digit),
    /// Singles in Rules that had only two candidates to begin with.
    Links,
    /// All singles.
    Singles,
    /// Singles and the [`BASICS`].
    Basics,
}

const BASICS: &[Kind] = &[Kind::Pointing, Kind::Claiming, Kind::Naked(2), Kind::Hidden(2), Kind::Fish(2)];

/// How many nested proofs are written out in search of a short one, on a board up to 9×9 and on a larger one.
const NESTED_TRIES: [usize; 2] = [12, 2];

/// The work that one nested step may take. No board up to 9×9 has come near it.
const NESTED_BUDGET: u64 = 60_000_000;

/// The assumptions worth making: each false candidate as true, or else only the wrong view of the caller's focus.
fn suspects<W: Width>(scene: &Scene<W>, finds: &Finds) -> Vec<Assumption> {
    let doubtful = scene.doubtful();
    match finds.focus() {
        Some(placement) => vec![Assumption { placement, holds: doubtful.contains(placement) }],
        None => doubtful.to_vec().into_iter().map(Assumption::that).collect(),
    }
}

/// Hamada's logic: assume a digit, and follow that digit alone until a house has no place for it.
pub async fn nishio<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let mut trace = Trace::new(scene.board, scene.work);
    for assumption in suspects(scene, finds) {
        scene.work.spend(0).await;
        offer_refutation(&mut trace, assumption, Reach::Digit(assumption.placement.digit), finds);
    }
}

/// The shortest contradiction with one assumption.
pub async fn contradiction<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>, reach: Reach) {
    let mut prober = Prober::new(scene.board, reach, scene.work, u64::MAX);
    let mut trace = Trace::new(scene.board, scene.work);
    for assumption in suspects(scene, finds) {
        if prober.refute(scene.board, assumption, 0).await.is_some() {
            offer_refutation(&mut trace, assumption, reach, finds);
        }
    }
}

fn offer_refutation<W: Width>(trace: &mut Trace<W>, assumption: Assumption, reach: Reach, finds: &mut Finds) {
    trace.assume(assumption, reach);
    if trace.run_to_dead_end(finds.longest()) {
        let branch = trace.refutation();
        finds.add(branch.steps.len(), Step::refuting(branch));
    }
}

/// Contradictions within a contradiction, nested no deeper than they must be.
pub async fn nested<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    // Without a single solution, no depth need be enough.
    if scene.facts.solution.is_none() {
        return;
    }
    let deadline = scene.work.spent() + NESTED_BUDGET;
    let suspects = Prober::new(scene.board, Reach::Singles, scene.work, deadline)
        .ranked(scene.board, suspects(scene, finds))
        .await;
    let tries = if finds.want() == Want::All {
        usize::MAX
    } else {
        NESTED_TRIES[usize::from(!scene.board.layout().is_narrow())]
    };
    for (depth, reach) in
        (1..scene.board.open().len()).flat_map(|depth| [(depth, Reach::Singles), (depth, Reach::Basics)])
    {
        let mut prober = Prober::new(scene.board, reach, scene.work, deadline);
        let mut tried = 0;
        for &assumption in &suspects {
            if let Some(plan) = prober.refute(scene.board, assumption, depth).await {
                let plan: Plan = prober.shorten(scene.board, plan).await;
                let step = Trace::new(scene.board, scene.work).write(&plan, reach);
                finds.add(step.proof.size(), step);
                tried += 1;
            }
            if tried == tries || prober.is_spent() {
                break;
            }
        }
        if tried > 0 {
            return;
        }
        if prober.is_spent() {
            return finds.run_out();
        }
    }
}
