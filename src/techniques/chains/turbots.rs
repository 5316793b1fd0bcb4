//! The chains of two strong links on one digit, which players know by their shapes.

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
    let misfits = scene.misfits();
    if misfits.is_empty() {
        return;
    }
    let graph = scene.graph(if shape == Turbot::EmptyRectangle { Links::OneDigitGrouped } else { Links::OneDigit });
    let promising = |node: usize| graph.nodes[node].seen & misfits[graph.nodes[node].digit];
    for a in graph.strong.iter().flatten().filter(|a| !promising(a.off).is_empty()) {
        for b in graph.weak[a.on].iter().flat_map(|&off| &graph.strong[off]) {
            let targets = promising(a.off) & promising(b.on);
            let (Via::Rule(Rule::House(first, digit)), Via::Rule(Rule::House(second, _))) = (a.via, b.via) else {
                continue;
            };
            let [start, left, right, end] = [a.off, a.on, b.off, b.on].map(|node| &graph.nodes[node]);
            let is_open =
                !(start.cells | left.cells).meets(right.cells | end.cells) && !end.cells.is_subset(start.seen);
            if !is_open || !finds.wants(2, targets.len()) {
                continue;
            }
            let Some(between) = joint(scene.board.layout(), shape, [first, second], [start, left, right]) else {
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
fn joint<W: Width>(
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
