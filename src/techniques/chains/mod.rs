//! Alternating inference chains and loops.
//!
//! A *node* is a digit in one cell, or in a group of cells, and it is *on* if the digit is there. Two nodes have a
//! *strong link* if at least one is on, and a *weak link* if at most one is. A chain starts and ends with a strong
//! link, and the two kinds take turns. Suppose that its first node is off. Then the second is on, the third is off, and
//! so on until the last is on. So one of the two ends is on, and whatever is a rival of both is false.
//!
//! If the ends also have a weak link, the chain closes into a loop. Then each weak link has one node on, and gives
//! discards of its own.
//!
//! [`graph`] lists a position's links, [`removals`] says which nodes start a useful chain, [`search`] finds the
//! shortest chains from one node, and [`path`] turns a chain into a proof.

pub mod colouring;
mod graph;
mod path;
mod removals;
mod search;
pub mod turbots;

pub use graph::{Graph, Links, Node, Via};
pub use path::Path;
use search::ChainSearch;

use super::{Finds, Scene, Want};
use crate::model::{Board, Placements, Width};
use crate::proof::Sketch;
use crate::words::message;

/// Whether a chain's ends must be rivals, which makes it a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    Open,
    Closed,
}

/// The work after which one kind of chain is no longer looked for. Only large boards reach it.
const BUDGET: u64 = 400_000;

/// Gives `visit` the shortest chain between each two nodes that are of use together, up to `most_links` strong links.
pub async fn each_path<W: Width>(
    scene: &Scene<'_, W>,
    finds: &mut Finds<'_>,
    (links, ends, most_links): (Links, Ends, usize),
    visit: &dyn Fn(&Path<W>, &mut Finds),
) {
    let (board, graph) = (scene.board, scene.graph(links));
    let deadline = scene.work.spent() + BUDGET;
    let doubtful = scene.doubtful();
    // A chain reads the same both ways, and one of its ends is true in the solution. So an open chain need only be
    // looked for from true nodes. In a loop the other end is false, and little follows from a false node being off, so
    // that is the quick end to start from. Equally short loops differ in what else they remove, so a list of all steps
    // starts from both ends.
    let from_anywhere = scene.facts.solution.is_none() || (ends == Ends::Closed && finds.want() == Want::All);
    let is_start =
        |node: &Node<W>| from_anywhere || node.cells.is_subset(doubtful[node.digit]) == (ends == Ends::Closed);
    let (removals, mixes_digits) = (graph.removals(scene), links.mix_digits());
    let (mut search, mut edges) = (ChainSearch::new(graph), Vec::new());
    for (start, first) in graph.nodes.iter().enumerate().filter(|(_, node)| is_start(node)) {
        let rivals = first.rivals(board);
        // What a chain removes goes if its start is off. If the start is on, an open chain's targets are its rivals, and
        // a loop's go by the way round the loop.
        if !removals.if_off(start).meets(if ends == Ends::Closed { removals.if_on(start) } else { &rivals }) {
            continue;
        }
        let is_of_use = |last: &Node<W>| match ends {
            _ if last.digit != first.digit && !mixes_digits => false,
            Ends::Closed => first.excludes(last, board),
            Ends::Open => have_common_rival(board, first, &rivals, last),
        };
        search.start([start]);
        let mut length = 0;
        while length < finds.longest().min(most_links) && search.advance(|_| true) {
            length += 1;
            for (place, end) in search.latest().filter(|&(_, end)| length > 1 && is_of_use(&graph.nodes[end])) {
                search.trace(place, &mut edges);
                // A chain that meets itself holds a shorter one, and is worth having only if it places a digit.
                if end == start || edges.iter().all(|a| edges.iter().all(|b| a.off != b.on)) {
                    visit(&Path::along(scene, graph, &edges), finds);
                }
                scene.work.owe(1);
            }
        }
        scene.work.spend(1 + search.edges_followed / 256).await;
        if scene.work.spent() > deadline {
            return;
        }
    }
}

/// Whether some candidate is a rival of both ends of a chain. It spares working out the rivals of `last`.
#[inline]
fn have_common_rival<W: Width>(
    board: &Board<W>,
    first: &Node<W>,
    first_rivals: &Placements<W>,
    last: &Node<W>,
) -> bool {
    let of_last_digit = || first_rivals[last.digit].meets(last.seen);
    let of_first_digit_in_last_cell =
        || last.cells.only().is_some_and(|cell| first.seen.contains(cell) && last.digit != first.digit);
    let in_shared_cell =
        || last.cells == first.cells && last.cells.len() == 1 && first_rivals.meets(&last.rivals(board));
    of_last_digit() || of_first_digit_in_last_cell() || in_shared_cell()
}

/// Offers the chains, or the loops, that are made of these links.
pub async fn find<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>, links: Links, ends: Ends) {
    if links == Links::OneDigit && scene.outside_templates().is_empty() {
        return;
    }
    let visit = |path: &Path<W>, finds: &mut Finds| {
        // A chain with no group, or no set, belongs to an easier technique.
        let needs_these_links = path.links.iter().any(|(off, on, via)| match links {
            Links::Grouped => off.cells.len() + on.cells.len() > 2,
            Links::All => matches!(via, Via::Set(_)),
            _ => true,
        });
        if needs_these_links {
            offer(path, ends, finds);
        }
    };
    each_path(scene, finds, (links, ends, usize::MAX), &visit).await;
}

fn offer<W: Width>(path: &Path<W>, ends: Ends, finds: &mut Finds) {
    let closed = ends == Ends::Closed;
    let targets = if closed { path.loop_targets() } else { path.targets() };
    if finds.wants_targets(path.length(), &targets) {
        let step = path.step(closed);
        let id = match &step {
            Some(step) if step.place.is_some() => "chain.true",
            _ if closed => "chain.loop",
            _ => "chain",
        };
        finds.add_sketched(path.length(), step, Sketch::new(message!(id)).along(path.chain(closed)));
    }
}
