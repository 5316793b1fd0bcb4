//! `sledge generate`: new puzzles, a line each.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use sudoku_sledgehammer::{
    Error, ErrorKind, Format, Options, Order, Puzzle, Record, Style, Symmetry, Variant, generate,
};

use crate::driver::{self, Answer};
use crate::flags::{self, Output, one_of, wrong_usage};
use crate::inputs::refusal;

#[derive(clap::Args)]
pub struct Args {
    /// How many puzzles
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed and flags give the same puzzles, within one version [default: a random one, which --json shows]
    #[arg(long)]
    seed: Option<u64>,
    /// The variant: x, windoku, jigsaw or samurai; or a size, such as 6x6
    #[arg(long, value_parser = layout)]
    layout: Option<(Variant, Option<usize>)>,
    /// A jigsaw's regions, one letter for each cell [default: new ones for each puzzle]
    #[arg(long, value_name = "LETTERS")]
    regions: Option<String>,
    /// How many digits, from 4 to 25 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The cages, lines or dots. A puzzle with those is printed as a link
    #[arg(long, default_value = "plain", value_parser = one_of(Style::ALL, Style::id))]
    style: Style,
    /// The ratings to keep within, such as 2.6-3.4; or one rating
    #[arg(long, value_name = "LOW-HIGH", value_parser = ratings)]
    rating: Option<RangeInclusive<f64>>,
    /// How hard, by the techniques needed: beginner, easy, medium, hard, expert or extreme
    #[arg(long)]
    grade: Option<String>,
    /// One of the same words, for a range of ratings
    #[arg(long)]
    level: Option<String>,
    /// A technique that the solution needs. It is the hardest one, unless --grade, --level or --rating is given too
    #[arg(long, value_name = "ID")]
    technique: Option<String>,
    /// If no puzzle that needs the technique turns up: settle for one where it can be used
    #[arg(long, requires = "technique")]
    or_usable: bool,
    /// The symmetry of the givens, and of a killer's cages
    #[arg(long, default_value = "none", value_parser = one_of(Symmetry::ALL, Symmetry::id))]
    symmetry: Symmetry,
    /// Make sure that every given is needed
    #[arg(long)]
    minimal: bool,
    /// The work after which to give up on one puzzle, in units of roughly a second
    #[arg(long, value_name = "N", default_value_t = Order::default().budget / WORK_PER_SECOND, value_parser = clap::value_parser!(u64).range(1..))]
    budget: u64,
    #[command(flatten)]
    output: Output,
}

const WORK_PER_SECOND: u64 = 1_000_000;

fn layout(name: &str) -> Result<(Variant, Option<usize>), &'static str> {
    if Style::from_id(name).is_some() {
        return Err("that is a style, so give it with --style");
    }
    Ok((flags::variant(name)?, name.split_once('x').and_then(|(size, _)| size.parse().ok())))
}

fn ratings(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
    let number = |text: &str| text.trim().parse().map_err(|_| "write it as 2.6-3.4");
    Ok(number(low)?..=number(high)?)
}

impl Args {
    fn order(&self) -> Order {
        let mut order = Order::default();
        order.seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
        order.shape.variant = self.layout.map(|(variant, _)| variant);
        order.shape.regions.clone_from(&self.regions);
        order.size = match (self.size, self.layout.and_then(|(_, size)| size)) {
            (Some(size), Some(named)) if size != named => {
                wrong_usage(format!("--size {size} does not fit --layout {named}x{named}."))
            }
            (size, named) => size.or(named),
        };
        order.style = self.style;
        order.level.clone_from(&self.level);
        order.grade.clone_from(&self.grade);
        order.rating.clone_from(&self.rating);
        order.technique.clone_from(&self.technique);
        (order.or_usable, order.symmetry, order.minimal) = (self.or_usable, self.symmetry, self.minimal);
        order.budget = self.budget.saturating_mul(WORK_PER_SECOND);
        order
    }
}

pub fn run(args: &Args) -> ExitCode {
    let (order, options, json) = (args.order(), Options::default(), args.output.json);
    let answer = |made: Result<Record, Error>| match made {
        Ok(record) => Answer::new(json, &record, || for_people(&record)),
        Err(error) => refusal(&error, None, "", json),
    };
    // The first puzzle is made alone, so that an order that cannot be met costs one budget and not one for each puzzle.
    let first = generate(&order, 0, &options);
    let count = match &first {
        Ok(_) => args.count,
        Err(error) if error.kind() == ErrorKind::Limit => args.count.min(1),
        Err(error) => wrong_usage(error),
    };
    // The credit for a well-known puzzle stays out of the output, which is a line for each puzzle.
    if let Some(credit) = first.as_ref().ok().and_then(|record| record.title.as_ref()).filter(|_| !json) {
        eprintln!("{credit}");
    }
    let produce = |feed: &driver::Feed<u64>| {
        feed.expect(|| count.try_into().ok());
        (0..count).for_each(|number| feed.push(number));
    };
    driver::run(&args.output, produce, |number| {
        answer(if number == 0 { first.clone() } else { generate(&order, number, &options) })
    })
}

/// A jigsaw's regions follow its line, since they may be new. A line cannot hold constraints, and a link can.
fn for_people(record: &Record) -> String {
    if record.constraints.is_some()
        && let Some(puzzle) = serde_json::to_string(record).ok().and_then(|json| json.parse::<Puzzle>().ok())
    {
        return format!("{}\n", puzzle.write(Format::Link).trim_end());
    }
    let regions = record.regions.iter().map(|regions| format!("\t{regions}"));
    [record.puzzle.clone()].into_iter().chain(regions).chain(["\n".into()]).collect()
}
