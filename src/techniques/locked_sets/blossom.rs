//! Death Blossom, and aligned pair exclusion.
//!
//! Suppose that a target is true. Each almost locked set whose places for the target's digit all see the target loses
//! that digit. The set is then locked, so it holds each of its other digits, and removes those from the cells that see
//! all their places. If such sets, the *petals*, remove every candidate of some cell, the *stem*, then the target is
//! false. The stem may also lose the target's own digit, by seeing the target.
//!
//! The step is told the other way round: whichever digit the stem takes, it locks a petal, which then holds a rival of
//! the target. With petals of one cell this is aligned pair exclusion.

use super::AlmostLocked;
use crate::model::{Board, Cell, Cells, Digit, Placement, Placements, Rule, Width};
use crate::proof::{Role, Sketch};
use crate::techniques::covering::{Covers, cell_rules};
use crate::techniques::{Finds, Scene};
use crate::words::message;

pub async fn find<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>, largest_petal: usize) {
    let board = scene.board;
    let sets = scene.sets_up_to(largest_petal);
    for target in scene.doubtful().iter() {
        scene.work.spend(1 + sets.len() as u64 / 128).await;
        let Placement { cell, digit } = target;
        // The sets that the target would lock, and the candidates that it would remove through them or directly.
        let locked: Vec<_> =
            sets.iter().filter(|set| set.digits.contains(digit) && set.node(digit).seen.contains(cell)).collect();
        let mut removed = Placements::of_digit(digit, board.peers(cell));
        for node in locked.iter().flat_map(|set| &set.nodes).filter(|node| node.digit != digit) {
            removed[node.digit] |= node.seen;
        }
        let emptied = board.open() - (*board.candidates() - removed).cells();
        for stem in emptied.without(cell) {
            let petal = |stem_digit: Digit| {
                let sees_stem = |set: &&&AlmostLocked<W>| {
                    set.digits.contains(stem_digit) && set.node(stem_digit).seen.contains(stem)
                };
                locked.iter().find(sees_stem).map(|&set| (stem_digit, set))
            };
            let petals: Vec<_> = board.digits(stem).without(digit).iter().filter_map(petal).collect();
            offer(board, finds, stem, &petals, digit, largest_petal == 1);
        }
    }
}

/// Offers the step that discards `digit` wherever it sees all of that digit in the stem and the petals. Each petal
/// comes with the digit of the stem that locks it.
fn offer<W: Width>(
    board: &Board<W>,
    finds: &mut Finds,
    stem: Cell,
    petals: &[(Digit, &AlmostLocked<W>)],
    digit: Digit,
    aligned: bool,
) {
    let cells = petals.iter().fold(Cells::of(stem), |cells, (_, set)| cells | set.cells);
    let targets = board.common_peers(cells & board.places(digit)) & board.places(digit);
    let length = 1 + petals.iter().map(|(_, set)| set.cells.len()).sum::<usize>();
    let is_wanted = petals.len() > 1 && finds.wants_targets(length, &Placements::of_digit(digit, targets));
    let Some(cell) = targets.first().filter(|_| is_wanted) else { return };

    // The Premises are all the cells. A petal's links are the house where it meets the stem, and its own house for each
    // digit that only has to fit inside it.
    let (mut premises, mut links) = (vec![Rule::Cell(stem)], Vec::new());
    for &(stem_digit, set) in petals {
        let Some(house) = board.layout().houses_around(set.node(stem_digit).cells.with(stem)).next() else { return };
        premises.extend(cell_rules(set.cells));
        links.push(house.needs(stem_digit));
        links.extend(set.digits.without(stem_digit).without(digit).iter().map(|other| set.house.needs(other)));
    }
    let step = Covers::new(board).add(&premises, &links, Placements::of_digit(digit, targets)).step();

    let [id, petal_id, stem_id] = if aligned {
        ["aligned-pair", "aligned-pair.petal", "aligned-pair.stem"]
    } else {
        ["blossom", "blossom.petal", "blossom.stem"]
    };
    let tell = |(index, &(on, set)): (usize, &(Digit, &AlmostLocked<W>))| {
        let (name, places) = (Role::set_letter(index), set.node(digit).cells);
        message!(petal_id, on, digit, name, places, cells = set.cells, set = set.described())
    };
    let lines: Vec<_> = petals.iter().enumerate().map(tell).collect();
    let mut sketch = Sketch::new(message!(id, stem, cell, digit, digits = board.digits(stem), petals = &lines[..]))
        .role(Role::Pivot, &board.live_in_any(&[Rule::Cell(stem)]))
        .seen(&Placements::of_digit(digit, cells & board.places(digit)));
    sketch.lines = lines;
    if board.digits(stem).contains(digit) {
        sketch = sketch.line(message!(stem_id, digit));
    }
    for (index, &(stem_digit, set)) in petals.iter().enumerate() {
        let role = if aligned { Role::Pincer } else { Role::Set(index) };
        sketch = sketch.role(role, &board.candidates().within(set.cells, set.digits));
        sketch = sketch.link(vec![stem.with(stem_digit)], set.node(stem_digit).placements(), false);
    }
    finds.add_sketched(length, step, sketch);
}
