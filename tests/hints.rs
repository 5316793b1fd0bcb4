//! Hints from a player's own position.

mod common;

use std::collections::BTreeSet;

use common::{assert_proved, rows};
use sudoku_sledgehammer::{Digit, Options, Placement, Puzzle, Record, Stepper, hint, solve, why};

fn puzzles() -> impl Iterator<Item = Puzzle> {
    rows(include_str!("data/sledgehammer-verdicts.tsv")).into_iter().take(12).map(|row| row[0].parse().unwrap())
}

fn solution(puzzle: &Puzzle) -> Vec<Placement> {
    solve(puzzle, &Options::default()).unwrap().solution.unwrap().parse::<Puzzle>().unwrap().givens().collect()
}

fn hinted(puzzle: &Puzzle) -> Record {
    hint(puzzle, &Options::default()).unwrap()
}

/// The position where singles run out, with every candidate marked.
fn stuck(mut puzzle: Puzzle) -> (Puzzle, Vec<Placement>) {
    let mut options = Options::default();
    options.max_rating = Some(2.3);
    let mut stepper = Stepper::new(&puzzle, &options).unwrap();
    for step in stepper.by_ref() {
        puzzle.enter(puzzle.layout().parse_placement(&step.place[0]).unwrap()).unwrap();
    }
    let mut candidates = Vec::new();
    for (cell, mask) in puzzle.layout().cells().zip(stepper.position_before(usize::MAX).candidates) {
        let digits = (1..=9).filter(|value| mask >> (value - 1) & 1 == 1).filter_map(Digit::new);
        puzzle.mark(cell, digits.clone()).unwrap();
        candidates.extend(digits.map(|digit| cell.with(digit)));
    }
    (puzzle, candidates)
}

/// Follows hints to the end as a player who keeps marks only in the cells that `marks` picks.
fn follow_hints(mut puzzle: Puzzle, marks: fn(usize) -> bool) {
    let every_digit = || (1..=9).filter_map(Digit::new);
    puzzle
        .layout()
        .cells()
        .filter(|cell| marks(cell.index()))
        .for_each(|cell| puzzle.mark(cell, every_digit()).unwrap());
    let mut told = BTreeSet::new();
    let mut filled = puzzle.givens().count();
    while filled < 81 {
        let record = hinted(&puzzle);
        assert_proved(&record);
        let step = &record.hints.unwrap()[0];
        let named = |names: &[String]| {
            names.iter().map(|name| puzzle.layout().parse_placement(name).unwrap()).collect::<Vec<_>>()
        };
        let (place, discard) = (named(&step.place), named(&step.discard));
        let recorded: Vec<_> = discard.into_iter().filter(|gone| marks(gone.cell.index())).collect();
        assert!(!place.is_empty() || !recorded.is_empty(), "the player cannot act on: {}", step.text);
        for gone in recorded {
            assert!(told.insert(gone), "told twice: {}", step.text);
            puzzle.mark(gone.cell, every_digit().filter(|&digit| !told.contains(&gone.cell.with(digit)))).unwrap();
        }
        filled += place.len();
        place.into_iter().for_each(|entry| puzzle.enter(entry).unwrap());
    }
    assert_eq!(hinted(&puzzle).hints, Some(Vec::new()));
}

#[test]
fn hints_lead_to_the_end_with_no_marks_some_or_all() {
    for puzzle in puzzles() {
        follow_hints(puzzle.clone(), |_| false);
        follow_hints(puzzle.clone(), |cell| cell % 3 == 0);
        follow_hints(puzzle, |_| true);
    }
}

#[test]
fn mistakes_come_first_even_when_they_break_no_rule() {
    let (start, candidates) = stuck(puzzles().nth(3).unwrap());
    let solution = solution(&start);
    let wrong = *candidates.iter().find(|candidate| !solution.contains(candidate)).unwrap();
    let truth = solution[wrong.cell.index()];

    let (mut entered, mut struck) = (start.clone(), start.clone());
    entered.enter(wrong).unwrap();
    struck.mark(wrong.cell, [wrong.digit]).unwrap();
    for (puzzle, mistake) in [(entered, wrong), (struck, truth)] {
        let record = hinted(&puzzle);
        assert_eq!(record.mistakes, Some(vec![start.layout().placement_name(mistake)]));
        assert_eq!(record.hints, Some(Vec::new()));
    }
}

#[test]
fn all_hints_start_with_the_easiest_and_never_repeat() {
    let mut options = Options::default();
    options.all = true;
    let (puzzle, _) = stuck(puzzles().nth(3).unwrap());
    let record = hint(&puzzle, &options).unwrap();
    assert_proved(&record);
    let hints = record.hints.unwrap();
    assert_eq!(hints[0].technique, hinted(&puzzle).hints.unwrap()[0].technique);
    assert!(hints.len() > 10 && hints.is_sorted_by(|a, b| a.rating <= b.rating));
    assert_eq!(hints.iter().map(|step| (&step.place, &step.discard)).collect::<BTreeSet<_>>().len(), hints.len());
}

#[test]
fn why_settles_any_candidate() {
    for (puzzle, candidates) in puzzles().skip(2).take(3).map(stuck) {
        let (layout, solution) = (puzzle.layout(), solution(&puzzle));
        for candidate in candidates.into_iter().step_by(7) {
            let record = why(&puzzle, candidate, &Options::default()).unwrap();
            assert_proved(&record);
            let (step, name) = (&record.hints.unwrap()[0], layout.placement_name(candidate));
            if solution.contains(&candidate) {
                assert_eq!(step.place, [name]);
            } else {
                assert!(step.discard.contains(&name) || !step.place.is_empty(), "{name}: {}", step.text);
            }
        }
    }
}
