//! Whether a puzzle is what was ordered, and the givens that can make it so.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;

use super::Random;
use super::draft::Draft;
use super::famous::Famous;
use super::goal::Goal;
use super::symmetry::Symmetry;
use crate::model::{Board, Cell, Digit, Width};
use crate::rating::{self, Rated, Tenths, rating};
use crate::record::{Practice, names};
use crate::solve::easiest;
use crate::techniques::{Technique, Want};
use crate::work::Work;

/// The work that setting up a puzzle to be judged takes, however small it is.
const SETTING_UP: u64 = 12;

/// A puzzle that meets its order.
pub struct Accepted {
    pub draft: Draft,
    pub rating: Tenths,
    pub practice: Option<Practice>,
    /// Its hardest technique: if a grade was ordered, or a technique and nothing harder is needed.
    pub hardest: Option<Technique>,
    /// The well-known puzzle that it is a disguise of, if it is one.
    pub source: Option<Famous>,
}

/// Why a puzzle does not meet its order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rejection {
    TooEasy,
    TooHard,
    /// It has the technique that was ordered, and needs a harder one later.
    HarderLater,
    NotMinimal,
}

/// A position in which the ordered technique can be used.
pub struct Opportunity<W: Width> {
    pub board: Board<W>,
    /// How many steps lead to it.
    pub step: usize,
    /// What the stepper uses there: the ordered technique, or an easier one.
    pub chosen: Technique,
}

/// How far the stepper gets with the ordered technique and those before it.
pub struct Trial<W: Width> {
    /// The first position that needs the technique. If there is none and the goal settles for less: of the positions
    /// that allow it, the one where the stepper's own choice is hardest.
    pub opportunity: Option<Opportunity<W>>,
    pub hardest: Option<Technique>,
    /// Solved, or stuck.
    pub end: Board<W>,
}

impl<W: Width> Trial<W> {
    pub async fn of(draft: &Draft, goal: &Goal, work: &Work) -> Self {
        let (mut board, facts) = draft.opening::<W>(goal.uniqueness);
        let (mut opportunity, mut hardest, mut step) = (None::<Opportunity<W>>, None, 0);
        while let Ok(find) = easiest(&board, &facts, &goal.up_to_technique, Want::Best, work).await {
            let (chosen, so_far) = (find.technique, opportunity.as_ref().map(|found| found.chosen));
            let is_better = if Some(chosen) == goal.technique {
                so_far != goal.technique
            } else {
                !goal.needed
                    && chosen > so_far.unwrap_or(Technique::NakedSingle)
                    && easiest(&board, &facts, goal.technique.as_slice(), Want::Best, work).await.is_ok()
            };
            if is_better {
                opportunity = Some(Opportunity { board: board.clone(), step, chosen });
            }
            hardest = hardest.max(Some(chosen));
            find.step.apply(&mut board);
            work.spend(1).await;
            step += 1;
        }
        Self { opportunity, hardest, end: board }
    }
}

/// Accepts a puzzle that meets the goal as it is, or with some more givens where that is all it takes.
pub async fn judge<W: Width>(
    draft: &Draft,
    goal: &Goal,
    random: &mut Random,
    work: &Work,
) -> Result<Accepted, Rejection> {
    match judge_as_it_is::<W>(draft, goal, work).await {
        Err(Rejection::HarderLater) if !goal.minimal => {
            let eased = Box::pin(without_harder_steps::<W>(draft, goal, random, work)).await;
            judge_as_it_is::<W>(&eased.ok_or(Rejection::HarderLater)?, goal, work).await
        }
        judged => judged,
    }
}

