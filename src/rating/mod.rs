//! How hard a puzzle is: on Sudoku Explainer's scale, in a word, and as effort. docs/rating.md has the methods.
//!
//! [`explainer`] solves the puzzle as the scale prescribes, with [`patterns`] and [`chains`], and keeps a [`log`]. From
//! that log [`person`] sums the effort, and [`hardest`] works out the stepper's hardest technique. A puzzle with
//! constraints is beyond that scale, and [`constrained`] measures it.

mod chains;
mod constrained;
mod explainer;
mod hardest;
mod level;
mod log;
mod patterns;
mod person;
mod tenths;

pub use explainer::{Rated, rating, rating_in_full};
pub use hardest::{fails_by_singles, hardest, sweep_by_trial};
pub use level::{grade_of, level_with_constraints, levels, ratings_of_level, techniques_of_level};
pub use person::each_sight;
pub use tenths::{Tenths, from_tenths};

use crate::explain::effort::{Model, rounded};
use crate::model::{Puzzle, Width, with_width};
use crate::record::Record;
use crate::solve::{Options, Start};
use crate::techniques::Technique;
use crate::words::error::Error;
use crate::words::{Wording, message};
use crate::work::{Outcome, Work, finish};

/// How hard a puzzle is: the record gains `rating`, `level`, `grade`, `effort` and `hardest`.
///
/// A puzzle with constraints gets no `rating`, since that scale knows none.
///
/// ```
/// use sudoku_sledgehammer::{Options, rate};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let record = rate(&puzzle, &Options::default())?;
/// assert_eq!((record.rating, record.hardest), (Some(1.2), Some("hidden-single")));
/// # Ok::<(), sudoku_sledgehammer::Error>(())
/// ```
pub fn rate(puzzle: &Puzzle, options: &Options) -> Result<Record, Error> {
    finish(async |work| rate_within(puzzle, options, work).await)
}

pub async fn rate_within(puzzle: &Puzzle, options: &Options, work: &Work) -> Result<Record, Error> {
    with_width!(puzzle.layout, W => Box::pin(rate_at::<W>(puzzle, options, work)).await)
}

async fn rate_at<W: Width>(puzzle: &Puzzle, options: &Options, work: &Work) -> Result<Record, Error> {
    let mut techniques = options.allowed()?;
    let start = Start::<W>::new(puzzle, options, work).await?;
    let mut record = start.record(puzzle, options);
    if let Some(obstacle) = start.obstacle() {
        return Ok(Record { outcome: Some(obstacle), ..record });
    }
    if puzzle.layout.is_constrained() {
        let measures = Box::pin(constrained::measure(&start.board, &start.facts, &techniques, work)).await;
        note_measures(&mut record, puzzle, &measures, &options.wording);
        return Ok(record);
    }
    let Start { board, facts, .. } = &start;
    let (rated, log) = rating_in_full(board, facts, work).await;
    note_rating(&mut record, puzzle, rated, &options.wording);
    if let Rated::AtLeast(_) = rated {
        return Ok(Record { grade: record.level.clone(), ..record });
    }
    let mut effort = 0.0;
    each_sight(board, &log.moves, work, |sight, share| effort += share * Model::FITTED.effort(sight)).await;
    let (hardest, outcome) = if options.techniques.is_none() && options.max_rating.is_none() {
        (hardest(board, facts, &log, work).await, Outcome::Solved)
    } else {
        techniques.retain(|technique| !technique.needs_constraints());
        hardest::hardest_among(board, facts, &techniques, work).await
    };
    let grade = grade_of(hardest, &options.wording).filter(|_| outcome == Outcome::Solved);
    let (effort, hardest) = (Some(rounded(effort)), hardest.map(Technique::id));
    Ok(Record { outcome: Some(outcome), grade, effort, hardest, ..record })
}

/// A path that stops short gives no effort. A puzzle that outlasts the budget is of the highest level.
fn note_measures(record: &mut Record, puzzle: &Puzzle, measures: &constrained::Measures, wording: &Wording) {
    let level = Some(level_with_constraints(measures.hardest.unwrap_or(Technique::FullHouse), wording));
    (record.outcome, record.hardest) = (Some(measures.outcome), measures.hardest.map(Technique::id));
    match measures.outcome {
        Outcome::Solved => (record.level, record.effort) = (level, Some(rounded(measures.effort))),
        Outcome::Limit => {
            (record.level, record.hardest) = (Some(level_with_constraints(Technique::NestedForcing, wording)), None);
            record.set_status(&message!("rating.limit.constrained"), &[], puzzle.layout(), wording);
        }
        _ => record.set_status(&message!("rating.stuck"), &[], puzzle.layout(), wording),
    }
    record.grade.clone_from(&record.level);
}

/// Puts a rating and its level into a puzzle's record.
pub fn note_rating(record: &mut Record, puzzle: &Puzzle, rated: Rated, wording: &Wording) {
    let (Rated::Exactly(tenths) | Rated::AtLeast(tenths)) = rated;
    record.rating = Some(from_tenths(tenths));
    record.level = level::level_of(tenths, wording);
    if let Rated::AtLeast(_) = rated {
        record.outcome = Some(Outcome::Limit);
        record.set_status(&message!("rating.limit"), &[], puzzle.layout(), wording);
    } else if tenths == explainer::STUCK {
        record.set_status(&message!("rating.beyond"), &[], puzzle.layout(), wording);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A puzzle that really is beyond the scale takes half a minute to rate.
    #[test]
    fn only_a_rating_that_is_no_measure_comes_with_a_status() {
        let (puzzle, options) = ("2..3......4..1..".parse().unwrap(), Options::default());
        let status_of = |rated| {
            let mut record = rate(&puzzle, &options).unwrap();
            note_rating(&mut record, &puzzle, rated, &options.wording);
            record.status.map(|status| status.text)
        };
        assert!(status_of(Rated::Exactly(explainer::STUCK)).unwrap().contains("20.0"));
        assert!(status_of(Rated::AtLeast(95)).unwrap().contains("at least"));
        assert_eq!(status_of(Rated::Exactly(119)), None);
    }
}
