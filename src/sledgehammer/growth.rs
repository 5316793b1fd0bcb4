//! Grows a Sledgehammer outward from one Placement that it is to discard.
//!
//! At any time some Placements *want* a Rule. One in a Premise wants a Conclusion. The target wants one Conclusion
//! more than it has Premises. A *safe* Placement, which is known not to be discarded, wants a Premise if it is in a
//! Conclusion. Any Sledgehammer that extends the Rules so far meets every want, so trying each way to meet one of them
//! misses none.
//!
//! A solution makes this quick. Its Placements are safe, so each one that is met lies in one Premise and one
//! Conclusion, and a Sledgehammer with N Premises meets only N of them.

use super::{Budget, Cover};
use crate::search::{Matrix, OutOfBudget};

const PREMISE: usize = 0;
const CONCLUSION: usize = 1;

/// The ways to meet one want.
struct Fork {
    side: usize,
    /// Where its Rules start in [`Growth::options`], and how many of them have been taken up.
    first: usize,
    tried: usize,
}

enum Outlook {
    Complete,
    Hopeless,
    /// A side, and the Placement with the fewest ways to get the Rule that it wants there. Without a solution, one
    /// side can be short though nothing wants a Rule, and then any Rule may be the one.
    Wants(usize, Option<usize>),
}

pub struct Growth<'a> {
    matrix: &'a Matrix,
    /// For each Rule, its true Placement. Without a solution all are 0, which rules nothing out.
    truths: &'a [usize],
    /// For each Placement, the fewest Premises that could discard it. It is safe if that is more than `size`.
    floors: &'a mut [usize],
    size: usize,
    target: usize,
    /// The Premises and the Conclusions.
    chosen: [Vec<usize>; 2],
    /// For each Placement, how many of each hold it.
    held: Vec<[i32; 2]>,
    /// For each Rule, how many reasons there are that it cannot join each side.
    bars: Vec<[i32; 2]>,
    /// For each true Placement, how many chosen Rules hold it; and how many of these counts are not 0.
    meetings: Vec<i32>,
    met: usize,
    /// For each true Placement, the last look in which some want might have been met through it.
    claimed: Vec<u64>,
    looks: u64,
    options: Vec<usize>,
    effort: usize,
}

impl<'a> Growth<'a> {
    /// A search for up to `size` Premises, all among the first `premises` Rules.
    pub fn new(matrix: &'a Matrix, truths: &'a [usize], floors: &'a mut [usize], size: usize, premises: usize) -> Self {
        let count = matrix.rules.len();
        Self {
            matrix,
            truths,
            floors,
            size,
            target: 0,
            chosen: [Vec::new(), Vec::new()],
            held: vec![[0; 2]; count],
            bars: matrix.members.indices().map(|rule| [i32::from(rule >= premises), 0]).collect(),
            meetings: vec![0; count],
            met: 0,
            claimed: vec![0; count],
            looks: 0,
            options: Vec::new(),
            effort: matrix.members.total(),
        }
    }

    /// A Sledgehammer that discards `target`. If there is none, the target is safe from then on.
    pub async fn discarding(&mut self, target: usize, budget: Budget<'_>) -> Result<Option<Cover>, OutOfBudget> {
        const EFFORT_PER_PAYMENT: usize = 4096;
        if self.floors[target] > self.size {
            return Ok(None);
        }
        self.target = target;
        let mut forks = Vec::new();
        loop {
            if self.effort > EFFORT_PER_PAYMENT {
                budget.spend(std::mem::take(&mut self.effort)).await?;
            }
            match self.look() {
                Outlook::Complete => {
                    let cover = Cover::new(self.matrix, &self.chosen[PREMISE], &self.chosen[CONCLUSION]);
                    self.effort += 4 * self.matrix.members.total();
                    while !forks.is_empty() {
                        self.take_back(&forks);
                        self.close(&mut forks);
                    }
                    return Ok(Some(cover));
                }
                Outlook::Hopeless => {}
                Outlook::Wants(side, placement) => forks.push(self.fork(side, placement)),
            }
            if !self.advance(&mut forks) {
                self.floors[target] = self.size + 1;
                return Ok(None);
            }
        }
    }

    fn fork(&mut self, side: usize, placement: Option<usize>) -> Fork {
        let (matrix, first) = (self.matrix, self.options.len());
        let mut offer = |rule| {
            self.effort += 1;
            if self.may_join(rule, side) {
                self.options.push(rule);
            }
        };
        match placement {
            Some(placement) => matrix.rules[placement].iter().copied().for_each(offer),
            None => matrix.members.indices().for_each(&mut offer),
        }
        Fork { side, first, tried: 0 }
    }

