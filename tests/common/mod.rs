//! What several test programs share.
#![allow(dead_code, reason = "each test program uses only some of it")]

#[cfg(feature = "cli")]
pub mod command;

use sudoku_sledgehammer::{Record, check_record};

/// The top of the checkout.
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Singles solve it.
pub const EASY: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const EASY_SOLVED: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// By JPF.
pub const EASTER_MONSTER: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

/// The rows of a table in the corpus beside the checkout, or none if it is not there.
pub fn corpus(name: &str) -> Vec<Vec<String>> {
    let Ok(table) = std::fs::read(format!("{ROOT}/../shared/corpus/{name}")) else {
        eprintln!("skipped: there is no ../shared/corpus/{name}");
        return Vec::new();
    };
    rows(&String::from_utf8_lossy(&table))
}

pub fn rows(table: &str) -> Vec<Vec<String>> {
    table.lines().map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// Asserts that the checker accepts every step of a record.
pub fn assert_proved(record: &Record) {
    if let Err(fault) = check_record(&serde_json::to_string(record).unwrap()) {
        panic!("{}: {fault}", record.puzzle);
    }
}
