//! Plans a solution with few hard steps. docs/paths.md has the method and its figures.
//!
//! 1. Follow the easiest path to its end. That says how hard a step may be, the *ceiling*, and where a path must end:
//!    at the solution, or where the allowed techniques get stuck. It is also the path to beat.
//! 2. Search for fewer hard steps that lead to the same end, in [`beam`].
//! 3. Fill in the basics, drop what nothing needs, and put the rest in order, in [`tidy`].
//!
//! A few techniques are too slow to list their steps in many positions. The easiest path uses them only where nothing
//! else applies, so its steps up to the last of those are kept, less the ones that nothing needs. The search starts
//! from there.

mod beam;
mod tidy;

use super::basics::Basics;
use super::pick;
use crate::model::{Board, Placement, Placements, Width};
use crate::proof::{Proof, Step};
use crate::record::PathKind;
use crate::techniques::{Facts, Family, Find, Finds, Scene, Technique, Want};
use crate::work::{Outcome, Work};
use beam::{BeamSearch, HardStep};

/// The rating that the shortest path may always use.
const SHORTEST_CEILING: f64 = 7.9;

/// The techniques up to this rating are quick enough to plan with before a first step is shown.
const QUICK_CEILING: f64 = 7.4;

/// Steps in turn, and why there are no more.
pub struct FullPath {
    pub finds: Vec<Find>,
    pub outcome: Outcome,
    /// The work that it took to find.
    work: u64,
}

/// Plans from one position.
pub struct Planner<'a, W: Width> {
    pub start: &'a Board<W>,
    pub facts: &'a Facts<W>,
    /// The allowed techniques, easiest first.
    pub techniques: &'a [Technique],
    pub kind: PathKind,
    pub work: &'a Work,
}

