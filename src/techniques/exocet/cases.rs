//! Tries each pair of digits in an Exocet's base, with the same pair in its targets.

use super::guide::ExocetGuide;
use super::inferences::ruled_out_by;
use super::pattern::{Exocet, exocets};
use crate::model::{Board, Digits, Placement, Placements, Rule, Width};
use crate::proof::{DeadEnd, Proof, Role, Sketch};
use crate::techniques::forcing::{CaseTree, Deductions, gone_at_every_end};
use crate::techniques::{Finds, Scene};
use crate::words::{Message, Value, message};

/// Rules out the pairs that fail when only the base's digits are followed, often by making a unique rectangle with the
/// base. Whatever the pattern removes with each pair that is left is false.
pub async fn incompatible_pairs<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let (board, work, allowed) = (scene.board, scene.work, scene.facts.allowed.as_ref());
    for exocet in &exocets(board) {
        work.spend(1).await;
        let exocets = &[exocet];
        let [plain, unique] = [None, allowed].map(|allowed| ExocetGuide { exocets, allowed });
        let following = |guide| CaseTree { guide, deductions: Some(Deductions::Digits(exocet.digits)), work };

        let mut ends = CaseTree { guide: &plain, deductions: None, work }.open_ends(board);
        let all = pairs_at(exocet, &ends);
        let left = pairs_at(exocet, &following(&unique).open_ends(board));
        ends.retain(|end| left.contains(&end.digits_in(exocet.base_cells())));
        let targets = gone_at_every_end(board, &ends);
        if left == all || !finds.wants(0, targets.len()) {
            continue;
        }

        work.spend(0).await;
        let possible = pairs_at(exocet, &following(&plain).open_ends(board));
        let failed = all.into_iter().filter(|pair| !left.contains(pair));
        let (deadly, stuck): (Vec<_>, Vec<_>) = failed.partition(|pair| possible.contains(pair));
        let mut sketch = exocet.sketch(board, message!("exocet.pairs", fact = exocet.fact(), left = told(&left)));
        let Some(step) = following(&unique).prove(board, &targets) else { continue };
        if !stuck.is_empty() {
            sketch.lines.push(message!("exocet.pairs.stuck", pairs = told(&stuck)));
            sketch.lines.extend(shortest_failure(exocet, &step.proof, &stuck));
        }
        sketch.lines.extend((!deadly.is_empty()).then(|| message!("exocet.pairs.deadly", pairs = told(&deadly))));
        if let Some(example) = first_rectangle(&step.proof) {
            sketch = example.add_to::<W>(sketch);
        }
        sketch.lines.extend(survivors(exocet, board, &ends, &step.discard));
        finds.add_sketched(0, Some(step), sketch);
    }
}

/// Follows each way to fill the base and the targets with the basics. Whatever all of them remove is false.
pub async fn by_cases<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let (board, work) = (scene.board, scene.work);
    for exocet in &exocets(board) {
        work.spend(1).await;
        let guide = ExocetGuide { exocets: &[exocet], allowed: scene.facts.allowed.as_ref() };
        let tree = CaseTree { guide: &guide, deductions: Some(Deductions::Basics), work };
        let ends = tree.open_ends(board);
        let targets = gone_at_every_end(board, &ends);
        if !finds.wants(0, targets.len()) {
            continue;
        }

        work.spend(0).await;
        let Some(step) = tree.prove(board, &targets) else { continue };
        let message = message!("exocet.cases", fact = exocet.fact(), count = ends.len());
        let (mut sketch, left) = (exocet.sketch(board, message), pairs_at(exocet, &ends));
        let mut failed = every_pair(exocet, board);
        failed.retain(|pair| !left.contains(pair));
        if !failed.is_empty() {
            let id = if guide.allowed.is_some() { "exocet.cases.deadly" } else { "exocet.cases.failed" };
            sketch.lines.push(message!(id, pairs = told(&failed)));
            sketch.lines.extend(shortest_failure(exocet, &step.proof, &failed));
        }
        sketch.lines.extend(survivors(exocet, board, &ends, &step.discard));
        finds.add_sketched(0, Some(step), sketch);
    }
}

/// The different pairs that the base holds at the ends of some cases, in order.
fn pairs_at<W: Width>(exocet: &Exocet<W>, ends: &[Board<W>]) -> Vec<Digits> {
    let mut pairs: Vec<_> = ends.iter().map(|end| end.digits_in(exocet.base_cells())).collect();
    pairs.sort_by_key(|pair| (pair.first(), *pair));
    pairs.dedup();
    pairs
}

