//! Solves by the rows of Sudoku Explainer's scale, in their order, and keeps the highest price paid.

use super::chains::{Finding, Findings, Forcing, Hunt, Reach, Suspects, chains_and_cycles};
use super::{Tenths, patterns};
use crate::effort::rules_read;
use crate::model::{Assumption, Board, Placement, Placements, Width};
use crate::search::OutOfBudget;
use crate::solve::easiest;
use crate::techniques::subsets::Kind;
use crate::techniques::uniqueness::Pattern;
use crate::techniques::{Facts, Technique, Want};
use crate::work::Work;

/// The work after which the rating reached so far is given, as a lower bound.
const BUDGET: u64 = 120_000_000;

/// What the scale gives to a puzzle that its rows cannot finish.
const STUCK: Tenths = 200;
const NAKED_SINGLE: Tenths = 23;

#[derive(Clone, Copy)]
enum Row {
    HiddenSingle,
    NakedSingle,
    /// With the rating of the same pattern when it is not direct.
    Direct(Kind, Tenths),
    Subset(Kind),
    Named(Technique),
    /// With the rating from which dynamic chains find the same at no cost.
    Aligned(Technique, Tenths),
    Deadly(&'static [Pattern]),
    Linear,
    Forcing(Reach),
}

const fn forcing(reach: Reach) -> (Tenths, Row) {
    (reach.base(), Row::Forcing(reach))
}

/// Each row, with the least that it can cost.
const ROWS: &[(Tenths, Row)] = &[
    (10, Row::HiddenSingle),
    (17, Row::Direct(Kind::Pointing, 26)),
    (19, Row::Direct(Kind::Claiming, 28)),
    (20, Row::Direct(Kind::Hidden(2), 34)),
    (NAKED_SINGLE, Row::NakedSingle),
    (25, Row::Direct(Kind::Hidden(3), 40)),
    (26, Row::Subset(Kind::Pointing)),
    (28, Row::Subset(Kind::Claiming)),
    (30, Row::Subset(Kind::Naked(2))),
    (32, Row::Subset(Kind::Fish(2))),
    (34, Row::Subset(Kind::Hidden(2))),
    (36, Row::Subset(Kind::Naked(3))),
    (38, Row::Subset(Kind::Fish(3))),
    (40, Row::Subset(Kind::Hidden(3))),
    (42, Row::Named(Technique::XyWing)),
    (44, Row::Named(Technique::XyzWing)),
    (45, Row::Deadly(&[Pattern::Rectangle, Pattern::Loop])),
    (50, Row::Subset(Kind::Naked(4))),
    (52, Row::Subset(Kind::Fish(4))),
    (54, Row::Subset(Kind::Hidden(4))),
    (56, Row::Deadly(&[Pattern::Grave])),
    (62, Row::Aligned(Technique::AlignedPair, 88)),
    (65, Row::Linear),
    (75, Row::Aligned(Technique::AlignedTriple, 89)),
    forcing(Reach::OneDigit),
    forcing(Reach::Static),
    forcing(Reach::Level(0)),
    forcing(Reach::Level(1)),
    forcing(Reach::Level(2)),
    forcing(Reach::Level(3)),
    forcing(Reach::Level(4)),
    forcing(Reach::Level(5)),
];

/// How far a rating got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rated {
    Exactly(Tenths),
    /// The ceiling or the budget stopped it here.
    AtLeast(Tenths),
}

/// A step that is not a single.
pub struct Move {
    pub price: Tenths,
    /// How many Rules it reads.
    pub size: u32,
    pub results: Vec<Assumption>,
}

/// What the other measures can learn from the scale's solution.
pub struct Trail<W: Width> {
    pub moves: Vec<Move>,
    /// The stepper's techniques up to this one can do all that was done.
    pub enough: Technique,
    /// Positions where the scale had to go beyond what was `enough` until then, each with that technique.
    pub stalls: Vec<(Technique, Board<W>)>,
}

impl<W: Width> Default for Trail<W> {
    fn default() -> Self {
        Self { moves: Vec::new(), enough: Technique::Aic, stalls: Vec::new() }
    }
}

impl<W: Width> Trail<W> {
    fn note_use(&mut self, technique: Technique, board: &Board<W>) {
        if technique > self.enough && (self.stalls.is_empty() || technique >= Technique::DynamicForcing) {
            self.stalls.push((self.enough, board.clone()));
        }
        self.enough = self.enough.max(technique);
    }
}

/// Rates a position that has one solution. It stops as soon as the rating must be above `ceiling`.
pub async fn rating<W: Width>(board: &Board<W>, facts: &Facts<W>, ceiling: Tenths, budget: u64, work: &Work) -> Rated {
    Walk::new(board, facts, &mut Trail::default(), budget, work).run(ceiling).await
}

pub async fn rating_with_trail<W: Width>(
    board: &Board<W>,
    facts: &Facts<W>,
    trail: &mut Trail<W>,
    work: &Work,
) -> Rated {
    let progress_of = Some(board.candidates().len());
    Walk { progress_of, ..Walk::new(board, facts, trail, BUDGET, work) }.run(Tenths::MAX).await
}

