//! Chains and cycles that do not branch.
//!
//! If a candidate is true, each of its rivals is false. If such a rival was one of only two candidates in a Rule, the
//! other is true. Those two inferences together are a [`Hop`], which leads from one true candidate to the next. A
//! *chain* is hops that lead from an assumption to its opposite, which refutes the assumption. A *cycle* is hops that
//! lead back to their start.
//!
//! [`HopGraph`] lists a position's hops once, and then searches them breadth first from each assumption. The first path
//! to arrive is a shortest one, which is the one that the scale prices.

use std::ops::Range;

use super::findings::Findings;
use super::hypotheses::Hypotheses;
use crate::model::{Assumption, Board, Cells, Layout, Placement, Placements, Rule, Width};
use crate::rating::tenths::Tenths;
use crate::work::Work;

/// Where the strong links come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LinkSource {
    /// A digit's two places in a house, and the whole chain keeps to that digit.
    X,
    /// A cell's two digits.
    Y,
    Mixed,
}

/// If some candidate is true then `off` is false, so `on` is true: they are all that `rule` has.
#[derive(Clone, Copy)]
struct Hop {
    off: Placement,
    on: Placement,
    rule: u16,
    /// The index of `on`.
    to: u16,
}

/// A candidate that a search has reached as true.
#[derive(Clone, Copy, Default)]
struct QueuedHop {
    /// The index of the hop that led here.
    hop: u32,
    /// Its parent's place in the queue.
    parent: Option<u16>,
    /// How many hops it is from the start.
    hops: u16,
}

/// One position's links of one kind.
struct HopGraph<'a, W: Width> {
    board: &'a Board<W>,
    links: LinkSource,
    hops: Vec<Hop>,
    /// For each Placement, the hops that follow if it is false, and if it is true.
    spans: Vec<[Range<u32>; 2]>,
    /// The candidates that have a strong link.
    linked: Placements<W>,
    /// The last search's true nodes are the first `queued`. There is room for all, and one to spare.
    queue: Vec<QueuedHop>,
    queued: usize,
    /// For each Placement, the number of the last search that took it as true.
    visits: Vec<u32>,
    searches: u32,
    /// The hops that have been followed and not yet paid for.
    followed: u64,
}

/// The scale's row of chains and cycles.
pub async fn chains_and_cycles<W: Width>(
    board: &Board<W>,
    hypotheses: &Hypotheses<W>,
    found: &mut Findings,
    work: &Work,
) {
    let mut mixed = HopGraph::new(board, LinkSource::Mixed);
    mixed.chains(70, hypotheses, found, work).await;
    // Any of the others is, or can be cut open to make, a mixed chain.
    if found.is_empty() || found.has_free_step() {
        return;
    }
    let mut one_digit = HopGraph::new(board, LinkSource::X);
    one_digit.chains(66, hypotheses, found, work).await;
    one_digit.cycles(65, found, work).await;
    HopGraph::new(board, LinkSource::Y).cycles(65, found, work).await;
    mixed.cycles(70, found, work).await;
}

pub async fn mixed_chains<W: Width>(board: &Board<W>, hypotheses: &Hypotheses<W>, found: &mut Findings, work: &Work) {
    HopGraph::new(board, LinkSource::Mixed).chains(70, hypotheses, found, work).await;
}

impl<'a, W: Width> HopGraph<'a, W> {
    fn new(board: &'a Board<W>, links: LinkSource) -> Self {
        let count = board.layout().placement_count();
        let mut graph = Self {
            board,
            links,
            hops: Vec::with_capacity(4 * count),
            spans: vec![[0..0, 0..0]; count],
            linked: Placements::none(),
            queue: vec![QueuedHop::default(); board.candidates().len() + 1],
            queued: 0,
            visits: vec![0; count],
            searches: 0,
            followed: 0,
        };
        board.candidates().iter().for_each(|off| graph.add_hops_from_false(off));
        board.candidates().iter().for_each(|on| graph.add_hops_from_true(on));
        graph.followed = 4 * (graph.hops.len() + count) as u64;
        graph
    }

