//! What is settled about a puzzle before any step: how many solutions it has, and whether the player has erred.

use super::Options;
use crate::core_module::{IS_CORE, beyond_core, outside_core};
use crate::error::Error;
use crate::model::{Board, Cell, Placement, Puzzle, Width, line, with_width};
use crate::outcome::Outcome;
use crate::record::{Record, names};
use crate::search::{Solution, Solutions, solutions, solutions_of_clues};
use crate::techniques::Facts;
use crate::words::{Message, message};
use crate::work::{Work, finish};

pub struct Start<W: Width> {
    /// The clues, with the player's entries and marks.
    pub board: Board<W>,
    pub facts: Facts<W>,
    pub solutions: Solutions,
    /// Placements wrongly entered, then true ones wrongly struck out.
    pub mistakes: Vec<Placement>,
}

impl<W: Width> Start<W> {
    pub async fn of(puzzle: &Puzzle, uniqueness: bool, work: &Work) -> Result<Self, Error> {
        let mut board = puzzle.clue_board::<W>();
        if board.is_dead() {
            Error::unless_consistent(puzzle)?;
        }
        let mut found = solutions(&board, work).await;
        let allowed = (uniqueness && matches!(found, Solutions::One(_))).then(|| *board.candidates());
        puzzle.play_on(&mut board);
        // A pencil-mark grid does not say which marks are the setter's, and may need them for its single solution.
        if matches!(found, Solutions::Several(_)) && puzzle.entered.is_empty() && puzzle.is_played() {
            found = Some(solutions(&board, work).await)
                .filter(|by_marks| matches!(by_marks, Solutions::One(_)))
                .unwrap_or(found);
        }
        if IS_CORE && found == Solutions::Limit {
            return Err(beyond_core());
        }
        let (solution, mistakes) = match &found {
            Solutions::One(solution) => (Some(placements(solution).collect()), mistakes(puzzle, solution)),
            _ => (None, Vec::new()),
        };
        Ok(Self { board, facts: Facts { solution, allowed }, solutions: found, mistakes })
    }

    /// The outcome of the search for solutions.
    pub fn outcome(&self) -> Outcome {
        match self.solutions {
            Solutions::None => Outcome::None,
            Solutions::One(_) => Outcome::Solved,
            Solutions::Several(_) => Outcome::Several,
            Solutions::Limit => Outcome::Limit,
        }
    }

    /// Why no steps can lead from here to a solution, if none can.
    pub fn obstacle(&self) -> Option<Outcome> {
        match self.outcome() {
            Outcome::Solved => (!self.mistakes.is_empty()).then_some(Outcome::None),
            other => Some(other),
        }
    }

    /// The puzzle's record, with its outcome, its solutions, and what is to be said of it.
    pub fn record(&self, puzzle: &Puzzle, options: &Options) -> Record {
        let layout = puzzle.layout();
        let written = |solution: &Solution| line(solution.iter().copied().map(Some));
        let mut record = Record::new(puzzle);
        record.outcome = Some(self.outcome());
        match &self.solutions {
            Solutions::One(solution) => record.solution = Some(written(solution)),
            Solutions::Several(two) => record.solutions = Some(two.iter().map(written).collect()),
            Solutions::None | Solutions::Limit => {}
        }
        record.mistakes = (!self.mistakes.is_empty()).then(|| names(layout, &self.mistakes));
        if self.obstacle().is_some() {
            let (message, cells) = self.status(puzzle);
            record.set_status(&message, &cells, layout, &options.wording);
        }
        record
    }

    /// The verdict in words, and the cells that it is about.
    pub fn status(&self, puzzle: &Puzzle) -> (Message, Vec<Cell>) {
        const MOST_NAMED: usize = 8;
        match &self.solutions {
            Solutions::None => (message!("status.none"), Vec::new()),
            Solutions::Limit => (message!("status.limit"), Vec::new()),
            Solutions::Several([a, b]) => {
                let cells: Vec<_> = puzzle.layout.cells().filter(|cell| a[cell.index()] != b[cell.index()]).collect();
                let id = if cells.len() > MOST_NAMED { "status.several.many" } else { "status.several" };
                (message!(id, cells = &cells[..], count = cells.len(), cell = cells[0]), cells)
            }
            Solutions::One(_) if self.mistakes.is_empty() => (message!("status.one"), Vec::new()),
            Solutions::One(_) => {
                let said = |mistake: &Placement| {
                    let id = if puzzle.entered.contains(mistake) { "mistake.entry" } else { "mistake.mark" };
                    message!(id, cell = mistake.cell, digit = mistake.digit)
                };
                let mut mistakes: Vec<_> = self.mistakes.iter().take(MOST_NAMED / 2).map(said).collect();
                let count = self.mistakes.len() - mistakes.len();
                mistakes.extend((count > 0).then(|| message!("mistake.more", count)));
                (message!("status.mistakes", mistakes), self.mistakes.iter().map(|mistake| mistake.cell).collect())
            }
        }
    }
}

fn placements(solution: &Solution) -> impl Iterator<Item = Placement> {
    solution.iter().enumerate().map(|(index, &digit)| Cell::at(index).with(digit))
}

fn mistakes(puzzle: &Puzzle, solution: &Solution) -> Vec<Placement> {
    let wrong_entries = puzzle.entered.iter().copied().filter(|entry| solution[entry.cell.index()] != entry.digit);
    let struck = |truth: &Placement| puzzle.marks_in(truth.cell).is_some_and(|marks| !marks.contains(truth.digit));
    wrong_entries.chain(placements(solution).take(puzzle.marks.len()).filter(struck)).collect()
}

/// The solution, by search: fast, and with no explanation.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Result<Record, Error> {
    finish(async |work| solve_within(puzzle, options, work).await)
}

pub async fn solve_within(puzzle: &Puzzle, options: &Options, work: &Work) -> Result<Record, Error> {
    // Setting up a board would take longer than solving most proper puzzles does.
    if !IS_CORE
        && puzzle.layout.is_narrow()
        && !puzzle.is_played()
        && let Solutions::One(solution) = outside_core(solutions_of_clues(puzzle, work))?.await
    {
        let solution = Some(line(solution.into_iter().map(Some)));
        return Ok(Record { outcome: Some(Outcome::Solved), solution, ..Record::new(puzzle) });
    }
    with_width!(puzzle.layout, W => Ok(Start::<W>::of(puzzle, false, work).await?.record(puzzle, options)))
}