/// The pairs of digits that the base's candidates allow.
fn every_pair<W: Width>(exocet: &Exocet<W>, board: &Board<W>) -> Vec<Digits> {
    let [first, second] = exocet.base.map(|cell| board.digits(cell));
    let with = |one| second.without(one).iter().map(move |other| Digits::of(one) | Digits::of(other));
    let mut pairs = Vec::from_iter(first.iter().flat_map(with));
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

fn told(pairs: &[Digits]) -> Value {
    Value::list(pairs.iter().map(|&digits| message!("exocet.pair", digits)))
}

/// Says how each pair that is left in the base removes the first of the candidates `struck`.
fn survivors<W: Width>(exocet: &Exocet<W>, board: &Board<W>, ends: &[Board<W>], struck: &[Placement]) -> Vec<Message> {
    let from = struck[0];
    let mut lines = Vec::from_iter((struck.len() > 1).then(|| message!("exocet.sample", from)));
    let (by_pattern, others): (Vec<_>, Vec<_>) = (pairs_at(exocet, ends).into_iter())
        .partition(|pair| pair.contains(from.digit) && ruled_out_by(board, exocet, exocet.digits).contains(from));
    if !by_pattern.is_empty() {
        let by_pattern = message!("exocet.cases.base", pairs = told(&by_pattern), digit = from.digit, from);
        lines.extend([by_pattern, exocet.removals()]);
    }
    lines.extend(others.into_iter().map(|pair| how_removed(exocet, board, ends, pair, from)));
    lines
}

/// Says what removes the candidate `from` at those of `ends` that have this pair in the base.
fn how_removed<W: Width>(
    exocet: &Exocet<W>,
    board: &Board<W>,
    ends: &[Board<W>],
    digits: Digits,
    from: Placement,
) -> Message {
    let ends: Vec<_> = ends.iter().filter(|end| end.digits_in(exocet.base_cells()) == digits).collect();
    let (pair, count) = (message!("exocet.pair", digits), ends.len());
    let remover = |end: &&Board<W>| end.placed_since(board).find(|&placed| board.layout().are_rivals(placed, from));
    match ends.iter().map(remover).collect::<Option<Placements<W>>>() {
        Some(removers) => message!("exocet.cases.seen", pair, count, removers, from),
        None => message!("exocet.cases.removed", pair, count, from),
    }
}

/// Tells the shortest case in a proof that has one of `pairs` in the base, and runs out of room with no deadly pattern.
fn shortest_failure<W: Width>(exocet: &Exocet<W>, proof: &Proof, pairs: &[Digits]) -> Option<Message> {
    const MOST_TOLD: usize = 10;
    let mut failures = Vec::new();
    gather_failures(proof, &[], &[], &mut failures);
    failures.retain(|case| case.forced.len() <= MOST_TOLD);
    let in_base = |Failure { assumed, forced, .. }: &Failure| {
        let own = assumed.iter().chain(forced).filter(|placed| exocet.base.contains(&placed.cell));
        pairs.contains(&own.map(|placed| placed.digit).collect())
    };
    let Failure { assumed, forced, empty } =
        failures.into_iter().filter(in_base).min_by_key(|case| case.forced.len())?;
    let dead_end = match empty {
        Rule::Cell(cell) => message!("dead-end.cell", cell),
        Rule::House(house, digit) => message!("dead-end.house", house, digit),
    };
    Some(message!(
        if forced.is_empty() { "exocet.failure.direct" } else { "exocet.failure" },
        assumed,
        forced,
        dead_end
    ))
}

/// A way to fill an Exocet that leaves a Rule empty.
struct Failure {
    assumed: Vec<Placement>,
    forced: Vec<Placement>,
    empty: Rule,
}

fn gather_failures(proof: &Proof, assumed: &[Placement], forced: &[Placement], failures: &mut Vec<Failure>) {
    for branch in proof.branches() {
        let (assumed, mut forced) = ([assumed, &[branch.assume.placement]].concat(), forced.to_vec());
        let mut is_plain = true;
        for step in &branch.steps {
            gather_failures(&step.proof, &assumed, &forced, failures);
            is_plain &= step.proof.branches().is_empty();
            forced.extend(step.place);
        }
        if let Some(DeadEnd::Empty(empty)) = branch.dead_end
            && is_plain
        {
            failures.push(Failure { assumed, forced, empty });
        }
    }
}

/// A way to fill an Exocet that leads to a deadly rectangle.
struct RectangleCase {
    assumed: Vec<Placement>,
    forced: Vec<Placement>,
    /// The candidate that would complete it.
    last: Placement,
    rectangle: Vec<Placement>,
}

impl RectangleCase {
    fn add_to<W: Width>(self, sketch: Sketch) -> Sketch {
        let Self { assumed, forced, last, rectangle } = self;
        let sketch = sketch.role(Role::Deadly, &Placements::<W>::from_iter(rectangle));
        if forced.is_empty() { sketch } else { sketch.line(message!("exocet.pairs.example", assumed, forced, last)) }
    }
}

/// The first case in a proof that fails for want of a candidate that would complete a rectangle.
fn first_rectangle(proof: &Proof) -> Option<RectangleCase> {
    proof.branches().iter().find_map(|branch| {
        let assumed = branch.assume.placement;
        if let Some(DeadEnd::Deadly(set)) = &branch.dead_end {
            let rectangle = set.clone();
            return Some(RectangleCase { assumed: Vec::new(), forced: Vec::new(), last: assumed, rectangle });
        }
        branch.steps.iter().enumerate().find_map(|(index, step)| {
            let mut case = first_rectangle(&step.proof)?;
            if case.assumed.is_empty() && branch.dead_end.is_none() {
                return None;
            }
            case.assumed.insert(0, assumed);
            case.forced.splice(..0, branch.steps[..index].iter().filter_map(|step| step.place));
            Some(case)
        })
    })
}
