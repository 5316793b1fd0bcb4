//! Chains that branch: contradictions, and conclusions that every case leads to.

use std::ops::{ControlFlow, Range};

use super::branch::{Branch, Flow};
use super::findings::node_index;
use super::tree::Id;
use super::{Findings, Reach, Suspects, linear};
use crate::model::{Assumption, Board, Layout, Placements, Rule, Width};
use crate::rating::Tenths;
use crate::search::OutOfBudget;
use crate::work::Work;

/// The nodes that one position's branches may hold, which bounds the memory.
const MOST_NODES: Id = 1 << 20;

/// A branch that has been followed to its end.
struct Followed<W: Width> {
    nodes: Range<Id>,
    reached: [Placements<W>; 2],
}

/// The search of one row of the scale. It keeps its memory from one position to the next.
pub struct Forcing<W: Width> {
    reach: Reach,
    branch: Branch<W>,
    followed: Vec<Followed<W>>,
    /// For each assumption, 1 more than its place in `followed`.
    slots: Vec<u16>,
    /// For each node that all cases reach, its place among those.
    places: Vec<u16>,
    ends: Vec<Id>,
    /// The searches that its branches fall back on.
    inner: Vec<Self>,
}

/// What one call searches, and where its results go.
pub struct Hunt<'a, W: Width> {
    pub board: &'a Board<W>,
    pub suspects: &'a Suspects<W>,
    pub found: &'a mut Findings,
    pub work: &'a Work,
    pub deadline: u64,
}

impl<W: Width> Forcing<W> {
    pub fn new(board: &Board<W>, reach: Reach) -> Self {
        let count = 2 * board.layout().placement_count();
        Self {
            reach,
            branch: Branch::new(board, reach),
            followed: Vec::new(),
            slots: vec![0; count],
            places: vec![0; count],
            ends: Vec::new(),
            inner: reach.inner_searches().iter().map(|&inner| Self::new(board, inner)).collect(),
        }
    }

    pub async fn search(&mut self, mut hunt: Hunt<'_, W>) -> Result<(), OutOfBudget> {
        let (board, layout): (_, &Layout) = (hunt.board, hunt.board.layout());
        self.branch.tree.clear();
        self.branch.board.reset_to(board);
        self.followed.clear();
        self.slots.fill(0);
        if self.reach != Reach::Static {
            for suspect in hunt.suspects.iter() {
                self.follow(suspect, &mut hunt).await?;
                // A nested branch costs more than all the rows above it, so those get their turn again first.
                if self.reach.nests_chains() && hunt.found.has_free_step() {
                    return Ok(());
                }
            }
        }
        if self.reach == Reach::OneDigit || (self.reach != Reach::Static && hunt.found.has_free_step()) {
            return Ok(());
        }
        let mut cases = Vec::new();
        for (index, &rule) in layout.rules().iter().enumerate() {
            if self.splits_on(board, rule) {
                cases.clear();
                cases.extend(board.live_in(rule).map(Assumption::that));
                self.by_cases(&cases, &[index as u32], &mut hunt).await?;
            }
        }
        if self.reach != Reach::Static && !self.reach.nests_chains() {
            for either in board.candidates().iter().filter(|either| board.digits(either.cell).len() > 2) {
                self.by_cases(&[Assumption::against(either), Assumption::that(either)], &[], &mut hunt).await?;
            }
        }
        Ok(())
    }

    fn splits_on(&self, board: &Board<W>, rule: Rule) -> bool {
        let starts_in_a_pair = || board.live_in(rule).next().is_some_and(|first| board.digits(first.cell).len() < 3);
        let count = board.count(rule);
        count > 1 && (self.reach != Reach::Static || (count > 2 && !starts_in_a_pair()))
    }

    /// Follows an assumption unless that has been done, and gives its place in `followed`.
    async fn follow(&mut self, claim: Assumption, hunt: &mut Hunt<'_, W>) -> Result<usize, OutOfBudget> {
        let layout: &Layout = hunt.board.layout();
        if let Some(place) = self.slots[node_index(layout, claim)].checked_sub(1) {
            return Ok(place.into());
        }
        let first = self.branch.tree.next_id();
        let mut flow = self.branch.assume(hunt.board, claim);
        if flow.is_continue() && matches!(self.reach, Reach::Level(1..)) {
            flow = Box::pin(self.follow_inner_rules(hunt)).await?;
        }
        let tree = &mut self.branch.tree;
        if let ControlFlow::Break(ends) = flow {
            let size = (self.reach.base(), tree.nodes_behind(&ends));
            hunt.found.offer(layout, claim.opposite(), size, |rules| tree.premises_behind(&ends, rules));
        }
        let nodes = first..tree.next_id();
        hunt.work.spend(1 + nodes.len() as u64 / 48).await;
        if hunt.work.spent() > hunt.deadline || nodes.end > MOST_NODES {
            return Err(OutOfBudget);
        }
        self.followed.push(Followed { nodes, reached: self.branch.reached });
        self.slots[node_index(layout, claim)] = self.followed.len() as u16;
        Ok(self.followed.len() - 1)
    }