async fn judge_as_it_is<W: Width>(draft: &Draft, goal: &Goal, work: &Work) -> Result<Accepted, Rejection> {
    work.spend(SETTING_UP + draft.solution.len() as u64 / 8).await;
    // Digging a cell at a time leaves a small board minimal. Otherwise few are, so this is asked first.
    let is_in_doubt = goal.symmetry != Symmetry::None || !draft.puzzle.layout.is_narrow();
    if goal.minimal && is_in_doubt && !draft.is_minimal(work).await {
        return Err(Rejection::NotMinimal);
    }
    let (mut practice, mut hardest) = (None, None);
    if let Some(technique) = goal.technique {
        let trial = Trial::<W>::of(draft, goal, work).await;
        match (trial.opportunity, trial.end.is_solved()) {
            (None, true) => return Err(Rejection::TooEasy),
            (None, false) => return Err(Rejection::TooHard),
            (Some(_), false) if goal.nothing_harder => return Err(Rejection::HarderLater),
            (Some(opportunity), is_solved) => {
                practice = Some(practice_record(draft, technique, &opportunity));
                hardest = trial.hardest.filter(|_| is_solved);
            }
        }
    }
    let (board, facts) = draft.opening::<W>(goal.uniqueness);
    let (rated, log) = rating(&board, &facts, *goal.ratings.end(), u64::MAX, work).await;
    let Rated::Exactly(rating) = rated else { return Err(Rejection::TooHard) };
    keep_within(rating, &goal.ratings)?;
    if let Some(grade) = &goal.grade {
        hardest = Box::pin(rating::hardest(&board, &facts, &log, work)).await;
        keep_within(hardest.map_or(0, |hardest| hardest.tenths()), grade)?;
    }
    Ok(Accepted { draft: draft.clone(), rating, practice, hardest, source: None })
}

fn keep_within(measure: Tenths, wanted: &RangeInclusive<Tenths>) -> Result<(), Rejection> {
    match measure {
        _ if measure < *wanted.start() => Err(Rejection::TooEasy),
        _ if measure > *wanted.end() => Err(Rejection::TooHard),
        _ => Ok(()),
    }
}

/// The hardest technique of a puzzle that has been accepted.
pub async fn hardest_of<W: Width>(made: &Accepted, goal: &Goal, work: &Work) -> Option<Technique> {
    if made.hardest.is_some() {
        return made.hardest;
    }
    let (board, facts) = made.draft.opening::<W>(goal.uniqueness);
    let (_, log) = rating(&board, &facts, made.rating, u64::MAX, work).await;
    rating::hardest(&board, &facts, &log, work).await
}

/// Adds givens to a puzzle that has the ordered technique, until it needs nothing harder.
///
/// Only a cell that is still empty where the stepper gets stuck can help. Each is tried once, in a random order, and
/// stays unless the puzzle then does without the technique. Most of those that stay prove to be of no help, so at the
/// end each is taken away again if it can be.
async fn without_harder_steps<W: Width>(draft: &Draft, goal: &Goal, random: &mut Random, work: &Work) -> Option<Draft> {
    let (mut draft, mut added) = (draft.clone(), Vec::new());
    let mut stuck = Trial::<W>::of(&draft, goal, work).await.end;
    let mut cells: Vec<Cell> = stuck.open().iter().collect();
    cells.shuffle(random);
    for cell in cells {
        if !stuck.open().contains(cell) {
            continue;
        }
        let orbit = goal.symmetry.orbit(&draft.puzzle.layout, cell);
        draft.give(&orbit);
        let trial = Trial::<W>::of(&draft, goal, work).await;
        if trial.opportunity.is_some() {
            stuck = trial.end;
            added.push(orbit);
        } else {
            draft.blank(&orbit);
        }
    }
    if !stuck.is_solved() {
        return None;
    }
    // The last one is what finished it.
    added.pop();
    for orbit in added {
        draft.blank(&orbit);
        let trial = Trial::<W>::of(&draft, goal, work).await;
        if trial.opportunity.is_none() || !trial.end.is_solved() {
            draft.give(&orbit);
        }
    }
    Some(draft)
}

fn practice_record<W: Width>(draft: &Draft, technique: Technique, opportunity: &Opportunity<W>) -> Practice {
    let (entered, candidates) = play_at(draft, &opportunity.board);
    let needed = opportunity.chosen == technique;
    Practice { technique: technique.id(), needed, step: opportunity.step, entered, candidates }
}

/// What a player has written on reaching a position: the entries, and each empty cell with its candidates.
pub fn play_at<W: Width>(draft: &Draft, board: &Board<W>) -> (Vec<String>, Vec<(String, String)>) {
    let layout = board.layout();
    let blank = layout.cells().filter(|cell| draft.puzzle.givens[cell.index()].is_none());
    let entered: Vec<_> = blank.filter_map(|cell| Some(cell.with(board.filled(cell)?))).collect();
    let marks = |cell: Cell| (layout.cell_name(cell), board.digits(cell).iter().map(Digit::symbol).collect());
    (names(layout, &entered), board.open().iter().map(marks).collect())
}
