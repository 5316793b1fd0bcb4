//! Steps through cages and lines: the checker's part, and whole solutions.

mod common;

use common::{EASY_SOLVED, assert_proved, corpus_text};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};
use sudoku_sledgehammer::{
    Digit, Options, Outcome, PathKind, Puzzle, Record, StepRecord, Stepper, check_record, hint, solve, steps, why,
};

/// [`EASY_SOLVED`] is its solution.
const KILLER: &str = include_str!("data/killer.txt");

/// An empty grid. Three cages leave r1c3 as box 1's innie, and r7c1 is 1 or 9.
fn board() -> Value {
    let constraints = json!([
        { "kind": "cage", "cells": ["r1c1", "r1c2"], "value": 3 },
        { "kind": "cage", "cells": ["r2c1", "r2c2", "r2c3"], "value": 24 },
        { "kind": "cage", "cells": ["r3c1", "r3c2", "r3c3"], "value": 12 },
        { "kind": "thermometer", "cells": ["r5c1", "r5c2", "r5c3"] },
        { "kind": "difference", "cells": ["r7c1", "r7c2"], "value": 1 },
    ]);
    let mut puzzle: Puzzle =
        json!({ "puzzle": ".".repeat(81), "constraints": constraints }).to_string().parse().unwrap();
    let cell = puzzle.layout().parse_cell("r7c1").unwrap();
    puzzle.mark(cell, [1, 9].into_iter().filter_map(Digit::new)).unwrap();
    json!(Record::new(&puzzle))
}

/// "1" if the step is proved, or else the complaint.
fn judge(key: &str, placement: &str, proof: Value) -> String {
    let mut record = board();
    record["hints"] = json!([{ "technique": "test", "name": "Test", "text": "So.", key: [placement], "proof": proof }]);
    check_record(&record.to_string()).map_or_else(|error| error.to_string(), |count| count.to_string())
}

fn fit(cells: &[&str], constraints: &[&str]) -> Value {
    json!({ "kind": "fit", "cells": cells, "constraints": constraints })
}

fn pair() -> Value {
    fit(&["r1c1", "r1c2"], &["k1"])
}

fn innie(sum: Value) -> Value {
    json!({ "kind": "fit", "cells": ["r1c3"], "sum": sum })
}

fn unfit(assume: &str) -> Value {
    json!({ "kind": "contradiction", "assume": assume, "steps": [], "dead_end": { "unfit": pair() } })
}

/// One of these is true, and they are all row 1's 1s.
fn pointing(placements: &[&str]) -> Value {
    let groups = json!({ "g": { "placements": placements, "fit": pair() } });
    json!({ "kind": "cover", "premises": ["g"], "conclusions": ["r1#1"], "groups": groups })
}

/// Neither digit of r7c1 goes with the target, across the dot.
fn across_the_dot(target: &str) -> Value {
    let group = |own: &str| json!({ "placements": [own, target], "fit": fit(&["r7c1", "r7c2"], &["k5"]) });
    let groups = json!({ "low": group("r7c1=1"), "high": group("r7c1=9") });
    json!({ "kind": "cover", "premises": ["r7c1"], "conclusions": ["low", "high"], "groups": groups })
}

#[test]
fn true_fits_are_accepted() {
    let proofs = [
        ("discard", "r1c1=3", pair()),
        ("discard", "r1c5=1", pair()),
        ("place", "r1c3=6", innie(json!({ "b1": 1, "k1": -1, "k2": -1, "k3": -1 }))),
        ("discard", "r5c1=8", fit(&["r5c1", "r5c2", "r5c3"], &["k4"])),
        ("discard", "r5c1=9", fit(&["r5c1", "r5c2"], &["k4"])),
        ("discard", "r1c1=9", unfit("r1c1=9")),
        ("discard", "r1c5=1", pointing(&["r1c1=1", "r1c2=1"])),
        ("discard", "r7c2=5", across_the_dot("r7c2=5")),
    ];
    for (key, placement, proof) in proofs {
        assert_eq!(judge(key, placement, proof.clone()), "1", "{proof}");
    }
}