    /// Lists the strong links from a candidate.
    fn add_hops_from_false(&mut self, off: Placement) {
        let (board, layout): (_, &Layout) = (self.board, self.board.layout());
        let first = self.hops.len();
        for rule in layout.rules_of(off) {
            let source_without_it = if rule.cell().is_some() { LinkSource::X } else { LinkSource::Y };
            if self.links != source_without_it
                && is_pair(board, rule)
                && let Some(on) = board.live_in(rule).find(|&other| other != off)
            {
                let (rule, to) = (layout.rule_index(rule) as u16, layout.placement_index(on) as u16);
                self.hops.push(Hop { off, on, rule, to });
                self.linked.insert(off);
            }
        }
        self.spans[layout.placement_index(off)][0] = first as u32..self.hops.len() as u32;
    }

    /// Lists the strong links from each of a candidate's rivals, so that a search finds them side by side.
    fn add_hops_from_true(&mut self, on: Placement) {
        let (board, layout): (_, &Layout) = (self.board, self.board.layout());
        let first = self.hops.len();
        let in_cell = board.digits(on.cell).without(on.digit).iter().filter(|_| self.links != LinkSource::X);
        let in_peers = (self.linked[on.digit] & board.peers(on.cell)).holding(on.digit);
        for off in in_cell.map(|digit| on.cell.with(digit)).chain(in_peers) {
            for index in self.spans[layout.placement_index(off)][0].clone() {
                let hop = self.hops[index as usize];
                if hop.on != on {
                    self.hops.push(hop);
                }
            }
        }
        self.spans[layout.placement_index(on)][1] = first as u32..self.hops.len() as u32;
    }

    /// Whether one being true makes the other false.
    #[inline]
    fn excludes(&self, a: Placement, b: Placement) -> bool {
        if a.digit == b.digit {
            self.board.peers(a.cell).contains(b.cell)
        } else {
            a.cell == b.cell && self.links != LinkSource::X
        }
    }

    /// Follows `start` breadth first, for up to `most_hops`, until one of `goals` is true. Gives its place in the queue.
    fn search(&mut self, start: Assumption, most_hops: u32, goals: &Placements<W>) -> Option<usize> {
        let index = self.board.layout().placement_index(start.placement);
        self.searches += 1;
        let (queue, visits, search) = (&mut self.queue[..], &mut self.visits[..], self.searches);
        if start.holds {
            visits[index] = search;
        }
        let (mut span, mut parent, mut hops) = (&self.spans[index][usize::from(start.holds)], None, 1);
        self.queued = 0;
        while u32::from(hops) <= most_hops {
            self.followed += 2 + span.len() as u64;
            // The processor cannot predict whether a node is new. So each is written to the next slot, and only a new
            // one moves the end of the queue on.
            let (mut queued, mut is_at_goal) = (self.queued, false);
            for (index, hop) in span.clone().zip(&self.hops[span.start as usize..span.end as usize]) {
                queue[queued] = QueuedHop { hop: index, parent, hops };
                queued += usize::from(std::mem::replace(&mut visits[usize::from(hop.to)], search) != search);
                is_at_goal |= goals.contains(hop.on);
            }
            let mut new = std::mem::replace(&mut self.queued, queued)..queued;
            if is_at_goal {
                return new.find(|&place| goals.contains(self.hops[queue[place].hop as usize].on));
            }
            // Go on to the next node in the queue.
            let next = parent.map_or(0, |parent| parent + 1);
            let reached = queue[..queued].get(usize::from(next))?;
            let to = usize::from(self.hops[reached.hop as usize].to);
            (span, parent, hops) = (&self.spans[to][1], Some(next), reached.hops + 1);
        }
        None
    }

    /// The hops that lead to a place in the queue, last first.
    fn path(&self, end: usize) -> impl Iterator<Item = Hop> {
        let parent = |reached: &&QueuedHop| reached.parent.map(|parent| &self.queue[usize::from(parent)]);
        std::iter::successors(self.queue.get(end), parent).map(|reached| self.hops[reached.hop as usize])
    }

    async fn pay(&mut self, work: &Work) {
        const HOPS_PER_UNIT: u64 = 256;
        work.spend(self.followed / HOPS_PER_UNIT).await;
        self.followed %= HOPS_PER_UNIT;
    }

