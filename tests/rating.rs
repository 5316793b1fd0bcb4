//! Ratings and efforts, through the public interface.
#![cfg(feature = "cli")]

mod common;
#[path = "../examples/fit_effort/ranks.rs"]
mod ranks;

use common::{corpus, generated};
use sudoku_sledgehammer::{Options, Order, Outcome, Record, generate, hint, levels, rate, steps, techniques};

fn rated(line: &str) -> Record {
    rate(&line.parse().unwrap(), &Options::default()).unwrap()
}

fn order(change: impl FnOnce(&mut Order)) -> Order {
    let mut order = Order::default();
    change(&mut order);
    order
}

fn made(order: &Order, number: u64) -> Record {
    generate(order, number, &Options::default()).unwrap_or_else(|error| panic!("{order:?}: {error}"))
}

fn hardest_step(line: &str) -> Option<&'static str> {
    let steps = steps(&line.parse().unwrap(), &Options::default()).unwrap().steps.unwrap();
    let ids = techniques(&Options::default().wording).into_iter().map(|technique| technique.id);
    ids.rev().find(|&id| steps.iter().any(|step| step.technique == id))
}

/// The expected ratings are this engine's own, so this notices a change, where the next test notices an error.
#[test]
fn generated_puzzles_keep_their_ratings_and_levels() {
    for row in generated() {
        let record = rated(&row[0]);
        assert_eq!((record.rating, record.level.unwrap().id), (row[2].parse().ok(), &*row[3]), "{}", row[0]);
    }
}

#[test]
fn a_skyscraper_is_graded_hard_though_the_scale_calls_it_expert() {
    let wanted = order(|order| (order.technique, order.rating) = (Some("skyscraper".into()), Some(6.6..=6.6)));
    let needs_no_more = |record: &Record| record.hardest == Some("skyscraper");
    let line = (0..20).map(|number| made(&wanted, number)).find(needs_no_more).unwrap().puzzle;
    let record = rated(&line);
    assert_eq!((record.level.unwrap().id, record.grade.unwrap().id), ("expert", "hard"));

    let graded_with = |left_out: &dyn Fn(f64) -> bool| {
        let mut options = Options::default();
        let allowed = techniques(&options.wording).into_iter().filter(|technique| !left_out(technique.rating));
        options.techniques = Some(allowed.map(|technique| technique.id.into()).collect());
        rate(&line.parse().unwrap(), &options).unwrap().grade.map(|grade| grade.id)
    };
    assert_eq!(graded_with(&|rating| (4.0..6.5).contains(&rating)), Some("expert"));
    assert_eq!(graded_with(&|rating| rating >= 4.0), None);
}

#[test]
fn effort_rises_with_the_level() {
    let rows = generated();
    let mean_effort = |level: &str| {
        let of_level = rows.iter().filter(|row| row[3] == level);
        let efforts: Vec<_> = of_level.map(|row| rated(&row[0]).effort.unwrap()).collect();
        efforts.iter().sum::<f64>() / efforts.len() as f64
    };
    let means: Vec<_> = levels(&Options::default().wording).iter().map(|level| mean_effort(level.id)).collect();
    assert!(means.is_sorted_by(|easier, harder| easier < harder), "{means:?}");
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn ratings_agree_with_the_explainer() {
    let rows = corpus("graded.tsv");
    let gaps: Vec<_> =
        rows.iter().map(|row| (rated(&row[0]).rating.unwrap() - row[2].parse::<f64>().unwrap()).abs()).collect();
    assert!(gaps.iter().filter(|&&gap| gap > 0.01).count() * 100 <= rows.len());
    assert!(gaps.iter().all(|&gap| gap < 0.31));
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn effort_follows_peoples_times() {
    let rows = corpus("human.tsv");
    let efforts: Vec<_> = rows.iter().map(|row| rated(&row[0]).effort.unwrap()).collect();
    let times: Vec<_> = rows.iter().map(|row| row[3].parse().unwrap()).collect();
    assert!(ranks::spearman(&efforts, &times) >= 0.72);
}

#[test]
fn hardest_is_the_steppers_hardest() {
    let any = order(|order| order.rating = Some(2.6..=9.0));
    let lines: Vec<_> = (0..100).map(|number| made(&any, number).puzzle).collect();
    let differing = lines.iter().filter(|line| rated(line).hardest != hardest_step(line));
    assert!(differing.count() <= 2);
}

#[test]
fn techniques_left_out_change_hardest_but_not_the_rating() {
    let puzzle = made(&order(|order| order.rating = Some(4.2..=4.2)), 0).puzzle.parse().unwrap();
    let mut options = Options::default();
    options.max_rating = Some(3.0);
    let record = rate(&puzzle, &options).unwrap();
    assert_eq!((record.rating, record.outcome), (Some(4.2), Some(Outcome::Stuck)));
}

#[test]
fn a_puzzle_without_a_single_solution_has_no_rating() {
    let record = rated(&".".repeat(81));
    assert_eq!((record.rating, record.effort, record.outcome), (None, None, Some(Outcome::Several)));
}

#[test]
fn a_naked_single_is_harder_to_see_than_one_in_a_box() {
    let mut options = Options::default();
    (options.all, options.max_rating) = (true, Some(3.0));
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let hints = hint(&line.parse().unwrap(), &options).unwrap().hints.unwrap();
    let effort = |id| hints.iter().find(|step| step.technique == id).unwrap().effort.unwrap();
    assert!(0.0 < effort("hidden-single") && effort("hidden-single") < effort("naked-single"));
    assert!(effort("naked-single") < effort("pointing"));
}
