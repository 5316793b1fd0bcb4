//! Fits the model of effort to people's times.

use crate::effort::{Model, Sight};
use crate::error::Error;
use crate::model::{Puzzle, with_width};
use crate::rating::{Trail, each_sight, rating_with_trail};
use crate::solve::Start;
use crate::work::finish;

const FOLDS: usize = 10;

/// Where every fit starts: round guesses, so that no fold learns from an earlier fit.
const GUESS: Model = Model { writing: 1.0, searching: 1.0, patience: 0.5, in_line: 0.5, naked: 0.1, pattern: 1.0 };

struct Sample {
    sights: Vec<(Sight, f32)>,
    seconds: f64,
}

impl Sample {
    fn new(puzzle: &Puzzle, seconds: f64) -> Result<Self, Error> {
        let mut sights = Vec::new();
        with_width!(puzzle.layout, W => finish(async |work| {
            let (start, mut trail) = (Start::<W>::of(puzzle, true, work).await?, Trail::default());
            if start.obstacle().is_none() {
                rating_with_trail(&start.board, &start.facts, &mut trail, work).await;
                each_sight(&start.board, &trail.moves, work, |sight, share| sights.push((sight, share))).await;
            }
            Ok::<(), Error>(())
        }))?;
        Ok(Self { sights, seconds })
    }

    fn effort(&self, model: &Model) -> f64 {
        self.sights.iter().map(|&(sight, share)| model.effort(sight) * share).sum::<f32>().into()
    }
}

/// Fits the model to puzzles and their mean times in seconds, and reports it with its Spearman correlations.
pub fn fit_effort(timed: &[(Puzzle, f64)]) -> Result<String, Error> {
    let samples = timed.iter().map(|(puzzle, seconds)| Sample::new(puzzle, *seconds)).collect::<Result<Vec<_>, _>>()?;
    let seconds: Vec<_> = samples.iter().map(|sample| sample.seconds).collect();
    let without = |fold| samples.iter().zip(0..).filter(move |(_, nth)| nth % FOLDS != fold).map(|(sample, _)| sample);
    let models: Vec<_> = (0..FOLDS).map(|fold| fit(&without(fold).collect::<Vec<_>>())).collect();
    let held_out: Vec<_> =
        samples.iter().zip(models.iter().cycle()).map(|(sample, model)| sample.effort(model)).collect();
    let in_use: Vec<_> = samples.iter().map(|sample| sample.effort(&Model::FITTED)).collect();
    let [held_out, in_use] = [held_out, in_use].map(|efforts| correlation(&ranks(&efforts), &ranks(&seconds)));
    let model = fit(&samples.iter().collect::<Vec<_>>());
    Ok(format!(
        "{model:.3?}\nSpearman, {FOLDS}-fold cross-validated: {held_out:.3}\nSpearman, the model in use: {in_use:.3}"
    ))
}

/// Scales one weight at a time, by less and less, while that helps. Then scales the whole to seconds.
fn fit(samples: &[&Sample]) -> Model {
    let weights: [fn(&mut Model) -> &mut f32; 5] =
        [|m| &mut m.writing, |m| &mut m.patience, |m| &mut m.in_line, |m| &mut m.naked, |m| &mut m.pattern];
    let times = ranks(&samples.iter().map(|sample| sample.seconds).collect::<Vec<_>>());
    let efforts = |model: &Model| samples.iter().map(|sample| sample.effort(model)).collect::<Vec<_>>();
    let score = |model: &Model| correlation(&ranks(&efforts(model)), &times);
    let (mut model, mut best) = (GUESS, score(&GUESS));
    for factor in [2.0, 2.0, 1.4, 1.4] {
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

/// Each value's place in order. Equal values share their mean place.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value| sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value);
    values.iter().map(|value| rank(value) as f64 / 2.0).collect()
}

fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let centred = |values: &[f64]| {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        values.iter().map(|value| value - mean).collect::<Vec<_>>()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (centred(a), centred(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
