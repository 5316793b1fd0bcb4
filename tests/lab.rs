//! The Lab's subcommands, as a user runs them.
#![cfg(feature = "cli")]

mod common;

use common::command::Desk;
use common::{EASTER_MONSTER, EASY, EASY_SOLVED};
use serde_json::json;

const EMPTY: &str = "................";

#[test]
fn cnf_adds_clauses_and_names_the_line_of_a_fault() {
    let desk = Desk::new("clauses");
    desk.write("bare.cnf", "1 2 0\n");
    desk.write("headed.cnf", "p cnf 800 1\n-800 0\n");
    desk.write("bad.cnf", "1 0\n2 x 0\n");
    let ran = desk.sledge(&format!("cnf {EASTER_MONSTER} --exclude-solution -c bare.cnf -c headed.cnf"));
    assert!(ran.out.contains("\np cnf 800 10554\n") && ran.out.ends_with("\n1 2 0\n-800 0\n"));
    let ran = desk.sledge(&format!("cnf {EASTER_MONSTER} -c bad.cnf"));
    assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains("bad.cnf: Line 2"), "{}", ran.err);
    assert_eq!(desk.sledge(&format!("cnf {EASTER_MONSTER} --encoding feeble")).status, 2);
}

#[test]
fn cnf_pads_short_lines_unless_it_is_strict() {
    let desk = Desk::new("short");
    let whole = desk.sledge(&format!("cnf {EASTER_MONSTER}")).out;
    desk.write("spaced.txt", &EASTER_MONSTER.replace('2', " 2 "));
    let ran = desk.sledge("cnf spaced.txt");
    assert!(ran.out == whole && ran.err.is_empty(), "{}", ran.err);
    for length in [3, 20, 60, 80] {
        let ran = desk.sledge(&format!("cnf {}", &EASTER_MONSTER[..length]));
        assert!(ran.status == 0 && ran.out.contains("p cnf 729"), "{length}: {}", ran.err);
        assert!(ran.err.contains(&format!("padded with {} blank", 81 - length)), "{length}: {}", ran.err);
    }
    let digits = EASTER_MONSTER.replace('.', "0");
    assert_eq!(desk.sledge(&format!("cnf --strict {digits}")).out, whole);
    for refused in [EASTER_MONSTER, &digits[..80], "spaced.txt"] {
        let ran = desk.sledge(&format!("cnf --strict {refused}"));
        assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains("Line 1"), "{}", ran.err);
    }
}

#[test]
fn several_puzzles_go_to_a_file_each_and_replace_nothing_unasked() {
    let desk = Desk::new("several");
    desk.write("two.txt", &format!("{EASY}\n{}\n", &EASTER_MONSTER[..70]));
    assert_eq!(desk.sledge("cnf two.txt").status, 0);
    assert!(desk.read("puzzle-1.cnf").contains(EASY) && desk.read("puzzle-2.cnf").contains(&EASTER_MONSTER[..70]));
    desk.write("puzzle-1.cnf", "mine");
    assert_eq!((desk.sledge("cnf two.txt").status, desk.read("puzzle-1.cnf").as_str()), (1, "mine"));
    assert_eq!(desk.sledge(&format!("lab refute {EASY} --out proof")).status, 0);
    assert_eq!(desk.read("proof/puzzle-1.cnf"), desk.sledge(&format!("cnf {EASY} --exclude-solution")).out);
    assert_eq!(desk.read("proof/puzzle-1.drat"), desk.sledge(&format!("lab refute {EASY}")).out);
    assert_eq!(desk.read("proof/puzzle-1.resolution"), desk.sledge(&format!("lab refute {EASY} --resolution")).out);
}

#[test]
fn what_needs_one_solution_says_when_there_are_several() {
    let desk = Desk::new("improper");
    for command in ["hardness", "cnf --exclude-solution", "lab sat --exclude-solution", "lab refute"] {
        assert_eq!(desk.sledge(&format!("{command} {EMPTY}")).status, 1, "{command}");
        assert_eq!(desk.record(&format!("{command} {EMPTY}"))["outcome"], "several", "{command}");
    }
}

