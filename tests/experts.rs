//! Exocets and Tridagons, through the public API.

mod common;

use common::{assert_proved, corpus};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sudoku_sledgehammer::{Options, Outcome, PathKind, Puzzle, StepRecord, hint, steps};

/// By mith.
const LOKI: &str = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
/// By tarek.
const FATA_MORGANA: &str = "........3..1..56...9..4..7......9.5.7.......8.5.4.2....8..2..9...35..1..6........";
/// By tarek.
const GOLDEN_NUGGET: &str = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
/// By coloin. One of its targets is two cells that share a locked digit.
const PLATINUM_BLONDE: &str = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";

/// The same puzzle with its digits renamed, its lines and bands reordered, and perhaps transposed.
fn disguised(line: &str, random: &mut Pcg64) -> Puzzle {
    let mut three = || {
        let mut order = [0, 1, 2];
        order.shuffle(random);
        order
    };
    let mut lines = || three().into_iter().flat_map(|band| three().map(|line| 3 * band + line)).collect::<Vec<usize>>();
    let (rows, columns) = (lines(), lines());
    let mut names = *b"123456789";
    names.shuffle(random);
    let (down, across) = if random.random() { (9, 1) } else { (1, 9) };
    let symbol = |index: usize| match line.as_bytes()[down * rows[index / 9] + across * columns[index % 9]] {
        b'.' => '.',
        digit => char::from(names[usize::from(digit - b'1')]),
    };
    (0..81).map(symbol).collect::<String>().parse().unwrap()
}

fn solution(puzzle: &Puzzle, options: &Options) -> Vec<StepRecord> {
    let record = steps(puzzle, options).unwrap();
    assert_eq!(record.outcome, Some(Outcome::Solved), "{}", record.puzzle);
    assert_proved(&record);
    record.steps.unwrap()
}

fn count(steps: &[StepRecord], part_of_id: &str) -> usize {
    steps.iter().filter(|step| step.technique.contains(part_of_id)).count()
}

fn lean() -> Options {
    let mut options = Options::default();
    options.path = PathKind::Lean;
    options
}

/// What one technique removes from a puzzle's first position, by all of its steps.
fn removals(line: &str, technique: &str) -> Vec<String> {
    let puzzle: Puzzle = line.parse().unwrap();
    let mut options = Options::default();
    (options.all, options.techniques) = (true, Some(vec![technique.into()]));
    let record = hint(&puzzle, &options).unwrap();
    assert_proved(&record);
    record.hints.unwrap().into_iter().flat_map(|step| step.discard).collect()
}

#[test]
fn a_junior_exocet_clears_its_targets() {
    assert_eq!(removals(GOLDEN_NUGGET, "junior-exocet"), ["r7c9=3"]);
    assert_eq!(removals(FATA_MORGANA, "junior-exocet"), ["r4c2=2", "r4c2=4"]);
    assert_eq!(
        removals(PLATINUM_BLONDE, "junior-exocet"),
        ["r4c8=2", "r4c8=3", "r4c8=4", "r7c8=2", "r7c8=3", "r7c9=1"]
    );
}

#[test]
fn loki_and_fata_morgana_fall_to_their_patterns_in_any_orientation() {
    let mut random = Pcg64::seed_from_u64(14);
    for (line, pattern) in [(LOKI, "tridagon"), (FATA_MORGANA, "exocet")] {
        for _ in 0..4 {
            let steps = solution(&disguised(line, &mut random), &lean());
            assert!(count(&steps, pattern) > 0 && count(&steps, "nested") == 0, "{pattern}");
        }
    }
}

#[test]
fn incompatible_pairs_use_no_rectangle_when_uniqueness_is_off() {
    let has_deadly_set = |options: &Options| {
        let steps = solution(&FATA_MORGANA.parse().unwrap(), options);
        steps.iter().any(|step| {
            step.technique.contains("exocet") && serde_json::to_string(&step.proof).unwrap().contains("deadly")
        })
    };
    let mut options = Options::default();
    assert!(has_deadly_set(&options));
    options.uniqueness = false;
    assert!(!has_deadly_set(&options));
}

/// Twelve cells of a Sukaku hold 1, 2 or 3, on the diagonals of four boxes, and r1c1 may also be 4.
fn twelve_cells(last_box: [usize; 3]) -> String {
    let cells = [&[0, 10, 20, 3, 13, 23, 27, 37, 47][..], &last_box].concat();
    let candidates = |cell| match cell {
        0 => "1234.....",
        _ if cells.contains(&cell) => "123......",
        _ => "123456789",
    };
    (0..81).map(candidates).collect()
}

#[test]
fn a_tridagon_needs_an_odd_number_of_boxes_that_slope_the_other_way() {
    assert_eq!(removals(&twelve_cells([32, 40, 48]), "tridagon"), ["r1c1=1", "r1c1=2", "r1c1=3"]);
    assert_eq!(removals(&twelve_cells([30, 40, 50]), "tridagon"), [""; 0]);
}

/// Asserts that nearly all of a list's puzzles use a pattern, and that few nested chains are left.
fn assert_solved_by(list: &str, pattern: &str, most_nested: usize) {
    let mut random = Pcg64::seed_from_u64(1);
    let rows = corpus(list);
    let solutions: Vec<_> = rows.iter().map(|row| solution(&disguised(&row[0], &mut random), &lean())).collect();
    let using = solutions.iter().filter(|steps| count(steps, pattern) > 0).count();
    let nested: usize = solutions.iter().map(|steps| count(steps, "nested")).sum();
    assert!(100 * using >= 93 * rows.len() && nested <= most_nested, "{using} use it, with {nested} nested chains");
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn exocet_puzzles_need_less_than_one_nested_chain_each() {
    assert_solved_by("exocet.tsv", "exocet", 78);
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn tridagon_puzzles_need_less_than_one_nested_chain_each() {
    assert_solved_by("tridagon.tsv", "tridagon", 28);
}

#[test]
fn an_exocets_cases_say_where_a_pair_fails_and_what_the_others_do() {
    let steps = solution(&GOLDEN_NUGGET.parse().unwrap(), &lean());
    let told = |id: &str| serde_json::to_string(steps.iter().find(|step| step.technique == id).unwrap()).unwrap();
    assert!(told("exocet-incompatible-pairs").contains("leads to the 1 in r1c7, which rules out the 7 in r1c7"));
    assert!(told("exocet-forcing-net").contains("and then row 3 has no place for a 7"));
}
