//! All that chains remove from each node, however long they are.
//!
//! Most nodes start no useful chain, and a search from each of them would walk the whole graph to find that out. This
//! walks it once for all of them. A *state* is a node that is on or off. A node that is on removes its rivals, and a
//! state removes all that the states which follow from it do.
//!
//! States that follow from each other remove the same. The walk is depth first, and finds such groups as Tarjan's
//! algorithm for strongly connected components does: a state stays on a stack until the first of its group is finished.

use crate::model::{Placements, Width};

/// What follows at once from the state of a node.
pub trait Consequences {
    fn on_if_off(&self, node: usize) -> impl Iterator<Item = usize>;
    fn off_if_on(&self, node: usize) -> impl Iterator<Item = usize>;
}

pub struct Removals<W: Width> {
    /// For each state. A node's two states are next to each other, off first.
    removed: Vec<Placements<W>>,
}

impl<W: Width> Removals<W> {
    /// `rivals` has those of each node in turn.
    pub fn new(graph: &impl Consequences, rivals: impl ExactSizeIterator<Item = Placements<W>>) -> Self {
        let mut removed = vec![Placements::none(); 2 * rivals.len()];
        for (index, rivals) in rivals.enumerate() {
            removed[2 * index + 1] = rivals;
        }
        let mut walk = StateWalk { graph, heights: vec![UNMET; removed.len()], removed, stack: Vec::new() };
        for state in 0..walk.removed.len() {
            if walk.heights[state] == UNMET {
                walk.visit(state);
            }
        }
        Self { removed: walk.removed }
    }

    /// The rivals of all the nodes that come on if this one is off.
    pub fn if_off(&self, node: usize) -> &Placements<W> {
        &self.removed[2 * node]
    }

    /// The same if it is on, with its own rivals.
    pub fn if_on(&self, node: usize) -> &Placements<W> {
        &self.removed[2 * node + 1]
    }
}

const UNMET: usize = 0;
const FINISHED: usize = usize::MAX;

struct StateWalk<'a, G, W: Width> {
    graph: &'a G,
    removed: Vec<Placements<W>>,
    /// For each state on the stack, the lowest place on it that the state is known to lead to, counted from 1.
    heights: Vec<usize>,
    stack: Vec<usize>,
}

impl<G: Consequences, W: Width> StateWalk<'_, G, W> {
    fn visit(&mut self, state: usize) {
        self.stack.push(state);
        let (graph, node, height) = (self.graph, state / 2, self.stack.len());
        self.heights[state] = height;
        if state.is_multiple_of(2) {
            graph.on_if_off(node).for_each(|on| self.follow(state, 2 * on + 1));
        } else {
            graph.off_if_on(node).for_each(|off| self.follow(state, 2 * off));
        }
        if self.heights[state] == height {
            // It leads to nothing below it, so it is the first of its group, and has all that the group removes.
            while let Some(member) = self.stack.pop().filter(|&member| member != state) {
                self.heights[member] = FINISHED;
                self.add_removals(member, state);
            }
            self.heights[state] = FINISHED;
        }
    }

    #[inline]
    fn follow(&mut self, state: usize, next: usize) {
        if self.heights[next] == UNMET {
            self.visit(next);
        }
        self.heights[state] = self.heights[state].min(self.heights[next]);
        self.add_removals(state, next);
    }

    /// Not inlined, so that a large board's sets stay out of the frames of the recursion.
    #[inline(never)]
    fn add_removals(&mut self, to: usize, from: usize) {
        let more = self.removed[from];
        self.removed[to] |= more;
    }
}
