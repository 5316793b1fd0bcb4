//! The strong and weak links of a position.
//!
//! Strong links come from a Rule with two candidates, from a house whose places for a digit fall into two groups, and
//! from any two digits of an almost locked set. Only the nodes of strong links can be in a chain, so those are made
//! first. Weak links are then listed between the nodes that share a Rule.

use std::cell::OnceCell;
use std::iter::successors;

use super::removals::{Consequences, Removals};
use crate::model::{Board, Cells, Digit, Digits, House, Placement, Placements, Rule, Variant, Width};
use crate::search::Lists;
use crate::techniques::Scene;

/// Which links a graph has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Links {
    /// One digit: its two places in a house.
    OneDigit,
    /// The same, and its two groups of places in a house.
    OneDigitGrouped,
    /// A cell's two candidates. Weak links keep their digit.
    Cells,
    /// Any Rule's two candidates.
    Plain,
    /// The same, and groups.
    Grouped,
    /// Two digits of an almost locked set. Weak links keep their digit.
    Sets,
    /// All of these.
    All,
}

impl Links {
    pub const COUNT: usize = Self::All as usize + 1;

    /// Whether a weak link may join two digits of one cell.
    pub fn mix_digits(self) -> bool {
        matches!(self, Self::Plain | Self::Grouped | Self::All)
    }

    /// Those of a node's rivals that these weak links can reach.
    #[inline]
    pub fn rivals_of<W: Width>(self, node: &Node<W>, board: &Board<W>) -> Placements<W> {
        if self.mix_digits() { node.rivals(board) } else { Placements::of_digit(node.digit, node.seen) }
    }
}

/// One digit in some cells of one house. It is *on* if one of those Placements is true.
#[derive(Clone, Copy, Debug)]
pub struct Node<W: Width> {
    pub digit: Digit,
    pub cells: Cells<W>,
    /// The digit's places that see all of the cells.
    pub seen: Cells<W>,
}

impl<W: Width> Node<W> {
    pub fn new(board: &Board<W>, digit: Digit, cells: Cells<W>) -> Self {
        Self { digit, cells, seen: board.common_peers(cells) & board.places(digit) }
    }

    pub fn placements(&self) -> Vec<Placement> {
        self.cells.holding(self.digit).collect()
    }

    /// The candidates that are false if it is on.
    pub fn rivals(&self, board: &Board<W>) -> Placements<W> {
        self.cells
            .only()
            .map_or(Placements::of_digit(self.digit, self.seen), |cell| board.rivals(cell.with(self.digit)))
    }

    /// Whether there is a [`Node::weak_rule`].
    #[inline]
    pub fn excludes(&self, other: &Self, board: &Board<W>) -> bool {
        if self.digit != other.digit {
            return self.cells == other.cells && self.cells.only().is_some();
        }
        // Among plain rows, columns and boxes, cells that all see each other always share a house.
        other.cells.is_subset(self.seen)
            && (board.layout().variant() == Variant::Classic || self.weak_rule(other, board).is_some())
    }

    /// A Rule that holds both nodes, which makes a weak link.
    pub fn weak_rule(&self, other: &Self, board: &Board<W>) -> Option<Rule> {
        if self.digit != other.digit {
            return self.cells.only().filter(|_| self.cells == other.cells).map(Rule::Cell);
        }
        let house =
            other.cells.is_subset(self.seen).then(|| board.layout().houses_around(self.cells | other.cells).last());
        house.flatten().map(|house| house.needs(self.digit))
    }
}

/// Why a link is strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Rule(Rule),
    /// An index into [`Scene::sets`].
    Set(usize),
}

/// A strong link: if the node `off` is off, the node `on` is on.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub off: usize,
    pub on: usize,
    pub via: Via,
}

pub struct Graph<W: Width> {
    pub links: Links,
    pub nodes: Vec<Node<W>>,
    /// For each node, the edges that start from it. Every edge is here both ways round.
    pub strong: Lists<Edge>,
    /// For each node, the nodes that are off if it is on.
    pub weak: Lists,
    removals: OnceCell<Removals<W>>,
}

impl<W: Width> Consequences for Graph<W> {
    fn on_if_off(&self, node: usize) -> impl Iterator<Item = usize> {
        self.strong[node].iter().map(|edge| edge.on)
    }

