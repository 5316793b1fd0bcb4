//! Follows one assumption breadth first. Each node keeps the first derivation found, as the scale has it.

use std::iter::{empty, once};
use std::ops::ControlFlow;

use super::tree::{Id, Tree};
use super::{Findings, Reach};
use crate::model::{Assumption, Board, Layout, Placement, Placements, Rule, Width, bits};
use crate::techniques::subsets::{self, Kind};

/// The patterns that a branch may use when it runs dry. The first row that gives anything is the only one used.
const INNER_PATTERNS: [&[Kind]; 4] =
    [&[Kind::Pointing, Kind::Claiming], &[Kind::Hidden(2)], &[Kind::Naked(2)], &[Kind::Fish(2)]];

/// Breaks with the true and the false node of a contradiction.
pub type Flow = ControlFlow<[Id; 2]>;

pub struct Branch<W: Width> {
    pub tree: Tree,
    /// The position, less the false nodes that have been followed if the reach is dynamic.
    pub board: Board<W>,
    /// The candidates that it has taken as false, and as true.
    pub reached: [Placements<W>; 2],
    /// The node of each Placement in `reached`.
    ids: Vec<Id>,
    /// The first node that has not been followed.
    next: Id,
    reach: Reach,
}

impl<W: Width> Branch<W> {
    pub fn new(board: &Board<W>, reach: Reach) -> Self {
        let ids = vec![0; board.layout().placement_count()];
        Self { tree: Tree::default(), board: board.clone(), reached: [Placements::none(); 2], ids, next: 0, reach }
    }

    /// Starts a new branch of the tree, and follows it as far as links go.
    pub fn assume(&mut self, source: &Board<W>, claim: Assumption) -> Flow {
        if self.reach != Reach::Static {
            self.board.reset_to(source);
        }
        (self.reached, self.next) = ([Placements::none(); 2], self.tree.next_id());
        let id = self.tree.add(claim, &[], empty(), 0);
        self.note(source.layout(), claim, id)?;
        if claim.holds {
            self.strike_rivals(source, claim.placement, id)?;
        }
        self.follow(source)
    }

