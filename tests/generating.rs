//! Generated puzzles, through the public interface.
#![cfg(feature = "cli")]

mod common;

use std::collections::BTreeSet;

use common::command::Desk;
use serde_json::json;
use sudoku_sledgehammer::{
    ErrorKind, Options, Order, Outcome, Record, Stepper, Symmetry, Variant, generate, hint, levels, rate, solve, steps,
    techniques,
};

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

/// The techniques that read no constraints. tests/generating_constrained.rs has the others.
fn ids() -> Vec<&'static str> {
    let all = techniques(&Options::default().wording).into_iter();
    all.filter(|technique| !["killer", "constraints"].contains(&technique.family))
        .map(|technique| technique.id)
        .collect()
}

/// Whether a technique comes only with a well-known puzzle.
fn is_famous(id: &str) -> bool {
    include_str!("../src/generate/famous.txt").lines().any(|row| row.split(' ').next() == Some(id))
}

/// The hardest technique among the stepper's steps.
fn hardest_step(record: &Record) -> &'static str {
    let puzzle = serde_json::to_string(record).unwrap().parse().unwrap();
    let steps = steps(&puzzle, &Options::default()).unwrap().steps.unwrap();
    ids().into_iter().rfind(|&id| steps.iter().any(|step| step.technique == id)).unwrap()
}

#[test]
fn each_level_is_generated_to_order() {
    for level in levels(&Options::default().wording) {
        let order = order(|order| order.level = Some(level.id.into()));
        let records: Vec<_> = (0..4).map(|number| made(&order, number)).collect();
        assert_eq!(records.iter().map(|record| &record.puzzle).collect::<BTreeSet<_>>().len(), 4);
        assert_eq!(records[3], made(&order, 3));
        for record in records {
            let again = rated(&record.puzzle);
            assert_eq!(again.level.as_ref(), Some(&level));
            assert_eq!((again.rating, again.solution), (record.rating, record.solution));
        }
    }
}

#[test]
fn every_layout_is_generated_and_rated() {
    use Variant::{Classic, Jigsaw, Samurai, Windoku, X};
    let layouts = [(Classic, 4), (Classic, 6), (Classic, 16), (X, 6), (X, 9), (Windoku, 9), (Samurai, 9)];
    for (variant, size) in layouts.into_iter().chain([4, 5, 7, 9, 12].map(|size| (Jigsaw, size))) {
        let record = made(&order(|order| (order.shape.variant, order.size) = (Some(variant), Some(size))), 0);
        let again = rated(&serde_json::to_string(&record).unwrap());
        assert_eq!((again.rating, again.solution), (record.rating, record.solution), "{variant:?} {size}");
    }
}

#[test]
fn symmetric_puzzles_are_symmetric() {
    type Image = fn(usize, usize) -> (usize, usize);
    let (turn, mirror): (Image, Image) = (|row, column| (column, 8 - row), |row, column| (row, 8 - column));
    let cases: [(_, Image); 6] = [
        (Symmetry::Rotational, |row, column| (8 - row, 8 - column)),
        (Symmetry::Diagonal, |row, column| (column, row)),
        (Symmetry::Quarter, turn),
        (Symmetry::Mirror, mirror),
        (Symmetry::Full, turn),
        (Symmetry::Full, mirror),
    ];
    for (symmetry, image) in cases {
        let line = made(&order(|order| order.symmetry = symmetry), 0).puzzle;
        let is_blank = |(row, column): (usize, usize)| line.as_bytes()[9 * row + column] == b'.';
        assert!((0..81).all(|at| is_blank((at / 9, at % 9)) == is_blank(image(at / 9, at % 9))), "{symmetry:?}");
    }
}

