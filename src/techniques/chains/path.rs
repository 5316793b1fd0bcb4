//! One chain through a graph, as a proof and as a drawing.
//!
//! Its strong links are the Premises and its weak links are the Conclusions between them. An almost locked set of N
//! cells brings N Premises, and N − 1 Conclusions for the digits that the chain does not use.

use super::graph::{Edge, Graph, Node, Via};
use crate::model::{Digits, Placements, Rule, Width};
use crate::proof::{Chain, Step, Strong};
use crate::techniques::Scene;
use crate::techniques::covering::{Covers, cell_rules};

pub struct Path<'a, W: Width> {
    scene: &'a Scene<'a, W>,
    /// Each strong link's node that is off, its node that is on, and why.
    pub links: Vec<(Node<W>, Node<W>, Via)>,
}

impl<'a, W: Width> Path<'a, W> {
    pub fn new(scene: &'a Scene<'a, W>, links: Vec<(Node<W>, Node<W>, Via)>) -> Self {
        Self { scene, links }
    }

    pub fn along(scene: &'a Scene<'a, W>, graph: &Graph<W>, edges: &[Edge]) -> Self {
        Self::new(scene, edges.iter().map(|edge| (graph.nodes[edge.off], graph.nodes[edge.on], edge.via)).collect())
    }

    pub fn first(&self) -> &Node<W> {
        &self.links[0].0
    }

    pub fn last(&self) -> &Node<W> {
        &self.links[self.links.len() - 1].1
    }

    /// How many Premises it has.
    pub fn length(&self) -> usize {
        self.links
            .iter()
            .map(|&(.., via)| if let Via::Set(set) = via { self.scene.set(set).cells.len() } else { 1 })
            .sum()
    }

    /// The rivals of both ends.
    pub fn targets(&self) -> Placements<W> {
        self.first().rivals(self.scene.board) & self.last().rivals(self.scene.board)
    }

    /// The weak links' two nodes, and if `closed` the ends as well.
    fn weak_links(&self, closed: bool) -> impl Iterator<Item = (&Node<W>, &Node<W>)> {
        let next = self.links.iter().skip(1).chain(self.links.first().filter(|_| closed));
        self.links.iter().zip(next).map(|((_, on, _), (off, ..))| (on, off))
    }

    /// The nodes of its sets that the chain does not pass through.
    fn unused_set_nodes(&self) -> impl Iterator<Item = (Rule, &Node<W>)> {
        let sets = self.links.iter().filter_map(|(off, on, via)| match *via {
            Via::Set(set) => Some((self.scene.set(set), Digits::of(off.digit) | Digits::of(on.digit))),
            Via::Rule(_) => None,
        });
        sets.flat_map(|(set, used)| {
            set.nodes
                .iter()
                .filter(move |node| !used.contains(node.digit))
                .map(|node| (set.house.needs(node.digit), node))
        })
    }

    /// What goes if it is closed into a loop: then each weak link has a true end, and each set is locked.
    pub fn loop_targets(&self) -> Placements<W> {
        let board = self.scene.board;
        let mut targets =
            self.weak_links(true).fold(Placements::none(), |all, (a, b)| all | (a.rivals(board) & b.rivals(board)));
        self.unused_set_nodes().for_each(|(_, node)| targets[node.digit] |= node.seen);
        targets
    }

    fn premises_of(&self, via: Via) -> Vec<Rule> {
        match via {
            Via::Rule(rule) => vec![rule],
            Via::Set(set) => cell_rules(self.scene.set(set).cells),
        }
    }

    /// The Premises, and the Conclusions that link them.
    fn rules(&self, closed: bool) -> (Vec<Rule>, Vec<Rule>) {
        let weak = self.weak_links(closed).filter_map(|(on, off)| on.weak_rule(off, self.scene.board));
        let premises = self.links.iter().flat_map(|&(.., via)| self.premises_of(via));
        (premises.collect(), weak.chain(self.unused_set_nodes().map(|(rule, _)| rule)).collect())
    }

    /// Adds the covers that discard its [`Path::targets`], as far as they are `wanted`.
    pub fn prove(&self, covers: Covers<W>, wanted: Placements<W>) -> Covers<W> {
        let (premises, links) = self.rules(false);
        covers.add(&premises, &links, self.targets() & wanted)
    }

    /// The step that it makes, open or closed into a loop.
    pub fn step(&self, closed: bool) -> Option<Step> {
        let (board, first) = (self.scene.board, self.first());
        if closed {
            let (premises, links) = self.rules(true);
            return Covers::new(board).add_loop(&premises, &links).step();
        }
        // A chain from a candidate to itself shows that it is true. The proof discards the cell's other digits.
        let is_true = (first.digit, first.cells) == (self.last().digit, self.last().cells);
        let Some(cell) = first.cells.only().filter(|_| is_true) else {
            return self.prove(Covers::new(board), *board.candidates()).step();
        };
        let step = self.prove(Covers::new(board), board.live_in_any(&[Rule::Cell(cell)])).step()?;
        let place = (step.discard.len() + 1 == board.digits(cell).len()).then_some(cell.with(first.digit));
        Some(Step { place, ..step })
    }

    /// The chain as it is drawn and written.
    pub fn chain(&self, closed: bool) -> Chain {
        let strong = |(off, on, via): &(Node<W>, Node<W>, Via)| Strong {
            off: off.placements(),
            on: on.placements(),
            premises: self.premises_of(*via),
        };
        Chain { links: self.links.iter().map(strong).collect(), closed }
    }
}
