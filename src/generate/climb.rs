//! A vicinity search, for puzzles that are harder than chance gives: change a few givens, and keep what resists more.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::draft::Draft;
use super::judge::opening;
use super::{Random, Symmetry};
use crate::model::Width;
use crate::rating::fails_by_singles;
use crate::search::{Solutions, solutions_of_clues};
use crate::work::Work;

/// How much worse a neighbour may be and still be moved to, so that the search can leave a peak.
const SLACK: f32 = 0.012;

pub struct Climb {
    pub draft: Draft,
    /// The share of its false candidates that fall to trial and error. The lower, the harder.
    frailty: f32,
}

impl Climb {
    pub fn from(draft: Draft) -> Self {
        Self { draft, frailty: 1.0 }
    }

    /// Tries one neighbour, and says whether it moved there.
    pub async fn advance<W: Width>(&mut self, symmetry: Symmetry, random: &mut Random, work: &Work) -> bool {
        let Some(draft) = neighbour::<W>(&self.draft, symmetry, random, work).await else { return false };
        let limit = self.frailty + SLACK * random.random::<f32>();
        let is_new = draft.puzzle.givens != self.draft.puzzle.givens;
        let Some(frailty) = is_new.then(|| frailty::<W>(&draft, limit, work)).flatten() else { return false };
        *self = Self { draft, frailty };
        true
    }
}

/// Blanks a group or two of givens, writes a new digit, and adds what it takes to have one solution again.
pub async fn neighbour<W: Width>(draft: &Draft, symmetry: Symmetry, random: &mut Random, work: &Work) -> Option<Draft> {
    let mut next = draft.clone();
    let count = random.random_range(1..=2);
    draft.orbits(symmetry, random).iter().take(count).for_each(|orbit| next.blank(orbit));
    let candidates = next.puzzle.clue_board::<W>().candidates().to_vec();
    let new = *candidates.choose(random).filter(|new| draft.solution[new.cell.index()] != new.digit)?;
    next.puzzle.givens[new.cell.index()] = Some(new.digit);
    work.spend(draft.solution.len() as u64 / 8).await;
    let (layout, mut added) = (&draft.puzzle.layout, new.cell);
    loop {
        let (solution, other) = match solutions_of_clues(&next.puzzle, work).await {
            Solutions::None | Solutions::Limit => return None,
            Solutions::One(solution) => (solution, None),
            Solutions::Several([solution, other]) => (solution, Some(other)),
        };
        next.solution = solution;
        next.give(&symmetry.orbit(layout, added));
        let Some(other) = other else { break };
        let differing: Vec<_> = layout.cells().filter(|at| other[at.index()] != next.solution[at.index()]).collect();
        added = *differing.choose(random)?;
        next.give(&[added]);
    }
    next.dig(symmetry, false, random, work).await;
    Some(next)
}

/// The share of the false candidates that singles alone refute, unless it is above `limit`.
fn frailty<W: Width>(draft: &Draft, limit: f32, work: &Work) -> Option<f32> {
    let (mut board, facts) = opening::<W>(draft, false);
    board.place_singles();
    let wrong = *board.candidates() - facts.solution?;
    let (mut trial, mut refuted, all) = (board.clone(), 0.0, wrong.len() as f32);
    for candidate in wrong.iter() {
        refuted += f32::from(fails_by_singles(&board, candidate, &mut trial, work));
        if refuted > limit * all {
            return None;
        }
    }
    (all > 0.0).then(|| refuted / all)
}