#[test]
fn forged_fits_are_refused() {
    let many = Vec::from_iter((0..22).map(|index| format!("r{}c{}", 4 + index / 9, 1 + index % 9)));
    let deadly = ["r8c1=3", "r8c1=4", "r8c4=3", "r8c4=4", "r9c1=3", "r9c1=4", "r9c4=3", "r9c4=4"];
    let forgeries = [
        ("discard", "r1c1=2", pair(), "does not rule out 2 in r1c1"),
        ("discard", "r1c5=3", pair(), "does not rule out 3 in r1c5"),
        ("discard", "r4c1=1", pair(), "does not rule out 1 in r4c1"),
        ("discard", "r1c1=3", fit(&["r1c1", "r1c2"], &[]), "does not rule out"),
        ("discard", "r1c1=3", fit(&["r1c1", "r1c2"], &["k2"]), "does not rule out"),
        ("discard", "r1c1=3", fit(&["r1c1"], &["k1"]), "does not rule out"),
        ("discard", "r5c1=8", fit(&["r5c1", "r5c2"], &["k4"]), "does not rule out"),
        ("discard", "r5c1=9", fit(&["r5c1", "r5c3"], &["k4"]), "does not rule out"),
        ("place", "r1c3=5", innie(json!({ "b1": 1, "k1": -1, "k2": -1, "k3": -1 })), "does not force"),
        ("place", "r1c3=6", innie(json!({ "b1": 1, "k1": -1, "k2": -1 })), "does not force"),
        ("place", "r1c3=6", innie(json!({ "b1": 1, "k1": 1, "k2": -1, "k3": -1 })), "does not force"),
        ("place", "r1c3=6", innie(json!({ "b1": 1, "k4": -1 })), "\"k4\""),
        ("discard", "r1c1=3", fit(&["r1c1", "r1c2"], &["k9"]), "\"k9\""),
        ("discard", "r1c1=3", fit(&["r1c1", "r1c2"], &["k1", "k2", "k3", "k4"]), "too large"),
        ("discard", "r5c1=9", json!({ "kind": "fit", "cells": many, "constraints": ["k4"] }), "too large"),
        ("discard", "r1c1=1", unfit("r1c1=1"), "can still be filled"),
        ("discard", "r1c5=1", pointing(&["r1c1=1"]), "may be all false"),
        ("discard", "r7c2=2", across_the_dot("r7c2=2"), "may hold both"),
        (
            "discard",
            "r8c1=3",
            json!({ "kind": "contradiction", "assume": "r8c1=3", "steps": [], "dead_end": { "deadly": deadly } }),
            "deadly set",
        ),
    ];
    for (key, placement, proof, complaint) in forgeries {
        let said = judge(key, placement, proof.clone());
        assert!(said.contains(complaint), "{proof}: {said}");
    }
}

/// Whether the checker lets a sandwich along row 1 remove `digit` at `place`, given the digits in `row`.
fn sandwich_removes(row: &[usize], total: usize, place: usize, digit: usize) -> Result<usize, String> {
    let size = row.len();
    let cells = Vec::from_iter((1..=size).map(|column| format!("r1c{column}")));
    let mut line = String::from_iter(row.iter().map(|&digit| Digit::new(digit).map_or('.', Digit::symbol)));
    line += &".".repeat(size * size - size);
    let sandwich = json!({ "kind": "sandwich", "cells": cells, "value": total });
    let puzzle: Puzzle = json!({ "puzzle": line, "constraints": [sandwich] }).to_string().parse().unwrap();
    let mut record = json!(Record::new(&puzzle));
    let (target, proof) =
        (format!("{}={digit}", cells[place]), json!({ "kind": "fit", "cells": cells, "constraints": ["k1"] }));
    record["hints"] =
        json!([{ "technique": "test", "name": "Test", "text": "So.", "discard": [target], "proof": proof }]);
    check_record(&record.to_string()).map_err(|error| error.to_string())
}

