//! Aligned triple exclusion.
//!
//! Take three open cells, and list every way to fill them. A *common peer* is a cell of two or three candidates that
//! sees all three. A filling is impossible if it repeats a digit in a house, or if it uses every candidate of a common
//! peer, which would leave that cell empty. A candidate of the three cells that is in no possible filling is false.
//!
//! For example, let the common peers have the candidates {1, 2} and {1, 3, 4}. If every filling with a 1 in the first
//! cell also has a 2, or has both a 3 and a 4, then the first cell is not 1.
//!
//! 1. [`find`] lists the triples that have two or more common peers. Asking for two is part of the technique as
//!    Sudoku Explainer rates it, and passes over most triples. The argument itself would hold with one.
//! 2. [`possible_digits`] tries the fillings of one triple.
//! 3. [`offer`] proves that an excluded candidate, the *target*, is false. Of the other two cells, the *split* cell
//!    takes each of its digits in turn, as a case. Within a case only two cells are left to fill, the target's and its
//!    *partner*, and [`exclude_by_pair`] rules the target out with one cover.

use crate::model::{Assumption, Board, Cell, Cells, Digits, Placement, Placements, Rule, Width};
use crate::proof::{Branch, Proof, Role, Sketch, Split, Step};
use crate::techniques::covering::{Covers, cell_rules};
use crate::techniques::{Finds, Scene};
use crate::words::message;

pub async fn find<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let board = scene.board;
    // Three digits cannot empty a cell that has more than three candidates.
    let small_cells = board.cells_with(2) | board.cells_with(3);
    // Each triple is met once, with its cells in reading order.
    let mut after_first = board.open();
    for first in board.open() {
        after_first.remove(first);
        let mut after_second = after_first;
        for second in after_first {
            after_second.remove(second);
            let peers_of_both = small_cells & board.peers(first) & board.peers(second);
            if peers_of_both.len() < 2 {
                continue;
            }
            scene.work.spend(2).await;
            let of_neither = board.layout().all_digits() - board.digits(first) - board.digits(second);
            for third in after_second & seeing_two_of(board, peers_of_both) {
                // A common peer with a digit that none of the three has can never be emptied.
                let lacking = of_neither - board.digits(third);
                let common_peers = peers_of_both & board.peers(third);
                if !lacking.iter().fold(common_peers, |peers, digit| peers - board.places(digit)).is_empty() {
                    offer_exclusions(board, finds, [first, second, third], common_peers);
                }
            }
        }
    }
}

/// The cells that see at least two of `cells`.
#[inline]
fn seeing_two_of<W: Width>(board: &Board<W>, cells: Cells<W>) -> Cells<W> {
    let (mut seeing_one, mut seeing_two) = (Cells::none(), Cells::none());
    for cell in cells {
        seeing_two |= seeing_one & board.peers(cell);
        seeing_one |= board.peers(cell);
    }
    seeing_two
}

/// For each cell of a triple, the digits that it has in some possible filling.
#[inline]
fn possible_digits<W: Width>(board: &Board<W>, triple: [Cell; 3], common_peers: Cells<W>) -> [Digits; 3] {
    let [first, second, third] = triple;
    let blocked = |cell: Cell, by: Placement| {
        if board.peers(cell).contains(by.cell) { Digits::of(by.digit) } else { Digits::NONE }
    };
    let [of_first, of_second, of_third] = triple.map(|cell| board.digits(cell));
    let mut possible = [Digits::NONE; 3];
    // The first cell takes `x` and the second takes `y`. The third cell's digits are then tried all at once.
    for x in of_first.iter() {
        for y in (of_second - blocked(second, first.with(x))).iter() {
            let adds_nothing = possible[0].contains(x) & possible[1].contains(y) & (possible[2] == of_third);
            if adds_nothing {
                continue;
            }
            let mut thirds = of_third - blocked(third, first.with(x)) - blocked(third, second.with(y));
            for peer in common_peers {
                // A peer with no digit left rules out every third digit. A peer with one left rules out that digit,
                // and a peer with more rules out none. Looking this up is quicker than branching on it.
                let left_in_peer = board.digits(peer).without(x).without(y);
                let ruled_out = [thirds, left_in_peer, Digits::NONE];
                thirds -= ruled_out[left_in_peer.len().min(2)];
            }
            if !thirds.is_empty() {
                possible = [possible[0] | Digits::of(x), possible[1] | Digits::of(y), possible[2] | thirds];
            }
        }
    }
    possible
}

