//! The steps that read a piece together with a Rule, a cell or another piece.

use super::Piece;
use super::piece::unlike_all;
use super::premises::premises;
use super::reasons::{Case, MOST_LINES, Reason, written};
use super::single::is_of;
use crate::model::constraints::Demand;
use crate::model::{Board, Cell, Cells, Digits, Placements, Rule, Width};
use crate::proof::{Fit, Proof, Role, Sketch, Step};
use crate::search::constrained::{Filling, Narrower};
use crate::techniques::{Finds, Scene};
use crate::words::{Message, Value, message};

/// Makes a fit keep something live in a Rule.
fn keep<W: Width>(fit: &mut Fit, rule: Rule, board: &Board<W>) {
    fit.rules.push(rule);
    fit.gone.extend(board.layout().members(rule).filter(|&member| !board.is_live(member)));
}

/// A cell that must differ from all of a house's places for a digit, some of them through a cage or a chess move.
pub async fn common_neighbour<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let (board, layout) = (scene.board, scene.board.layout());
    for (house, digit) in layout.houses().flat_map(|house| layout.digits().map(move |digit| (house, digit))) {
        let places = board.places_in(house, digit);
        let cells = (unlike_all(layout, places) & board.places(digit)) - board.common_peers(places);
        if !finds.wants(places.len(), cells.len()) {
            continue;
        }
        let (rule, seen) = (house.needs(digit), Placements::of_digit(digit, places));
        let mut fit = Fit { cells: Vec::new(), ..Fit::default() };
        keep(&mut fit, rule, board);
        let mut sketch = Sketch::new(message!("common-neighbour", house, digit, cells = places)).seen(&seen);
        let parting = |target| seen.iter().filter_map(move |place| layout.parting_constraint(target, place));
        sketch.constraints.extend(cells.holding(digit).flat_map(parting));
        let step = Step::discarding(cells.holding(digit).collect(), Proof::Fit(Box::new(fit)));
        finds.add_sketched(places.len(), Some(step), sketch.role(Role::Premise, &seen).outline([rule]));
    }
}

/// The pieces whose combinations a person would keep in mind: the puzzle's own, and short innies and outies.
fn noted_pieces<'a, W: Width>(scene: &'a Scene<W>) -> impl Iterator<Item = &'a Piece<W>> {
    const MOST_OPEN_IN_DERIVED: usize = 4;
    let is_noted = |piece: &&Piece<W>| {
        let most = if piece.derived.is_some() { MOST_OPEN_IN_DERIVED } else { usize::MAX };
        (2..=most).contains(&piece.open(scene.board).len()) && !piece.is_loose_pair(scene.board)
    };
    scene.facts.pieces.all(scene.board.layout()).iter().filter(is_noted)
}

/// When all of a house's places for a digit lie in a cage, or on a line, only the fillings with that digit are left.
pub async fn digit_in_cage<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let (board, layout) = (scene.board, scene.board.layout());
    for piece in noted_pieces(scene) {
        let open = piece.open(board);
        let length = open.len() + 4 * usize::from(piece.derived.is_some());
        for house in layout
            .houses()
            .filter(|&house| (board.house(house) & open).len() > 1 && length <= finds.longest())
            .collect::<Vec<_>>()
        {
            let digits = board.digits_in(board.house(house) & open) - board.digits_in(board.house(house) - open);
            if digits.is_empty() {
                continue;
            }
            let demand = Demand::Includes((board.house(house) & open).iter().collect(), digits.iter().collect());
            let holding = Piece::new(Filling::new(vec![Narrower::Other(demand)], &[], layout), Vec::new(), None);
            let both = piece.with(&holding, layout);
            let targets = both.targets(board, scene.work).within(open, layout.all_digits());
            scene.work.spend(2).await;
            if !finds.wants(length, targets.len()) {
                continue;
            }
            let case = Case { piece: &both, board, targets };
            let by_sets = || without_combinations(piece, board, targets, |set| digits.is_subset(set));
            let Some(reason) =
                by_sets().or_else(|| case.by_ways()).or_else(|| case.by_trial().filter(|_| open.len() <= 4))
            else {
                continue;
            };
            let rules = || digits.iter().map(|digit| house.needs(digit));
            let mut fit = both.fit(board);
            rules().for_each(|rule| keep(&mut fit, rule, board));
            let step = Step::discarding(reason.targets.to_vec(), Proof::Fit(Box::new(fit)));
            let said = [premises(piece, board), vec![message!("says.confined", house, digits)]].concat();
            finds.add_sketched(length, Some(step), reason.sketch(board, said, open).outline(rules()));
        }
    }
}

