//! Literals and lists of clauses.

use std::fmt;
use std::ops::{Not, Range};

/// A variable or its negation. It is written as DIMACS has it: from 1, with a minus for "false".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Literal(u32);

impl Literal {
    /// `variable` counts from 0.
    pub fn new(variable: usize, positive: bool) -> Self {
        Self(variable as u32 * 2 + u32::from(!positive))
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// A number for each literal, below twice the number of variables.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn holds_in(self, model: &[bool]) -> bool {
        model[self.variable()] == self.is_positive()
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", if self.is_positive() { "" } else { "-" }, self.variable() + 1)
    }
}

/// Clauses, numbered from 0 in the order in which they were added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Formula {
    variables: usize,
    literals: Vec<Literal>,
    ends: Vec<u32>,
}

impl Formula {
    pub(in crate::lab) fn over(variables: usize) -> Self {
        Self { variables, ..Self::default() }
    }

    pub(in crate::lab) fn add(&mut self, clause: impl IntoIterator<Item = Literal>) {
        for literal in clause {
            self.variables = self.variables.max(literal.variable() + 1);
            self.literals.push(literal);
        }
        self.ends.push(self.literals.len() as u32);
    }

    /// Adds a clause against each pair of `literals`.
    pub(in crate::lab) fn add_at_most_one(&mut self, literals: &[Literal]) {
        for (index, &first) in literals.iter().enumerate() {
            literals[index + 1..].iter().for_each(|&second| self.add([!first, !second]));
        }
    }

    pub(in crate::lab) fn variables(&self) -> usize {
        self.variables
    }

    pub(in crate::lab) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn literals(&self) -> usize {
        self.literals.len()
    }

    pub(in crate::lab) fn clause(&self, id: usize) -> &[Literal] {
        &self.literals[self.span(id)]
    }

    pub(super) fn clause_mut(&mut self, id: usize) -> &mut [Literal] {
        let span = self.span(id);
        &mut self.literals[span]
    }

    pub(in crate::lab) fn clauses(&self) -> impl Iterator<Item = &[Literal]> {
        (0..self.len()).map(|id| self.clause(id))
    }

    /// The first clause that a value for each variable leaves false.
    pub(super) fn broken_by(&self, model: &[bool]) -> Option<usize> {
        self.clauses().position(|clause| !clause.iter().any(|literal| literal.holds_in(model)))
    }

    fn span(&self, id: usize) -> Range<usize> {
        id.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..self.ends[id] as usize
    }
}

/// The clauses, a line each, as DIMACS and DRAT have them.
impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for clause in self.clauses() {
            clause.iter().try_for_each(|literal| write!(out, "{literal} "))?;
            out.write_str("0\n")?;
        }
        Ok(())
    }
}
