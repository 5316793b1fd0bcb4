//! A search that learns a clause from each dead end, for positions where guessing alone would thrash.
//!
//! It is conflict-driven clause learning, with one thing built in: a true Placement makes its rivals false straight
//! from the [`Matrix`], so only "at least one" is written as clauses.

use std::mem::take;

use super::agenda::Agenda;
use super::{Matrix, OutOfBudget};
use crate::work::Work;

/// A claim about a Placement: twice its number, plus one if it is claimed to be false.
type Literal = usize;

const fn truth_of(placement: usize) -> Literal {
    2 * placement
}

/// Why a literal holds.
#[derive(Clone, Copy)]
enum Reason {
    Chosen,
    /// A rival is true, so this literal, which denies it, is false.
    Rival(u32),
    Clause(u32),
}

struct Clause {
    /// The first two are watched: while neither is false, the clause has nothing to say.
    literals: Vec<Literal>,
    /// How many levels its literals spanned when it was learned: the fewer, the more useful. 0 if it was given.
    span: usize,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its literals. If that holds, there is no need to look at the clause.
    other: u32,
}

/// A literal that is false, and a reason that demands it.
type Conflict = (Literal, Reason);

/// Gives a matrix's solutions one after another.
pub struct Learner<'a> {
    matrix: &'a Matrix,
    clauses: Vec<Clause>,
    /// For each literal, the clauses to look at when it turns false.
    watches: Vec<Vec<Watch>>,
    holds: Vec<bool>,
    /// The literals that hold, in the order that they came to.
    trail: Vec<Literal>,
    followed: usize,
    /// Where each choice is in the trail.
    choices: Vec<usize>,
    /// For each Placement, how many choices had been made when it was decided, and why it was.
    causes: Vec<(usize, Reason)>,
    seen: Vec<bool>,
    agenda: Agenda,
    exhausted: bool,
    /// Memory touched since work was last paid for.
    effort: usize,
}

impl<'a> Learner<'a> {
    pub fn new(matrix: &'a Matrix) -> Self {
        let count = matrix.rules.len();
        let mut learner = Self {
            matrix,
            clauses: Vec::new(),
            watches: vec![Vec::new(); 2 * count],
            holds: vec![false; 2 * count],
            trail: Vec::new(),
            followed: 0,
            choices: Vec::new(),
            causes: vec![(0, Reason::Chosen); count],
            seen: vec![false; count],
            agenda: Agenda::new(matrix),
            exhausted: false,
            effort: matrix.members.total(),
        };
        for rule in matrix.members.indices() {
            learner.require(matrix.members[rule].iter().copied().map(truth_of).collect(), 0);
        }
        learner
    }

    /// The true Placements of another solution, if there is one. It gives up once `deadline` has been spent.
    pub async fn next(&mut self, deadline: u64, work: &Work) -> Result<Option<Vec<usize>>, OutOfBudget> {
        const EFFORT_PER_UNIT: usize = 64;
        let (mut conflicts, mut restarts) = (0, 1_usize);
        let mut room = self.clauses.len() + 2000;
        while !self.exhausted {
            work.spend((self.effort / EFFORT_PER_UNIT) as u64).await;
            self.effort %= EFFORT_PER_UNIT;
            if work.spent() > deadline {
                return Err(OutOfBudget);
            }
            if let Err(conflict) = self.follow() {
                conflicts += 1;
                self.learn(conflict);
            } else if conflicts > 50 * (restarts.trailing_zeros() + 1).pow(2) {
                (conflicts, restarts) = (0, restarts + 1);
                self.back_to(0);
                if self.clauses.len() > room {
                    self.forget();
                    room = self.clauses.len() + 2000 + room / 16;
                }
            } else if !self.choose() {
                return Ok(Some(self.take_solution()));
            }
        }
        Ok(None)
    }