#[test]
fn sat_solves_compares_traces_reduces_and_reads_models() {
    let desk = Desk::new("sat");
    let compared = desk.record(&format!("lab sat {EASY} --compare"));
    let grids: Vec<_> = compared["encodings"].as_array().unwrap().iter().map(|run| &run["grid"]).collect();
    assert_eq!(grids, [EASY_SOLVED; 8]);
    assert_eq!(desk.record(&format!("lab sat {EASY} --solver dpll --exclude-solution"))["answer"], "unsatisfiable");
    assert!(desk.sledge(&format!("lab sat {EASY} --trace")).out.ends_with("the grid is a solution.\n"));
    assert_eq!(desk.record(&format!("lab sat {EASY} --reduce 1"))["fixed"], 729);
    let truths: Vec<_> =
        EASY_SOLVED.bytes().zip(0..).map(|(d, cell)| (9 * cell + u32::from(d - b'0')).to_string()).collect();
    desk.write("model", &format!("s SATISFIABLE\nv {} 0\n", truths.join(" ")));
    assert_eq!(desk.sledge(&format!("lab sat {EASY} --model model")).out.trim(), EASY_SOLVED);
    assert_eq!(desk.sledge(&format!("lab sat {EASTER_MONSTER} --model model")).status, 1);
}

#[test]
fn hardness_marks_its_bounds_and_samples() {
    let desk = Desk::new("hardness");
    let record = desk.record(&format!("hardness {EASTER_MONSTER}"));
    assert_eq!((&record["p_hardness"], &record["w_hardness"]), (&json!(3), &json!({ "at_least": 2, "at_most": 3 })));
    let spread = desk.record("hardness --sample 20");
    let counts = spread["classes"].as_array().unwrap().iter().map(|class| class["puzzles"].as_u64().unwrap());
    assert_eq!(counts.sum::<u64>(), 20);
}

#[test]
fn an_evolved_script_beats_the_empty_one_and_can_be_run() {
    let desk = Desk::new("evolve");
    let evolve = "lab evolve --size 4 --generations 40";
    let found = desk.record(evolve);
    assert!(found["unseen"][39].as_f64().unwrap() > found["empty"].as_f64().unwrap() + 0.1, "{found}");
    assert!(!desk.record(&format!("{evolve} --bitwise"))["script"].as_str().unwrap().contains("strike"));
    desk.write("script", &desk.sledge(evolve).out);
    assert!(desk.read("script").ends_with(found["script"].as_str().unwrap()));
    assert_eq!(desk.sledge("lab cellular 2..3......4..1.. --script script").status, 0);
    assert_eq!(desk.record(&format!("lab cellular {EASY}"))["grid"], EASY_SOLVED);
    assert_eq!(desk.sledge("lab evolve --population 0").status, 2);
}

#[test]
fn annealing_and_the_bdd_report_success_and_limits() {
    let desk = Desk::new("others");
    assert_eq!(desk.record(&format!("lab anneal {EASY}"))["grid"], EASY_SOLVED);
    assert!(desk.sledge(&format!("lab anneal {EASTER_MONSTER} --method climb --swaps 1000")).out.starts_with("Stuck"));
    assert!(desk.sledge(&format!("lab bdd {EMPTY}")).out.starts_with("288 solutions\n"));
    let ran = desk.sledge(&format!("lab bdd {EASTER_MONSTER} --nodes 500"));
    assert!(ran.status == 1 && ran.out.contains("more than 500 nodes"), "{}", ran.out);
}

#[test]
fn annealing_solves_nine_in_ten_easy_puzzles() {
    let desk = Desk::new("anneal");
    desk.write("easy.txt", &desk.sledge("generate --count 20 --rating 1.0-2.3 --seed 7").out);
    let solved = desk.sledge("lab anneal easy.txt").out.matches("Solved").count();
    assert!(solved >= 18, "{solved}");
}
