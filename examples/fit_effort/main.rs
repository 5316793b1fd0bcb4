//! Fits the model of effort to people's times: `cargo run --release --example fit_effort -- TABLE`.
//!
//! The table's columns are divided by tabs. The first is a puzzle, and the fourth people's mean time in seconds.

mod ranks;

use std::error::Error;

use ranks::{centred, pearson, ranks, spearman};
use sudoku_sledgehammer::upkeep::{Model, Sight, sights};

const FOLDS: usize = 10;

/// Where every fit starts: round guesses, so that no fold learns from an earlier fit.
const GUESS: Model = Model { writing: 1.0, searching: 1.0, patience: 0.5, in_line: 0.5, naked: 0.1, pattern: 1.0 };

struct Sample {
    sights: Vec<(Sight, f32)>,
    seconds: f64,
}

impl Sample {
    fn effort(&self, model: &Model) -> f64 {
        self.sights.iter().map(|&(sight, share)| model.effort(sight) * share).sum::<f32>().into()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of a table of puzzles and times")?;
    let mut samples = Vec::new();
    for (line, number) in std::fs::read_to_string(path)?.lines().zip(1..) {
        let seconds = line.split('\t').nth(3).and_then(|field| field.parse().ok());
        let seconds = seconds.ok_or(format!("line {number} has no time in its fourth column"))?;
        samples.push(Sample { sights: sights(&line.parse()?)?, seconds });
    }
    let seconds: Vec<_> = samples.iter().map(|sample| sample.seconds).collect();
    let without = |fold| samples.iter().zip(0..).filter(move |(_, nth)| nth % FOLDS != fold).map(|(sample, _)| sample);
    let models: Vec<_> = (0..FOLDS).map(|fold| fit(&without(fold).collect::<Vec<_>>())).collect();
    let held_out: Vec<_> =
        samples.iter().zip(models.iter().cycle()).map(|(sample, model)| sample.effort(model)).collect();
    let in_use: Vec<_> = samples.iter().map(|sample| sample.effort(&Model::FITTED)).collect();
    println!("{:.3?}", fit(&samples.iter().collect::<Vec<_>>()));
    println!("Spearman, {FOLDS}-fold cross-validated: {:.3}", spearman(&held_out, &seconds));
    println!("Spearman, the model in use: {:.3}", spearman(&in_use, &seconds));
    Ok(())
}

/// Scales one weight at a time, by less and less, while that helps. Then scales the whole to seconds.
fn fit(samples: &[&Sample]) -> Model {
    let weights: [fn(&mut Model) -> &mut f32; 5] =
        [|m| &mut m.writing, |m| &mut m.patience, |m| &mut m.in_line, |m| &mut m.naked, |m| &mut m.pattern];
    let times = ranks(&samples.iter().map(|sample| sample.seconds).collect::<Vec<_>>());
    let efforts = |model: &Model| samples.iter().map(|sample| sample.effort(model)).collect::<Vec<_>>();
    let score = |model: &Model| pearson(&soft_ranks(&efforts(model)), &times);
    let (mut model, mut best) = (GUESS, score(&GUESS));
    for factor in [2.0, 2.0, 1.4, 1.4, 1.2] {
        for (weight, factor) in weights.iter().flat_map(|weight| [(weight, factor), (weight, 1.0 / factor)]) {
            let mut tried = model;
            *weight(&mut tried) *= factor;
            let scored = score(&tried);
            if scored > best {
                (model, best) = (tried, scored);
            }
        }
    }
    let log_ratios = samples.iter().zip(efforts(&model)).map(|(sample, effort)| (sample.seconds / effort).ln());
    let scale = (log_ratios.sum::<f64>() / samples.len() as f64).exp() as f32;
    Model {
        writing: model.writing * scale,
        searching: model.searching * scale,
        pattern: model.pattern * scale,
        ..model
    }
}

/// Like ranks, but smooth in the weights. True ranks jump, and a fit to them chases the jumps.
fn soft_ranks(efforts: &[f64]) -> Vec<f64> {
    let logs = centred(&efforts.iter().map(|effort| effort.ln()).collect::<Vec<_>>());
    let spread = logs.iter().map(|log| log.abs()).sum::<f64>() / logs.len() as f64;
    logs.iter().map(|log| (0.6 * log / spread).tanh()).collect()
}
