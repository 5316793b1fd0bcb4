//! Death Blossom: whichever digit a *stem* cell takes, it locks a set, a *petal*, that then holds a rival of the target.
//!
//! With petals of one cell this is aligned pair exclusion: no digit of the stem can go with the target.

use super::AlmostLocked;
use crate::model::{Board, Cell, Cells, Digit, Placement, Placements, Rule, Width};
use crate::proof::{Role, Sketch};
use crate::techniques::covering::{Covers, cell_rules};
use crate::techniques::{Finds, Scene};
use crate::words::{Value, message};

pub async fn find<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>, largest_petal: usize) {
    let board = scene.board;
    let sets = &scene.sets()[..scene.sets().partition_point(|set| set.cells.len() <= largest_petal)];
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
        for stem in (board.open() - (*board.candidates() - removed).cells()).without(cell) {
            let petal = |on: Digit| {
                let sees_stem = |set: &&&AlmostLocked<W>| set.digits.contains(on) && set.node(on).seen.contains(stem);
                locked.iter().find(sees_stem).map(|&set| (on, set))
            };
            let petals: Vec<_> = board.digits(stem).without(digit).iter().filter_map(petal).collect();
            offer(board, finds, stem, &petals, digit, largest_petal == 1);
        }
    }
}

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
    let Some(cell) = targets.first().filter(|_| petals.len() > 1 && finds.wants(length, targets.len())) else { return };

    let (mut premises, mut links) = (vec![Rule::Cell(stem)], Vec::new());
    for &(on, set) in petals {
        let Some(house) = board.layout().houses_around(set.node(on).cells.with(stem)).next() else { return };
        premises.extend(cell_rules(set.cells));
        links.push(house.needs(on));
        links.extend(set.digits.without(on).without(digit).iter().map(|other| set.house.needs(other)));
    }
    let step = Covers::new(board).add(&premises, &links, Placements::of_digit(digit, targets)).step();

    let [id, petal_id] = if aligned { ["aligned-pair", "aligned-pair.petal"] } else { ["blossom", "blossom.petal"] };
    let said = Value::list(petals.iter().map(|&(on, set)| message!(petal_id, on, digit, cells = set.cells)));
    let mut sketch = Sketch::new(message!(id, stem, cell, digit, digits = board.digits(stem), petals = said))
        .role(Role::Pivot, &board.live_in_any(&[Rule::Cell(stem)]));
    for (index, &(on, set)) in petals.iter().enumerate() {
        sketch = sketch.role(Role::Set(index), &board.candidates().within(set.cells, set.digits));
        sketch = sketch.link(vec![stem.with(on)], set.node(on).placements(), false);
    }
    finds.add_sketched(length, step, sketch);
}
