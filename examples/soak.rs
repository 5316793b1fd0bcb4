//! The soak: `cargo run --example soak`. docs/reliability.md has the method and the figures.
//!
//! It explains generated puzzles, and holds every step to the checker and to the grid that the puzzle was dug from.
//! Most puzzles take the easiest path, and some the lean or the shortest.

use std::collections::BTreeSet;
use std::error::Error;

use clap::Parser;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sudoku_sledgehammer::Variant::{Classic, Jigsaw, Mixed, Samurai, Windoku, X};
use sudoku_sledgehammer::upkeep::mixed_puzzle;
use sudoku_sledgehammer::{
    Digit, Options, Order, PathKind, Placement, Puzzle, Record, StepRecord, TechniqueRecord, Variant, Wording,
    check_record, generate, hint, steps, techniques,
};

/// Checks the steps of generated puzzles, and stops at the first wrong one.
#[derive(Parser)]
struct Args {
    /// How many positions, over all layouts without constraints. Those with constraints add about a tenth
    #[arg(long, default_value_t = 1_000_000)]
    positions: usize,
    /// Another seed tries other puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Do only the layouts whose names in the table begin with this
    #[arg(long)]
    layout: Option<String>,
}

struct Plan {
    name: &'static str,
    size: usize,
    /// `Mixed` stands for random mixes of houses and constraints.
    variant: Variant,
    /// Its share of the positions, in thousandths.
    share: usize,
    /// The chance that a puzzle goes without some techniques. Easy ones leave the hard ones little to do.
    thinning: f64,
    /// The highest rating of a step. Above it, one step on a large board can take seconds.
    ceiling: Option<f64>,
    /// The chance that a position beyond singles also has all its steps listed.
    listing: f64,
    /// The techniques that its puzzles are ordered to have, in turn.
    having: &'static [&'static str],
}

/// Random puzzles hardly ever have these.
const EXPERTS: &[&str] = &[
    "fireworks",
    "sk-loop",
    "junior-exocet",
    "double-exocet",
    "exocet-mirror",
    "exocet-incompatible-pairs",
    "exocet-forcing-net",
    "tridagon",
    "tridagon-forcing-chain",
];

#[rustfmt::skip]
const PLANS: [Plan; 16] = [
    Plan { name: "4x4",     size: 4,  variant: Classic, share: 20,  thinning: 0.9, ceiling: None,      listing: 0.1,   having: &[] },
    Plan { name: "6x6",     size: 6,  variant: Classic, share: 150, thinning: 0.5, ceiling: None,      listing: 0.02,  having: &[] },
    Plan { name: "9x9",     size: 9,  variant: Classic, share: 700, thinning: 0.2, ceiling: None,      listing: 0.005, having: &[] },
    Plan { name: "experts", size: 9,  variant: Classic, share: 15,  thinning: 0.1, ceiling: None,      listing: 0.02,  having: EXPERTS },
    Plan { name: "x",       size: 9,  variant: X,       share: 30,  thinning: 0.1, ceiling: None,      listing: 0.002, having: &[] },
    Plan { name: "windoku", size: 9,  variant: Windoku, share: 30,  thinning: 0.1, ceiling: None,      listing: 0.002, having: &[] },
    Plan { name: "jigsaw",  size: 9,  variant: Jigsaw,  share: 30,  thinning: 0.1, ceiling: None,      listing: 0.002, having: &[] },
    Plan { name: "samurai", size: 9,  variant: Samurai, share: 20,  thinning: 0.3, ceiling: Some(7.3), listing: 0.005, having: &[] },
    Plan { name: "16x16",   size: 16, variant: Classic, share: 15,  thinning: 0.3, ceiling: Some(7.3), listing: 0.005, having: &[] },
    Plan { name: "25x25",   size: 25, variant: Classic, share: 5,   thinning: 0.3, ceiling: Some(7.0), listing: 0.002, having: &[] },
    Plan { name: "mixed-4",  size: 4,  variant: Mixed,  share: 10,  thinning: 0.9, ceiling: None,      listing: 0.05,  having: &[] },
    Plan { name: "mixed-6",  size: 6,  variant: Mixed,  share: 30,  thinning: 0.5, ceiling: None,      listing: 0.02,  having: &[] },
    Plan { name: "mixed-7",  size: 7,  variant: Mixed,  share: 5,   thinning: 0.3, ceiling: Some(8.6), listing: 0.01,  having: &[] },
    Plan { name: "mixed-9",  size: 9,  variant: Mixed,  share: 40,  thinning: 0.3, ceiling: Some(8.6), listing: 0.005, having: &[] },
    Plan { name: "mixed-12", size: 12, variant: Mixed,  share: 4,   thinning: 0.3, ceiling: Some(7.3), listing: 0.005, having: &[] },
    Plan { name: "mixed-16", size: 16, variant: Mixed,  share: 4,   thinning: 0.3, ceiling: Some(7.0), listing: 0.002, having: &[] },
];

#[derive(Default)]
struct Tally {
    puzzles: u64,
    positions: usize,
    /// The positions whose step is no single.
    hard: usize,
    /// One for each position, and those listed beside it.
    steps: usize,
    met: BTreeSet<&'static str>,
}

struct Soak {
    techniques: Vec<TechniqueRecord>,
    random: Pcg64,
    tally: Tally,
}

