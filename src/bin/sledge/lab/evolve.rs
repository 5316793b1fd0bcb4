//! `sledge lab evolve`: cellular scripts by genetic programming.

use std::process::ExitCode;

use sudoku_sledgehammer::lab::cellular::{Breeding, Evolution};
use sudoku_sledgehammer::lab::finish;
use sudoku_sledgehammer::lab::sample::breed;

use super::experiment;
use crate::show::sparkline;

#[derive(clap::Args)]
pub struct Args {
    /// How many digits the puzzles have
    #[arg(long, default_value_t = 9)]
    size: usize,
    /// How many generated puzzles to train on. As many others are kept unseen, for the score
    #[arg(long, value_name = "N", default_value_t = 64)]
    puzzles: usize,
    /// How many generations to breed
    #[arg(long, value_name = "N", default_value_t = 300)]
    generations: usize,
    /// How many scripts a generation has
    #[arg(long, value_name = "N", default_value_t = 100)]
    population: usize,
    /// Leave out the operator "strike", so that only the bitwise ones are left
    #[arg(long)]
    bitwise: bool,
    /// The same seed gives the same puzzles and the same scripts
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Write the result as a JSON record
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> ExitCode {
    let Args { size, puzzles, generations, population, bitwise, seed, json } = *args;
    let breeding = Breeding { generations, population, strike: !bitwise, seed };
    experiment(
        json,
        generations,
        |progress| finish(async |work| breed(size, puzzles, breeding, &|_| progress.inc(1), work).await),
        report,
    )
}

/// The fittest script, with its results as comments, so that `lab cellular` can run it.
fn report(found: &Evolution) -> String {
    let percent = |share: Option<&f64>| format!("{:.1}%", 100.0 * share.unwrap_or(&0.0));
    let gains: Vec<_> = found.unseen.iter().map(|score| (score - found.empty).max(0.0)).collect();
    let lines = [
        format!("Expected share of right cells on unseen puzzles: {}", percent(found.unseen.last())),
        format!("The empty script: {}", percent(Some(&found.empty))),
        format!("The script for naked singles: {}", percent(Some(&found.naked_singles))),
        format!("This script on its training puzzles: {}", percent(found.training.last())),
        format!("Peers that it strikes from: {}", percent(Some(&found.peers_struck))),
        format!("Gain over the empty script, by generation: {}", sparkline(&gains)),
    ];
    lines.map(|line| format!("# {line}\n")).concat() + &found.script
}
