//! The chains of two strong links on one digit, which players know by their shapes.
//!
//! Such a chain has four nodes: `start` and `left` are the digit's places in one house, `right` and `end` are its
//! places in another, and `left` sees `right`. Those two cannot both be on, so `start` or `end` is, and a candidate
//! that sees both is false.

use super::{Links, Node, Path, Via};
use crate::model::{House, HouseKind, Layout, Rule, Width};
use crate::proof::Sketch;
use crate::techniques::{Finds, Scene};
use crate::words::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turbot {
    /// Two parallel lines, joined by a line.
    Skyscraper,
    /// A row and a column, joined in a box.
    Kite,
    /// Any two houses.
    Fish,
    /// A line, and a box whose places all lie on one row and one column.
    EmptyRectangle,
}

pub fn find<W: Width>(scene: &Scene<W>, finds: &mut Finds, shape: Turbot) {
    let outside_templates = scene.outside_templates();
    if outside_templates.is_empty() {
        return;
    }
    let graph = scene.graph(if shape == Turbot::EmptyRectangle { Links::OneDigitGrouped } else { Links::OneDigit });
    let removable_by = |node: usize| graph.nodes[node].seen & outside_templates[graph.nodes[node].digit];
    for a in graph.strong.items().iter().filter(|a| !removable_by(a.off).is_empty()) {
        for b in graph.weak[a.on].iter().flat_map(|&off| &graph.strong[off]) {
            let targets = removable_by(a.off) & removable_by(b.on);
            let (Via::Rule(Rule::House(first, digit)), Via::Rule(Rule::House(second, _))) = (a.via, b.via) else {
                continue;
            };
            let [start, left, right, end] = [a.off, a.on, b.off, b.on].map(|node| &graph.nodes[node]);
            // The two links must not overlap, and ends that see each other would make a loop.
            let is_open =
                !(start.cells | left.cells).meets(right.cells | end.cells) && !end.cells.is_subset(start.seen);
            if !is_open || !finds.wants(2, targets.len()) {
                continue;
            }
            let Some(between) = joining_house(scene.board.layout(), shape, [first, second], [start, left, right])
            else {
                continue;
            };
            let path = Path::along(scene, graph, &[*a, *b]);
            let id = if shape == Turbot::EmptyRectangle { "empty-rectangle" } else { "turbot" };
            let (start, left, right, end) = (start.cells, left.cells, right.cells, end.cells);
            let message = message!(id, digit, first, second, between, start, left, right, end, ends = start | end);
            finds.add_sketched(2, path.step(false), Sketch::new(message).along(path.chain(false)));
        }
    }
}

/// The house of the weak link, if the three houses make the shape.
fn joining_house<W: Width>(
    layout: &Layout,
    shape: Turbot,
    houses: [House; 2],
    [start, left, right]: [&Node<W>; 3],
) -> Option<House> {
    let [first, second] = houses.map(|house| layout.kind(house));
    layout.houses_around(left.cells | right.cells).find(|&between| {
        let between = layout.kind(between);
        match shape {
            Turbot::Skyscraper => first == second && !first.is_block() && !between.is_block(),
            Turbot::Kite => (first, second, between) == (HouseKind::Row, HouseKind::Column, HouseKind::Box),
            Turbot::Fish => true,
            Turbot::EmptyRectangle => {
                !first.is_block() && (start.cells | left.cells).len() == 2 && second.is_block() && !between.is_block()
            }
        }
    })
}