/// The digits of each combination of a piece, unless they are too many to keep in mind.
fn sets_of<W: Width>(piece: &Piece<W>, board: &Board<W>) -> Option<Vec<Digits>> {
    const MOST_SETS: usize = 12;
    let open = piece.open(board);
    if let Some(cell) = open.only() {
        return Some(board.digits(cell).iter().map(Digits::of).collect());
    }
    let (fitting, _) = Case { piece, board, targets: Placements::none() }.combinations()?;
    let sets: Vec<Digits> = fitting.into_iter().map(Digits::from_iter).collect();
    (sets.len() <= MOST_SETS && sets.iter().all(|set| set.len() == open.len())).then_some(sets)
}

fn listed(sets: impl IntoIterator<Item = Digits>) -> Value {
    Value::list(sets.into_iter().map(|set| written(set.iter(), false)))
}

/// Those of `targets` whose digit is in none of the piece's combinations that are `kept`.
fn without_combinations<W: Width>(
    piece: &Piece<W>,
    board: &Board<W>,
    targets: Placements<W>,
    kept: impl Fn(Digits) -> bool,
) -> Option<Reason<W>> {
    let (left, lost): (Vec<_>, Vec<_>) = sets_of(piece, board)?.into_iter().partition(|&set| kept(set));
    let unused = left.iter().fold(board.layout().all_digits(), |unused, &set| unused - set);
    let targets = targets.within(piece.open(board), unused);
    let id = if lost.is_empty() { "reason.only" } else { "reason.leaves" };
    (!targets.is_empty()).then(|| Reason::new(targets, message!(id, lost = listed(lost), left = listed(left))))
}

/// A cage or a cell, with the sets of digits that it can hold.
struct Holder<W: Width> {
    piece: Piece<W>,
    open: Cells<W>,
    sets: Vec<Digits>,
}

impl<W: Width> Holder<W> {
    fn said(&self, board: &Board<W>) -> Vec<Message> {
        let id = if self.open.len() == 1 { "says.cell" } else { "says.sets" };
        let sets = message!(id, cells = self.open, sets = listed(self.sets.iter().copied()));
        [premises(&self.piece, board), vec![sets]].concat()
    }

    fn required(&self) -> Digits {
        self.sets.iter().fold(Digits(!0), |required, &set| required & set)
    }
}

/// Takes two holders, and the length of a step that uses both.
type VisitHolders<'a, W> = dyn FnMut(&Holder<W>, &Holder<W>, usize) + 'a;

/// Visits each two holders whose cells all differ from one another, of which the first is no bare cell.
async fn facing_holders<W: Width>(scene: &Scene<'_, W>, visit: &mut VisitHolders<'_, W>) {
    const MOST_DIGITS_IN_CELL: usize = 4;
    let (board, layout) = (scene.board, scene.board.layout());
    let bare = |cell: Cell| Piece::new(Filling::new(Vec::new(), &[cell], layout), Vec::new(), None);
    let cells = board.open().iter().filter(|&cell| board.digits(cell).len() <= MOST_DIGITS_IN_CELL).map(bare);
    let is_distinct = |piece: &&Piece<W>| {
        piece.open(board).iter().all(|cell| piece.open(board).without(cell).is_subset(layout.unlike(cell)))
    };
    let mut holders = Vec::new();
    for piece in noted_pieces(scene).filter(is_distinct).cloned().chain(cells).collect::<Vec<_>>() {
        scene.work.spend(3).await;
        let sets = sets_of(&piece, board).or_else(|| {
            let mut sets: Vec<_> = piece.ways(board, 24)?.into_iter().map(Digits::from_iter).collect();
            sets.sort_unstable();
            sets.dedup();
            Some(sets)
        });
        holders.extend(sets.map(|sets| Holder { open: piece.open(board), piece, sets }));
    }
    for first in holders.iter().filter(|first| first.open.len() > 1) {
        let facing = unlike_all(layout, first.open);
        for second in holders.iter().filter(|second| second.open.is_subset(facing)) {
            let derived = [first, second].iter().filter(|holder| holder.piece.derived.is_some()).count();
            if derived < 2 {
                visit(first, second, first.sets.len() + second.sets.len() + 8 * derived);
            }
        }
        scene.work.spend(1).await;
    }
}

fn offer_pair<W: Width>(
    board: &Board<W>,
    [first, second]: [&Holder<W>; 2],
    both: &Piece<W>,
    reason: Reason<W>,
    length: usize,
    finds: &mut Finds,
) {
    let step = both.discarding(board, &reason.targets);
    let said = |id, holder: &Holder<W>| message!(id, sentences = holder.said(board));
    let mut sketch =
        reason.sketch(board, vec![message!("says.facing", first = first.open, second = second.open)], both.open(board));
    sketch.lines.splice(..0, [said("says.group-a", first), said("says.group-b", second)]);
    finds.add_sketched(length, Some(step), sketch);
}