#[test]
fn a_sandwich_removes_just_what_none_of_its_orders_has() {
    let orders = (0..6usize.pow(6)).map(|code| [0, 1, 2, 3, 4, 5].map(|place| code / 6usize.pow(place) % 6 + 1));
    let orders = Vec::from_iter(orders.filter(|order| (1..=6).all(|digit| order.contains(&digit))));
    let between =
        |order: &[usize; 6]| order.split(|digit| [1, 6].contains(digit)).nth(1).unwrap().iter().sum::<usize>();
    let mut random = Pcg64::seed_from_u64(1);
    for _ in 0..150 {
        let order = orders[random.random_range(0..orders.len())];
        let (row, total) = (order.map(|digit| if random.random_bool(0.25) { digit } else { 0 }), between(&order));
        let agrees =
            |other: &&[usize; 6]| between(other) == total && (0..6).all(|at| [0, other[at]].contains(&row[at]));
        let fillings = Vec::from_iter(orders.iter().filter(agrees));
        for place in (0..6).filter(|&place| row[place] == 0) {
            for digit in (1..=6).filter(|digit| !row.contains(digit)) {
                let is_false = fillings.iter().all(|filling| filling[place] != digit);
                let verdict = sandwich_removes(&row, total, place, digit);
                assert_eq!(verdict.is_ok(), is_false, "{row:?}, {total}, {digit} at {place}: {verdict:?}");
            }
        }
    }
}

#[test]
fn a_sandwich_of_sixteen_empty_cells_can_be_checked() {
    for (total, place, digit) in [(115, 7, 1), (115, 5, 4), (115, 15, 9), (100, 7, 16), (93, 8, 1), (119, 0, 2)] {
        assert_eq!(sandwich_removes(&[0; 16], total, place, digit), Ok(1), "{total}");
    }
    for (total, place, digit) in [(115, 1, 1), (115, 15, 4), (84, 7, 1), (60, 7, 16), (30, 15, 1), (2, 9, 2)] {
        let complaint = sandwich_removes(&[0; 16], total, place, digit).unwrap_err();
        assert!(!complaint.contains("too large"), "{total}: {complaint}");
    }
}

fn is_forcing(step: &StepRecord) -> bool {
    step.technique.contains("forcing") || step.technique == "nishio"
}

#[test]
fn a_killer_is_explained_on_every_path_and_the_rule_of_45_shows_its_arithmetic() {
    for path in [PathKind::Easiest, PathKind::Lean, PathKind::Shortest] {
        let mut options = Options::default();
        options.path = path;
        let record = steps(&KILLER.parse().unwrap(), &options).unwrap();
        assert_proved(&record);
        assert_eq!(record.solution.unwrap(), EASY_SOLVED);
        let steps = record.steps.unwrap();
        let sums = steps.iter().find(|step| step.technique == "rule-of-45").unwrap();
        assert!(sums.text.contains("up to") && sums.text.contains("cages") && !steps.iter().any(is_forcing));
    }
}

#[test]
fn a_killers_hint_finds_a_wrong_entry_and_why_settles_any_candidate() {
    let (mut puzzle, options): (Puzzle, _) = (KILLER.parse().unwrap(), Options::default());
    for name in ["r1c2=9", "r5c5=1", "r9c9=9"] {
        let record = why(&puzzle, puzzle.layout().parse_placement(name).unwrap(), &options).unwrap();
        assert_proved(&record);
        let step = &record.hints.unwrap()[0];
        assert!(step.place.iter().chain(&step.discard).any(|said| said[..4] == name[..4]), "{}", step.text);
    }
    puzzle.enter(puzzle.layout().parse_placement("r5c5=1").unwrap()).unwrap();
    assert_eq!(hint(&puzzle, &options).unwrap().mistakes.unwrap(), ["r5c5=1"]);
}

