//! Unit propagation: when all but one of a clause's literals are false, that one is true.
//!
//! A clause of two literals is a pair of implications. A longer one is looked at only when one of its first two
//! literals becomes false, and then puts another in that place if it can, so undoing needs no work on the clauses.

use super::{Formula, Literal};

/// A partial assignment that can be extended and taken back.
pub struct Propagator {
    clauses: Formula,
    /// For each literal, whether it is true.
    truths: Vec<bool>,
    /// The true literals, oldest first.
    trail: Vec<Literal>,
    /// How much of the trail has had its consequences drawn.
    drawn: usize,
    /// For each variable that has a value, the clause that forced it.
    reasons: Vec<Option<u32>>,
    /// For each literal, what it implies through clauses of two.
    implications: Vec<Vec<(Literal, u32)>>,
    /// For each literal, the longer clauses that have it among their first two.
    watchers: Vec<Vec<u32>>,
    /// A clause that is false before anything is assumed.
    broken: Option<usize>,
    visits: u64,
}

impl Propagator {
    /// Its clauses keep the numbers that they have in `formula`.
    pub fn new(formula: &Formula) -> Self {
        let variables = formula.variables();
        let mut propagator = Self {
            clauses: Formula::over(variables),
            truths: vec![false; 2 * variables],
            trail: Vec::new(),
            drawn: 0,
            reasons: vec![None; variables],
            implications: vec![Vec::new(); 2 * variables],
            watchers: vec![Vec::new(); 2 * variables],
            broken: None,
            visits: 0,
        };
        let mut distinct = Vec::new();
        for clause in formula.clauses() {
            clause.clone_into(&mut distinct);
            distinct.sort_unstable();
            distinct.dedup();
            propagator.add(&distinct);
        }
        propagator
    }

    /// Adds a clause, and returns its number. Nothing may be assumed, and no literal may be repeated or have
    /// been found false by an earlier [`Propagator::propagate`].
    pub fn add(&mut self, clause: &[Literal]) -> usize {
        let id = self.clauses.len();
        self.clauses.add(clause.iter().copied());
        match *clause {
            [only] if self.holds(only) => {}
            [only] if !self.holds(!only) => self.set(only, Some(id as u32)),
            [] | [_] => self.broken = self.broken.or(Some(id)),
            [a, b] => {
                self.implications[(!a).index()].push((b, id as u32));
                self.implications[(!b).index()].push((a, id as u32));
            }
            [a, b, ..] => [a, b].iter().for_each(|watched| self.watchers[watched.index()].push(id as u32)),
        }
        id
    }

    pub fn clauses(&self) -> &Formula {
        &self.clauses
    }

    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        self.truths[literal.index()]
    }

    #[inline]
    pub fn is_free(&self, literal: Literal) -> bool {
        !self.holds(literal) && !self.holds(!literal)
    }

    pub fn trail(&self) -> &[Literal] {
        &self.trail
    }

    /// The clause that forced a true literal, unless it was assumed.
    pub fn reason(&self, literal: Literal) -> Option<usize> {
        self.reasons[literal.variable()].map(|id| id as usize)
    }

    /// Makes a free literal true.
    pub fn assume(&mut self, literal: Literal) {
        self.set(literal, None);
    }

    /// Goes back to when the trail was this long, and all its consequences were drawn.
    pub fn undo(&mut self, length: usize) {
        self.trail.drain(length..).for_each(|literal| self.truths[literal.index()] = false);
        self.drawn = length;
    }

    /// The work done since this was last asked.
    pub fn take_cost(&mut self) -> u64 {
        const VISITS_IN_A_UNIT: u64 = 200;
        let cost = self.visits / VISITS_IN_A_UNIT;
        self.visits %= VISITS_IN_A_UNIT;
        cost
    }

    /// Draws every consequence. Stops at a clause whose literals are all false, and returns it.
    pub fn propagate(&mut self) -> Option<usize> {
        while self.broken.is_none()
            && let Some(&literal) = self.trail.get(self.drawn)
        {
            self.drawn += 1;
            if let Some(conflict) = self.follow_implications(literal).or_else(|| self.move_watchers(!literal)) {
                return Some(conflict as usize);
            }
        }
        self.broken
    }

    #[inline]
    fn set(&mut self, literal: Literal, reason: Option<u32>) {
        self.truths[literal.index()] = true;
        self.reasons[literal.variable()] = reason;
        self.trail.push(literal);
    }

    fn follow_implications(&mut self, literal: Literal) -> Option<u32> {
        let count = self.implications[literal.index()].len();
        self.visits += count as u64 + 1;
        for index in 0..count {
            let (implied, id) = self.implications[literal.index()][index];
            if self.holds(implied) {
                continue;
            }
            if self.holds(!implied) {
                return Some(id);
            }
            self.set(implied, Some(id));
        }
        None
    }

    fn move_watchers(&mut self, falsified: Literal) -> Option<u32> {
        let mut index = 0;
        while let Some(&id) = self.watchers[falsified.index()].get(index) {
            self.visits += 4;
            let clause = self.clauses.clause_mut(id as usize);
            if clause[0] == falsified {
                clause.swap(0, 1);
            }
            let other = clause[0];
            if !self.truths[other.index()] {
                if let Some(spare) = (2..clause.len()).find(|&at| !self.truths[(!clause[at]).index()]) {
                    clause.swap(1, spare);
                    self.watchers[clause[1].index()].push(id);
                    self.watchers[falsified.index()].swap_remove(index);
                    continue;
                }
                if self.holds(!other) {
                    return Some(id);
                }
                self.set(other, Some(id));
            }
            index += 1;
        }
        None
    }
}
