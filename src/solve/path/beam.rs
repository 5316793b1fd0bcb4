//! The search for a few hard steps that lead to the end.
//!
//! A *stall* is a position where no basic applies. A *move* is a hard step from a stall, with all the basics that follow
//! it, so it leads to another stall. A *line* is some moves in turn.
//!
//! The search lengthens its lines a move at a time, and keeps only the few that leave the least to do. Those are the
//! *beam*. It starts with a beam of one line, which is quick and sure to get somewhere. Then, until its budget is spent,
//! it looks for a line with fewer moves in two ways:
//!
//! - An early move is chosen knowing little of what it leads to. So leave out each move in turn, keep the later ones
//!   that do not depend on it, and search on from there.
//! - Start again with a beam twice as wide.
//!
//! Last, it swaps each step for an easier one that serves the later steps as well. Listing a stall's moves is nearly all
//! of the work, so each list is kept.

use std::rc::Rc;

use super::{Planner, difficulty};
use crate::model::{Board, Placement, Placements, Width, bit_count};
use crate::solve::basics::Basics;
use crate::solve::pick::scan_cost;
use crate::techniques::{Find, Finds, Scene, Technique};

/// The work of writing one step's proof.
const PROOF_COST: u64 = 8;

/// How much a Rule leaves to do, by its number of candidates. A Rule of two is a link for later chains, and counts as
/// nothing. From there the weight grows about as the logarithm does.
const RULE_WEIGHTS: [usize; 10] = [0, 0, 0, 20, 30, 37, 43, 48, 52, 56];

struct Stall<W: Width> {
    candidates: Placements<W>,
    moves: Vec<Move<W>>,
}

struct Move<W: Width> {
    find: Rc<Find>,
    /// The candidates of the stall that it leads to.
    leaves: Placements<W>,
    /// How much is left to do there: 0 at the end.
    remaining: usize,
}

/// Hard steps in turn, and the stall that they lead to.
#[derive(Clone)]
struct Line<W: Width> {
    steps: Vec<Rc<Find>>,
    board: Board<W>,
}

impl<W: Width> Line<W> {
    fn difficulty(&self) -> usize {
        self.steps.iter().map(|find| difficulty(find)).sum()
    }
}

/// A hard step, and the candidates of the stall where it was found.
pub struct HardStep<W: Width> {
    pub stall: Placements<W>,
    pub find: Find,
}

pub struct BeamSearch<'a, W: Width> {
    planner: &'a Planner<'a, W>,
    basics: &'a Basics,
    techniques: &'a [Technique],
    first: Board<W>,
    /// The candidates that may be left at the end.
    end: Placements<W>,
    /// Those whose moves have been listed.
    stalls: Vec<Stall<W>>,
    /// The work spent after which no more are listed.
    deadline: u64,
}

impl<'a, W: Width> BeamSearch<'a, W> {
    /// A search from the stall that basics lead to from `first`.
    pub fn new(
        planner: &'a Planner<'a, W>,
        basics: &'a Basics,
        techniques: &'a [Technique],
        mut first: Board<W>,
        end: Placements<W>,
    ) -> Self {
        basics.exhaust(&mut first, planner.work);
        Self { planner, basics, techniques, first, end, stalls: Vec::new(), deadline: u64::MAX }
    }

    /// The hard step whose move leaves the least to do.
    pub async fn best_step(&mut self) -> Option<HardStep<W>> {
        let line = self.lengthened(self.line_of(&[]), 1, 1).await;
        self.hard_steps(line).pop()
    }

    /// The hard steps of the best line found with at most `most_moves`. If none reaches the end, they are a start.
    pub async fn run(&mut self, most_moves: usize, budget: u64) -> Vec<HardStep<W>> {
        self.deadline = self.planner.work.spent() + budget;
        let mut best = self.lengthened(self.line_of(&[]), 1, most_moves).await;
        let mut width: usize = 1;
        while self.has_time() && (best.steps.len() > 1 || !self.is_finished(&best)) {
            let known = self.stalls.len();
            best = self.shortened(best, width.div_ceil(2)).await;
            width *= 2;
            let most_moves = if self.is_finished(&best) { best.steps.len() - 1 } else { most_moves };
            let line = self.lengthened(self.line_of(&[]), width, most_moves).await;
            if self.is_finished(&line) {
                best = line;
            }
            // A wider beam that meets no new stall has tried every line.
            if self.stalls.len() == known {
                break;
            }
        }
        self.deadline += budget / 4;
        let line = self.eased(best).await;
        self.hard_steps(line)
    }

    fn hard_steps(&self, line: Line<W>) -> Vec<HardStep<W>> {
        let (mut board, mut hard_steps) = (self.first.clone(), Vec::new());
        for find in line.steps {
            let stall = *board.candidates();
            board = self.after_move(&board, &find);
            hard_steps.push(HardStep { stall, find: Rc::unwrap_or_clone(find) });
        }
        hard_steps
    }

    fn has_time(&self) -> bool {
        self.planner.work.spent() < self.deadline
    }

    fn is_finished(&self, line: &Line<W>) -> bool {
        (*line.board.candidates() - self.end).is_empty()
    }

    fn line_of(&self, steps: &[Rc<Find>]) -> Line<W> {
        let mut line = Line { steps: Vec::new(), board: self.first.clone() };
        steps.iter().for_each(|find| self.add(&mut line, Rc::clone(find)));
        line
    }

    fn add(&self, line: &mut Line<W>, find: Rc<Find>) {
        line.board = self.after_move(&line.board, &find);
        line.steps.push(find);
    }

    fn after_move(&self, board: &Board<W>, find: &Find) -> Board<W> {
        let mut after = board.clone();
        find.step.apply(&mut after);
        self.basics.exhaust(&mut after, self.planner.work);
        after
    }

