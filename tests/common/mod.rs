//! What several test programs share.
#![allow(dead_code, reason = "each test program uses only some of it")]

use sudoku_sledgehammer::{Record, check_record};

/// By JPF.
pub const EASTER_MONSTER: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

/// The rows of a table in the corpus beside the checkout, or none if it is not there.
pub fn corpus(name: &str) -> Vec<Vec<String>> {
    let Ok(table) = std::fs::read(format!("{}/../shared/corpus/{name}", env!("CARGO_MANIFEST_DIR"))) else {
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