    #[inline(always)]
    fn note(&mut self, layout: &Layout, Assumption { placement, holds }: Assumption, id: Id) -> Flow {
        let slot = &mut self.ids[layout.placement_index(placement)];
        if self.reached[usize::from(!holds)].contains(placement) {
            return ControlFlow::Break([id, *slot]);
        }
        *slot = id;
        self.reached[usize::from(holds)].insert(placement);
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn strike(&mut self, layout: &Layout, rival: Placement, parent: Id) -> Flow {
        let claim = Assumption::against(rival);
        let id = self.tree.add(claim, &[], once(parent), 0);
        self.note(layout, claim, id)
    }

    fn strike_rivals(&mut self, source: &Board<W>, Placement { cell, digit }: Placement, parent: Id) -> Flow {
        let layout: &Layout = source.layout();
        if self.reach != Reach::OneDigit {
            for rival in source.digits(cell).without(digit).iter().map(|other| cell.with(other)) {
                if !self.reached[0].contains(rival) {
                    self.strike(layout, rival, parent)?;
                }
            }
        }
        let places = source.places(digit).without(cell);
        for house in layout.houses_of(cell) {
            for peer in (places & layout.house(house)) - self.reached[0][digit] {
                self.strike(layout, peer.with(digit), parent)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Follows the false nodes that are waiting. A true node's rivals are struck as soon as it is found.
    pub fn follow(&mut self, source: &Board<W>) -> Flow {
        let layout: &Layout = source.layout();
        while self.next < self.tree.next_id() {
            let Assumption { placement: off, holds } = self.tree.node(self.next).claim;
            self.next += 1;
            if holds {
                continue;
            }
            if self.reach != Reach::Static {
                self.board.discard(off);
            }
            if self.reach != Reach::OneDigit {
                self.exhaust(source, off.cell.index(), 1 << off.digit.index())?;
            }
            for seat in layout.seats(off.cell) {
                self.exhaust(source, usize::from(seat.first_rule) + off.digit.index(), seat.bit)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// If a Rule has one candidate besides the one at `bit`, takes that as true.
    #[inline(always)]
    fn exhaust(&mut self, source: &Board<W>, rule: usize, bit: u32) -> Flow {
        let left = self.board.masks()[rule] & !bit;
        if left & left.wrapping_sub(1) == 0 { self.take_last(source, rule, left) } else { ControlFlow::Continue(()) }
    }

    fn take_last(&mut self, source: &Board<W>, index: usize, left: u32) -> Flow {
        let layout: &Layout = source.layout();
        let member = |position| layout.member(layout.rules()[index], position);
        let Some(last) = bits(left).next().map(member).filter(|&last| !self.reached[1].contains(last)) else {
            return ControlFlow::Continue(());
        };
        let parents = bits(source.masks()[index] & !left).map(|gone| self.ids[layout.placement_index(member(gone))]);
        let id = self.tree.add(Assumption::that(last), &[index as u32], parents, 0);
        self.note(layout, Assumption::that(last), id)?;
        self.strike_rivals(source, last, id)
    }

    /// The candidates of a Rule that this branch has erased.
    fn erased_in<'a>(&'a self, source: &'a Board<W>, rule: Rule) -> impl Iterator<Item = Placement> {
        bits(source.mask(rule) & !self.board.mask(rule)).map(move |position| source.layout().member(rule, position))
    }

    /// Adds a false node that an inner rule gives, unless it is known or owes nothing to the assumption.
    fn add_inner(&mut self, layout: &Layout, target: Placement, why: (&[u32], &Placements<W>), nested: u32) -> Flow {
        let (premises, erased) = why;
        if self.reached[0].contains(target) || erased.is_empty() {
            return ControlFlow::Continue(());
        }
        let parents = erased.iter().map(|gone| self.ids[layout.placement_index(gone)]);
        let id = self.tree.add(Assumption::against(target), premises, parents, nested);
        self.note(layout, Assumption::against(target), id)
    }

    /// Adds what pointing, claiming, pairs or X-Wings remove.
    pub fn add_patterns(&mut self, source: &Board<W>) -> Flow {
        let (layout, before): (&Layout, _) = (source.layout(), self.tree.next_id());
        for kinds in INNER_PATTERNS {
            let mut hammers = Vec::new();
            kinds.iter().for_each(|&kind| subsets::collect(&self.board, kind, &mut hammers));
            for hammer in hammers {
                let is_uncovered =
                    |&gone: &Placement| !hammer.conclusions().iter().any(|&rule| layout.holds(rule, gone));
                let rules = hammer.premises().iter().copied();
                let erased = rules.clone().flat_map(|rule| self.erased_in(source, rule)).filter(is_uncovered).collect();
                let premises: Vec<_> = rules.map(|rule| layout.rule_index(rule) as u32).collect();
                for target in hammer.targets(&self.board).iter() {
                    self.add_inner(layout, target, (&premises, &erased), 0)?;
                }
            }
            if self.tree.next_id() > before {
                break;
            }
        }
        ControlFlow::Continue(())
    }

    /// Adds what chains on this branch's board remove, shortest first. One that places a digit clears its cell.
    pub fn add_chains(&mut self, source: &Board<W>, found: &Findings) -> Flow {
        let layout: &Layout = source.layout();
        for finding in found.shortest_first() {
            let (premises, Assumption { placement, holds }) = (found.premises(finding), finding.conclusion);
            let erased = premises.iter().flat_map(|&rule| self.erased_in(source, layout.rules()[rule as usize]));
            let erased = erased.collect();
            for digit in self.board.digits(placement.cell).iter().filter(|&digit| (digit == placement.digit) != holds) {
                self.add_inner(layout, placement.cell.with(digit), (premises, &erased), finding.nodes)?;
            }
        }
        ControlFlow::Continue(())
    }
}
