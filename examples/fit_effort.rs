//! Fits the model of effort: `cargo run --release --example fit_effort -- TABLE`.
//!
//! The table's columns are divided by tabs. The first is a puzzle, and the fourth people's mean time in seconds.

use std::error::Error;

use sudoku_sledgehammer::upkeep::fit_effort;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of a table of puzzles and times")?;
    let mut timed = Vec::new();
    for (line, number) in std::fs::read_to_string(path)?.lines().zip(1..) {
        let seconds = line.split('\t').nth(3).and_then(|field| field.parse().ok());
        timed.push((line.parse()?, seconds.ok_or(format!("line {number} has no time in its fourth column"))?));
    }
    println!("{}", fit_effort(&timed)?);
    Ok(())
}
