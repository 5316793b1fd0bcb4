//! Verdicts on puzzles and on systems of named Rules.

mod common;

use common::EASTER_MONSTER;
use sudoku_sledgehammer::{ErrorKind, Options, Outcome, ProofRecord, Record, System, hint, steps, verdict};

fn verdict_of(puzzle: &str) -> Record {
    verdict(&puzzle.parse().unwrap(), &Options::default()).unwrap()
}

fn only(techniques: &[&str]) -> Options {
    let mut options = Options::default();
    options.techniques = Some(techniques.iter().map(|&id| id.into()).collect());
    options
}

fn cookies() -> System {
    include_str!("data/cookies.json").parse().unwrap()
}

/// The expected values come from integer programming.
#[test]
fn verdicts_match_the_reference() {
    for line in include_str!("data/sledgehammer-verdicts.tsv").lines() {
        let [puzzle, left, size] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let record = verdict_of(puzzle);
        assert_eq!((record.left, record.size), (left.parse().ok(), size.parse().ok()), "{puzzle}");
        assert_eq!(record.logic, Some(left == "81"), "{puzzle}");
        assert_eq!(record.position.unwrap().filled == record.solution.unwrap(), left == "81", "{puzzle}");
    }
}

#[test]
fn a_puzzle_without_one_solution_has_no_verdict() {
    let record = verdict_of(&".".repeat(81));
    assert_eq!((record.outcome, record.logic, record.left), (Some(Outcome::Several), None, None));
}

#[test]
fn easter_monster_has_a_sledgehammer_of_sixteen() {
    let options = only(&["hidden-single", "naked-single", "sledgehammer", "multi-sector-locked-set"]);
    let record = steps(&EASTER_MONSTER.parse().unwrap(), &options).unwrap();
    let first = &record.steps.as_ref().unwrap()[0];
    let Some(ProofRecord::Cover { premises, conclusions, .. }) = &first.proof else { panic!("{first:?}") };
    assert_eq!((first.technique, premises.len(), conclusions.len()), ("multi-sector-locked-set", 16, 16));
    assert_eq!((first.highlight.premise_cells.len(), first.highlight.rules.len()), (16, 32));
    assert_eq!((first.discard.len(), record.outcome), (13, Some(Outcome::Stuck)));
}

#[test]
fn a_puzzle_with_several_solutions_still_gets_a_sledgehammer() {
    let puzzle = format!("123456...{}", ".".repeat(72)).parse().unwrap();
    let hints = hint(&puzzle, &only(&["sledgehammer"])).unwrap().hints.unwrap();
    assert_eq!(hints[0].discard.len(), 6, "{hints:?}");
}

#[test]
fn the_cookies_lose_three() {
    let verdict = cookies().verdict();
    let [step] = &verdict.steps[..] else { panic!("{verdict:?}") };
    assert_eq!([&step.premises, &step.conclusions], [&["W", "X"], &["Y", "Z"]]);
    assert_eq!(step.discard, ["chocolate", "macaroon", "peanut"]);
    assert_eq!((verdict.outcome, verdict.logic, verdict.left, verdict.size), (Outcome::Several, Some(false), 4, 2));
}

#[test]
fn a_cover_must_cover() {
    let refusal = |premises, conclusions| cookies().discards(premises, conclusions).unwrap_err().to_string();
    assert!(refusal(&["W"], &["Y"]).contains("butterscotch"));
    assert!(refusal(&["V"], &["Y"]).contains("\"V\""));
}

#[test]
fn a_system_may_have_no_solution() {
    let refuted = System::new([("A", vec!["a"]), ("B", vec!["b"]), ("C", vec!["a", "b"])]).unwrap().verdict();
    assert_eq!((refuted.outcome, refuted.steps.len()), (Outcome::None, 1));
    let odd_ring = System::new([("A", ["a", "b"]), ("B", ["b", "c"]), ("C", ["c", "a"])]).unwrap().verdict();
    assert_eq!((odd_ring.outcome, odd_ring.logic, odd_ring.left), (Outcome::None, Some(false), 3));
    assert_eq!(System::new([("A", [""; 0])]).unwrap().verdict().outcome, Outcome::None);
}

#[test]
fn a_sliced_verdict_is_the_same() {
    let system = cookies();
    let mut task = system.search();
    let (slices, verdict) = (1..).find_map(|slices| Some((slices, task.advance(1)?))).unwrap();
    assert!(slices > 10);
    assert_eq!(verdict, system.verdict());
}

#[test]
fn a_system_goes_through_json_in_order() {
    let json = r#"{"version":1,"rules":{"b":["y","x"],"a":["x","z"]}}"#;
    assert_eq!(serde_json::to_string(&serde_json::from_str::<System>(json).unwrap()).unwrap(), json);
}

#[test]
fn a_faulty_system_is_refused_with_its_cause() {
    let huge: Vec<_> = (0..100_001).map(|number| number.to_string()).collect();
    let huge = format!(r#"{{"rules": {{"A": {huge:?}}}}}"#);
    for (json, kind, cause) in [
        (r#"{"rules": {"A": ["x"], "A": ["y"]}}"#, ErrorKind::Unreadable, "Two Rules are named \"A\""),
        (r#"{"rules": {"A": ["x", "x"]}}"#, ErrorKind::Unreadable, "lists \"x\" twice"),
        (r#"{"rules": {}}"#, ErrorKind::Unreadable, "no Rules"),
        ("{\"rules\":\n {\"A\": 3}}", ErrorKind::Unreadable, "Line 2, character 8"),
        (r#"{"version": 2, "rules": {"A": ["x"]}}"#, ErrorKind::Unsupported, "version 2"),
        (&huge, ErrorKind::Limit, "100000"),
    ] {
        let error = json.parse::<System>().unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
#[cfg(feature = "cli")]
fn the_command_takes_puzzles_and_systems_together() {
    let sledge = |json: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sledge"));
        let output =
            command.arg("verdict").args(json).args([EASTER_MONSTER, "tests/data/cookies.json"]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let records: Vec<serde_json::Value> = sledge(&["--json"]).lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(records.iter().map(|record| &record["left"]).collect::<Vec<_>>(), [260, 4]);
    let text = sledge(&[]);
    for expected in ["Needs more than the Sledgehammer", "260 live", "Discard chocolate, macaroon, peanut."] {
        assert!(text.contains(expected), "{text}");
    }
}