impl<W: Width> Planner<'_, W> {
    /// The whole path.
    pub async fn plan(&self) -> FullPath {
        self.improve(self.easiest_from(self.start, self.techniques).await).await
    }

    /// The whole path, if it can be had at once: on a board up to 9×9, from the quick techniques.
    pub async fn plan_if_quick(&self) -> Option<FullPath> {
        if !self.start.layout().is_narrow() {
            return None;
        }
        let easiest = self.easiest_from(self.start, self.up_to(QUICK_CEILING)).await;
        if easiest.outcome == Outcome::Solved { Some(self.improve(easiest).await) } else { None }
    }

    /// Some first steps that get a player somewhere, for a hint. There may be none.
    ///
    /// They are the basics that lead to a digit, if any do, and otherwise the planned path. Where that would be slow to
    /// plan, they are the basics and then the one hard step that achieves the most.
    pub async fn first_steps(&self) -> Vec<Find> {
        // Basics say little among constraints, so there they are the steps that the next digit needs.
        if self.start.layout().is_constrained() {
            return self.tidy(self.up_to_next_digit().await, self.techniques).await;
        }
        let basics = Basics::new(self.techniques);
        let mut by_basics = self.easiest_from(self.start, &basics.techniques).await.finds;
        if by_basics.iter().any(|find| find.step.place.is_some()) {
            return self.tidy(by_basics, &basics.techniques).await;
        }
        let listed = listed_among(self.techniques);
        let easiest = if self.start.layout().is_narrow() {
            self.easiest_from(self.start, &listed).await
        } else {
            let next = pick::easiest(&self.after(&by_basics), self.facts, &listed, Want::Best, self.work).await;
            FullPath { finds: next.into_iter().collect(), outcome: Outcome::Limit, work: 0 }
        };
        if easiest.outcome == Outcome::Solved {
            return self.improve(easiest).await.finds;
        }
        let allowed = listed_among(self.up_to(ceiling_of(&easiest.finds)));
        let mut search = BeamSearch::new(self, &basics, &allowed, self.after(&by_basics), Placements::none());
        if let Some(best) = search.best_step().await {
            by_basics.extend(self.carried_over(&self.after(&by_basics), best).await);
        }
        by_basics
    }

    /// The easiest steps as far as one that places a digit, unless they are many or need a forcing step.
    async fn up_to_next_digit(&self) -> Vec<Find> {
        const MOST_STEPS: usize = 150;
        let (mut board, mut finds) = (self.start.clone(), Vec::<Find>::new());
        while finds.last().is_none_or(|find| find.step.place.is_none()) {
            match pick::easiest(&board, self.facts, self.up_to(QUICK_CEILING), Want::Best, self.work).await {
                Ok(find) if finds.len() < MOST_STEPS => {
                    find.step.apply(&mut board);
                    finds.push(find);
                }
                _ => return Vec::new(),
            }
        }
        finds
    }

    /// The allowed techniques that are rated no higher than `ceiling`.
    fn up_to(&self, ceiling: f64) -> &[Technique] {
        &self.techniques[..self.techniques.partition_point(|technique| technique.rating() <= ceiling)]
    }

    fn after(&self, finds: &[Find]) -> Board<W> {
        let mut board = self.start.clone();
        finds.iter().for_each(|find| find.step.apply(&mut board));
        board
    }

    async fn easiest_from(&self, board: &Board<W>, techniques: &[Technique]) -> FullPath {
        let (mut board, mut finds, spent_before) = (board.clone(), Vec::new(), self.work.spent());
        loop {
            pick::take_singles(&mut board, techniques, &mut finds, usize::MAX);
            match pick::easiest(&board, self.facts, techniques, Want::Best, self.work).await {
                Ok(find) => {
                    find.step.apply(&mut board);
                    finds.push(find);
                }
                Err(outcome) => return FullPath { finds, outcome, work: self.work.spent() - spent_before },
            }
        }
    }

    /// The best path found that ends where the easiest one does.
    async fn improve(&self, easiest: FullPath) -> FullPath {
        let (end, ceiling) = (self.after(&easiest.finds), ceiling_of(&easiest.finds));
        let kept = easiest.finds.iter().rposition(|find| !is_listed(find.technique)).map_or(0, |last| last + 1);
        let (kept, rest) = easiest.finds.split_at(kept);
        let mut best = self.tidy(easiest.finds.clone(), self.up_to(ceiling)).await;
        let mut steps_to_beat = hard_count(rest);

        // The shortest path starts as the lean one does, so that it is never the longer of the two.
        for kind in [PathKind::Lean, PathKind::Shortest] {
            let allowed = self.up_to(if kind == PathKind::Lean { ceiling } else { ceiling.max(SHORTEST_CEILING) });
            if steps_to_beat > 0 {
                let (basics, listed) = (Basics::new(allowed), listed_among(allowed));
                let mut search = BeamSearch::new(self, &basics, &listed, self.after(kept), *end.candidates());
                let hard_steps = search.run(steps_to_beat, budget(kind, easiest.work)).await;
                let finds = self.filled_in(kept, hard_steps, &basics, &listed).await;
                if self.after(&finds).candidates() == end.candidates() {
                    steps_to_beat = steps_to_beat.min(hard_count(&finds[kept.len()..]));
                    let finds = self.tidy(finds, allowed).await;
                    if hard_count(&finds) <= hard_count(&best) && cost(&finds) < cost(&best) {
                        best = finds;
                    }
                }
            }
            if kind == self.kind {
                break;
            }
        }
        FullPath { finds: best, ..easiest }
    }

    /// The `kept` steps, then each hard step after the basics before it, and then the easiest steps to the end.
    async fn filled_in(
        &self,
        kept: &[Find],
        hard_steps: Vec<HardStep<W>>,
        basics: &Basics,
        listed: &[Technique],
    ) -> Vec<Find> {
        let mut finds = kept.to_vec();
        for hard_step in hard_steps.into_iter().map(Some).chain([None]) {
            finds.extend(self.easiest_from(&self.after(&finds), &basics.techniques).await.finds);
            if let Some(hard_step) = hard_step {
                finds.extend(self.carried_over(&self.after(&finds), hard_step).await);
            }
        }
        finds.extend(self.easiest_from(&self.after(&finds), listed).await.finds);
        finds
    }

    /// The search's step, as it stands on `board`. Basics that are taken one at a time may stall elsewhere than the
    /// search's did, and its proof need not hold there.
    async fn carried_over(&self, board: &Board<W>, HardStep { stall, find }: HardStep<W>) -> Option<Find> {
        if *board.candidates() == stall {
            return Some(find);
        }
        Box::pin(self.found_again(board, &find.step, &[find.technique])).await
    }

    /// The best step on `board`, of the first of `techniques` that has one, that removes all that `old` would there.
    async fn found_again(&self, board: &Board<W>, old: &Step, techniques: &[Technique]) -> Option<Find> {
        let wanted = old.removes(board.layout()) & *board.candidates();
        let target = wanted.first()?;
        let removes_all = |place: Option<Placement>, discard: &[Placement]| {
            let mut left = place.map_or(wanted, |placed| wanted - board.rivals(placed));
            discard.iter().for_each(|&gone| left.remove(gone));
            left.is_empty()
        };
        let scene = Scene::new(board, self.facts, self.work);
        for &technique in techniques {
            // A forcing step settles one candidate, and its search can be aimed at that.
            let mut finds = if technique.family() == Family::Forcing && wanted.len() == 1 {
                Finds::new(board.layout(), technique, Want::About(target))
            } else {
                Finds::accepting(board.layout(), technique, &removes_all)
            };
            technique.find(&scene, &mut finds).await;
            self.work.spend(pick::scan_cost(board)).await;
            if let Some(find) = finds.into_all().into_iter().next() {
                return Some(find);
            }
        }
        None
    }

    async fn tidy(&self, finds: Vec<Find>, allowed: &[Technique]) -> Vec<Find> {
        Box::pin(tidy::tidy(self, finds, allowed)).await
    }
}

