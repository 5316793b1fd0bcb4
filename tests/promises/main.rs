//! The two promises of a release: its public names keep working, and what it wrote can still be read.
//!
//! These tests and the files in `tests/data/promises/` only ever grow. If one fails, mend the product. They leave
//! free which step is found first, the wording, and the puzzle that a seed gives.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod command;
mod library;
mod schema;
mod stored;

/// Where the fixtures are.
const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/promises");

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{DATA}/{name}")).unwrap()
}