#[test]
fn a_minimal_puzzle_needs_every_given() {
    for symmetry in [Symmetry::None, Symmetry::Rotational] {
        let order = order(|order| (order.minimal, order.symmetry, order.rating) = (true, symmetry, Some(1.0..=1.5)));
        let line = made(&order, 0).puzzle;
        for (at, _) in line.match_indices(|symbol| symbol != '.') {
            let fewer = [&line[..at], ".", &line[at + 1..]].concat().parse().unwrap();
            assert_eq!(solve(&fewer, &Options::default()).unwrap().outcome, Some(Outcome::Several));
        }
    }
}

/// If this fails after a change to a finder or to the table, mend the bank: docs/generating.md has the command.
#[test]
fn the_bank_is_fresh_and_every_technique_arrives_soon() {
    let ids = ids();
    let place = |id| ids.iter().position(|&other| other == id);
    for &id in &ids {
        // Rating a well-known puzzle is most of the work.
        let budget = if is_famous(id) { 10_000_000 } else { 2_000_000 };
        let order = order(|order| (order.technique, order.or_usable, order.budget) = (Some(id.into()), true, budget));
        let record = made(&order, 0);
        assert_eq!(record.title.is_some(), is_famous(id), "{id}");
        let practice = record.practice.unwrap();
        let mut stepper = Stepper::new(&record.puzzle.parse().unwrap(), &Options::default()).unwrap();
        stepper.go_to(practice.step + 1);
        let used = |step| stepper.explain(step).unwrap().technique;
        assert!((0..practice.step).all(|step| place(used(step)) < place(id)), "{id}");
        assert_eq!(used(practice.step) == id, practice.needed, "{id}");

        let candidates: serde_json::Map<_, _> =
            practice.candidates.into_iter().map(|(at, marks)| (at, marks.into())).collect();
        let position = json!({ "puzzle": record.puzzle, "entered": practice.entered, "candidates": candidates });
        let mut only = Options::default();
        only.techniques = Some(vec![id.into()]);
        let hints = hint(&position.to_string().parse().unwrap(), &only).unwrap().hints.unwrap();
        assert_eq!(hints.first().map(|step| step.technique), Some(id));
    }
}

#[test]
fn an_order_that_cannot_be_met_is_refused() {
    let refusal = |change: fn(&mut Order)| generate(&order(change), 0, &Options::default()).unwrap_err().kind();
    assert_eq!(refusal(|order| (order.rating, order.budget) = (Some(1.3..=1.4), 50_000)), ErrorKind::Limit);
    assert_eq!(refusal(|order| order.rating = Some(3.0..=2.0)), ErrorKind::Usage);
    assert_eq!(refusal(|order| order.rating = Some(f64::NAN..=2.0)), ErrorKind::Usage);
    assert_eq!(refusal(|order| order.level = Some("fiendish".into())), ErrorKind::Usage);
    assert_eq!(refusal(|order| order.technique = Some("guess".into())), ErrorKind::Usage);
    assert_eq!(refusal(|order| order.size = Some(7)), ErrorKind::Layout);
    assert_eq!(refusal(|order| order.shape.regions = Some("AAABBBBACCDDCCDD".into())), ErrorKind::Layout);
}

#[test]
fn an_ordered_grade_is_that_of_the_hardest_step() {
    let (wording, mut rated_higher) = (Options::default().wording, 0);
    for level in levels(&wording) {
        for number in 0..6 {
            let record = made(&order(|order| order.grade = Some(level.id.into())), number);
            let hardest = techniques(&wording).into_iter().find(|technique| technique.id == hardest_step(&record));
            assert!((level.lowest..=level.highest).contains(&hardest.unwrap().rating), "{}", record.puzzle);
            assert_eq!(record.grade.as_ref(), Some(&level));
            assert_eq!(rated(&record.puzzle).grade, record.grade);
            rated_higher += usize::from(record.level != record.grade);
        }
    }
    assert!(rated_higher > 0, "some hard puzzle should need a technique that the scale lacks");
}