    /// Adds those of another line's steps that their techniques find in this one too.
    async fn add_again(&self, line: &mut Line<W>, steps: &[Rc<Find>]) {
        for old in steps {
            if let Some(find) = self.planner.found_again(&line.board, &old.step, &[old.technique]).await {
                self.add(line, Rc::new(find));
            }
        }
    }

    /// The best line that a beam of this width makes of `line`. It stops at the end, or at `most_moves` in all.
    async fn lengthened(&mut self, line: Line<W>, width: usize, most_moves: usize) -> Line<W> {
        let mut beam = vec![line];
        while beam[0].steps.len() < most_moves && !self.is_finished(&beam[0]) {
            // Each way to lengthen a line, after its rank: less is better.
            let mut ways = Vec::new();
            for (line_index, line) in beam.iter().enumerate() {
                let Some(stall) = self.stall_at(&line.board).await else { break };
                let so_far = line.difficulty();
                for (index, next) in self.stalls[stall].moves.iter().enumerate() {
                    ways.push([next.remaining, so_far + difficulty(&next.find), line_index, stall, index]);
                }
            }
            let mut longer = Vec::new();
            while let Some(&[.., line_index, stall, index]) = ways.iter().min().filter(|_| longer.len() < width) {
                let (mut line, next) = (beam[line_index].clone(), &self.stalls[stall].moves[index]);
                self.add(&mut line, Rc::clone(&next.find));
                longer.push(line);
                ways.retain(|&[.., stall, index]| self.stalls[stall].moves[index].leaves != next.leaves);
                self.planner.work.spend(1 + ways.len() as u64 / 128).await;
            }
            if longer.is_empty() {
                break;
            }
            beam = longer;
        }
        beam.swap_remove(0)
    }

    /// A finished line with fewer moves, if searching on without one of its steps gives one.
    async fn shortened(&mut self, mut best: Line<W>, width: usize) -> Line<W> {
        let mut left_out = 0;
        while left_out + 1 < best.steps.len() && self.is_finished(&best) && self.has_time() {
            let mut line = self.line_of(&best.steps[..left_out]);
            self.add_again(&mut line, &best.steps[left_out + 1..]).await;
            let line = self.lengthened(line, width, best.steps.len() - 1).await;
            (best, left_out) = if self.is_finished(&line) { (line, 0) } else { (best, left_out + 1) };
        }
        best
    }

    /// A finished line with each step swapped for the easiest that removes what the later steps need of it.
    async fn eased(&mut self, mut best: Line<W>) -> Line<W> {
        let mut index = 0;
        while index < best.steps.len() && self.is_finished(&best) && self.has_time() {
            let (mut line, later) = (self.line_of(&best.steps[..index]), &best.steps[index + 1..]);
            let Some(stall) = self.stall_at(&line.board).await else { break };
            let mut needed = if later.is_empty() { *line.board.candidates() } else { Placements::none() };
            later.iter().for_each(|find| needed |= find.step.needs(line.board.layout()));
            needed -= *self.after_move(&line.board, &best.steps[index]).candidates();
            let serving = self.stalls[stall].moves.iter().filter(|other| !other.leaves.meets(&needed));
            let easiest = serving.map(|other| &other.find).min_by_key(|find| difficulty(find));
            if let Some(easier) = easiest.filter(|find| difficulty(find) < difficulty(&best.steps[index])) {
                self.add(&mut line, Rc::clone(easier));
                self.add_again(&mut line, later).await;
                if self.is_finished(&line) && line.difficulty() < best.difficulty() {
                    best = line;
                }
            }
            index += 1;
        }
        best
    }

    /// The index of a stall, unless its moves are not listed yet and it is too late for that.
    async fn stall_at(&mut self, board: &Board<W>) -> Option<usize> {
        let known = self.stalls.iter().position(|stall| stall.candidates == *board.candidates());
        if known.is_some() || !self.has_time() {
            return known;
        }
        let moves = self.moves_from(board).await;
        self.stalls.push(Stall { candidates: *board.candidates(), moves });
        Some(self.stalls.len() - 1)
    }

    /// The moves from a stall. A step is left out if an easier technique's move removes all that it does.
    async fn moves_from(&self, board: &Board<W>) -> Vec<Move<W>> {
        let work = self.planner.work;
        let scene = Scene::new(board, self.planner.facts, work);
        let mut moves: Vec<Move<W>> = Vec::new();
        for &technique in self.techniques.iter().filter(|technique| !technique.is_basic()) {
            let is_new = |place: Option<Placement>, discard: &[Placement]| {
                let does_it = |known: &Move<W>| discard.iter().chain(&place).all(|&gone| !known.leaves.contains(gone));
                !moves.iter().any(does_it)
            };
            let mut finds = Finds::accepting(board.layout(), technique, &is_new);
            technique.find(&scene, &mut finds).await;
            for find in finds.into_all() {
                let after = self.after_move(board, &find);
                let (leaves, remaining) = (*after.candidates(), self.remaining(&after));
                moves.push(Move { find: Rc::new(find), leaves, remaining });
                work.spend(PROOF_COST).await;
            }
            work.spend(scan_cost(board)).await;
            // On a large board one list can take longer than the whole budget.
            if !self.has_time() && !moves.is_empty() {
                break;
            }
        }
        moves
    }

    /// How much is left to do.
    fn remaining(&self, board: &Board<W>) -> usize {
        let left = (*board.candidates() - self.end).len();
        let weight = |&mask: &u32| RULE_WEIGHTS[bit_count(mask).min(RULE_WEIGHTS.len() - 1)];
        if left == 0 { 0 } else { left + board.masks().iter().map(weight).sum::<usize>() }
    }
}