    /// Takes the most active undecided Placement as true, which says far more than taking it as false.
    fn choose(&mut self) -> bool {
        while let Some(placement) = self.agenda.pop() {
            self.effort += 8;
            let literal = truth_of(placement);
            if !self.holds[literal] && !self.holds[literal ^ 1] {
                self.choices.push(self.trail.len());
                self.assert(literal, Reason::Chosen);
                return true;
            }
        }
        false
    }

    /// Reads off the solution, and forbids the choices that led to it.
    fn take_solution(&mut self) -> Vec<usize> {
        let solution = self.matrix.rules.indices().filter(|&placement| self.holds[truth_of(placement)]).collect();
        let otherwise = self.choices.iter().map(|&choice| self.trail[choice] ^ 1).collect();
        self.back_to(0);
        self.require(otherwise, 0);
        solution
    }

    #[inline]
    fn assert(&mut self, literal: Literal, reason: Reason) {
        self.holds[literal] = true;
        self.causes[literal / 2] = (self.choices.len(), reason);
        self.trail.push(literal);
    }

    fn back_to(&mut self, level: usize) {
        let Some(&start) = self.choices.get(level) else { return };
        for literal in self.trail.drain(start..) {
            self.holds[literal] = false;
            self.agenda.insert(literal / 2);
        }
        self.choices.truncate(level);
        self.followed = start;
    }

    /// Adds a clause while no choice stands.
    fn require(&mut self, mut literals: Vec<Literal>, span: usize) {
        if literals.iter().any(|&literal| self.holds[literal]) {
            return;
        }
        literals.retain(|&literal| !self.holds[literal ^ 1]);
        match literals[..] {
            [] => self.exhausted = true,
            [only] => self.assert(only, Reason::Chosen),
            _ => _ = self.watch(Clause { literals, span }),
        }
    }

    fn watch(&mut self, clause: Clause) -> Reason {
        let (number, first, second) = (self.clauses.len() as u32, clause.literals[0], clause.literals[1]);
        self.watches[first].push(Watch { clause: number, other: second as u32 });
        self.watches[second].push(Watch { clause: number, other: first as u32 });
        self.clauses.push(clause);
        Reason::Clause(number)
    }

    /// Drops about half of the learned clauses: those that span the most levels.
    fn forget(&mut self) {
        let clauses = take(&mut self.clauses);
        let learned_up_to = |span| clauses.iter().filter(|clause| (1..=span).contains(&clause.span)).count();
        let half = learned_up_to(usize::MAX) / 2;
        let widest = (4..).find(|&span| learned_up_to(span) >= half).unwrap_or(0);
        self.watches.iter_mut().for_each(Vec::clear);
        for Clause { literals, span } in clauses.into_iter().filter(|clause| clause.span < widest) {
            self.effort += literals.len();
            self.require(literals, span);
        }
    }

    /// Asserts all that the trail implies.
    fn follow(&mut self) -> Result<(), Conflict> {
        while let Some(&literal) = self.trail.get(self.followed) {
            self.followed += 1;
            if literal == truth_of(literal / 2) {
                self.deny_rivals(literal / 2)?;
            }
            let mut watches = take(&mut self.watches[literal ^ 1]);
            self.effort += 3 + watches.len();
            let mut outcome = Ok(());
            watches.retain_mut(|watch| {
                self.holds[watch.other as usize] || outcome.is_err() || self.stays(watch, literal ^ 1, &mut outcome)
            });
            self.watches[literal ^ 1] = watches;
            outcome?;
        }
        Ok(())
    }

    fn deny_rivals(&mut self, placement: usize) -> Result<(), Conflict> {
        let (matrix, reason) = (self.matrix, Reason::Rival(truth_of(placement) as u32 ^ 1));
        for &rule in &matrix.rules[placement] {
            self.effort += matrix.members[rule].len() / 2;
            for &rival in matrix.members[rule].iter().filter(|&&rival| rival != placement) {
                let denial = truth_of(rival) ^ 1;
                if self.holds[denial ^ 1] {
                    return Err((denial, reason));
                } else if !self.holds[denial] {
                    self.assert(denial, reason);
                }
            }
        }
        Ok(())
    }

