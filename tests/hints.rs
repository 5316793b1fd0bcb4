//! Hints from a player's own position.

mod common;

use std::collections::BTreeSet;

use common::{assert_proved, rows};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sudoku_sledgehammer::{
    Digit, Options, Outcome, PathKind, Placement, Puzzle, Record, Stepper, check_record, hint, solve, why,
};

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
fn follow_hints(mut puzzle: Puzzle, path: PathKind, marks: fn(usize) -> bool) {
    let mut options = Options::default();
    options.path = path;
    let every_digit = || (1..=9).filter_map(Digit::new);
    puzzle
        .layout()
        .cells()
        .filter(|cell| marks(cell.index()))
        .for_each(|cell| puzzle.mark(cell, every_digit()).unwrap());
    let mut told = BTreeSet::new();
    let mut filled = puzzle.givens().count();
    while filled < 81 {
        let record = hint(&puzzle, &options).unwrap();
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
    let lean = puzzles().step_by(3).map(|puzzle| (puzzle, PathKind::Lean));
    for (puzzle, path) in puzzles().map(|puzzle| (puzzle, PathKind::Easiest)).chain(lean) {
        follow_hints(puzzle.clone(), path, |_| false);
        follow_hints(puzzle.clone(), path, |cell| cell % 3 == 0);
        follow_hints(puzzle, path, |_| true);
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

/// It has several solutions.
const IMPROPER: &str = "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";

fn played(line: &str, entries: &[&str]) -> Puzzle {
    let mut puzzle: Puzzle = line.parse().unwrap();
    entries.iter().for_each(|name| puzzle.enter(puzzle.layout().parse_placement(name).unwrap()).unwrap());
    puzzle
}

#[test]
fn an_entry_that_is_in_none_of_several_solutions_is_a_mistake() {
    let record = hinted(&played(IMPROPER, &["r1c5=1"]));
    assert_eq!((record.outcome, record.hints), (Some(Outcome::Several), Some(Vec::new())));
    assert_eq!(record.mistakes.unwrap(), ["r1c5=1"]);
    assert!(record.status.unwrap().text.ends_with("none of them fits this position. r1c5 is not 1."));
}

#[test]
fn of_two_entries_that_exclude_each_other_the_later_is_a_mistake_only_together() {
    let record = hinted(&played(&format!("1{}", ".".repeat(80)), &["r2c2=2", "r5c5=3", "r2c9=2"]));
    assert_eq!(record.mistakes.as_ref().unwrap(), &["r2c9=2"]);
    assert!(record.status.as_ref().unwrap().text.ends_with("r2c9 cannot be 2 together with the other entries."));
    let refusal = check_record(&serde_json::to_string(&record).unwrap()).unwrap_err();
    assert!(refusal.to_string().starts_with("The start is wrong"), "{refusal}");
}

#[test]
fn with_several_solutions_there_is_a_mistake_exactly_when_none_fits() {
    let (mut random, mut met) = (Pcg64::seed_from_u64(1), [0; 2]);
    let mut options = Options::default();
    options.max_rating = Some(4.0);
    for _ in 0..200 {
        let (mut puzzle, mut sukaku) = (played(IMPROPER, &[]), IMPROPER.chars().map(String::from).collect::<Vec<_>>());
        let open = Stepper::new(&puzzle, &options).unwrap().position_before(0).candidates;
        let mut cells: Vec<_> = puzzle.layout().cells().filter(|cell| open[cell.index()] != 0).collect();
        cells.shuffle(&mut random);
        for &cell in &cells[..3] {
            let mut kept: Vec<_> =
                (1..=9).filter(|d| open[cell.index()] >> (d - 1) & 1 == 1).filter_map(Digit::new).collect();
            kept.shuffle(&mut random);
            kept.truncate(random.random_range(1..=2));
            sukaku[cell.index()] = kept.iter().map(|digit| digit.symbol()).collect();
            if let [only] = kept[..] { puzzle.enter(cell.with(only)) } else { puzzle.mark(cell, kept) }.unwrap();
        }
        // The same position, with the player's work as the setter's clues.
        let in_place = |cell: &String| {
            ('1'..='9').map(|d| if cell == "." || cell.contains(d) { d } else { '.' }).collect::<String>()
        };
        let as_clues: Puzzle = sukaku.iter().map(in_place).collect::<String>().parse().unwrap();
        let fits = solve(&as_clues, &options).is_ok_and(|record| record.outcome != Some(Outcome::None));
        let record = hint(&puzzle, &options).unwrap();
        assert_eq!(record.mistakes.unwrap().is_empty(), fits, "{sukaku:?}");
        assert!(fits || record.hints.unwrap().is_empty());
        met[usize::from(fits)] += 1;
    }
    assert!(met.iter().all(|&times| times > 10), "{met:?}");
}

#[test]
fn a_hint_leaves_out_steps_that_its_sum_can_do_without() {
    let killer = "#p=....................................&v=2&with=eNqN0UEOgjAQBdC7zJqFbWeqchXjglRiiAQTQDeEu1v8bFozjasPJK-dPywUnsM0j003zBPVl4VC2_fbE40mGKq2sAi3hY1v14oe3XCjmkJzb-PXd9O_WqoNr1V6AEMKwqvylEKLmx2CY6hXulzuUzIOcKo851AAPaA-q7GpdNgPFxZzzMU-nQCKCn0KGe04enW6Q06-hQThS72yvyfYvhR6_QiHS_StG5MTBtEbSS4EQv5dt0cRXyji1-v6AZtb41s";
    let first = hinted(&killer.parse().unwrap()).hints.unwrap().remove(0);
    assert_eq!(first.place, ["r4c6=5"]);
    assert!(first.text.starts_with("Box 6 adds up to 21"), "{}", first.text);
}

#[test]
fn thermometers_with_one_bulb_are_named_by_their_ends() {
    let puzzle = r#"{"puzzle": "................", "constraints": [
        {"kind": "thermometer", "cells": ["r1c1", "r1c2", "r1c3"]},
        {"kind": "thermometer", "cells": ["r1c1", "r2c1", "r3c1"]},
        {"kind": "thermometer", "cells": ["r4c4", "r4c3"]}]}"#;
    let mut options = Options::default();
    (options.all, options.techniques) = (true, Some(vec!["thermometer".into()]));
    let hints = hint(&puzzle.parse().unwrap(), &options).unwrap().hints.unwrap();
    for name in ["from r1c1 to r1c3.", "from r1c1 to r3c1.", "from r4c4."] {
        assert_eq!(hints.iter().filter(|hint| hint.text.contains(name)).count(), 1, "{name}");
    }
}