#[test]
fn a_grade_that_contradicts_the_order_is_refused() {
    let refusal = |change: fn(&mut Order)| {
        let mut order = order(change);
        order.grade.get_or_insert("medium".into());
        generate(&order, 0, &Options::default()).unwrap_err().kind()
    };
    assert_eq!(refusal(|order| order.grade = Some("fiendish".into())), ErrorKind::Usage);
    assert_eq!(refusal(|order| order.level = Some("medium".into())), ErrorKind::Usage);
    assert_eq!(refusal(|order| order.technique = Some("skyscraper".into())), ErrorKind::Usage);
    assert_eq!(refusal(|order| order.rating = Some(7.0..=8.0)), ErrorKind::Usage);
    assert_eq!(refusal(|order| order.size = Some(4)), ErrorKind::Limit);
}

#[test]
fn the_command_gives_the_same_puzzles_on_any_number_of_threads() {
    let desk = Desk::root();
    let on = |jobs| desk.sledge(&format!("generate --count 30 --seed 5 --rating 2.6-3.4 --jobs {jobs}"));
    let made = on(1);
    assert_eq!((made.status, made.out.lines().count()), (0, 30));
    assert_eq!(on(3).out, made.out);
    assert!(desk.run(&["rate"], &made.out[..81]).out.contains("Medium"));
}

#[test]
fn the_command_refuses_an_order_that_makes_no_sense() {
    for flags in ["--rating hard", "--layout 6x6 --size 4"] {
        assert_eq!(Desk::root().sledge(&format!("generate {flags}")).status, 2, "{flags}");
    }
}

#[test]
fn an_ordered_technique_is_the_hardest_that_the_puzzle_needs() {
    let ids = ids();
    let mut only_usable = 0;
    for (place, &id) in ids.iter().enumerate().filter(|(_, id)| !is_famous(id)) {
        let record = made(&order(|order| (order.technique, order.or_usable) = (Some(id.into()), true)), 1);
        let hardest = hardest_step(&record);
        assert_eq!(record.hardest, Some(hardest), "{id}");
        if record.practice.unwrap().needed {
            assert_eq!(hardest, id);
        } else {
            assert!(ids[..place].contains(&hardest), "{id} is only usable, and the puzzle needs {hardest}");
            only_usable += 1;
        }
    }
    let bank = include_str!("../src/generate/bank.txt");
    let never_needed = ids.iter().filter(|id| bank.contains(&format!("\n{id} allows "))).count();
    assert!((1..=never_needed).contains(&only_usable), "{only_usable} of {never_needed}");
}

#[test]
fn a_well_known_puzzle_comes_in_disguise_with_its_credit_and_only_as_it_is() {
    let wanted = order(|order| order.technique = Some("sk-loop".into()));
    let record = made(&wanted, 0);
    assert_eq!(record.title.as_deref(), Some("Easter Monster by JPF, in disguise"));
    assert_ne!(record.puzzle, common::EASTER_MONSTER);
    assert!(record.practice.unwrap().needed && record.hardest.is_none());
    for change in [
        |order: &mut Order| order.symmetry = Symmetry::Rotational,
        |order: &mut Order| order.size = Some(16),
        |order: &mut Order| order.level = Some("easy".into()),
    ] {
        let mut order = wanted.clone();
        change(&mut order);
        let error = generate(&order, 0, &Options::default()).unwrap_err();
        assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("well-known"), "{error}");
    }
}

#[test]
fn it_is_the_hardest_on_other_sizes_and_with_symmetry() {
    let cases =
        [("x-wing", 16, Symmetry::None), ("xy-wing", 6, Symmetry::None), ("naked-pair", 9, Symmetry::Rotational)];
    for (id, size, symmetry) in cases {
        let order =
            order(|order| (order.technique, order.size, order.symmetry) = (Some(id.into()), Some(size), symmetry));
        let record = made(&order, 0);
        assert_eq!(hardest_step(&record), id);
        assert!(record.rating <= Some(4.2), "{id}: {:?}", record.rating);
        let blanks: Vec<_> = record.puzzle.chars().map(|symbol| symbol == '.').collect();
        assert!(symmetry == Symmetry::None || blanks.iter().eq(blanks.iter().rev()));
    }
}

