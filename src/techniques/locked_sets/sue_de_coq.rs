//! Sue de Coq.
//!
//! The *core* is two or three cells where a box and a line cross, with at least two more digits than cells. Add a group
//! of other cells from the box, and a group from the line, such that no digit of the core is in both groups. Each digit
//! of the pattern is then confined to one house, so it appears at most once. (A digit from outside the core may be in
//! both groups, and then counts once for each.) If there are just as many digits as cells, every digit appears, and it
//! is false in the rest of its house.
//!
//! The search picks a core, lists each house's groups that use up some of the core's spare digits, and looks for two
//! groups that use them all up.

use super::{each_group, largest};
use crate::model::{Board, Cells, Digit, Digits, House, Placements, Width};
use crate::proof::{Role, Sketch};
use crate::techniques::covering::{Covers, cell_rules};
use crate::techniques::{Finds, Scene};
use crate::words::message;

#[derive(Clone, Copy)]
struct CellGroup<W: Width> {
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
                let (core, houses) =
                    (CellGroup { house: crossing.from, cells, digits }, [crossing.from, crossing.into]);
                let may_be_completed = |solution| can_place_spare_digits(board, solution, &core, houses);
                if digits.len() >= count + 2 && scene.facts.solution.as_ref().is_none_or(may_be_completed) {
                    pair_groups(board, finds, core, houses);
                }
            });
        }
    }
}

/// Whether the solution allows the core to have its two groups. This rules out nearly every core.
///
/// The pattern holds each of its digits. So a digit that the core does not hold in the solution brings the cell that does
/// into the group of one house. That cell's candidates bring in more cells, and the group must stay small.
fn can_place_spare_digits<W: Width>(
    board: &Board<W>,
    solution: &Placements<W>,
    core: &CellGroup<W>,
    houses: [House; 2],
) -> bool {
    let stays_small = |spare: Digit, house: House| {
        let among = (board.open() & board.house(house)) - core.cells;
        let (mut cells, mut grown) = (Cells::none(), solution[spare] & among);
        while grown != cells && grown.len() <= most_cells(board, among) {
            let digits = board.digits_in(grown - cells);
            (cells, grown) = (grown, digits.iter().fold(grown, |grown, digit| grown | (solution[digit] & among)));
        }
        grown == cells
    };
    let mut spares = core.digits.iter().filter(|&digit| !solution[digit].meets(core.cells));
    spares.all(|spare| houses.into_iter().any(|house| stays_small(spare, house)))
}

/// The most cells that a group may take from those `among` which it is chosen.
fn most_cells<W: Width>(board: &Board<W>, among: Cells<W>) -> usize {
    largest(board).min(among.len().saturating_sub(1)).min(4)
}

/// How many of the core's digits a group must hold: one for each cell that its other digits cannot fill.
fn spare_digits_used<W: Width>(core: &CellGroup<W>, group: &CellGroup<W>) -> usize {
    group.cells.len().saturating_sub((group.digits - core.digits).len())
}

/// The groups of a house's other cells that take up some of the core's spare digits, and not all.
fn useful_groups<W: Width>(board: &Board<W>, core: &CellGroup<W>, house: House) -> Vec<CellGroup<W>> {
    let among = (board.open() & board.house(house)) - core.cells;
    let mut groups = Vec::new();
    for count in 1..=most_cells(board, among) {
        each_group(board, house, among, (count, count + core.cells.len()), &mut |cells, digits| {
            let group = CellGroup { house, cells, digits };
            if spare_digits_used(core, &group) > 0 && digits.len() > count {
                groups.push(group);
            }
        });
    }
    groups
}

/// Offers each pair of groups, one from each house, that leaves the core just as many digits as cells.
fn pair_groups<W: Width>(board: &Board<W>, finds: &mut Finds, core: CellGroup<W>, houses: [House; 2]) {
    let firsts = useful_groups(board, &core, houses[0]);
    let seconds = if firsts.is_empty() { Vec::new() } else { useful_groups(board, &core, houses[1]) };
    for (a, b) in firsts.iter().flat_map(|a| seconds.iter().map(move |b| (a, b))) {
        let apart = !a.cells.meets(b.cells) && (a.digits & b.digits & core.digits).is_empty();
        if apart && spare_digits_used(&core, a) + spare_digits_used(&core, b) + core.cells.len() == core.digits.len() {
            offer(board, finds, &core, a, b);
        }
    }
}

fn offer<W: Width>(board: &Board<W>, finds: &mut Finds, core: &CellGroup<W>, a: &CellGroup<W>, b: &CellGroup<W>) {
    let cells = core.cells | a.cells | b.cells;
    // A digit that only the core has lies in both houses. The proof counts it in the first.
    let digits_in_a = a.digits | (core.digits - b.digits);
    let outside = |group: &CellGroup<W>, digits| {
        board.candidates().within(board.house(group.house) - core.cells - group.cells, digits)
    };
    let targets: Placements<W> = outside(a, digits_in_a) | outside(b, b.digits | (core.digits - a.digits));
    if !finds.wants(cells.len(), targets.len()) {
        return;
    }
    let links =
        digits_in_a.iter().map(|digit| a.house.needs(digit)).chain(b.digits.iter().map(|digit| b.house.needs(digit)));
    let step = Covers::new(board).add_loop(&cell_rules(cells), &links.collect::<Vec<_>>()).step();
    let (count, first, second) = (cells.len(), a.house, b.house);
    let mut sketch = Sketch::new(message!(
        "sue-de-coq",
        cells,
        count,
        first,
        second,
        first_digits = digits_in_a,
        second_digits = b.digits,
        core = core.cells,
        a = a.cells,
        b = b.cells
    ));
    let houses = [a, b].map(|group| group.digits.first().map(|digit| group.house.needs(digit)));
    sketch = sketch.using_up(houses.into_iter().flatten());
    let (only_in_core, in_both) = (core.digits - a.digits - b.digits, a.digits & b.digits);
    if !only_in_core.is_empty() {
        sketch = sketch.line(message!("sue-de-coq.core", digits = only_in_core, second));
    }
    if !in_both.is_empty() {
        sketch = sketch.line(message!("sue-de-coq.twice", digits = in_both));
    }
    for (role, group) in [(Role::Pivot, core), (Role::Set(0), a), (Role::Set(1), b)] {
        sketch = sketch.role(role, &board.candidates().within(group.cells, group.digits));
    }
    finds.add_sketched(count, step, sketch);
}