    /// Looks at a clause whose watched literal `failed`. Returns whether that is still the one to watch.
    #[inline]
    fn stays(&mut self, watch: &mut Watch, failed: Literal, outcome: &mut Result<(), Conflict>) -> bool {
        let literals = &mut self.clauses[watch.clause as usize].literals;
        let other = literals[0] ^ literals[1] ^ failed;
        watch.other = other as u32;
        if self.holds[other] {
            return true;
        }
        self.effort += 2 + literals.len() / 16;
        (literals[0], literals[1]) = (other, failed);
        if let Some(spare) = literals[2..].iter().position(|&literal| !self.holds[literal ^ 1]) {
            literals.swap(1, spare + 2);
            self.watches[literals[1]].push(*watch);
            return false;
        }
        if self.holds[other ^ 1] {
            *outcome = Err((other, Reason::Clause(watch.clause)));
        } else {
            self.assert(other, Reason::Clause(watch.clause));
        }
        true
    }

    /// The false literals that make up a reason.
    fn grounds(clauses: &[Clause], reason: Reason) -> impl Iterator<Item = Literal> {
        let (rival, rest) = match reason {
            Reason::Chosen => (None, &[][..]),
            Reason::Rival(literal) => (Some(literal as usize), &[][..]),
            Reason::Clause(number) => (None, &clauses[number as usize].literals[1..]),
        };
        rival.into_iter().chain(rest.iter().copied())
    }

    /// Learns a clause from a conflict, and goes back to where that clause first has something to say.
    fn learn(&mut self, conflict: Conflict) {
        if self.choices.is_empty() {
            self.exhausted = true;
            return;
        }
        let (lesson, earlier) = self.trace(conflict);
        let mut literals = vec![lesson];
        let mut levels = vec![false; self.choices.len()];
        for &literal in &earlier {
            let (level, reason) = self.causes[literal / 2];
            let is_known = |ground: Literal| self.seen[ground / 2] || self.causes[ground / 2].0 == 0;
            if matches!(reason, Reason::Chosen) || !Self::grounds(&self.clauses, reason).all(is_known) {
                levels[level] = true;
                let latest = literals.len() > 1 && level > self.causes[literals[1] / 2].0;
                literals.push(literal);
                if latest {
                    let last = literals.len() - 1;
                    literals.swap(1, last);
                }
            }
        }
        earlier.iter().for_each(|&literal| self.seen[literal / 2] = false);
        self.agenda.age();
        self.back_to(literals.get(1).map_or(0, |&latest| self.causes[latest / 2].0));
        let span = 1 + levels.iter().filter(|&&spanned| spanned).count();
        let reason = if literals.len() == 1 { Reason::Chosen } else { self.watch(Clause { literals, span }) };
        self.assert(lesson, reason);
    }

    /// Replaces literals of the last level by their reasons until one is left. Returns that one and the earlier
    /// ones, which are left marked as seen. All are false, and one of them must hold.
    fn trace(&mut self, (literal, mut reason): Conflict) -> (Literal, Vec<Literal>) {
        let (mut earlier, mut unexplained, mut position) = (Vec::new(), 0, self.trail.len());
        let mut demanded = Some(literal);
        loop {
            for ground in Self::grounds(&self.clauses, reason).chain(demanded.take()) {
                let (placement, level) = (ground / 2, self.causes[ground / 2].0);
                self.effort += 2;
                if level > 0 && !std::mem::replace(&mut self.seen[placement], true) {
                    self.agenda.bump(placement);
                    if level == self.choices.len() { unexplained += 1 } else { earlier.push(ground) }
                }
            }
            position -= 1;
            while !take(&mut self.seen[self.trail[position] / 2]) {
                position -= 1;
            }
            unexplained -= 1;
            if unexplained == 0 {
                return (self.trail[position] ^ 1, earlier);
            }
            reason = self.causes[self.trail[position] / 2].1;
        }
    }
}