impl Soak {
    fn add_puzzle(&mut self, plan: &Plan, seed: u64) -> Result<(), Box<dyn Error>> {
        let mut order = Order::default();
        (order.seed, order.size, order.shape.variant) = (seed, Some(plan.size), Some(plan.variant));
        if let Some(&technique) = plan.having.iter().cycle().nth(self.tally.puzzles as usize) {
            (order.technique, order.or_usable) = (Some(technique.into()), true);
        }
        let made = match plan.variant {
            Mixed => mixed_puzzle(plan.size, seed, self.tally.puzzles)?,
            _ => generate(&order, self.tally.puzzles, &Options::default())?,
        };
        self.tally.puzzles += 1;
        let mut position: Puzzle = serde_json::to_string(&made)?.parse()?;
        let solution: Vec<_> = made.solution.iter().flat_map(|line| line.chars()).map(Digit::from_symbol).collect();

        let options = self.options(plan);
        let walk = steps(&position, &options)?;
        if walk.solution != made.solution {
            return Err(format!("The search does not give its solution.\n{}", serde_json::to_string(&made)?).into());
        }
        self.check(&walk, &position, &solution)?;
        let mut listing = Options::default();
        (listing.all, listing.max_rating) = (true, plan.ceiling);
        let mut gone = Vec::new();
        for step in walk.steps.iter().flatten() {
            let is_hard = self.techniques.iter().any(|known| known.id == step.technique && known.family != "singles");
            self.tally.positions += 1;
            self.tally.hard += usize::from(is_hard);
            if is_hard && self.random.random_bool(plan.listing) {
                self.check(&hint(&position, &listing)?, &position, &solution)?;
            }
            play(&mut position, &mut gone, step)?;
        }
        Ok(())
    }

    fn options(&mut self, plan: &Plan) -> Options {
        let share = if self.random.random_bool(plan.thinning) { self.random.random_range(0.2..1.0) } else { 1.0 };
        // Going without singles too gives a small board something hard, but only there is that quick.
        let is_needed = |known: &TechniqueRecord| known.family == "singles" && plan.size > 6;
        let kept = self.techniques.iter().filter(|known| is_needed(known) || self.random.random_bool(share));
        let mut options = Options::default();
        (options.techniques, options.max_rating) = (Some(kept.map(|known| known.id.into()).collect()), plan.ceiling);
        // A planned path takes many times as long, so it gets a smaller share.
        options.path = match self.random.random_range(0..20) {
            0 => PathKind::Shortest,
            1..=4 => PathKind::Lean,
            _ => PathKind::Easiest,
        };
        options
    }

    fn check(&mut self, record: &Record, position: &Puzzle, solution: &[Option<Digit>]) -> Result<(), Box<dyn Error>> {
        let json = serde_json::to_string(record)?;
        check_record(&json).map_err(|fault| format!("{fault}\n{json}"))?;
        let is_true = |placement: Placement| solution[placement.cell.index()] == Some(placement.digit);
        for step in record.steps.iter().chain(&record.hints).flatten() {
            if !named(position, &step.place).all(is_true) || named(position, &step.discard).any(is_true) {
                return Err(format!("This goes against the solution: {}\n{json}", step.text).into());
            }
            self.tally.steps += 1;
            self.tally.met.insert(step.technique);
        }
        Ok(())
    }
}

fn named(puzzle: &Puzzle, names: &[String]) -> impl Iterator<Item = Placement> {
    names.iter().map(|name| puzzle.layout().parse_placement(name).expect("a step names its own Placements"))
}

/// Takes a step as a player would. `gone` gathers what steps have discarded.
fn play(position: &mut Puzzle, gone: &mut Vec<Placement>, step: &StepRecord) -> Result<(), Box<dyn Error>> {
    let before = gone.len();
    gone.extend(named(position, &step.discard));
    for &Placement { cell, .. } in &gone[before..] {
        let digits = (1..=position.layout().size()).filter_map(Digit::new);
        position.mark(cell, digits.filter(|&digit| !gone.contains(&Placement { cell, digit })))?;
    }
    let placed = named(position, &step.place).next();
    Ok(placed.map_or(Ok(()), |placement| position.enter(placement))?)
}

fn main() {
    let Args { positions, seed, layout } = Args::parse();
    let techniques = techniques(&Wording::default());
    let mut soak = Soak { techniques, random: Pcg64::seed_from_u64(seed), tally: Tally::default() };
    let mut met = BTreeSet::new();
    println!(
        "| layout | puzzles | positions | beyond singles | steps checked | techniques |\n|---|---|---|---|---|---|"
    );
    for plan in PLANS.iter().filter(|plan| layout.as_ref().is_none_or(|name| plan.name.starts_with(name))) {
        soak.random = Pcg64::seed_from_u64(seed);
        while soak.tally.positions * 1000 < positions * plan.share {
            if let Err(fault) = soak.add_puzzle(plan, seed) {
                eprintln!("{}, puzzle {}: {fault}", plan.name, soak.tally.puzzles);
                std::process::exit(1);
            }
        }
        let Tally { puzzles, positions, hard, steps, met: met_here } = std::mem::take(&mut soak.tally);
        println!("| {} | {puzzles} | {positions} | {hard} | {steps} | {} |", plan.name, met_here.len());
        met.extend(met_here);
    }
    let unmet: Vec<_> = soak.techniques.iter().map(|known| known.id).filter(|id| !met.contains(id)).collect();
    println!("\nNo step was wrong. Of {} techniques, these were not met: {unmet:?}", soak.techniques.len());
}
