//! Whether a puzzle is what was ordered.

use super::draft::Draft;
use super::goal::Goal;
use super::symmetry::Symmetry;
use crate::model::{Board, Cell, Digit, Width};
use crate::outcome::Outcome;
use crate::rating::{Rated, Tenths, rating};
use crate::record::{Practice, names};
use crate::solve::easiest;
use crate::techniques::{Facts, Technique, Want};
use crate::work::Work;

/// A puzzle that meets its order.
pub struct Fit {
    pub draft: Draft,
    pub rating: Tenths,
    pub practice: Option<Practice>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Misfit {
    TooEasy,
    TooHard,
    NotMinimal,
}

/// The position that a draft's givens make, and what is known of it.
pub fn opening<W: Width>(draft: &Draft, uniqueness: bool) -> (Board<W>, Facts<W>) {
    let board = draft.puzzle.clue_board::<W>();
    let solution = draft.puzzle.layout.cells().zip(&draft.solution).map(|(cell, &digit)| cell.with(digit)).collect();
    let facts = Facts { solution: Some(solution), allowed: uniqueness.then(|| *board.candidates()) };
    (board, facts)
}

pub async fn judge<W: Width>(draft: &Draft, goal: &Goal, deadline: u64, work: &Work) -> Result<Fit, Misfit> {
    let (board, facts) = opening::<W>(draft, goal.uniqueness);
    work.spend(draft.solution.len() as u64 / 8).await;
    // Digging a cell at a time leaves a small board minimal. Otherwise few are, so this is asked first.
    let is_in_doubt = goal.symmetry != Symmetry::None || !draft.puzzle.layout.is_narrow();
    if goal.minimal && is_in_doubt && !draft.is_minimal(work).await {
        return Err(Misfit::NotMinimal);
    }
    let practice = match goal.technique {
        Some(_) => Some(closest_use::<W>(draft, goal, work).await?.0),
        None => None,
    };
    match rating(&board, &facts, *goal.ratings.end(), deadline.saturating_sub(work.spent()), work).await {
        Rated::AtLeast(_) => Err(Misfit::TooHard),
        Rated::Exactly(rating) if rating < *goal.ratings.start() => Err(Misfit::TooEasy),
        Rated::Exactly(rating) => Ok(Fit { draft: draft.clone(), rating, practice }),
    }
}

/// Goes the stepper's way to the first step of the technique wanted. If the goal settles for less and there is none,
/// gives the position where the technique can be used and the stepper's own choice is hardest; and that choice.
pub async fn closest_use<W: Width>(draft: &Draft, goal: &Goal, work: &Work) -> Result<(Practice, Technique), Misfit> {
    let (mut board, facts) = opening::<W>(draft, goal.uniqueness);
    let wanted = goal.technique.ok_or(Misfit::TooEasy)?;
    let (mut step, mut closest): (_, Option<(Practice, Technique)>) = (0, None);
    loop {
        let find = match easiest(&board, &facts, &goal.up_to_technique, Want::Best, work).await {
            Ok(find) => find,
            Err(Outcome::Solved) => return closest.ok_or(Misfit::TooEasy),
            Err(_) => return closest.ok_or(Misfit::TooHard),
        };
        if find.technique == wanted {
            return Ok((practice(draft, &board, wanted, true, step), wanted));
        }
        let to_beat = closest.as_ref().map_or(Technique::NakedSingle, |(_, rival)| *rival);
        if !goal.needed
            && find.technique > to_beat
            && easiest(&board, &facts, &[wanted], Want::Best, work).await.is_ok()
        {
            closest = Some((practice(draft, &board, wanted, false, step), find.technique));
        }
        find.step.apply(&mut board);
        work.owe(1);
        step += 1;
    }
}

fn practice<W: Width>(draft: &Draft, board: &Board<W>, technique: Technique, needed: bool, step: usize) -> Practice {
    let layout = board.layout();
    let blank = layout.cells().filter(|cell| draft.puzzle.givens[cell.index()].is_none());
    let entered: Vec<_> = blank.filter_map(|cell| Some(cell.with(board.filled(cell)?))).collect();
    let marks = |cell: Cell| (layout.cell_name(cell), board.digits(cell).iter().map(Digit::symbol).collect());
    Practice {
        technique: technique.id(),
        needed,
        step,
        entered: names(layout, &entered),
        candidates: board.open().iter().map(marks).collect(),
    }
}
