//! Lean and shortest paths, their outlines, and hints that lead somewhere.

mod common;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use common::{EASTER_MONSTER, assert_proved, corpus, generated, generated_variants};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sudoku_sledgehammer::PathKind::{Easiest, Lean, Shortest};
use sudoku_sledgehammer::{
    Digit, Finish, Options, Outcome, PathKind, Position, Puzzle, Record, Shape, StepRecord, Stepper, TechniqueRecord,
    Variant, Wording, check_record, hint, steps, summary, techniques,
};

static TECHNIQUES: LazyLock<Vec<TechniqueRecord>> = LazyLock::new(|| techniques(&Wording::default()));

fn family(step: &StepRecord) -> &'static str {
    TECHNIQUES.iter().find(|technique| technique.id == step.technique).unwrap().family
}

fn is_hard(step: &StepRecord) -> bool {
    !["singles", "intersections", "subsets"].contains(&family(step))
}

fn steps_of(record: &Record) -> &[StepRecord] {
    record.steps.as_deref().unwrap()
}

fn hard_count(record: &Record) -> usize {
    steps_of(record).iter().filter(|step| is_hard(step)).count()
}

fn top_rating(record: &Record) -> f64 {
    steps_of(record).iter().filter_map(|step| step.rating).fold(0.0, f64::max)
}

fn on(path: PathKind) -> Options {
    let mut options = Options::default();
    options.path = path;
    options
}

/// The generated puzzles that are rated from `lowest` to 8.5.
fn puzzles_from(lowest: f64) -> Vec<Puzzle> {
    let rows = generated().into_iter().filter(|row| (lowest..=8.5).contains(&row[2].parse().unwrap()));
    rows.map(|row| row[0].parse().unwrap()).collect()
}

/// The puzzle with a position's digits entered and its candidates marked.
fn at(puzzle: &Puzzle, position: &Position) -> Puzzle {
    let mut played = puzzle.clone();
    for ((cell, symbol), mask) in puzzle.layout().cells().zip(position.filled.chars()).zip(&position.candidates) {
        match Digit::from_symbol(symbol) {
            Some(digit) => played.enter(cell.with(digit)).unwrap(),
            None => played.mark(cell, (1..=25).filter(|n| mask >> (n - 1) & 1 == 1).filter_map(Digit::new)).unwrap(),
        }
    }
    played
}

/// The three paths, after asserting what holds between them whatever the puzzle and the options.
fn compared(puzzle: &Puzzle, options: &Options) -> [Record; 3] {
    let records = [Easiest, Lean, Shortest].map(|path| {
        let mut options = options.clone();
        options.path = path;
        let record = steps(puzzle, &options).unwrap();
        assert_proved(&record);
        let is_allowed = |step: &StepRecord| {
            options.techniques.as_ref().is_none_or(|ids| ids.iter().any(|id| id == step.technique))
                && options.max_rating.is_none_or(|most| step.rating <= Some(most))
                && (options.uniqueness || family(step) != "uniqueness")
        };
        assert!(steps_of(&record).iter().all(is_allowed), "{}", record.puzzle);
        record
    });
    let [easiest, lean, shortest] = &records;
    let filled = |record| steps_of(record).iter().flat_map(|step| &step.place).collect::<BTreeSet<_>>();
    for other in [lean, shortest] {
        assert_eq!((other.outcome, filled(other)), (easiest.outcome, filled(easiest)), "{}", easiest.puzzle);
    }
    assert!(hard_count(lean) <= hard_count(easiest) && hard_count(shortest) <= hard_count(lean), "{}", lean.puzzle);
    assert!(top_rating(lean) <= top_rating(easiest), "{}", lean.puzzle);
    assert!(top_rating(shortest) <= top_rating(easiest).max(7.9), "{}", lean.puzzle);
    records
}

/// Each path's hard steps over all the puzzles, as shares of the easiest path's.
fn shares(puzzles: &[Puzzle]) -> [f64; 3] {
    let counts: Vec<_> =
        puzzles.iter().map(|puzzle| compared(puzzle, &Options::default()).each_ref().map(hard_count)).collect();
    let total = |path: usize| counts.iter().map(|counts| counts[path]).sum::<usize>() as f64;
    [0, 1, 2].map(|path| total(path) / total(0))
}

