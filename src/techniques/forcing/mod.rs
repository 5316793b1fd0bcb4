//! Steps that make an assumption and follow it.
//!
//! If an assumption leads to a *dead end*, a Rule with nothing live, then the assumption is wrong. If every one of some
//! [`cases`] removes a candidate, that candidate is false.
//!
//! Finding and writing are kept apart. A [`Prober`] only asks whether an assumption fails, as fast as it can. A
//! [`ProofWriter`] follows the assumption again, slowly, to write down the fewest steps that show it.

mod cases;
mod constraints;
mod deductions;
mod guesses;
mod probe;
mod tree;
mod writer;

#[cfg(feature = "rating")]
pub use cases::removed_by_cases;
pub use cases::{by_cell, by_digit, by_house};
use constraints::pieces_for;
pub use deductions::Deductions;
use probe::{Plan, Prober};
pub use tree::{CaseTree, Guide, gone_at_every_end};
use writer::ProofWriter;

use super::{Finds, Scene, Want};
use crate::model::{Assumption, Digits, Width};
use crate::proof::Step;
use crate::search::if_constrained;

/// How many nested proofs are written out in search of a short one, on a board up to 9×9 and on a larger one.
const NESTED_TRIES: [usize; 2] = [12, 2];

/// In a puzzle with constraints: how many failing assumptions are enough, for a chain and for a net, and how many of them
/// are written out in search of a short proof.
const SAMPLED_AMONG_CONSTRAINTS: [usize; 2] = [40, 6];
const WRITTEN_AMONG_CONSTRAINTS: usize = 8;

/// The work that one nested step may take. No board up to 9×9 has come near it.
const NESTED_BUDGET: u64 = 60_000_000;

/// The assumptions worth making: each false candidate as true, or else only the wrong view of the caller's focus.
fn hypotheses<W: Width>(scene: &Scene<W>, finds: &Finds) -> Vec<Assumption> {
    let doubtful = scene.doubtful();
    match finds.focus() {
        Some(placement) => vec![Assumption { placement, holds: doubtful.contains(placement) }],
        None => doubtful.to_vec().into_iter().map(Assumption::that).collect(),
    }
}

/// Hamada's logic: assume a digit, and follow that digit alone until a house has no place for it.
pub async fn nishio<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let mut writer = ProofWriter::new(scene.board, scene.work);
    let may_fail =
        |assumption: &Assumption| !assumption.holds || scene.outside_templates().contains(assumption.placement);
    for assumption in hypotheses(scene, finds).into_iter().filter(may_fail) {
        scene.work.spend(0).await;
        offer_refutation(&mut writer, assumption, Deductions::Digits(Digits::of(assumption.placement.digit)), finds);
    }
}

/// The shortest contradiction with one assumption.
pub async fn contradiction<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>, deductions: Deductions) {
    let mut prober = Prober::new(scene, deductions, u64::MAX);
    let (mut failing, mut hypotheses) = (Vec::new(), hypotheses(scene, finds));
    // Following constraints is slow. So the search starts in the cells with the fewest digits and stops once it has enough
    // to choose from, and only the assumptions that failed soonest are written.
    let is_sampled = scene.board.layout().is_constrained() && finds.want() == Want::Best;
    let enough = SAMPLED_AMONG_CONSTRAINTS[usize::from(deductions == Deductions::Basics)];
    if is_sampled {
        hypotheses.sort_by_key(|assumption| scene.board.digits(assumption.placement.cell).len());
    }
    for assumption in hypotheses {
        if prober.refute(scene.board, assumption, 0).await.is_some() {
            failing.push((prober.removed_since(scene.board), assumption));
        }
        if is_sampled && failing.len() == enough {
            break;
        }
    }
    if is_sampled {
        failing.sort_by_key(|&(removed, _)| removed);
        failing.truncate(WRITTEN_AMONG_CONSTRAINTS);
    }
    let mut writer =
        ProofWriter::new(scene.board, scene.work).reading(pieces_for(scene.facts, scene.board.layout(), deductions));
    for (_, assumption) in failing {
        scene.work.spend(0).await;
        offer_refutation(&mut writer, assumption, deductions, finds);
    }
}

fn offer_refutation<W: Width>(
    writer: &mut ProofWriter<W>,
    assumption: Assumption,
    deductions: Deductions,
    finds: &mut Finds,
) {
    writer.assume(assumption, deductions);
    if writer.run_to_dead_end(finds.longest()) {
        let branch = writer.refutation();
        finds.add(branch.steps.len(), Step::refuting(branch));
    }
}

/// Contradictions within a contradiction, nested no deeper than they must be.
///
/// It tries each depth in turn, first with singles only and then with the basics too, and stops at the first that
/// refutes anything. There it writes out the first few refutations, of which `finds` keeps the smallest.
pub async fn nested<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    // Without a single solution, no depth need be enough.
    if scene.facts.solution.is_none() {
        return;
    }
    let layout = scene.board.layout();
    let hypotheses = hypotheses(scene, finds);
    if let Some(search) = if_constrained(layout, || guesses::nested(scene, finds, hypotheses.clone())) {
        return search.await;
    }
    let deadline = scene.work.spent() + NESTED_BUDGET;
    let hypotheses = Prober::new(scene, Deductions::Singles, deadline).ranked(scene.board, hypotheses).await;
    let tries = if finds.want() == Want::All { usize::MAX } else { NESTED_TRIES[usize::from(!layout.is_narrow())] };
    for (depth, deductions) in
        (1..scene.board.open().len()).flat_map(|depth| [(depth, Deductions::Singles), (depth, Deductions::Basics)])
    {
        let mut prober = Prober::new(scene, deductions, deadline);
        let mut tried = 0;
        for &assumption in &hypotheses {
            if let Some(plan) = prober.refute(scene.board, assumption, depth).await {
                let plan: Plan = prober.shorten(scene.board, plan).await;
                if let Some(step) = ProofWriter::new(scene.board, scene.work).write(&plan, deductions) {
                    finds.add(step.proof.size(), step);
                    tried += 1;
                }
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
