//! The checker's test of a [`Fit`]: whether its cells can be filled at all.
//!
//! It fills the cells in turn, and tests each demand once its last cell is filled. It shares nothing with the finders'
//! search but the demands' own meaning. To stay quick it remembers the states that have failed. A state is all that can
//! matter to the cells still to come: what is live there, and a summary of each unfinished demand.

use std::collections::HashSet;

use super::fit::{FIT_CELLS, FIT_CONSTRAINTS, Fit};
use super::gap::Gap;
use super::live::Live;
use super::sandwich::PartSandwich;
use crate::model::constraints::Demand;
use crate::model::{Cell, Digit, Digits, Layout};

/// The most states that one test may visit. Past that, the fit is refused.
const MOST_STATES: usize = 500_000;

struct Fillings<'a> {
    layout: &'a Layout,
    fit: &'a Fit,
    demands: Vec<Demand>,
    order: Vec<Cell>,
    chosen: Vec<Option<Digit>>,
    failed: HashSet<Vec<i64>>,
}

/// Whether the cells of `fit` have a filling within `live`.
pub(super) fn has_filling(layout: &Layout, live: &Live, fit: &Fit) -> Result<bool, Gap> {
    let is_settled = |cell: &Cell| live.digits(*cell).len() <= 1;
    let mut order = fit.cells.clone();
    order.sort_unstable();
    order.dedup();
    if fit.constraints.len() > FIT_CONSTRAINTS || order.iter().filter(|cell| !is_settled(cell)).count() > FIT_CELLS {
        return Err(Gap::FitTooLarge);
    }
    let all = layout.constraints();
    let sum = Demand::Sum(all.combine(&fit.sum), String::new());
    let named = fit.constraints.iter().flat_map(|&index| &all.demands[index]).chain([&sum]);
    let is_within = |demand: &&Demand| demand.cells().iter().all(|cell| is_settled(cell) || order.contains(cell));
    let demands: Vec<_> =
        named.filter(|demand| !matches!(demand, Demand::Unlike(_))).filter(is_within).cloned().collect();

    order.extend(demands.iter().flat_map(Demand::cells));
    order.sort_unstable_by_key(|cell| (!is_settled(cell), *cell));
    order.dedup();
    let chosen = vec![None; layout.cells().len()];
    Fillings { layout, fit, demands, order, chosen, failed: HashSet::new() }.go_on(live, 0)
}

impl Fillings<'_> {
    fn go_on(&mut self, live: &Live, done: usize) -> Result<bool, Gap> {
        let mut state = vec![done as i64];
        for demand in &self.demands {
            let digits: Vec<_> = demand.cells().iter().map(|cell| self.chosen[cell.index()]).collect();
            match digits.iter().copied().collect::<Option<Vec<_>>>() {
                Some(all) if !demand.holds(&all) => return Ok(false),
                Some(_) => {}
                None if !self.may_hold(demand, &digits, live) => return Ok(false),
                None => summarise(demand, &digits, &mut state),
            }
        }
        for &rule in &self.fit.rules {
            let members = self.layout.members(rule);
            state.push(members.fold(0, |mask, member| mask << 1 | i64::from(live.has(member))));
            if state.last() == Some(&0) {
                return Ok(false);
            }
        }
        let Some(&cell) = self.order.get(done) else { return Ok(true) };
        state.extend(self.order[done..].iter().map(|&cell| i64::from(live.digits(cell).0)));
        if !self.failed.insert(state) {
            return Ok(false);
        }
        if self.failed.len() > MOST_STATES {
            return Err(Gap::FitTooLarge);
        }
        for digit in live.digits(cell).iter() {
            let mut next = live.clone();
            next.remove_rivals(self.layout, cell.with(digit));
            self.chosen[cell.index()] = Some(digit);
            if self.go_on(&next, done + 1)? {
                return Ok(true);
            }
        }
        self.chosen[cell.index()] = None;
        Ok(false)
    }

    /// Whether an unfinished demand may yet be met. Only a sandwich is long enough for this to be worth asking.
    fn may_hold(&self, demand: &Demand, digits: &[Option<Digit>], live: &Live) -> bool {
        let Demand::Sandwich { cells, largest, total } = demand else { return true };
        PartSandwich { digits, largest: *largest }.may_make(*total, cells, self.layout, live)
    }
}

/// Adds to `state` all that matters of the digits that an unfinished demand has so far.
fn summarise(demand: &Demand, digits: &[Option<Digit>], state: &mut Vec<i64>) {
    let value = |digit: &Option<Digit>| digit.map_or(0, Digit::value) as i64;
    match demand {
        Demand::Sum(equation, _) => state.push(equation.add_up(digits.iter().copied())),
        Demand::Run(_) => state.push(Digits::from_iter(digits.iter().flatten().copied()).0.into()),
        Demand::Sandwich { largest, .. } => PartSandwich { digits, largest: *largest }.summarise(state),
        _ => state.extend(digits.iter().map(value)),
    }
}