#[test]
fn paths_are_proved_and_shorter() {
    let [_, lean, shortest] = shares(&puzzles_from(4.0).into_iter().step_by(2).collect::<Vec<_>>());
    assert!(lean < 0.6 && shortest < lean, "{lean}, {shortest}");
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn a_sample_of_the_graded_puzzles_needs_half_the_hard_steps_or_fewer() {
    let rows = corpus("graded.tsv").into_iter().filter(|row| (6.6..=8.5).contains(&row[2].parse().unwrap()));
    let [_, lean, shortest] = shares(&rows.step_by(10).map(|row| row[0].parse().unwrap()).collect::<Vec<_>>());
    assert!(lean <= 0.5 && shortest <= 0.35, "{lean}, {shortest}");
}

#[test]
fn paths_keep_to_any_options_from_any_position() {
    let mut random = Pcg64::seed_from_u64(1);
    let mut stuck = 0;
    for puzzle in puzzles_from(2.6) {
        let mut options = Options::default();
        let is_kept = |known: &&TechniqueRecord| random.random_bool(if known.family == "singles" { 0.9 } else { 0.6 });
        options.techniques = Some(TECHNIQUES.iter().filter(is_kept).map(|known| known.id.into()).collect());
        options.max_rating = Some(random.random_range(3.0..7.1));
        options.uniqueness = random.random();
        let mut stepper = Stepper::new(&puzzle, &Options::default()).unwrap();
        let taken = stepper.go_to(random.random_range(0..20));
        let [easiest, ..] = compared(&at(&puzzle, &stepper.position_before(taken)), &options);
        stuck += usize::from(easiest.outcome == Some(Outcome::Stuck));
    }
    assert!(stuck > 3);
}

/// With only some basics, where they stall depends on their order.
#[test]
fn paths_and_hints_are_proved_with_few_basics() {
    let mut random = Pcg64::seed_from_u64(1);
    let known_to_differ = [
        ("...2.3.1.4......", "hidden-pair naked-triple pattern-overlay"),
        (
            ".......561....3.......53.1..62..4...",
            "claiming hidden-pair franken-jellyfish aligned-triple-exclusion dynamic-forcing-chain",
        ),
    ];
    for (line, ids) in known_to_differ {
        let puzzle: Puzzle = line.parse().unwrap();
        let at_random = |_| TECHNIQUES.iter().map(|known| known.id).filter(|_| random.random_bool(0.4)).collect();
        for ids in (0..20).map(at_random).chain([Vec::from_iter(ids.split(' '))]) {
            let mut options = on(Lean);
            options.techniques = Some(ids.into_iter().map(String::from).collect());
            for record in [steps(&puzzle, &options), hint(&puzzle, &options)] {
                check_record(&serde_json::to_string(&record.unwrap()).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn a_stuck_path_ends_where_no_allowed_technique_applies() {
    for puzzle in puzzles_from(7.0).iter().take(4) {
        let mut options = on(Lean);
        options.max_rating = Some(4.4);
        let mut stepper = Stepper::new(puzzle, &options).unwrap();
        let count = stepper.go_to(usize::MAX);
        assert_eq!(stepper.outcome(), Some(Outcome::Stuck));
        assert_eq!(hint(&at(puzzle, &stepper.position_before(count)), &options).unwrap().hints, Some(Vec::new()));
        options.trim = true;
        let trimmed = steps(puzzle, &options).unwrap();
        assert_proved(&trimmed);
        assert!(steps_of(&trimmed).last().is_none_or(|step| !step.place.is_empty()));
    }
}

#[test]
fn every_layout_has_paths() {
    for row in generated_variants() {
        let mut shape = Shape::default();
        shape.variant = Variant::from_id(row[2].trim_end_matches(|symbol: char| symbol.is_ascii_digit()));
        shape.regions = Some(row[3].clone()).filter(|regions| regions != "-");
        let [easiest, ..] = compared(&Puzzle::read(&row[0], &shape).unwrap(), &Options::default());
        assert_eq!(easiest.outcome, Some(Outcome::Solved), "{}", row[4]);
    }
}

#[test]
fn a_monster_gets_no_more_nested_chains_and_loses_its_idle_steps() {
    let [easiest, lean] = [Easiest, Lean].map(|path| steps(&EASTER_MONSTER.parse().unwrap(), &on(path)).unwrap());
    assert_proved(&lean);
    let nested = |record| steps_of(record).iter().filter(|step| step.technique == "nested-forcing-chain").count();
    assert_eq!(lean.outcome, Some(Outcome::Solved));
    assert!(nested(&lean) <= nested(&easiest) && hard_count(&lean) < hard_count(&easiest));
}

/// A step's sentence is true in its place if its finder gives the same step there.
#[test]
fn each_step_is_one_that_its_finder_gives_in_that_position() {
    for puzzle in puzzles_from(4.0) {
        let mut stepper = Stepper::new(&puzzle, &on(Lean)).unwrap();
        for index in 0..stepper.go_to(usize::MAX) {
            let step = stepper.explain(index).unwrap();
            if !["singles", "forcing"].contains(&family(&step)) {
                let mut options = Options::default();
                (options.all, options.techniques) = (true, Some(vec![step.technique.into()]));
                let listed = hint(&at(&puzzle, &stepper.position_before(index)), &options).unwrap().hints.unwrap();
                assert!(listed.iter().any(|other| other.text == step.text), "{}: {}", puzzle.line(), step.text);
            }
        }
    }
}

#[test]
fn hardly_a_step_can_be_left_out() {
    let (mut tried, mut spare) = (0, 0);
    for puzzle in puzzles_from(6.0).iter().step_by(2) {
        let record = steps(puzzle, &on(Lean)).unwrap();
        for index in (0..steps_of(&record).len()).filter(|&index| steps_of(&record)[index].place.is_empty()) {
            let mut without = record.clone();
            without.steps.as_mut().unwrap().remove(index);
            tried += 1;
            spare += usize::from(check_record(&serde_json::to_string(&without).unwrap()).is_ok());
        }
    }
    // A few steps serve only a later step's pattern, which its proof could do without.
    assert!(tried > 30 && spare * 20 < tried, "{spare} of {tried}");
}

#[test]
fn a_path_is_the_same_however_it_is_sliced_and_planning_pauses_often() {
    let puzzle = puzzles_from(7.0).remove(0);
    let mut stepper = Stepper::new(&puzzle, &on(Shortest)).unwrap();
    let (mut taken, mut most_slices) = (Vec::new(), 0);
    loop {
        // A search that is given up leaves nothing behind.
        stepper.search().advance(2_000);
        let mut search = stepper.search();
        most_slices = most_slices.max((1..).find(|_| search.advance(500).is_some()).unwrap());
        drop(search);
        let Some(step) = stepper.next() else { break };
        taken.push(step);
    }
    assert_eq!(Some(taken), steps(&puzzle, &on(Shortest)).unwrap().steps);
    assert!(most_slices > 20, "{most_slices}");
}

#[test]
fn the_first_step_does_not_wait_for_a_slow_plan() {
    let work_of_first = |puzzle: &Puzzle, path| {
        let stepper = Stepper::new(puzzle, &on(path)).unwrap();
        let mut search = stepper.search();
        (0..).find(|_| search.advance(1_000).is_some()).unwrap()
    };
    let monster = EASTER_MONSTER.parse().unwrap();
    assert!(work_of_first(&monster, Lean) <= work_of_first(&monster, Easiest) + 20);
    for puzzle in puzzles_from(7.0) {
        let first = Stepper::new(&puzzle, &Options::default()).unwrap().next().unwrap();
        assert!(family(&first) != "singles" || work_of_first(&puzzle, Lean) == 0);
    }
}

#[test]
fn the_outline_has_the_key_steps_and_what_they_unlock() {
    for puzzle in puzzles_from(1.0).iter().step_by(3) {
        let record = steps(puzzle, &on(Lean)).unwrap();
        let (all, outline) = (steps_of(&record), record.outline.as_ref().unwrap());
        let is_key = |step| if hard_count(&record) > 0 { is_hard(step) } else { family(step) != "singles" };
        let keys: Vec<_> = (0..all.len()).filter(|&index| is_key(&all[index])).collect();
        assert_eq!(outline.iter().map(|key| key.index).collect::<Vec<_>>(), keys);
        for (key, end) in outline.iter().zip(keys.iter().skip(1).chain([&all.len()])) {
            assert_eq!(key.placed, all[key.index..*end].iter().flat_map(|step| &step.place).count());
            let by_singles = all[key.index + 1..].iter().all(|step| family(step) == "singles");
            let finish = if by_singles { Finish::Singles } else { Finish::Basics };
            assert_eq!(key.finish, (*end == all.len()).then_some(finish));
        }
        assert_eq!(&Stepper::new(puzzle, &on(Lean)).unwrap().outline(), outline);
        assert_eq!(summary(puzzle, &on(Lean)).unwrap().hard, hard_count(&record));
    }
}

#[test]
fn all_hints_say_what_they_lead_to_and_can_be_sorted_by_it() {
    let mut finishes = Vec::new();
    for puzzle in puzzles_from(4.0).iter().step_by(6) {
        let mut stepper = Stepper::new(puzzle, &on(Lean)).unwrap();
        let last_key = stepper.outline().pop().unwrap().index;
        stepper.go_to(usize::MAX);
        let position = stepper.position_before(last_key);
        let mut options = on(Lean);
        (options.all, options.max_rating) = (true, Some(7.0));
        let hints = hint(&at(puzzle, &position), &options).unwrap().hints.unwrap();
        assert!(
            hints.is_sorted_by(|a, b| a.progress.as_ref().unwrap().removed >= b.progress.as_ref().unwrap().removed)
        );

        for step in hints.iter().filter(|step| step.place.is_empty()).step_by(4) {
            let mut after = position.clone();
            for gone in step.discard.iter().map(|name| puzzle.layout().parse_placement(name).unwrap()) {
                after.candidates[gone.cell.index()] &= !(1 << (gone.digit.value() - 1));
            }
            let by = |families: &[&str]| {
                let allowed = TECHNIQUES.iter().filter(|known| families.contains(&known.family));
                let mut options = Options::default();
                options.techniques = Some(allowed.map(|known| known.id.into()).collect());
                steps(&at(puzzle, &after), &options).unwrap()
            };
            let (singles, basics) = (by(&["singles"]), by(&["singles", "intersections", "subsets"]));
            let solves = |record: &Record, finish| (record.outcome == Some(Outcome::Solved)).then_some(finish);
            let progress = step.progress.as_ref().unwrap();
            assert_eq!(progress.finish, solves(&singles, Finish::Singles).or(solves(&basics, Finish::Basics)));
            assert_eq!(progress.placed, steps_of(&basics).iter().flat_map(|step| &step.place).count());
            finishes.push(progress.finish);
        }
    }
    assert!(finishes.contains(&None) && finishes.contains(&Some(Finish::Singles)));
}

#[test]
fn a_player_who_follows_lean_hints_meets_fewer_hard_steps() {
    let hard_hints = |puzzle: &Puzzle, path| {
        let mut position = Stepper::new(puzzle, &Options::default()).unwrap().position_before(0);
        let (mut played, mut hard) = (at(puzzle, &position), 0);
        while let Some(step) = hint(&played, &on(path)).unwrap().hints.unwrap().pop() {
            let named = |name: &String| puzzle.layout().parse_placement(name).unwrap();
            for gone in step.discard.iter().map(named) {
                position.candidates[gone.cell.index()] &= !(1 << (gone.digit.value() - 1));
            }
            for entry in step.place.iter().map(named) {
                let index = entry.cell.index();
                position.filled.replace_range(index..=index, &entry.digit.symbol().to_string());
            }
            (played, hard) = (at(puzzle, &position), hard + usize::from(is_hard(&step)));
        }
        assert!(!position.filled.contains('.'));
        hard
    };
    let puzzles = puzzles_from(6.6);
    let [easiest, lean] =
        [Easiest, Lean].map(|path| puzzles.iter().step_by(3).map(|puzzle| hard_hints(puzzle, path)).sum::<usize>());
    assert!(lean * 3 < easiest * 2, "{lean} against {easiest}");
}