    fn off_if_on(&self, node: usize) -> impl Iterator<Item = usize> {
        self.weak[node].iter().copied()
    }
}

struct GraphBuilder<'a, W: Width> {
    board: &'a Board<W>,
    nodes: Vec<Node<W>>,
    /// For each Placement's index, the last node that starts with it.
    latest: Vec<Option<u32>>,
    /// For each node, the one before it that starts with the same Placement.
    earlier: Vec<Option<u32>>,
    /// Some are here more than once.
    edges: Vec<Edge>,
}

impl<W: Width> GraphBuilder<'_, W> {
    /// The index of a node, which is added if it is new.
    fn node(&mut self, digit: Digit, cells: Cells<W>) -> usize {
        let latest = &mut self.latest[first_index(self.board, digit, cells)];
        let mut starting_alike = successors(*latest, |&node| self.earlier[node as usize]).map(|node| node as usize);
        if let Some(known) = starting_alike.find(|&index| self.nodes[index].cells == cells) {
            return known;
        }
        let index = self.nodes.len();
        self.nodes.push(Node::new(self.board, digit, cells));
        self.earlier.push(latest.replace(index as u32));
        index
    }

    /// Adds a strong link.
    fn join(&mut self, a: usize, b: usize, via: Via) {
        self.edges.extend([Edge { off: a, on: b, via }, Edge { off: b, on: a, via }]);
    }

    /// Adds a strong link for each of these Rules that has two candidates.
    fn add_pairs(&mut self, rules: &[Rule]) {
        let board = self.board;
        for &rule in rules.iter().filter(|&&rule| board.count(rule) == 2) {
            let mut ends = board.live_in(rule).map(|end| self.node(end.digit, Cells::of(end.cell)));
            if let (Some(a), Some(b)) = (ends.next(), ends.next()) {
                self.join(a, b, Via::Rule(rule));
            }
        }
    }

    /// The ways to split a digit's places in a house into two, each part lying in a second house.
    fn add_groups(&mut self) {
        let (board, layout) = (self.board, self.board.layout());
        for (crossing, digit) in
            layout.crossings().flat_map(|crossing| layout.digits().map(move |digit| (crossing, digit)))
        {
            let mask = board.mask(crossing.from.needs(digit));
            if (mask & crossing.shared_from).count_ones() < 2 || mask & !crossing.shared_from == 0 {
                continue;
            }
            let places = board.places_in(crossing.from, digit);
            let (group, rest) = (places & board.house(crossing.into), places - board.house(crossing.into));
            if layout.houses_around(rest).any(|house: House| house != crossing.from) {
                let (a, b) = (self.node(digit, group), self.node(digit, rest));
                self.join(a, b, Via::Rule(crossing.from.needs(digit)));
            }
        }
    }

    /// Adds a strong link between each two digits of each set that has at least `smallest` cells.
    fn add_sets(&mut self, scene: &Scene<W>, smallest: usize) {
        let mut nodes = Vec::new();
        self.edges.reserve(scene.sets().iter().map(|set| set.nodes.len() * set.cells.len()).sum());
        for (index, set) in scene.sets().iter().enumerate().filter(|(_, set)| set.cells.len() >= smallest) {
            // A node that has no rival could not continue a chain.
            let useful = set.nodes.iter().filter(|node| !node.seen.is_empty() || node.cells.len() == 1);
            nodes.clear();
            nodes.extend(useful.map(|node| self.node(node.digit, node.cells)));
            for (count, &a) in nodes.iter().enumerate() {
                nodes[..count].iter().for_each(|&b| self.join(a, b, Via::Set(index)));
            }
        }
    }

    /// Each node's edges, less those that repeat an earlier one. Of several sets with the same two nodes, the first is
    /// the smallest.
    fn strong_links(&self) -> Lists<Edge> {
        let (count, mut strong, mut kept) = (self.nodes.len(), Lists::new(), Vec::<Edge>::new());
        // For each node, the last node that was found to have an edge to it.
        let (all, mut led_from) = (Lists::sorting(&self.edges, count, |edge| edge.off), vec![usize::MAX; count]);
        for off in 0..count {
            for &edge in &all[off] {
                let is_first = std::mem::replace(&mut led_from[edge.on], off) != off;
                let is_other_rule = || {
                    matches!(edge.via, Via::Rule(_)) && kept.iter().all(|old| (old.on, old.via) != (edge.on, edge.via))
                };
                if is_first || is_other_rule() {
                    kept.push(edge);
                }
            }
            strong.push(kept.drain(..));
        }
        strong
    }

    /// For each node, the nodes that are off if it is on, digit by digit.
    fn weak_links(&self, links: Links) -> Lists {
        let (board, layout, nodes) = (self.board, self.board.layout(), &self.nodes);
        let first_of = |&index: &usize| first_index(board, nodes[index].digit, nodes[index].cells);
        let by_first = Lists::sorting(&Vec::from_iter((0..nodes.len()).rev()), layout.placement_count(), first_of);
        let (mut weak, mut others) = (Lists::new(), vec![0; nodes.len() + 1]);
        for node in nodes {
            let digits_in_cell = node.cells.only().filter(|_| links.mix_digits()).map(|cell| board.digits(cell));
            let mut count = 0;
            for digit in digits_in_cell.unwrap_or(Digits::of(node.digit)).iter() {
                let rivals = if digit == node.digit { node.seen } else { node.cells };
                for rival in rivals.holding(digit) {
                    // The processor cannot predict the test, so each is written, and only one that passes is counted.
                    for &other in &by_first[layout.placement_index(rival)] {
                        others[count] = other;
                        count += usize::from(nodes[other].cells.is_subset(rivals));
                    }
                }
            }
            let others = others[..count].iter().copied();
            if layout.variant() == Variant::Classic {
                weak.push(others);
            } else {
                weak.push(others.filter(|&other| node.excludes(&nodes[other], board)));
            }
        }
        weak
    }
}