    /// Offers the shortest chain that refutes each hypothesis.
    async fn chains(&mut self, base: Tenths, hypotheses: &Hypotheses<W>, found: &mut Findings, work: &Work) {
        let layout: &Layout = self.board.layout();
        // The candidates that no chain refutes, however long. Whatever follows from one of them is another.
        let mut safe = Placements::<W>::none();
        for start in hypotheses.iter() {
            let first_hops = self.spans[layout.placement_index(start.placement)][0].clone();
            let is_safe = if start.holds {
                safe.contains(start.placement)
            } else {
                first_hops.into_iter().all(|hop| safe.contains(self.hops[hop as usize].on))
            };
            if is_safe {
                continue;
            }
            // A hop is two nodes. A chain from a true node also has that node and its opposite.
            let (placement, end_nodes) = (start.placement, 2 * u32::from(start.holds));
            let most_hops = found.most_nodes_for(layout, base, start.opposite()).saturating_sub(end_nodes) / 2;
            // A false start is refuted when it comes out true, and a true one when a rival does.
            let goals = match (start.holds, self.links) {
                (false, _) => Placements::of_digit(placement.digit, Cells::of(placement.cell)),
                (true, LinkSource::X) => Placements::of_digit(placement.digit, self.board.peers(placement.cell)),
                (true, _) => layout.rivals(placement),
            };
            if let Some(end) = self.search(start, most_hops, &goals) {
                let premises = |rules: &mut Vec<u32>| rules.extend(self.path(end).map(|hop| u32::from(hop.rule)));
                found.offer(
                    layout,
                    start.opposite(),
                    (base, 2 * u32::from(self.queue[end].hops) + end_nodes),
                    premises,
                );
            } else if start.holds && self.queue[..self.queued].last().map_or(0, |last| last.hops.into()) < most_hops {
                safe.insert(placement);
                safe.extend(self.queue[..self.queued].iter().map(|reached| self.hops[reached.hop as usize].on));
            }
            self.pay(work).await;
        }
    }

    /// Offers what each cycle removes. From a true `start`, a cycle reaches a rival of `last`, whose strong link leads
    /// back to `start`.
    async fn cycles(&mut self, base: Tenths, found: &mut Findings, work: &Work) {
        let (layout, linked): (&Layout, _) = (self.board.layout(), self.linked);
        for start in linked.iter() {
            self.search(Assumption::that(start), (found.most_nodes(base) / 2).saturating_sub(1), &Placements::none());
            for closing in self.spans[layout.placement_index(start)][0].clone() {
                let last = self.hops[closing as usize].on;
                for (end, reached) in self.queue[..self.queued].iter().enumerate() {
                    if self.excludes(self.hops[reached.hop as usize].on, last)
                        && self.path(end).all(|hop| hop.off != last)
                    {
                        for target in self.cycle_targets(start, last, end).iter() {
                            found.offer(
                                layout,
                                Assumption::against(target),
                                (base, 2 * u32::from(reached.hops) + 2),
                                |_| (),
                            );
                        }
                    }
                }
            }
            self.followed += 4 * self.queued as u64;
            self.pay(work).await;
        }
    }

    /// Either all of a cycle's true nodes hold, or all of its false ones do. So whatever sees one of each is false.
    fn cycle_targets(&self, start: Placement, last: Placement, end: usize) -> Placements<W> {
        let (mut by_true, mut by_false, mut cells) = (Placements::none(), Placements::none(), Cells::none());
        for (on, off) in self.path(end).map(|hop| (hop.on, hop.off)).chain([(start, last)]) {
            by_true[on.digit] |= self.board.peers(on.cell);
            by_false[off.digit] |= self.board.peers(off.cell);
            cells = cells.with(on.cell).with(off.cell);
        }
        (by_true & by_false & *self.board.candidates())
            .within(self.board.open() - cells, self.board.layout().all_digits())
    }
}

/// Whether a Rule has exactly two candidates.
#[inline]
fn is_pair<W: Width>(board: &Board<W>, rule: Rule) -> bool {
    let mask = board.mask(rule);
    (mask & mask.wrapping_sub(1)).is_power_of_two()
}
