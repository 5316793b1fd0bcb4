//! Alternating inference chains and loops. If one end is false the other is true, so whatever is a rival of both goes.

pub mod colouring;
mod graph;
mod path;
mod reached;
pub mod turbots;

pub use graph::{Graph, Links, Node, Via};
pub use path::Path;
use reached::Reached;

use super::{Finds, Scene, Want};
use crate::model::Width;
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
    // A chain reads the same both ways, and one of its ends is true. In a loop the other is false, and little follows
    // from a false candidate's being false, so that is the quick end to start from. Equally short loops differ in what
    // else they remove, so a list of all steps starts from both.
    let from_anywhere = scene.facts.solution.is_none() || (ends == Ends::Closed && finds.want() == Want::All);
    let is_start =
        |node: &Node<W>| from_anywhere || node.cells.is_subset(doubtful[node.digit]) == (ends == Ends::Closed);
    let mixes_digits = matches!(links, Links::Plain | Links::Grouped | Links::All);
    let (mut reached, mut edges) = (Reached::new(graph), Vec::new());
    for (start, first) in graph.nodes.iter().enumerate().filter(|(_, node)| is_start(node)) {
        let rivals = first.rivals(board);
        let is_of_use = |last: &Node<W>| match ends {
            _ if last.digit != first.digit && !mixes_digits => false,
            Ends::Closed => first.excludes(last, board),
            Ends::Open => {
                rivals[last.digit].meets(last.seen)
                    || last.cells.only().is_some_and(|cell| first.seen.contains(cell) && last.digit != first.digit)
                    || (last.cells == first.cells && last.cells.len() == 1 && rivals.meets(&last.rivals(board)))
            }
        };
        reached.start([start]);
        let mut length = 0;
        while length < finds.longest().min(most_links) && reached.advance(|_| true) {
            length += 1;
            for (place, end) in reached.latest().filter(|&(_, end)| length > 1 && is_of_use(&graph.nodes[end])) {
                reached.trace(place, &mut edges);
                // A chain that meets itself holds a shorter one, and is worth having only if it places a digit.
                if end == start || edges.iter().all(|a| edges.iter().all(|b| a.off != b.on)) {
                    visit(&Path::along(scene, graph, &edges), finds);
                }
                scene.work.owe(1);
            }
        }
        scene.work.spend(1 + reached.effort / 256).await;
        if scene.work.spent() > deadline {
            return;
        }
    }
}

pub async fn find<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>, links: Links, ends: Ends) {
    if links == Links::OneDigit && scene.misfits().is_empty() {
        return;
    }
    let visit = |path: &Path<W>, finds: &mut Finds| {
        let earns_its_name = path.links.iter().any(|(off, on, via)| match links {
            Links::Grouped => off.cells.len() + on.cells.len() > 2,
            Links::All => matches!(via, Via::Set(_)),
            _ => true,
        });
        if earns_its_name {
            offer(path, ends, finds);
        }
    };
    each_path(scene, finds, (links, ends, usize::MAX), &visit).await;
}

fn offer<W: Width>(path: &Path<W>, ends: Ends, finds: &mut Finds) {
    let closed = ends == Ends::Closed;
    let targets = if closed { path.loop_targets() } else { path.targets() };
    if finds.wants(path.length(), targets.len()) {
        let step = path.step(closed);
        let id = match &step {
            Some(step) if step.place.is_some() => "chain.true",
            _ if closed => "chain.loop",
            _ => "chain",
        };
        finds.add_sketched(path.length(), step, Sketch::new(message!(id)).along(path.chain(closed)));
    }
}