/// The index of a node's first Placement.
#[inline]
fn first_index<W: Width>(board: &Board<W>, digit: Digit, cells: Cells<W>) -> usize {
    board.layout().placement_index(cells.first().expect("a node has a cell").with(digit))
}

impl<W: Width> Graph<W> {
    pub fn new(scene: &Scene<W>, links: Links) -> Self {
        let (board, layout) = (scene.board, scene.board.layout());
        // Enough for most graphs without sets.
        let room = board.candidates().len();
        let mut builder = GraphBuilder {
            board,
            nodes: Vec::with_capacity(room),
            latest: vec![None; layout.placement_count()],
            earlier: Vec::with_capacity(room),
            edges: Vec::with_capacity(2 * room),
        };
        builder.add_pairs(match links {
            Links::OneDigit | Links::OneDigitGrouped => &layout.rules()[layout.house_rules()],
            Links::Cells => &layout.rules()[layout.cell_rules()],
            Links::Plain | Links::Grouped | Links::All => layout.rules(),
            Links::Sets => &[],
        });
        if matches!(links, Links::OneDigitGrouped | Links::Grouped | Links::All) {
            builder.add_groups();
        }
        match links {
            Links::Sets => builder.add_sets(scene, 1),
            Links::All => builder.add_sets(scene, 2),
            _ => {}
        }
        let (strong, weak) = (builder.strong_links(), builder.weak_links(links));
        scene.work.owe(builder.nodes.len() as u64 / 2);
        Self { links, nodes: builder.nodes, strong, weak, removals: OnceCell::new() }
    }

    /// What chains remove from each node. `scene` is the one that the graph was made from.
    pub fn removals(&self, scene: &Scene<W>) -> &Removals<W> {
        self.removals.get_or_init(|| {
            let edges = self.strong.total() + self.weak.total();
            scene.work.owe((edges * size_of::<Placements<W>>() / 32_768) as u64);
            Removals::new(self, self.nodes.iter().map(|node| self.links.rivals_of(node, scene.board)))
        })
    }

    /// All that any chain of these links removes.
    pub fn removable(&self, scene: &Scene<W>) -> Placements<W> {
        let removals = self.removals(scene);
        let either_way = |node| *removals.if_off(node) & *removals.if_on(node);
        (0..self.nodes.len()).fold(Placements::none(), |all, node| all | either_way(node))
    }
}