#[test]
fn guesses_within_guesses_finish_a_killer_and_pausing_changes_nothing() {
    let (puzzle, mut options) = (KILLER.parse().unwrap(), Options::default());
    options.techniques = Some(["hidden-single", "naked-single", "nested-forcing-chain"].map(String::from).into());
    let record = steps(&puzzle, &options).unwrap();
    assert_eq!(record.outcome, Some(Outcome::Solved));
    assert_proved(&record);
    let mut sliced = Stepper::new(&puzzle, &options).unwrap();
    for expected in record.steps.unwrap().into_iter().take(10) {
        let mut search = sliced.search();
        while search.advance(50).is_none() {}
        drop(search);
        assert_eq!(sliced.next().unwrap().proof, expected.proof);
    }
}

/// The corpus's puzzles of one tier, with their solutions.
fn tier(name: &str) -> Vec<(Puzzle, String)> {
    let rows = corpus_text("constrained.jsonl");
    let rows = rows.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).filter(|row| row["tier"] == name);
    let read = |row: Value| (row["fpuzzles"].to_string().parse().unwrap(), row["solution"].as_str().unwrap().into());
    let puzzles = Vec::from_iter(rows.map(read));
    assert!(!puzzles.is_empty());
    puzzles
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn every_puzzle_of_the_corpus_has_its_one_solution() {
    for (puzzle, solution) in ["daily", "set", "extreme"].into_iter().flat_map(tier) {
        assert_eq!(solve(&puzzle, &Options::default()).unwrap().solution, Some(solution));
    }
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn daily_killers_are_explained_with_no_forcing_step() {
    for (puzzle, solution) in tier("daily") {
        let record = steps(&puzzle, &Options::default()).unwrap();
        assert_proved(&record);
        assert_eq!((record.outcome, record.solution), (Some(Outcome::Solved), Some(solution)));
        assert!(!record.steps.unwrap().iter().any(is_forcing), "{:?}", record.title);
    }
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn no_sentence_of_a_daily_killer_has_an_empty_list() {
    let mut options = Options::default();
    options.path = PathKind::Lean;
    for step in tier("daily").iter().flat_map(|(puzzle, _)| steps(puzzle, &options).unwrap().steps.unwrap()) {
        assert!(!["  ", " ,", " ."].iter().any(|gap| step.text.contains(gap)), "{}", step.text);
    }
}

/// Otherwise a reader finds candidates that do add up, and takes the step to be wrong.
#[test]
#[ignore = "needs ../shared/corpus"]
fn a_tried_digit_is_said_to_leave_the_cells_that_see_it() {
    let mut said = 0;
    for step in tier("daily").iter().flat_map(|(puzzle, _)| steps(puzzle, &Options::default()).unwrap().steps.unwrap())
    {
        let step = serde_json::to_value(&step).unwrap();
        let reason = &step["message"]["args"]["reason"];
        said += usize::from(reason["id"] == "reason.trial.seen");
        if reason["id"] == "reason.trial" {
            let cell = reason["args"]["cell"].as_str().unwrap();
            let marked = step["highlight"]["placements"].as_array().unwrap().iter().map(|mark| &mark["at"]);
            for (other, digit) in marked.filter_map(|at| at.as_str()?.split_once('=')) {
                let is_tried = reason["args"]["digits"].as_array().unwrap().contains(&digit.parse().unwrap());
                let is_in_line = (other[..2] == cell[..2]) != (other[2..] == cell[2..]);
                assert!(!(is_tried && is_in_line), "{}", step["text"]);
            }
        }
    }
    assert!(said > 0);
}

/// The whole tier takes too long here. `npm run bench -- constraints` explains it.
#[test]
#[ignore = "needs ../shared/corpus"]
fn setters_puzzles_have_proved_steps_short_of_forcing() {
    let mut options = Options::default();
    options.max_rating = Some(7.0);
    let records = Vec::from_iter(tier("set").iter().map(|(puzzle, _)| steps(puzzle, &options).unwrap()));
    records.iter().for_each(assert_proved);
    assert!(records.iter().filter(|record| record.outcome == Some(Outcome::Solved)).count() >= 55);
}
