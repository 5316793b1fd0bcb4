//! Rates a puzzle on Sudoku Explainer's scale.
//!
//! The scale is a list of techniques, [`ROWS`], each with a *price*. Take a step of the first row that has one, and
//! start again from the top, until the puzzle is solved. The rating is the highest price paid.
//!
//! Only that highest price matters, which allows short cuts. A row takes all its steps at once, and a row is passed
//! over once the rating is so high that a later row does the same for nothing.

use super::chains::{Finding, Findings, ForcingKind, ForcingQuery, ForcingSearch, Hypotheses, chains_and_cycles};
use super::log::{RatedMove, RatingLog};
use super::patterns;
use super::tenths::Tenths;
use crate::explain::effort::rules_read;
use crate::model::{Assumption, Board, Placement, Placements, Width};
use crate::search::OutOfBudget;
use crate::solve::easiest;
use crate::techniques::subsets::Kind;
use crate::techniques::uniqueness::Pattern;
use crate::techniques::{Facts, Scene, Technique, Want};
use crate::work::Work;

/// The work after which the rating reached so far is given, as a lower bound.
const BUDGET: u64 = 120_000_000;

/// On a board larger than 9×9: the work that is left once nested chains are needed. Finishing there takes many minutes.
const LARGE_NESTED_BUDGET: u64 = 4_000_000;

/// What the scale gives to a puzzle that its rows cannot finish.
pub const STUCK: Tenths = 200;
const NAKED_SINGLE: Tenths = 23;

#[derive(Clone, Copy)]
enum ScaleRow {
    HiddenSingle,
    NakedSingle,
    /// A pattern that leaves a hidden single at once. With the rating of the same pattern when it is not direct.
    Direct(Kind, Tenths),
    Subset(Kind),
    /// One of the stepper's techniques, as it is.
    Named(Technique),
    /// With the rating from which dynamic chains find the same at no cost.
    Aligned(Technique, Tenths),
    Deadly(&'static [Pattern]),
    /// Chains and cycles that do not branch.
    Linear,
    ForcingSearch(ForcingKind),
}

const fn forcing(kind: ForcingKind) -> (Tenths, ScaleRow) {
    (kind.base(), ScaleRow::ForcingSearch(kind))
}

/// Each row, with the least that it can cost.
const ROWS: &[(Tenths, ScaleRow)] = &[
    (10, ScaleRow::HiddenSingle),
    (17, ScaleRow::Direct(Kind::Pointing, 26)),
    (19, ScaleRow::Direct(Kind::Claiming, 28)),
    (20, ScaleRow::Direct(Kind::Hidden(2), 34)),
    (NAKED_SINGLE, ScaleRow::NakedSingle),
    (25, ScaleRow::Direct(Kind::Hidden(3), 40)),
    (26, ScaleRow::Subset(Kind::Pointing)),
    (28, ScaleRow::Subset(Kind::Claiming)),
    (30, ScaleRow::Subset(Kind::Naked(2))),
    (32, ScaleRow::Subset(Kind::Fish(2))),
    (34, ScaleRow::Subset(Kind::Hidden(2))),
    (36, ScaleRow::Subset(Kind::Naked(3))),
    (38, ScaleRow::Subset(Kind::Fish(3))),
    (40, ScaleRow::Subset(Kind::Hidden(3))),
    (42, ScaleRow::Named(Technique::XyWing)),
    (44, ScaleRow::Named(Technique::XyzWing)),
    (45, ScaleRow::Deadly(&[Pattern::Rectangle, Pattern::Loop])),
    (50, ScaleRow::Subset(Kind::Naked(4))),
    (52, ScaleRow::Subset(Kind::Fish(4))),
    (54, ScaleRow::Subset(Kind::Hidden(4))),
    (56, ScaleRow::Deadly(&[Pattern::Grave])),
    (62, ScaleRow::Aligned(Technique::AlignedPair, 88)),
    (65, ScaleRow::Linear),
    (75, ScaleRow::Aligned(Technique::AlignedTriple, 89)),
    forcing(ForcingKind::OneDigit),
    forcing(ForcingKind::Static),
    forcing(ForcingKind::Level(0)),
    forcing(ForcingKind::Level(1)),
    forcing(ForcingKind::Level(2)),
    forcing(ForcingKind::Level(3)),
    forcing(ForcingKind::Level(4)),
    forcing(ForcingKind::Level(5)),
];

/// How far a rating got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rated {
    Exactly(Tenths),
    /// The ceiling or the budget stopped it here.
    AtLeast(Tenths),
}

/// Rates a position that has one solution, and gives the log. It stops as soon as the rating must be above `ceiling`.
pub async fn rating<W: Width>(
    board: &Board<W>,
    facts: &Facts<W>,
    ceiling: Tenths,
    budget: u64,
    work: &Work,
) -> (Rated, RatingLog<W>) {
    let mut log = RatingLog::default();
    let rated = Rater::new(board, facts, &mut log, budget, work).run(ceiling).await;
    (rated, log)
}

/// The same with no ceiling. It reports its progress.
pub async fn rating_in_full<W: Width>(board: &Board<W>, facts: &Facts<W>, work: &Work) -> (Rated, RatingLog<W>) {
    let (candidates_at_start, mut log) = (Some(board.candidates().len()), RatingLog::default());
    let rated =
        Rater { candidates_at_start, ..Rater::new(board, facts, &mut log, BUDGET, work) }.run(Tenths::MAX).await;
    (rated, log)
}

