//! Sue de Coq: cells where a box and a line cross, with more cells of each, that together have as many digits as cells.
//! No digit can appear twice among them, so every digit appears.

use super::{each_group, largest};
use crate::model::{Board, Cells, Digits, House, Placements, Width};
use crate::proof::{Role, Sketch};
use crate::techniques::covering::{Covers, cell_rules};
use crate::techniques::{Finds, Scene};
use crate::words::message;

#[derive(Clone, Copy)]
struct Part<W: Width> {
    house: House,
    cells: Cells<W>,
    digits: Digits,
}

pub async fn find<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let (board, layout) = (scene.board, scene.board.layout());
    for crossing in layout.crossings().filter(|crossing| crossing.from < crossing.into) {
        scene.work.spend(3).await;
        let shared = board.open() & board.house(crossing.from) & board.house(crossing.into);
        for count in 2..=shared.len().min(3) {
            each_group(board, crossing.from, shared, (count, layout.size()), &mut |cells, digits| {
                if digits.len() >= count + 2 {
                    let core = Part { house: crossing.from, cells, digits };
                    complete(board, finds, core, [crossing.from, crossing.into]);
                }
            });
        }
    }
}

/// How many of the core's spare digits a part takes up.
fn gain<W: Width>(core: &Part<W>, part: &Part<W>) -> usize {
    part.cells.len().saturating_sub((part.digits - core.digits).len())
}

/// The groups of a house's other cells that take up some of the core's spare digits, and not all.
fn parts<W: Width>(board: &Board<W>, core: &Part<W>, house: House) -> Vec<Part<W>> {
    let among = (board.open() & board.house(house)) - core.cells;
    let mut parts = Vec::new();
    for count in 1..=largest(board).min(among.len().saturating_sub(1)).min(4) {
        each_group(board, house, among, (count, count + core.cells.len()), &mut |cells, digits| {
            let part = Part { house, cells, digits };
            if gain(core, &part) > 0 && digits.len() > count {
                parts.push(part);
            }
        });
    }
    parts
}

fn complete<W: Width>(board: &Board<W>, finds: &mut Finds, core: Part<W>, houses: [House; 2]) {
    let firsts = parts(board, &core, houses[0]);
    let seconds = if firsts.is_empty() { Vec::new() } else { parts(board, &core, houses[1]) };
    for (a, b) in firsts.iter().flat_map(|a| seconds.iter().map(move |b| (a, b))) {
        let apart = !a.cells.meets(b.cells) && (a.digits & b.digits & core.digits).is_empty();
        if apart && gain(&core, a) + gain(&core, b) + core.cells.len() == core.digits.len() {
            offer(board, finds, &core, a, b);
        }
    }
}

fn offer<W: Width>(board: &Board<W>, finds: &mut Finds, core: &Part<W>, a: &Part<W>, b: &Part<W>) {
    let cells = core.cells | a.cells | b.cells;
    let in_a = a.digits | (core.digits - b.digits);
    let outside =
        |part: &Part<W>, digits| board.candidates().within(board.house(part.house) - core.cells - part.cells, digits);
    let targets: Placements<W> = outside(a, in_a) | outside(b, b.digits | (core.digits - a.digits));
    if !finds.wants(cells.len(), targets.len()) {
        return;
    }
    let links = in_a.iter().map(|digit| a.house.needs(digit)).chain(b.digits.iter().map(|digit| b.house.needs(digit)));
    let step = Covers::new(board).add_loop(&cell_rules(cells), &links.collect::<Vec<_>>()).step();
    let (count, first, second) = (cells.len(), a.house, b.house);
    let mut sketch =
        Sketch::new(message!("sue-de-coq", cells, count, first, second, first_digits = in_a, second_digits = b.digits));
    for (role, part) in [(Role::Pivot, core), (Role::Set(0), a), (Role::Set(1), b)] {
        sketch = sketch.role(role, &board.candidates().within(part.cells, part.digits));
    }
    finds.add_sketched(count, step, sketch);
}
