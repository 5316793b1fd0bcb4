//! The hardest technique in the stepper's solution, without finding all of that solution.
//!
//! The stepper goes to a harder technique only where all easier ones are stuck, and where they get stuck hardly depends
//! on the order of their steps. So techniques that are known to be needed anyway may be used in any order, in bulk and
//! without proofs, and the Explainer's solution shows both where to start and what is enough.

use super::chains::{Findings, Forcing, Hunt, Reach, Suspects, mixed_chains};
use super::explainer::Trail;
use crate::model::{Board, Placement, Placements, Width};
use crate::outcome::Outcome;
use crate::solve::easiest;
use crate::techniques::{Facts, Family, Technique, Want};
use crate::work::Work;

/// With every technique allowed.
pub async fn hardest<W: Width>(start: &Board<W>, facts: &Facts<W>, trail: &Trail<W>, work: &Work) -> Option<Technique> {
    let mut enough = trail.enough;
    for (used, board) in trail.stalls.iter().rev() {
        let needed = ascend(board, facts, Some(*used), enough, work).await;
        if needed > Some(*used) {
            return needed;
        }
        enough = *used;
    }
    ascend(start, facts, None, enough, work).await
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

/// The hardest technique that it takes to finish, if those up to `ceiling` are free and those up to `enough` will do.
async fn ascend<W: Width>(
    start: &Board<W>,
    facts: &Facts<W>,
    mut ceiling: Option<Technique>,
    enough: Technique,
    work: &Work,
) -> Option<Technique> {
    let (mut board, mut multiple) = (start.clone(), None);
    let solution = facts.solution.unwrap_or(Placements::none());
    let (mut listed_for, mut techniques) = (None, Technique::ALL[..enough as usize].to_vec());
    loop {
        if ceiling >= Some(Technique::NakedSingle) {
            board.place_singles();
        }
        if board.is_solved() {
            return ceiling;
        }
        if let Some(ceiling) = ceiling.filter(|&ceiling| ceiling >= Technique::Aic) {
            if Box::pin(sweep(&mut board, &solution, ceiling, &mut multiple, work)).await {
                continue;
            }
            if listed_for.replace(ceiling) != Some(ceiling) {
                techniques.retain(|&technique| !is_swept(technique, ceiling));
            }
        }
        let Ok(find) = easiest(&board, facts, &techniques, Want::Best, work).await else { return Some(enough) };
        ceiling = ceiling.max(Some(find.technique));
        find.step.apply(&mut board);
    }
}

/// Takes at once all steps of the strongest quick search that is within `ceiling`. Says whether there were any.
async fn sweep<W: Width>(
    board: &mut Board<W>,
    solution: &Placements<W>,
    ceiling: Technique,
    multiple: &mut Option<Forcing<W>>,
    work: &Work,
) -> bool {
    if ceiling >= Technique::DynamicForcing {
        return sweep_by_trial(board, solution, work).await;
    }
    let (suspects, mut found) = (Suspects::against(board, solution), Findings::new(board.layout(), Some(200)));
    mixed_chains(board, &suspects, &mut found, work).await;
    if found.is_empty() && ceiling >= Technique::HouseForcing {
        let hunt = Hunt { board, suspects: &suspects, found: &mut found, work, deadline: u64::MAX };
        // If it runs out of room, what it has found still holds.
        let _ = multiple.get_or_insert_with(|| Forcing::new(board, Reach::Static)).search(hunt).await;
    }
    found.taken().for_each(|finding| board.assume(finding.conclusion));
    !found.is_empty()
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

/// Whether a [`sweep`] finds all that a technique can.
fn is_swept(technique: Technique, ceiling: Technique) -> bool {
    use Technique as T;
    let is_plain_chain = technique.family() == Family::Colouring
        || matches!(technique, T::Skyscraper | T::TwoStringKite | T::TurbotFish | T::XyWing | T::WWing)
        || (T::XCycle..=T::Aic).contains(&technique);
    let is_multiple = matches!(technique, T::AlignedPair | T::CellForcing | T::HouseForcing | T::DigitForcing);
    let is_dynamic =
        matches!(technique, T::GroupedLoop | T::GroupedAic | T::AlignedTriple | T::Nishio | T::DynamicForcing);
    is_plain_chain
        || (ceiling >= T::HouseForcing && is_multiple && technique != T::AlignedPair)
        || (ceiling >= T::DynamicForcing && (is_multiple || is_dynamic))
}