/// The work that the search for hard steps may take, given what the easiest path took. It is a large multiple for an
/// ordinary puzzle, which is quick either way, and a small one for a puzzle that is slow already.
fn budget(kind: PathKind, easiest: u64) -> u64 {
    let lean = (5_000 + 10 * easiest).min(150_000 + easiest);
    if kind == PathKind::Lean { lean } else { lean + 250_000 }
}

/// Whether it is worth listing all of its steps, in many positions. Constraints give too many small steps for that.
fn is_listed(technique: Technique) -> bool {
    !is_slow(technique) && !technique.needs_constraints()
}

/// Whether it is too slow even to find one of its steps again.
fn is_slow(technique: Technique) -> bool {
    technique.family() == Family::Sledgehammer || technique == Technique::NestedForcing
}

fn listed_among(techniques: &[Technique]) -> Vec<Technique> {
    techniques.iter().copied().filter(|&technique| is_listed(technique)).collect()
}

fn ceiling_of(finds: &[Find]) -> f64 {
    finds.iter().map(|find| find.technique).max().map_or(0.0, Technique::rating)
}

fn hard_count(finds: &[Find]) -> usize {
    finds.iter().filter(|find| !find.technique.is_basic()).count()
}

/// Less is better: the nested chains, then all hard steps, then how hard those are.
fn cost(finds: &[Find]) -> (usize, usize, usize) {
    let nested = finds.iter().filter(|find| find.technique == Technique::NestedForcing).count();
    let difficulty = finds.iter().filter(|find| !find.technique.is_basic()).map(difficulty).sum();
    (nested, hard_count(finds), difficulty)
}

/// How hard a step is to follow: its rating in tenths, and as much again as 0.2 for each Premise or inner step.
fn difficulty(find: &Find) -> usize {
    fn size(proof: &Proof) -> usize {
        match proof {
            Proof::Cover { premises, .. } => premises.len(),
            // These are mostly one pattern, proved again for each of its targets.
            Proof::Sequence(steps) => steps.iter().map(|step| size(&step.proof)).max().unwrap_or(0),
            _ => 2 + proof.size(),
        }
    }
    (find.technique.rating() * 10.0) as usize + 2 * size(&find.step.proof)
}
