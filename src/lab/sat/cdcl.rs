//! Conflict-driven clause learning, by the batsat library, in slices that can be cancelled.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::{Answer, Formula, Literal, Searched};
use crate::work::Work;

/// The conflicts between pauses. The library keeps what it has learnt from one slice to the next.
const SLICE: u64 = 2000;

struct Listener {
    conflicts: u64,
    pause_at: u64,
    learnt: Option<Formula>,
}

impl Callbacks for Listener {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.conflicts += 1;
            if let Some(learnt) = &mut self.learnt {
                learnt.add(clause.iter().map(|lit| Literal::new(lit.var().idx() as usize, lit.sign())));
            }
        }
    }

    fn stop(&self) -> bool {
        self.conflicts >= self.pause_at
    }
}

pub struct Cdcl(Solver<Listener>);

impl Cdcl {
    pub fn new(formula: &Formula, keeps_learnt: bool) -> Self {
        let listener = Listener { conflicts: 0, pause_at: 0, learnt: keeps_learnt.then(Formula::default) };
        let mut solver = Solver::new(SolverOpts::default(), listener);
        let variables: Vec<_> = (0..formula.variables()).map(|_| solver.new_var_default()).collect();
        let mut lits = Vec::new();
        for clause in formula.clauses() {
            lits.clear();
            lits.extend(clause.iter().map(|literal| Lit::new(variables[literal.variable()], literal.is_positive())));
            solver.add_clause_reuse(&mut lits);
        }
        Self(solver)
    }

    pub async fn search(&mut self, most_conflicts: u64, work: &Work) -> Searched {
        let solver = &mut self.0;
        let answer = loop {
            let (before, propagations) = (solver.cb().conflicts, solver.num_propagations());
            solver.cb_mut().pause_at = (before + SLICE).min(most_conflicts.max(1));
            let result = solver.solve_limited(&[]);
            work.spend(1 + (solver.num_propagations() - propagations) / 4).await;
            if result == lbool::TRUE {
                break Answer::Satisfiable;
            } else if result == lbool::FALSE {
                break Answer::Unsatisfiable;
            } else if solver.cb().conflicts >= most_conflicts {
                break Answer::Unknown;
            }
        };
        let model = solver.get_model().iter().map(|&value| value == lbool::TRUE).collect();
        Searched { answer, model, decisions: solver.num_decisions(), conflicts: solver.num_conflicts() }
    }

    /// What it has learnt, if it keeps that. Each clause follows from those before by unit propagation.
    pub fn into_learnt(mut self) -> Formula {
        self.0.cb_mut().learnt.take().unwrap_or_default()
    }
}