#[test]
fn a_level_allows_harder_steps_after_the_technique() {
    let record =
        made(&order(|order| (order.technique, order.level) = (Some("pointing".into()), Some("expert".into()))), 0);
    assert_eq!((record.level.as_ref().unwrap().id, record.hardest), ("expert", None));
    assert!(record.practice.unwrap().needed);
}

#[test]
fn a_minimal_puzzle_with_a_technique_stays_minimal() {
    for id in ["naked-pair", "jellyfish"] {
        let order = order(|order| (order.technique, order.minimal, order.budget) = (Some(id.into()), true, 5_000_000));
        let line = made(&order, 0).puzzle;
        for (at, _) in line.match_indices(|symbol| symbol != '.') {
            let fewer = [&line[..at], ".", &line[at + 1..]].concat().parse().unwrap();
            assert_eq!(solve(&fewer, &Options::default()).unwrap().outcome, Some(Outcome::Several), "{id}");
        }
    }
}

/// Every 4×4 grid is one of these two, with its digits renamed and its lines reordered or transposed.
#[test]
fn every_4x4_puzzle_is_for_beginners_and_a_harder_order_is_refused_by_name() {
    let mut proper = 0;
    for grid in ["1234341221434321", "1234341223414123"] {
        // Fewer than four givens never settle a 4×4.
        for givens in (0..u16::MAX).filter(|givens| givens.count_ones() >= 4) {
            let symbol = |(at, digit): (usize, char)| if givens >> at & 1 == 1 { digit } else { '.' };
            let line: String = grid.char_indices().map(symbol).collect();
            let record = rate(&line.parse().unwrap(), &Options::default()).unwrap();
            assert!(record.rating <= Some(1.2), "{line}");
            proper += usize::from(record.rating.is_some());
        }
    }
    assert!(proper > 50_000, "{proper}");
    for change in [
        |order: &mut Order| order.level = Some("easy".into()),
        |order: &mut Order| order.technique = Some("pointing".into()),
    ] {
        let mut order = order(change);
        order.size = Some(4);
        let error = generate(&order, 0, &Options::default()).unwrap_err();
        assert!(error.to_string().contains("No 4×4 puzzle is that hard"), "{error}");
    }
}

/// With no budget to stop it, digging a minimal 25×25 goes on for many minutes.
#[test]
fn the_budget_stops_digging() {
    let order = order(|order| (order.size, order.minimal, order.budget) = (Some(25), true, 200_000));
    assert_eq!(generate(&order, 0, &Options::default()).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn the_budget_stops_the_search_for_a_full_grid_and_says_so() {
    let jigsaw = order(|order| (order.size, order.shape.variant) = (Some(16), Some(Variant::Jigsaw)));
    let regions = made(&jigsaw, 0).regions;
    let error = generate(&order(|order| (order.shape.regions, order.budget) = (regions, 100)), 0, &Options::default());
    let error = error.unwrap_err();
    assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("these regions"), "{error}");
}

#[test]
fn regions_with_no_grid_are_found_out_within_a_small_budget() {
    let regions = "DBBBBBBCIDDDDDDBCIGDAADBBCIGGAAFCCCIGGAFFFCIIGEAAFFCIHGEAAFFCIHGEEEEFHIHGEEEHHHHH";
    for seed in 0..4 {
        let order =
            order(|order| (order.shape.regions, order.seed, order.budget) = (Some(regions.into()), seed, 1_000_000));
        assert_eq!(generate(&order, 0, &Options::default()).unwrap_err().kind(), ErrorKind::Layout);
    }
}
