//! The hardest technique in the stepper's solution, without finding all of that solution.
//!
//! The stepper goes to a harder technique only where all easier ones are stuck, and where they get stuck hardly depends
//! on the order of their steps. So once a technique is known to be needed, it and all easier ones are *free*: they may
//! be used in any order, in bulk and without proofs.
//!
//! The rating's log saves more. It has a technique that is *enough* to solve the puzzle, so nothing from that one on
//! need be searched for: if all easier techniques are stuck, it is the answer. It also has the positions where the
//! scale stalled. The search starts from the last of those, and goes back to an earlier one only if the stepper gets
//! through with what had been enough before.

use super::log::RatingLog;
use crate::model::{Board, Placement, Placements, Width};
use crate::solve::easiest;

use crate::techniques::{Bulk, Facts, Links, Scene, Technique, Want, removed_by_cases};
use crate::work::{Outcome, Work};

/// With every technique allowed.
pub async fn hardest<W: Width>(
    start: &Board<W>,
    facts: &Facts<W>,
    log: &RatingLog<W>,
    work: &Work,
) -> Option<Technique> {
    let mut enough = log.enough;
    for (used, board) in log.stalls.iter().rev() {
        let needed = hardest_needed(board, facts, Some(*used), enough, work).await;
        if needed > Some(*used) {
            return needed;
        }
        enough = *used;
    }
    hardest_needed(start, facts, None, enough, work).await
}

/// With only some techniques there are no short cuts. Also says whether they solve it.
pub async fn hardest_among<W: Width>(
    start: &Board<W>,
    facts: &Facts<W>,
    techniques: &[Technique],
    work: &Work,
) -> (Option<Technique>, Outcome) {
    let (mut board, mut hardest) = (start.clone(), None);
    loop {
        match easiest(&board, facts, techniques, Want::Best, work).await {
            Ok(find) => {
                hardest = hardest.max(Some(find.technique));
                find.step.apply(&mut board);
            }
            Err(outcome) => return (hardest, outcome),
        }
    }
}

/// The hardest technique that it takes to finish, if those up to `free` are free and those up to `enough` will do.
async fn hardest_needed<W: Width>(
    start: &Board<W>,
    facts: &Facts<W>,
    mut free: Option<Technique>,
    enough: Technique,
    work: &Work,
) -> Option<Technique> {
    let mut board = start.clone();
    let (mut pruned_for, mut techniques) = (None, Technique::ALL[..enough as usize].to_vec());
    techniques.retain(|technique| !technique.needs_constraints());
    loop {
        if free >= Some(Technique::NakedSingle) {
            board.place_singles();
        }
        if board.is_solved() {
            return free;
        }
        if let Some(bulk) = free.and_then(strongest_bulk_search) {
            if Box::pin(remove_in_bulk(&mut board, facts, bulk, work)).await {
                continue;
            }
            // The bulk search found nothing, so neither would the techniques that it includes.
            if pruned_for.replace(bulk) != Some(bulk) {
                techniques.retain(|technique| technique.bulk().is_none_or(|needed| needed > bulk));
            }
        }
        let Ok(find) = easiest(&board, facts, &techniques, Want::Best, work).await else { return Some(enough) };
        free = free.max(Some(find.technique));
        find.step.apply(&mut board);
    }
}

/// The strongest bulk search that goes no further than the techniques up to `free`.
fn strongest_bulk_search(free: Technique) -> Option<Bulk> {
    match free {
        _ if free >= Technique::DynamicForcing => Some(Bulk::Trial),
        _ if free >= Technique::HouseForcing => Some(Bulk::Cases),
        _ if free >= Technique::GroupedAic => Some(Bulk::Grouped),
        _ if free >= Technique::Aic => Some(Bulk::Chains),
        _ => None,
    }
}

/// Takes all the steps of a bulk search at once. Says whether there were any.
async fn remove_in_bulk<W: Width>(board: &mut Board<W>, facts: &Facts<W>, bulk: Bulk, work: &Work) -> bool {
    if bulk == Bulk::Trial {
        return sweep_by_trial(board, &facts.solution.unwrap_or(Placements::none()), work).await;
    }
    let scene = Scene::new(board, facts, work);
    let mut targets = scene.graph(if bulk == Bulk::Grouped { Links::Grouped } else { Links::Plain }).removable(&scene);
    if bulk == Bulk::Cases {
        let (removed_by, rules) = (removed_by_cases(&scene), board.layout().rules());
        rules.iter().filter(|&&rule| board.count(rule) > 2).for_each(|&rule| targets |= removed_by(rule));
        if targets.is_empty() {
            targets = scene.graph(Links::Grouped).removable(&scene);
        }
    }
    work.spend(0).await;
    targets.iter().for_each(|target| board.discard(target));
    !targets.is_empty()
}

/// Removes in turn each false candidate that [`fails_by_singles`]. Says whether there were any.
pub async fn sweep_by_trial<W: Width>(board: &mut Board<W>, solution: &Placements<W>, work: &Work) -> bool {
    let (before, mut trial) = (*board.candidates(), board.clone());
    for wrong in (before - *solution).iter() {
        if board.candidates().contains(wrong) && fails_by_singles(board, wrong, &mut trial, work) {
            board.discard(wrong);
            board.place_singles();
        }
        work.spend(0).await;
    }
    *board.candidates() != before
}

/// Whether singles lead from a candidate to a dead end. `trial` is working space.
pub fn fails_by_singles<W: Width>(board: &Board<W>, candidate: Placement, trial: &mut Board<W>, work: &Work) -> bool {
    trial.reset_to(board);
    trial.place(candidate);
    work.owe(1 + trial.place_singles() as u64 / 8);
    trial.is_dead()
}