    /// Goes on with a branch that has run dry, for as long as inner rules add nodes that could be of use.
    async fn follow_inner_rules(&mut self, hunt: &Hunt<'_, W>) -> Result<Flow, OutOfBudget> {
        let most = hunt.found.most_nodes(self.reach.base());
        loop {
            let first = self.branch.tree.next_id();
            let flow = self.add_inner_nodes(hunt).await?;
            let tree = &mut self.branch.tree;
            if flow.is_break() || (first..tree.next_id()).all(|id| tree.nodes_behind(&[id]) > most) {
                return Ok(flow);
            }
            if let flow @ ControlFlow::Break(_) = self.branch.follow(hunt.board) {
                return Ok(flow);
            }
        }
    }

    /// Adds the false nodes of the first inner rule that has any.
    async fn add_inner_nodes(&mut self, hunt: &Hunt<'_, W>) -> Result<Flow, OutOfBudget> {
        let (Hunt { board: source, work, deadline, .. }, branch) = (hunt, &mut self.branch);
        let first = branch.tree.next_id();
        let flow = branch.add_patterns(source);
        work.spend(source.layout().placement_count() as u64 / 100).await;
        if branch.tree.next_id() > first || !self.reach.nests_chains() {
            return Ok(flow);
        }
        let suspects = Suspects::all(&branch.board);
        let mut found = Findings::new(source.layout(), None);
        if matches!(self.reach, Reach::Level(2 | 3)) {
            linear::mixed_chains(&branch.board, &suspects, &mut found, work).await;
        }
        for inner in &mut self.inner {
            if found.is_empty() {
                let hunt =
                    Hunt { board: &branch.board, suspects: &suspects, found: &mut found, work, deadline: *deadline };
                Box::pin(inner.search(hunt)).await?;
            }
        }
        Ok(branch.add_chains(source, &found))
    }

    /// Offers whatever all of `cases` lead to. One of them is true, by the Rules with the indices `split`.
    async fn by_cases(
        &mut self,
        cases: &[Assumption],
        split: &[u32],
        hunt: &mut Hunt<'_, W>,
    ) -> Result<(), OutOfBudget> {
        let mut common = [*hunt.board.candidates(); 2];
        for &case in cases {
            let place = self.follow(case, hunt).await?;
            let [off, on] = self.followed[place].reached;
            common = [common[0] & off, common[1] & on];
            if common[0].is_empty() && common[1].is_empty() {
                return Ok(());
            }
        }
        self.find_ends(hunt.board.layout(), cases, &common);
        self.offer_ends(cases.len(), split, hunt);
        hunt.work.owe(1 + self.ends.len() as u64 / 32);
        Ok(())
    }

    /// Lists in `ends`, for each common conclusion in turn, its node in each case.
    fn find_ends(&mut self, layout: &Layout, cases: &[Assumption], common: &[Placements<W>; 2]) {
        self.ends.clear();
        for (nth, &case) in cases.iter().enumerate() {
            let followed = &self.followed[usize::from(self.slots[node_index(layout, case)]) - 1];
            for id in followed.nodes.clone() {
                let claim = self.branch.tree.node(id).claim;
                if common[usize::from(claim.holds)].contains(claim.placement) {
                    let place = &mut self.places[node_index(layout, claim)];
                    if nth == 0 {
                        *place = (self.ends.len() / cases.len()) as u16;
                        self.ends.resize(self.ends.len() + cases.len(), id);
                    }
                    self.ends[usize::from(*place) * cases.len() + nth] = id;
                }
            }
        }
    }

    fn offer_ends(&mut self, cases: usize, split: &[u32], hunt: &mut Hunt<W>) {
        let (layout, tree, base): (&Layout, _, Tenths) =
            (hunt.board.layout(), &mut self.branch.tree, self.reach.base());
        for ends in self.ends.chunks_exact(cases) {
            let conclusion = tree.node(ends[0]).claim;
            let at_least: u32 = ends.iter().map(|&end| tree.node(end).at_least).sum();
            if at_least <= hunt.found.most_nodes_for(layout, base, conclusion) {
                hunt.found.offer(layout, conclusion, (base, tree.nodes_behind(ends)), |rules| {
                    rules.extend(split);
                    tree.premises_behind(ends, rules);
                });
            }
        }
    }
}