    /// Takes up the next option, going back as far as it must.
    fn advance(&mut self, forks: &mut Vec<Fork>) -> bool {
        loop {
            self.take_back(forks);
            let Some(fork) = forks.last_mut() else { return false };
            if let Some(&rule) = self.options.get(fork.first + fork.tried) {
                fork.tried += 1;
                self.chosen[fork.side].push(rule);
                self.count_in(rule, fork.side, 1);
                return true;
            }
            self.close(forks);
        }
    }

    /// Takes back the last fork's Rule. It is barred while its fellows are tried, so that no set is reached twice.
    fn take_back(&mut self, forks: &[Fork]) {
        if let Some(&Fork { side, tried: 1.., .. }) = forks.last()
            && let Some(rule) = self.chosen[side].pop()
        {
            self.count_in(rule, side, -1);
            self.bars[rule][side] += 1;
        }
    }

    fn close(&mut self, forks: &mut Vec<Fork>) {
        if let Some(Fork { side, first, tried }) = forks.pop() {
            self.options.drain(first..).take(tried).for_each(|rule| self.bars[rule][side] -= 1);
        }
    }

    /// Counts a Rule in on one side, or with a `change` of -1 out again.
    fn count_in(&mut self, rule: usize, side: usize, change: i32) {
        // A Rule on both sides would cancel out, leaving a smaller Sledgehammer.
        self.bars[rule].iter_mut().for_each(|bars| *bars += change);
        for &member in &self.matrix.members[rule] {
            self.held[member][side] += change;
            // Premises share nothing, and a Placement in two Conclusions is discarded.
            if side == PREMISE || self.floors[member] > self.size {
                let others = &self.matrix.rules[member];
                others.iter().for_each(|&other| self.bars[other][side] += change);
                self.effort += others.len();
            }
        }
        let meetings = &mut self.meetings[self.truths[rule]];
        self.met -= usize::from(*meetings > 0);
        *meetings += change;
        self.met += usize::from(*meetings > 0);
    }

    #[inline]
    fn may_join(&self, rule: usize, side: usize) -> bool {
        self.bars[rule][side] == 0
            && self.chosen[side].len() < self.size
            && (self.met < self.size || self.meetings[self.truths[rule]] > 0)
    }

    #[inline]
    fn wants(&self, placement: usize, side: usize) -> bool {
        let [premises, conclusions] = self.held[placement];
        match side {
            PREMISE => premises == 0 && self.floors[placement] > self.size,
            _ => conclusions < premises + i32::from(placement == self.target),
        }
    }

    /// Finds the want with the fewest options. On the way it counts wants that each need a true Placement of their own,
    /// not met so far: there must be room for them all.
    fn look(&mut self) -> Outlook {
        self.looks += 1;
        let mut best = Best { cost: usize::MAX, outlook: Outlook::Complete, room: self.size - self.met };
        if self.wants(self.target, CONCLUSION) && !self.weigh(self.target, CONCLUSION, &mut best) {
            return Outlook::Hopeless;
        }
        for side in [CONCLUSION, PREMISE] {
            for n in (0..self.chosen[1 - side].len()).rev() {
                let members = &self.matrix.members[self.chosen[1 - side][n]];
                self.effort += members.len();
                for &member in members {
                    if self.wants(member, side) && !self.weigh(member, side, &mut best) {
                        return Outlook::Hopeless;
                    }
                }
            }
        }
        let [premises, conclusions] = self.chosen.each_ref().map(Vec::len);
        match best.outlook {
            Outlook::Complete if premises != conclusions => Outlook::Wants(usize::from(conclusions < premises), None),
            outlook => outlook,
        }
    }

    /// Takes one want into account. Returns whether there is still hope.
    #[inline]
    fn weigh(&mut self, placement: usize, side: usize, best: &mut Best) -> bool {
        let rules = &self.matrix.rules[placement];
        self.effort += 2 * rules.len();
        let (mut options, mut shares) = (0, false);
        for &rule in rules {
            if self.may_join(rule, side) {
                let truth = self.truths[rule];
                options += 1;
                shares |= self.meetings[truth] > 0 || self.claimed[truth] == self.looks;
            }
        }
        if options == 0 || (!shares && best.room == 0) {
            return false;
        }
        if !shares {
            best.room -= 1;
            for &rule in rules.iter().filter(|&&rule| self.bars[rule][side] == 0) {
                self.claimed[self.truths[rule]] = self.looks;
            }
        }
        // Among equals a Premise goes first, which was measured to be quicker.
        let cost = 2 * options + side;
        if cost < best.cost {
            (best.cost, best.outlook) = (cost, Outlook::Wants(side, Some(placement)));
        }
        true
    }
}

/// What a look has seen so far.
struct Best {
    cost: usize,
    outlook: Outlook,
    /// How many more true Placements can be met, beyond those that wants have claimed.
    room: usize,
}
