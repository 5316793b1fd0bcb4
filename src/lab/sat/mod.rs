//! Sudoku as a formula in conjunctive normal form, and the ways to solve or measure one.

mod cdcl;
mod dimacs;
mod dpll;
mod encoding;
mod formula;
mod hardness;
mod lesson;
mod naming;
mod propagator;
mod reduce;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub(super) use cdcl::Cdcl;
pub use encoding::{Encoded, Encoding};
pub use formula::Formula;
pub(super) use formula::Literal;
pub use hardness::{Hardness, Measure, hardness};
pub use lesson::{Lesson, Moment, Snapshot};
pub(super) use propagator::Propagator;
pub use reduce::{MOST_LEVELS, Reduction};

use super::choices;
use crate::work::Work;

choices! {
    /// What searches for a model.
    Solver {
        /// Conflict-driven clause learning, by the batsat library.
        Cdcl = "cdcl",
        /// Plain backtracking with unit propagation.
        Dpll = "dpll",
    }
}

choices! {
    /// What is known of a formula.
    Answer {
        Satisfiable = "satisfiable",
        Unsatisfiable = "unsatisfiable",
        Unknown = "unknown",
    }
}

impl Solver {
    /// The conflicts after which it gives up, unless the caller says otherwise. DPLL learns nothing from a
    /// conflict, so if it has not finished early it is unlikely to finish at all.
    pub const fn patience(self) -> u64 {
        match self {
            Self::Cdcl => 1_000_000,
            Self::Dpll => 100_000,
        }
    }
}

/// How a search ended.
pub(super) struct Searched {
    pub answer: Answer,
    /// Each variable's value, if the formula is satisfiable.
    pub model: Vec<bool>,
    pub decisions: u64,
    pub conflicts: u64,
}

/// A solver's work on one encoding of a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SatRun {
    pub encoding: Encoding,
    pub variables: usize,
    pub clauses: usize,
    pub literals: usize,
    pub answer: Answer,
    pub decisions: u64,
    pub conflicts: u64,
    /// The model, as a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<String>,
    pub milliseconds: f64,
}

impl Encoded {
    /// Searches for a model until `conflicts` are used up. `clock` tells the time in milliseconds.
    pub async fn solve(&self, solver: Solver, conflicts: u64, clock: &dyn Fn() -> f64, work: &Work) -> SatRun {
        let formula = self.formula();
        let began = clock();
        let found = match solver {
            Solver::Cdcl => Cdcl::new(formula, false).search(conflicts, work).await,
            Solver::Dpll => dpll::Dpll::new(formula).search(conflicts, work).await,
        };
        let milliseconds = ((clock() - began) * 100.0).round() / 100.0;
        let holds = |literal: Literal| literal.holds_in(&found.model);
        SatRun {
            encoding: self.encoding(),
            variables: formula.variables(),
            clauses: formula.len(),
            literals: formula.literals(),
            answer: found.answer,
            decisions: found.decisions,
            conflicts: found.conflicts,
            grid: (found.answer == Answer::Satisfiable).then(|| self.position(holds).filled),
            milliseconds,
        }
    }
}
