//! Step records. Whatever the checker accepts must keep every solution.
//!
//! Changing bytes seldom turns one well-formed proof into another, so input that is not JSON is read as the choices
//! that build a proof, and the checker is also asked whether this proof discards something true.
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use serde_json::{Value, json};
use sledgehammer_fuzz::accepted;
use sudoku_sledgehammer::{Options, Puzzle, Record, check_record, solve};

/// One with a single solution and a deadly set to avoid, and one with several.
const PUZZLES: [&str; 2] = ["2..3......4..1..", "12....1........."];

fuzz_target!(|bytes: &[u8]| {
    match str::from_utf8(bytes) {
        Ok(text) if text.starts_with('{') => check_text(text),
        // A large proof that is built at random never holds, and takes long to try.
        _ if bytes.len() > 100 => {}
        _ => check_built(&mut Choices(bytes.iter())),
    }
});

fn check_text(text: &str) {
    if accepted(check_record(text)).is_none() {
        return;
    }
    let Ok(record) = serde_json::from_str::<Value>(text) else { return };
    let Ok(puzzle) = record.to_string().parse::<Puzzle>() else { return };
    if puzzle.layout().size() > 9 {
        return;
    }
    let Ok(solved) = solve(&puzzle, &Options::default()) else { return };
    // The checker takes the record's word that there is one solution.
    if solved.solution.is_none() && record.to_string().contains("deadly") {
        return;
    }
    let start = Record::new(&puzzle).start;
    let steps = || ["steps", "hints"].into_iter().filter_map(|key| record[key].as_array()).flatten();
    for truths in solutions(&puzzle, &solved) {
        if start.as_ref().is_none_or(|live| truths.iter().all(|truth| live.contains(truth))) {
            steps().for_each(|step| assert!(keeps(step, &truths), "{step}"));
        }
    }
}

fn check_built(choices: &mut Choices) {
    static SOLVED: LazyLock<[(Record, Vec<Vec<String>>); 2]> = LazyLock::new(|| {
        PUZZLES.map(|line| {
            let puzzle = line.parse().unwrap();
            let solved = solve(&puzzle, &Options::default()).unwrap();
            let solutions = solutions(&puzzle, &solved);
            (solved, solutions)
        })
    });
    let (solved, solutions) = &SOLVED[choices.below(2)];
    let outcome = if solved.solution.is_some() { "stuck" } else { "several" };
    let truth = &solutions[choices.below(solutions.len())][choices.below(16)];
    let mut step = choices.step(0);
    for field in ["technique", "name", "text"] {
        step[field] = json!("-");
    }
    let is_accepted = |step: &Value| {
        let record = json!({ "puzzle": solved.puzzle, "outcome": outcome, "hints": [step] });
        accepted(check_record(&record.to_string())).is_some()
    };
    assert!(!is_accepted(&step) || solutions.iter().all(|truths| keeps(&step, truths)), "{step}");
    step["place"] = json!([]);
    step["discard"] = json!([truth]);
    assert!(!is_accepted(&step), "{step}");
}

/// The names of the true Placements, for each solution that was found.
fn solutions(puzzle: &Puzzle, solved: &Record) -> Vec<Vec<String>> {
    let layout = puzzle.layout();
    let truth = |(cell, digit)| format!("{}={digit}", layout.cell_name(cell));
    let lines = solved.solution.iter().chain(solved.solutions.iter().flatten());
    lines.map(|line| layout.cells().zip(line.chars()).map(truth).collect()).collect()
}

fn keeps(step: &Value, truths: &[String]) -> bool {
    let are_true = |key: &str| step[key].as_array().into_iter().flatten().map(|name| truths.iter().any(|t| t == name));
    are_true("place").all(|is_true| is_true) && are_true("discard").all(|is_true| !is_true)
}

/// Builds a step on a 4×4. When the bytes run out, every choice is the first, and that ends the nesting.
struct Choices<'a>(std::slice::Iter<'a, u8>);

impl Choices<'_> {
    const DEEPEST: usize = 4;

    fn below(&mut self, bound: usize) -> usize {
        self.0.next().map_or(0, |&byte| usize::from(byte) % bound)
    }

    fn list<T>(&mut self, most: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.below(most + 1)).map(|_| item(self)).collect()
    }

    fn placement(&mut self) -> String {
        let index = self.below(64);
        format!("r{}c{}={}", index / 16 + 1, index / 4 % 4 + 1, index % 4 + 1)
    }

    fn rule(&mut self) -> String {
        let index = self.below(64);
        let (kind, sign) = [("r", "c"), ("r", "#"), ("c", "#"), ("b", "#")][index / 16];
        format!("{kind}{}{sign}{}", index / 4 % 4 + 1, index % 4 + 1)
    }

    fn step(&mut self, depth: usize) -> Value {
        let proof = self.proof(depth);
        json!({ "proof": proof, "place": self.list(1, Self::placement), "discard": self.list(2, Self::placement) })
    }

    fn steps(&mut self, depth: usize) -> Vec<Value> {
        self.list(if depth < Self::DEEPEST { 5 } else { 0 }, |choices| choices.step(depth + 1))
    }

    fn proof(&mut self, depth: usize) -> Value {
        let (kind, mut proof) = match self.below(5) {
            0 => ("single", json!({ "rule": self.rule() })),
            1 => ("cover", json!({ "premises": self.list(4, Self::rule), "conclusions": self.list(5, Self::rule) })),
            2 => ("sequence", json!({ "steps": self.steps(depth) })),
            3 => ("contradiction", self.branch(depth)),
            _ => {
                let split = if self.below(2) == 0 { self.rule() } else { self.placement() };
                ("cases", json!({ "split": split, "branches": self.list(4, |choices| choices.branch(depth)) }))
            }
        };
        proof["kind"] = json!(kind);
        proof
    }

    fn branch(&mut self, depth: usize) -> Value {
        let assume = self.placement().replace('=', ["=", "<>"][self.below(2)]);
        let dead_end = match self.below(3) {
            0 => Value::Null,
            1 => json!({ "empty": self.rule() }),
            _ => json!({ "deadly": self.list(8, Self::placement) }),
        };
        json!({ "assume": assume, "dead_end": dead_end, "steps": self.steps(depth) })
    }
}