/// One puzzle, part of the way through its rating.
struct Rater<'a, W: Width> {
    board: Board<W>,
    facts: &'a Facts<W>,
    rating: Tenths,
    log: &'a mut RatingLog<W>,
    /// The searches for forcing chains that have been needed so far, kept for their memory.
    searches: Vec<(ForcingKind, ForcingSearch<W>)>,
    work: &'a Work,
    deadline: u64,
    /// The candidates at the start, if progress is to be reported.
    candidates_at_start: Option<usize>,
}

impl<'a, W: Width> Rater<'a, W> {
    fn new(board: &Board<W>, facts: &'a Facts<W>, log: &'a mut RatingLog<W>, budget: u64, work: &'a Work) -> Self {
        let deadline = work.spent().saturating_add(budget);
        Self {
            board: board.clone(),
            facts,
            rating: 0,
            log,
            searches: Vec::new(),
            work,
            deadline,
            candidates_at_start: None,
        }
    }

    async fn run(&mut self, ceiling: Tenths) -> Rated {
        'steps: while !self.board.is_solved() {
            for &(least, row) in ROWS {
                let in_bounds = least <= ceiling && self.work.spent() <= self.deadline;
                let took_steps = if in_bounds { self.apply(row, least).await } else { Err(OutOfBudget) };
                match took_steps {
                    Err(OutOfBudget) => return Rated::AtLeast(self.rating.max(least)),
                    Ok(true) if self.rating > ceiling => return Rated::AtLeast(self.rating),
                    Ok(true) => continue 'steps,
                    Ok(false) => {}
                }
            }
            self.log.note_use(Technique::NestedForcing, &self.board);
            return Rated::Exactly(STUCK);
        }
        Rated::Exactly(self.rating)
    }

    /// Takes a row's steps, and says whether it had any.
    async fn apply(&mut self, row: ScaleRow, least: Tenths) -> Result<bool, OutOfBudget> {
        let board = &self.board;
        let moves: Vec<RatedMove> = match row {
            ScaleRow::HiddenSingle if self.rating >= NAKED_SINGLE => return Ok(self.board.place_singles() > 0),
            ScaleRow::HiddenSingle => return Ok(self.place(patterns::hidden_single(board))),
            ScaleRow::NakedSingle => {
                let single = board.first_single(board.layout().cell_rules());
                return Ok(self.place(single.map(|(_, single)| (least, single))));
            }
            ScaleRow::Direct(_, free_from) | ScaleRow::Aligned(_, free_from) if self.rating >= free_from => {
                return Ok(false);
            }
            ScaleRow::Direct(kind, _) => patterns::direct(board, kind, least).into_iter().collect(),
            ScaleRow::Subset(kind) => patterns::subsets(board, kind, least),
            ScaleRow::Named(technique) | ScaleRow::Aligned(technique, _) => {
                Box::pin(self.named(technique, least)).await
            }
            ScaleRow::Deadly(kinds) => {
                self.facts.allowed.iter().filter_map(|allowed| patterns::deadly(board, allowed, kinds)).collect()
            }
            ScaleRow::Linear => Box::pin(self.chains(None)).await?,
            ScaleRow::ForcingSearch(kind) => Box::pin(self.chains(Some(kind))).await?,
        };
        self.work.spend(self.board.layout().placement_count() as u64 / 256).await;
        let any = !moves.is_empty();
        for taken in moves {
            self.rating = self.rating.max(taken.price);
            taken.results.iter().for_each(|&result| self.board.assume(result));
            self.log.moves.push(taken);
        }
        Ok(any)
    }

    fn place(&mut self, single: Option<(Tenths, Placement)>) -> bool {
        let Some((price, single)) = single else { return false };
        self.board.place(single);
        self.rating = self.rating.max(price);
        true
    }

    async fn named(&mut self, technique: Technique, price: Tenths) -> Vec<RatedMove> {
        let Ok(find) = easiest(&self.board, self.facts, &[technique], Want::Best, self.work).await else {
            return Vec::new();
        };
        self.log.note_use(technique, &self.board);
        let results = find.step.discard.into_iter().map(Assumption::against).collect();
        vec![RatedMove { price, size: rules_read(&find.step.proof), results }]
    }

    /// The steps of a row of chains, shortest first: linear ones, or those that branch in this way.
    async fn chains(&mut self, kind: Option<ForcingKind>) -> Result<Vec<RatedMove>, OutOfBudget> {
        let (board, work) = (&self.board, self.work);
        if let Some(all) = self.candidates_at_start {
            work.report(1.0 - board.candidates().len() as f32 / all as f32);
        }
        let mut hypotheses = Hypotheses::against(board, &self.facts.solution.unwrap_or(Placements::none()));
        if kind == Some(ForcingKind::OneDigit) {
            hypotheses.keep_refutable_by_digit(board, Scene::new(board, self.facts, work).outside_templates());
        }
        let mut found = Findings::new(board.layout(), Some(self.rating));
        if let Some(kind) = kind {
            if kind.nests_chains() && !board.layout().is_narrow() {
                self.deadline = self.deadline.min(work.spent() + LARGE_NESTED_BUDGET);
            }
            let index = self.searches.iter().position(|(known, _)| *known == kind).unwrap_or(self.searches.len());
            if index == self.searches.len() {
                self.searches.push((kind, ForcingSearch::new(board, kind)));
            }
            let query =
                ForcingQuery { board, hypotheses: &hypotheses, found: &mut found, work, deadline: self.deadline };
            self.searches[index].1.search(query).await?;
            if !found.is_empty() {
                self.log.note_use(kind.technique(), board);
            }
        } else {
            chains_and_cycles(board, &hypotheses, &mut found, work).await;
        }
        let as_move =
            |chain: &Finding| RatedMove { price: chain.rating, size: chain.nodes / 2, results: vec![chain.conclusion] };
        Ok(found.shortest_first().into_iter().map(as_move).collect())
    }
}