/// Offers a step for each candidate of a triple that is in no possible filling.
fn offer_exclusions<W: Width>(board: &Board<W>, finds: &mut Finds, triple: [Cell; 3], common_peers: Cells<W>) {
    let possible = possible_digits(board, triple, common_peers);
    if possible == triple.map(|cell| board.digits(cell)) {
        return;
    }
    let [a, b, c] = triple;
    for ([cell, one, other], possible) in [[a, b, c], [b, c, a], [c, a, b]].into_iter().zip(possible) {
        // Splitting the cell with fewer candidates makes fewer cases.
        let [split, partner] =
            if board.digits(other).len() < board.digits(one).len() { [other, one] } else { [one, other] };
        // A step's length is the number of fillings that a reader must try.
        let length = board.digits(split).len() * board.digits(partner).len();
        if length <= finds.longest() {
            for digit in (board.digits(cell) - possible).iter() {
                offer(board, finds, length, cell.with(digit), [split, partner], common_peers);
            }
        }
    }
}

/// Offers the step that discards `target`, with a case for each digit of the `split` cell.
fn offer<W: Width>(
    board: &Board<W>,
    finds: &mut Finds,
    length: usize,
    target: Placement,
    [split, partner]: [Cell; 2],
    common_peers: Cells<W>,
) {
    let mut peers_used = Cells::none();
    let prove_case = |case: Placement| {
        let mut in_case = board.clone();
        in_case.place(case);
        // If the case is a rival of the target, placing it has already removed the target.
        let steps = if in_case.is_live(target) {
            vec![exclude_by_pair(&in_case, target, partner, common_peers, &mut peers_used)?]
        } else {
            Vec::new()
        };
        Some(Branch { assume: Assumption::that(case), steps, dead_end: None })
    };
    let Some(branches) = board.live_in(Rule::Cell(split)).map(prove_case).collect() else { return };
    let step = Step::discarding(vec![target], Proof::Cases { split: Split::Rule(Rule::Cell(split)), branches });
    // If no common peer was needed, this is only a naked pair.
    if !peers_used.is_empty() && finds.wants(length, 1) {
        finds.add_sketched(length, Some(step), sketch(board, target, [split, partner], peers_used));
    }
}

/// A line for each filling that has the target and repeats no digit, with the common peer that it leaves empty.
fn sketch<W: Width>(board: &Board<W>, target: Placement, [split, partner]: [Cell; 2], watchers: Cells<W>) -> Sketch {
    let Placement { cell, digit } = target;
    let mut sketch = Sketch::new(message!("aligned-triple", cell, digit, others = vec![split, partner], watchers))
        .role(Role::Pivot, &board.live_in_any(&cell_rules([split, partner])))
        .role(Role::Pincer, &board.live_in_any(&cell_rules(watchers)));
    let agree = |one, other| board.layout().shared_rule(one, other).is_none();
    for first in board.live_in(Rule::Cell(split)).filter(|&first| agree(first, target)) {
        for second in board.live_in(Rule::Cell(partner)).filter(|&second| agree(second, target) && agree(second, first))
        {
            let used = Digits::of(digit) | Digits::of(first.digit) | Digits::of(second.digit);
            if let Some(watcher) = watchers.iter().find(|&watcher| (board.digits(watcher) - used).is_empty()) {
                let digits = board.digits(watcher);
                sketch = sketch.line(message!("aligned-triple.way", first, second, watcher, digits));
            }
        }
    }
    sketch
}

/// The cover that shows that no digit of `partner` goes with `target`. Adds the common peers that it reads to `peers_used`.
///
/// Suppose that the target is true, so that the common peers lose its digit. Each digit of the partner is then either a
/// rival of the target, or the only digit left in some common peer.
/// The Premises are the partner and those peers, and a link ties each such peer to the partner.
fn exclude_by_pair<W: Width>(
    board: &Board<W>,
    target: Placement,
    partner: Cell,
    common_peers: Cells<W>,
    peers_used: &mut Cells<W>,
) -> Option<Step> {
    // A common peer that has exactly these digits, once it has lost the target's.
    let peer_with_only =
        |digits: Digits| common_peers.iter().find(|&peer| board.digits(peer).without(target.digit) == digits);
    let (mut premise_cells, mut links) = (Vec::new(), Vec::new());
    if let Some(peer) = peer_with_only(Digits::NONE) {
        // In this case the target alone empties a peer, whatever the partner holds.
        premise_cells.push(peer);
    } else {
        let goes_with_target = |&in_partner: &Placement| board.layout().shared_rule(in_partner, target).is_none();
        for in_partner in board.live_in(Rule::Cell(partner)).filter(goes_with_target) {
            let peer = peer_with_only(Digits::of(in_partner.digit))?;
            premise_cells.push(peer);
            links.extend(board.layout().shared_rule(in_partner, peer.with(in_partner.digit)));
        }
        premise_cells.push(partner);
    }
    *peers_used |= premise_cells.iter().copied().collect::<Cells<W>>().without(partner);
    let targets: Placements<W> = [target].into_iter().collect();
    Covers::new(board).add(&cell_rules(premise_cells), &links, targets).step()
}