struct Walk<'a, W: Width> {
    board: Board<W>,
    facts: &'a Facts<W>,
    rating: Tenths,
    trail: &'a mut Trail<W>,
    searches: Vec<(Reach, Forcing<W>)>,
    work: &'a Work,
    deadline: u64,
    /// The candidates at the start, if progress is to be reported.
    progress_of: Option<usize>,
}

impl<'a, W: Width> Walk<'a, W> {
    fn new(board: &Board<W>, facts: &'a Facts<W>, trail: &'a mut Trail<W>, budget: u64, work: &'a Work) -> Self {
        let deadline = work.spent().saturating_add(budget);
        Self { board: board.clone(), facts, rating: 0, trail, searches: Vec::new(), work, deadline, progress_of: None }
    }

    async fn run(&mut self, ceiling: Tenths) -> Rated {
        'steps: while !self.board.is_solved() {
            for &(least, row) in ROWS {
                let in_bounds = least <= ceiling && self.work.spent() <= self.deadline;
                match if in_bounds { self.apply(row, least).await } else { Err(OutOfBudget) } {
                    Err(OutOfBudget) => return Rated::AtLeast(self.rating.max(least)),
                    Ok(true) if self.rating > ceiling => return Rated::AtLeast(self.rating),
                    Ok(true) => continue 'steps,
                    Ok(false) => {}
                }
            }
            self.trail.note_use(Technique::NestedForcing, &self.board);
            return Rated::Exactly(STUCK);
        }
        Rated::Exactly(self.rating)
    }

    /// Takes a row's steps, and says whether it had any.
    async fn apply(&mut self, row: Row, least: Tenths) -> Result<bool, OutOfBudget> {
        let board = &self.board;
        let moves: Vec<Move> = match row {
            Row::HiddenSingle if self.rating >= NAKED_SINGLE => return Ok(self.board.place_singles() > 0),
            Row::HiddenSingle => return Ok(self.place(patterns::hidden_single(board))),
            Row::NakedSingle => {
                return Ok(
                    self.place(board.first_single(board.layout().cell_rules()).map(|(_, single)| (least, single)))
                );
            }
            Row::Direct(_, free_from) | Row::Aligned(_, free_from) if self.rating >= free_from => return Ok(false),
            Row::Direct(kind, _) => patterns::direct(board, kind, least).into_iter().collect(),
            Row::Subset(kind) => patterns::subsets(board, kind, least),
            Row::Named(technique) | Row::Aligned(technique, _) => Box::pin(self.named(technique, least)).await,
            Row::Deadly(kinds) => {
                self.facts.allowed.iter().filter_map(|allowed| patterns::deadly(board, allowed, kinds)).collect()
            }
            Row::Linear => Box::pin(self.chains(None)).await?,
            Row::Forcing(reach) => Box::pin(self.chains(Some(reach))).await?,
        };
        self.work.spend(self.board.layout().placement_count() as u64 / 256).await;
        let any = !moves.is_empty();
        for taken in moves {
            self.rating = self.rating.max(taken.price);
            taken.results.iter().for_each(|&result| self.board.assume(result));
            self.trail.moves.push(taken);
        }
        Ok(any)
    }

    fn place(&mut self, single: Option<(Tenths, Placement)>) -> bool {
        let Some((price, single)) = single else { return false };
        self.board.place(single);
        self.rating = self.rating.max(price);
        true
    }

    async fn named(&mut self, technique: Technique, price: Tenths) -> Vec<Move> {
        let Ok(find) = easiest(&self.board, self.facts, &[technique], Want::Best, self.work).await else {
            return Vec::new();
        };
        self.trail.note_use(technique, &self.board);
        let results = find.step.discard.into_iter().map(Assumption::against).collect();
        vec![Move { price, size: rules_read(&find.step.proof), results }]
    }

    /// The steps of a row of chains, shortest first: linear ones, or those that branch with this reach.
    async fn chains(&mut self, reach: Option<Reach>) -> Result<Vec<Move>, OutOfBudget> {
        let (board, work) = (&self.board, self.work);
        if let Some(all) = self.progress_of {
            work.report(1.0 - board.candidates().len() as f32 / all as f32);
        }
        let suspects = Suspects::against(board, &self.facts.solution.unwrap_or(Placements::none()));
        let mut found = Findings::new(board.layout(), Some(self.rating));
        if let Some(reach) = reach {
            let index = self.searches.iter().position(|(known, _)| *known == reach).unwrap_or(self.searches.len());
            if index == self.searches.len() {
                self.searches.push((reach, Forcing::new(board, reach)));
            }
            let hunt = Hunt { board, suspects: &suspects, found: &mut found, work, deadline: self.deadline };
            self.searches[index].1.search(hunt).await?;
            if !found.is_empty() {
                self.trail.note_use(reach.technique(), board);
            }
        } else {
            chains_and_cycles(board, &suspects, &mut found, work).await;
        }
        let as_move =
            |chain: &Finding| Move { price: chain.rating, size: chain.nodes / 2, results: vec![chain.conclusion] };
        Ok(found.shortest_first().into_iter().map(as_move).collect())
    }
}
