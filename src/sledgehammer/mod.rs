//! Finds every Sledgehammer, in any system of Placements and Rules. docs/sledgehammer.md gives the method.
//!
//! A Sledgehammer is N Rules that share no live Placement, the *Premises*, and N more, the *Conclusions*, that hold all
//! of the Premises' Placements. It discards what lies in more Conclusions than Premises.

mod growth;
mod system;
#[cfg(test)]
mod tests;
mod witness;

use growth::Growth;
pub use system::{System, SystemStep, SystemVerdict};
use witness::{Shares, probe};

use crate::proof::refuted_by_cover;
use crate::search::{Learner, Matrix, OutOfBudget};
use crate::work::Work;

/// The most Premises that count as logic.
pub const MOST_PREMISES: usize = 9;

/// The most Premises that [`Finder::large`] looks for.
const MOST_LARGE: usize = 28;

/// A Sledgehammer, by the numbers of its Rules and Placements, each list in order.
#[derive(Clone, Debug)]
pub struct Cover {
    pub premises: Vec<usize>,
    pub conclusions: Vec<usize>,
    pub discards: Vec<usize>,
}

impl Cover {
    fn new(matrix: &Matrix, premises: &[usize], conclusions: &[usize]) -> Self {
        let in_order = |rules: &[usize]| matrix.members.indices().filter(|rule| rules.contains(rule)).collect();
        let discards = discarded(matrix, premises, conclusions).expect("the search covers its Premises");
        Self { premises: in_order(premises), conclusions: in_order(conclusions), discards }
    }
}

/// What the checker's arithmetic says that a cover discards, or a Placement that it leaves uncovered.
fn discarded(matrix: &Matrix, premises: &[usize], conclusions: &[usize]) -> Result<Vec<usize>, usize> {
    let members = |&rule: &usize| matrix.members[rule].iter().copied();
    let refuted = refuted_by_cover(matrix.rules.len(), premises.iter().map(members), conclusions.iter().map(members))?;
    Ok(matrix.rules.indices().filter(|&placement| refuted[placement]).collect())
}

/// A meter, and the reading at which to give up.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    work: &'a Work,
    deadline: u64,
}

impl<'a> Budget<'a> {
    pub fn new(work: &'a Work, amount: u64) -> Self {
        Self { work, deadline: work.spent().saturating_add(amount) }
    }

    fn at_most(self, amount: u64) -> Self {
        Self { deadline: self.deadline.min(self.work.spent() + amount), ..self }
    }

    /// Pays for visiting so many entries of a matrix.
    async fn spend(self, entries: usize) -> Result<(), OutOfBudget> {
        self.work.spend(1 + entries as u64 / 300).await;
        if self.work.spent() > self.deadline { Err(OutOfBudget) } else { Ok(()) }
    }

    /// Up to `most` solutions, each as its true Placements.
    pub async fn solutions(self, matrix: &Matrix, most: usize) -> Result<Vec<Vec<usize>>, OutOfBudget> {
        let (mut learner, mut solutions) = (Learner::new(matrix), Vec::new());
        while solutions.len() < most
            && let Some(solution) = learner.next(self.deadline, self.work).await?
        {
            solutions.push(solution);
        }
        Ok(solutions)
    }
}

/// The search in one position.
pub struct Finder<'a> {
    matrix: &'a Matrix,
    /// The true Placements of a solution, or none if there is none. It only steers the search.
    solution: &'a [usize],
    /// For each Rule, its true Placement.
    truths: Vec<usize>,
    /// For each Placement, the fewest Premises that could discard it, as far as is known.
    floors: Vec<usize>,
    shares: Shares,
    /// The Placements of which one must be discarded.
    targets: std::ops::Range<usize>,
}

impl<'a> Finder<'a> {
    /// With a `focus`, it finds only what discards that Placement.
    pub fn new(matrix: &'a Matrix, solution: &'a [usize], focus: Option<usize>) -> Self {
        let (mut truths, mut floors) = (vec![0; matrix.members.len()], vec![1; matrix.rules.len()]);
        for &truth in solution {
            floors[truth] = usize::MAX;
            matrix.rules[truth].iter().for_each(|&rule| truths[rule] = truth);
        }
        let targets = focus.map_or(matrix.rules.indices(), |focus| focus..focus + 1);
        Self { matrix, solution, truths, floors, shares: Shares::new(matrix), targets }
    }

    /// Some Sledgehammers of the smallest size that there is, up to [`MOST_PREMISES`]. If it gives none, there is none.
    pub async fn smallest(mut self, budget: Budget<'_>) -> Result<Vec<Cover>, OutOfBudget> {
        // Each size costs several times the last to search, and so is worth better witnesses.
        const SWEEPS: [usize; MOST_PREMISES] = [16, 32, 64, 128, 256, 256, 256, 256, 256];
        const FIRST_PROBED: usize = 5;
        for (size, sweeps) in (1..).zip(SWEEPS) {
            self.shares.fit(self.matrix, &mut self.floors, sweeps, MOST_PREMISES, budget).await?;
            if size >= FIRST_PROBED && !self.solution.is_empty() {
                // The first probes try to be done with a target for good. Later ones get more help from the others.
                self.probe_targets(if size == FIRST_PROBED { MOST_PREMISES } else { size }, budget).await?;
            }
            let covers = self.up_to(size, self.matrix.members.len(), budget).await?;
            if !covers.is_empty() {
                return Ok(covers);
            }
        }
        Ok(Vec::new())
    }

    /// Some Sledgehammers whose Premises are all among the first `premises` Rules, as small as a little work can make
    /// them. With cells for Premises there is only one Premise that a Placement can have, so large ones are in reach.
    pub async fn large(mut self, premises: usize, mut budget: Budget<'_>) -> Result<Vec<Cover>, OutOfBudget> {
        const SWEEPS: usize = 512;
        const SHRINKING: u64 = 20_000;
        self.shares.fit(self.matrix, &mut self.floors, SWEEPS, MOST_LARGE, budget).await?;
        let mut covers = self.up_to(MOST_LARGE, premises, budget).await?;
        budget = budget.at_most(SHRINKING);
        while let Some(size) = covers.iter().map(|cover| cover.premises.len()).min() {
            match self.up_to(size - 1, premises, budget).await {
                Ok(smaller) if !smaller.is_empty() => covers = smaller,
                _ => break,
            }
        }
        Ok(covers)
    }

    async fn probe_targets(&mut self, size: usize, budget: Budget<'_>) -> Result<(), OutOfBudget> {
        for target in self.targets.clone() {
            if self.floors[target] <= size {
                probe(self.matrix, self.solution, &mut self.floors, target, size, budget).await?;
            }
        }
        Ok(())
    }

    /// Tries each target. After a first find it goes on for a little, so that the caller has a choice.
    async fn up_to(&mut self, size: usize, premises: usize, mut budget: Budget<'_>) -> Result<Vec<Cover>, OutOfBudget> {
        const CHOOSING: u64 = 1000;
        let mut growth = Growth::new(self.matrix, &self.truths, &mut self.floors, size, premises);
        let mut covers: Vec<Cover> = Vec::new();
        for target in self.targets.clone() {
            if covers.iter().any(|cover| cover.discards.contains(&target)) {
                continue;
            }
            match growth.discarding(target, budget).await {
                Ok(None) => {}
                Ok(Some(cover)) => {
                    covers.push(cover);
                    budget = budget.at_most(CHOOSING);
                }
                Err(OutOfBudget) if covers.is_empty() => return Err(OutOfBudget),
                Err(OutOfBudget) => break,
            }
        }
        Ok(covers)
    }
}