/// A combination of one cage that would leave a cage or a cell beside it with none.
pub async fn conflict<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let (board, layout) = (scene.board, scene.board.layout());
    facing_holders(scene, &mut |first, second, length| {
        let goes = |set: &Digits| second.sets.iter().any(|&other| (other & *set).is_empty());
        let (left, lost): (Vec<Digits>, Vec<Digits>) = first.sets.iter().partition(|set| goes(set));
        if lost.is_empty() || length > finds.longest() {
            return;
        }
        let both = first.piece.with(&second.piece, layout);
        let targets = both.targets(board, scene.work).within(first.open, layout.all_digits());
        if finds.wants(length, targets.len()) {
            let sentence = message!(
                "reason.conflict",
                first = first.open,
                second = second.open,
                lost = listed(lost),
                left = listed(left)
            );
            offer_pair(board, [first, second], &both, Reason::new(targets, sentence), length, finds);
        }
    })
    .await;
}

/// A line for each set of `first`, with the sets of `second` that go with it. There are none if they would be many.
fn pairings<W: Width>(first: &Holder<W>, second: &Holder<W>) -> Vec<Message> {
    let line = |&digits: &Digits| {
        let others = Vec::from_iter(second.sets.iter().copied().filter(|&other| (other & digits).is_empty()));
        let id = if others.is_empty() { "reason.killer-pair.none" } else { "reason.killer-pair.way" };
        message!(id, set = written(digits.iter(), false), others = listed(others))
    };
    if first.sets.len() <= MOST_LINES { first.sets.iter().map(line).collect() } else { Vec::new() }
}

/// Two cages, or a cage and a cell, that use some digits between them whichever combinations they take.
pub async fn killer_pair<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let (board, layout) = (scene.board, scene.board.layout());
    facing_holders(scene, &mut |first, second, length| {
        let with = |&set: &Digits| {
            second.sets.iter().filter(move |&&other| (other & set).is_empty()).map(move |&other| set | other)
        };
        let Some(required) = first.sets.iter().flat_map(with).reduce(|a, b| a & b) else { return };
        let (cells, digits) = (first.open | second.open, required - first.required() - second.required());
        let mut targets = Placements::none();
        digits.iter().for_each(|digit| {
            targets[digit] = (unlike_all(layout, board.places(digit) & cells) & board.places(digit)) - cells
        });
        if finds.wants(length, targets.len()) {
            let both = first.piece.with(&second.piece, layout);
            let sentence = message!("reason.killer-pair", digits);
            let reason = Reason { targets, sentence, lines: pairings(first, second) };
            offer_pair(board, [first, second], &both, reason, length, finds);
        }
    })
    .await;
}

/// Two constraints, or a constraint and a sum, that share a cell or crowd one another, filled together.
pub async fn joint<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    const MOST_OPEN: usize = 7;
    let (board, layout) = (scene.board, scene.board.layout());
    let pieces: Vec<_> = noted_pieces(scene).collect();
    // A negative rule pairs every two neighbours, so only those pairs that touch the other piece are tried.
    let is_negative = |piece: &Piece<W>| is_of(scene, piece, &["negative"]);
    let mut pairs = Vec::new();
    for (index, &first) in pieces.iter().enumerate().filter(|(_, first)| first.derived.is_none()) {
        for &second in &pieces[index + 1..] {
            let (one, other) = (first.open(board), second.open(board));
            let crossings = || one.iter().map(|cell| (layout.unlike(cell) & other).len()).sum::<usize>();
            let crowd = || !is_negative(first) && !is_negative(second) && 2 * crossings() >= one.len() * other.len();
            if (one | other).len() <= MOST_OPEN && (one.meets(other) || crowd()) {
                pairs.push(((one | other).len() + usize::from(second.derived.is_some()), first, second));
            }
        }
    }
    pairs.sort_by_key(|&(length, ..)| length);
    for (length, first, second) in pairs {
        if length > finds.longest() {
            return;
        }
        scene.work.spend(5).await;
        let both = first.with(second, layout);
        let all = both.targets(board, scene.work);
        if !finds.wants(length, all.len()) {
            continue;
        }
        let inside = all.within(both.cells, layout.all_digits());
        let case = Case { piece: &both, board, targets: if inside.is_empty() { all } else { inside } };
        let reason = match inside.is_empty() {
            true => case.by_required_digits().or_else(|| case.by_blocking()),
            false => case.by_ways().or_else(|| case.by_trial()),
        };
        let Some(reason) = reason else { continue };
        let step = both.discarding(board, &reason.targets);
        let mut sketch = reason.sketch(board, vec![message!("says.together")], both.open(board));
        let mut said =
            Vec::from_iter([first, second].map(|piece| message!("says.all", sentences = premises(piece, board))));
        said.dedup();
        sketch.lines.splice(..0, said);
        finds.add_sketched(length, Some(step), sketch);
    }
}
