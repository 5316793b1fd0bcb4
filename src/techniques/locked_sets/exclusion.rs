//! Aligned triple exclusion: of the ways to fill three cells, strike those that repeat a digit in a house or take every
//! candidate of a cell that sees all three. A candidate that is in no remaining way goes.
//!
//! The proof takes each digit of one of the other two cells as a case, in which the rest is a cover.

use crate::model::{Assumption, Board, Cell, Cells, Digits, Placement, Placements, Rule, Width};
use crate::proof::{Branch, Proof, Role, Sketch, Split, Step};
use crate::techniques::covering::{Covers, cell_rules};
use crate::techniques::{Finds, Scene};
use crate::words::message;

pub async fn find<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let board = scene.board;
    let small = board.cells_with(2) | board.cells_with(3);
    let mut later = board.open();
    for a in board.open() {
        later.remove(a);
        let mut last = later;
        for b in later {
            last.remove(b);
            let seen = small & board.peers(a) & board.peers(b);
            if seen.len() < 2 {
                continue;
            }
            scene.work.spend(2).await;
            let seeing_two = seen.iter().fold((Cells::none(), Cells::none()), |(once, twice), cell| {
                (once | board.peers(cell), twice | (once & board.peers(cell)))
            });
            for c in last & seeing_two.1 {
                examine(board, finds, [a, b, c], seen & board.peers(c));
            }
        }
    }
}

fn examine<W: Width>(board: &Board<W>, finds: &mut Finds, [a, b, c]: [Cell; 3], watchers: Cells<W>) {
    let unless_seen = |cell: Cell, by: Placement| {
        if board.peers(cell).contains(by.cell) { Digits::of(by.digit) } else { Digits::NONE }
    };
    let mut possible = [Digits::NONE; 3];
    let all = [a, b, c].map(|cell| board.digits(cell));
    for x in all[0].iter() {
        for y in (all[1] - unless_seen(b, a.with(x))).iter() {
            if possible[0].contains(x) & possible[1].contains(y) & (possible[2] == all[2]) {
                continue;
            }
            let mut left = all[2] - unless_seen(c, a.with(x)) - unless_seen(c, b.with(y));
            for rest in watchers.iter().map(|watcher| board.digits(watcher).without(x).without(y)) {
                // A watcher keeps its last digit from the third cell. With none, this pair of digits is impossible.
                left -= [left, rest, Digits::NONE][rest.len().min(2)];
            }
            if !left.is_empty() {
                possible = [possible[0] | Digits::of(x), possible[1] | Digits::of(y), possible[2] | left];
            }
        }
    }
    if possible == all {
        return;
    }
    for (index, [cell, split, stem]) in [[a, b, c], [b, c, a], [c, a, b]].into_iter().enumerate() {
        let (split, stem) =
            if board.digits(stem).len() < board.digits(split).len() { (stem, split) } else { (split, stem) };
        let length = board.digits(split).len() * board.digits(stem).len();
        if length <= finds.longest() {
            for digit in (all[index] - possible[index]).iter() {
                offer(board, finds, length, cell.with(digit), [split, stem], watchers);
            }
        }
    }
}

fn offer<W: Width>(
    board: &Board<W>,
    finds: &mut Finds,
    length: usize,
    target: Placement,
    [split, stem]: [Cell; 2],
    watchers: Cells<W>,
) {
    let mut used = Cells::none();
    let branch = |way: Placement| {
        let mut inside = board.clone();
        inside.place(way);
        let steps = if inside.is_live(target) {
            vec![exclude(&inside, target, stem, watchers, &mut used)?]
        } else {
            Vec::new()
        };
        Some(Branch { assume: Assumption::that(way), steps, dead_end: None })
    };
    let Some(branches) = board.live_in(Rule::Cell(split)).map(branch).collect() else { return };
    let step = Step::discarding(vec![target], Proof::Cases { split: Split::Rule(Rule::Cell(split)), branches });
    let (cell, digit) = (target.cell, target.digit);
    let sketch = Sketch::new(message!("aligned-triple", cell, digit, others = vec![split, stem], watchers = used))
        .role(Role::Pivot, &board.live_in_any(&cell_rules([split, stem])))
        .role(Role::Pincer, &board.live_in_any(&cell_rules(used)));
    // Without a watcher it is only a naked pair.
    finds.add_sketched(length, (!used.is_empty()).then_some(step), sketch);
}

/// The cover that shows that no digit of `stem` goes with `target`. Adds the watchers that it reads to `used`.
fn exclude<W: Width>(
    board: &Board<W>,
    target: Placement,
    stem: Cell,
    watchers: Cells<W>,
    used: &mut Cells<W>,
) -> Option<Step> {
    let left_with =
        |digits: Digits| watchers.iter().find(|&watcher| board.digits(watcher).without(target.digit) == digits);
    let (mut cells, mut links) = (Vec::new(), Vec::new());
    if let Some(watcher) = left_with(Digits::NONE) {
        cells.push(watcher);
    } else {
        for way in board.live_in(Rule::Cell(stem)).filter(|&way| board.layout().shared_rule(way, target).is_none()) {
            let watcher = left_with(Digits::of(way.digit))?;
            cells.push(watcher);
            links.extend(board.layout().shared_rule(way, watcher.with(way.digit)));
        }
        cells.push(stem);
    }
    *used |= cells.iter().copied().collect::<Cells<W>>().without(stem);
    Covers::new(board).add(&cell_rules(cells), &links, [target].into_iter().collect::<Placements<W>>()).step()
}
