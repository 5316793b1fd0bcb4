//! DIMACS clauses, and the models that solvers print.
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use sledgehammer_fuzz::accepted;
use sudoku_sledgehammer::Puzzle;
use sudoku_sledgehammer::lab::sat::{Encoded, Encoding, Formula};

const SOLUTION: &str = "2413132432414132";

static PUZZLE: LazyLock<Puzzle> = LazyLock::new(|| "2..3......4..1..".parse().unwrap());
static ENCODED: LazyLock<Vec<Encoded>> =
    LazyLock::new(|| Encoding::ALL.iter().map(|&encoding| Encoded::new(&PUZZLE, encoding)).collect());

fuzz_target!(|text: &str| {
    if let Some(formula) = accepted(Formula::read(text)) {
        assert_eq!(Formula::read(&formula.to_string()).unwrap(), formula);
        let mut extended = Encoded::new(&PUZZLE, Encoding::Log);
        extended.add(&formula);
        assert_only_the_solution_is_a_model(&extended, text);
    }
    ENCODED.iter().for_each(|encoded| assert_only_the_solution_is_a_model(encoded, text));
});

fn assert_only_the_solution_is_a_model(encoded: &Encoded, text: &str) {
    assert!(accepted(encoded.read_model(text)).flatten().is_none_or(|grid| grid == SOLUTION));
}
