//! Follows one assumption and writes down the steps.
//!
//! Of the singles on offer it always takes the one that rests on the fewest earlier steps, as a shortest-path
//! search would, so that what remains after trimming is short.

use super::probe::Plan;
use super::{BASICS, Reach};
use crate::model::{Assumption, Board, Placement, Placements, Rule, Width, bits};
use crate::proof::{Branch, DeadEnd, Step, needed, retain_flagged};
use crate::techniques::subsets;
use crate::work::Work;

/// Some of a trace's steps, a bit for each. Beyond 128 steps bits are shared, which only blurs the preference.
type Grounds = u128;

pub struct Trace<'a, W: Width> {
    base: &'a Board<W>,
    work: &'a Work,
    board: Board<W>,
    assume: Option<Assumption>,
    reach: Reach,
    steps: Vec<Step>,
    /// For each Placement that has gone since `base`, the steps that this rests on.
    grounds: Vec<Grounds>,
}

impl<'a, W: Width> Trace<'a, W> {
    pub fn new(base: &'a Board<W>, work: &'a Work) -> Self {
        let grounds = vec![0; base.layout().placement_count()];
        Self { base, work, board: base.clone(), assume: None, reach: Reach::Singles, steps: Vec::new(), grounds }
    }

    /// Starts again from the base position.
    pub fn assume(&mut self, assumption: Assumption, reach: Reach) {
        (self.assume, self.reach) = (Some(assumption), reach);
        self.steps.clear();
        self.board.reset_to(self.base);
        self.board.assume(assumption);
        self.note(&(*self.base.candidates() - *self.board.candidates()), 0);
        self.work.owe(1);
    }

    /// The position reached.
    pub fn board(&self) -> &Board<W> {
        &self.board
    }

    fn note(&mut self, gone: &Placements<W>, grounds: Grounds) {
        gone.iter().for_each(|placement| self.grounds[self.base.layout().placement_index(placement)] = grounds);
    }

    /// The steps behind the absence of a Rule's missing candidates.
    fn grounds_of(&self, rule: Rule) -> Grounds {
        let layout = self.base.layout();
        let gone = bits(self.base.mask(rule) & !self.board.mask(rule)).map(|position| layout.member(rule, position));
        gone.fold(0, |grounds, placement| grounds | self.grounds[layout.placement_index(placement)])
    }

    /// How many steps it took to remove or place a candidate.
    pub fn length_to(&self, placement: Placement) -> usize {
        self.grounds[self.base.layout().placement_index(placement)].count_ones() as usize
    }

    fn record(&mut self, step: Step, grounds: Grounds) {
        let before = *self.board.candidates();
        step.apply(&mut self.board);
        self.note(&(before - *self.board.candidates()), grounds | 1 << (self.steps.len() % 128));
        self.work.owe(self.steps.len() as u64 % 2);
        self.steps.push(step);
    }

    /// Takes a step that the caller found in [`Trace::board`].
    pub fn take(&mut self, step: Step) {
        let layout = self.base.layout();
        let needs = step.needs(layout) & *self.base.candidates();
        let grounds = needs.iter().fold(0, |grounds, gone| grounds | self.grounds[layout.placement_index(gone)]);
        self.record(step, grounds);
    }

    fn allows(&self, rule: Rule) -> bool {
        match self.reach {
            Reach::Digit(followed) => matches!(rule, Rule::House(_, digit) if digit == followed),
            Reach::Links => self.base.count(rule) == 2,
            Reach::Singles | Reach::Basics => true,
        }
    }

    /// Takes the next step, unless there is none or it would make a proof longer than `longest`.
    pub fn advance(&mut self, longest: usize) -> bool {
        let singles = self.board.singles(0..self.base.masks().len()).filter(|&(rule, _)| self.allows(rule));
        let costed = singles.map(|(rule, placement)| (self.grounds_of(rule), rule, placement));
        if let Some((grounds, rule, placement)) = costed.min_by_key(|(grounds, ..)| grounds.count_ones()) {
            let short_enough = (grounds.count_ones() as usize) < longest;
            if short_enough {
                self.record(Step::single(rule, placement), grounds);
            }
            return short_enough;
        }
        let hammer = (self.reach == Reach::Basics).then(|| subsets::first(&self.board, BASICS)).flatten();
        hammer.map(|hammer| self.take(hammer.step(&self.board))).is_some()
    }

    /// The empty Rule that rests on the fewest steps.
    fn dead_end(&self) -> Option<Rule> {
        let empty = self.board.is_dead().then(|| self.board.empty_rules())?;
        let visible = empty.filter(|&rule| self.reach == Reach::Links || self.allows(rule));
        visible.min_by_key(|&rule| self.grounds_of(rule).count_ones())
    }

    /// Goes on until a dead end, if one comes within proofs of length `longest`.
    pub fn run_to_dead_end(&mut self, longest: usize) -> bool {
        while self.dead_end().is_none() {
            if !self.advance(longest) {
                return false;
            }
        }
        true
    }

    /// The steps that `goal`'s removal depends on, as a branch.
    pub fn branch(&mut self, goal: Placements<W>, dead_end: Option<DeadEnd>) -> Branch {
        let assume = self.assume.expect("a trace starts with an assumption");
        let layout = self.base.layout();
        self.board.reset_to(self.base);
        self.board.assume(assume);
        let mut steps = std::mem::take(&mut self.steps);
        self.work.owe(steps.len() as u64 / 4);
        let flags = needed(layout, *self.board.candidates(), &steps.iter().collect::<Vec<_>>(), goal, &|_| false);
        retain_flagged(&mut steps, flags);
        Branch { assume, steps, dead_end }
    }

    /// The steps that the dead end depends on.
    pub fn refutation(&mut self) -> Branch {
        let dead_end = DeadEnd::Empty(self.dead_end().expect("a refutation is written only at a dead end"));
        self.branch(dead_end.needs(self.base.layout()), Some(dead_end))
    }

    /// Writes out a plan that a prober made with the same `reach`.
    pub fn write(&mut self, plan: &Plan, reach: Reach) -> Step {
        self.assume(plan.assume, reach);
        for lemma in &plan.lemmas {
            if self.run_to_dead_end(usize::MAX) {
                break;
            }
            if self.board.candidates().contains(lemma.assume.placement) {
                let step = Trace::new(&self.board, self.work).write(lemma, reach);
                self.take(step);
            }
        }
        self.run_to_dead_end(usize::MAX);
        Step::refuting(self.refutation())
    }
}
