//! Every command and flag, with its exit status and the fields of its records.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::common::command::Desk;
use crate::schema::{Schema, includes};
use crate::{DATA, fixture};

/// `commands.json`.
#[derive(Deserialize)]
struct Commands {
    /// Arguments that are too long to repeat. `$DATA` is the folder of fixtures.
    names: BTreeMap<String, String>,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    /// The arguments. With `a|b` among them, it is run once with each.
    run: String,
    #[serde(default)]
    status: i32,
    /// Types from `records.json`, all of which each record has. Without any, it is not run with `--json`.
    #[serde(default)]
    gives: String,
    /// Values that the first record has.
    with: Option<Value>,
}

fn alternatives(run: &str) -> Vec<String> {
    match run.split(' ').find(|word| word.contains('|')) {
        Some(choices) => {
            choices.split('|').flat_map(|choice| alternatives(&run.replacen(choices, choice, 1))).collect()
        }
        None => vec![run.into()],
    }
}

#[test]
fn commands_keep_their_flags_and_records_their_fields() {
    let Commands { names, cases } = serde_json::from_str(&fixture("commands.json")).unwrap();
    let (desk, mut schema) = (Desk::new("promises"), Schema::new(&fixture("records.json")));
    let spelt_out = |word| names.get(word).map_or(word, String::as_str).replace("$DATA", DATA);
    let runs: Vec<_> =
        cases.iter().flat_map(|case| alternatives(&case.run).into_iter().map(move |run| (case, run))).collect();
    for (case, run) in &runs {
        let json = (!case.gives.is_empty()).then_some("--json");
        let ran = desk.run(&run.split(' ').chain(json).map(spelt_out).collect::<Vec<_>>(), "");
        assert_eq!(ran.status, case.status, "sledge {run}: {}", ran.err);
        assert_eq!(ran.out.is_empty(), case.status == 2, "sledge {run}");
        for name in case.gives.split_whitespace() {
            for record in ran.records() {
                schema.check(&record, name).unwrap_or_else(|fault| panic!("sledge {run}: {name}{fault}"));
            }
        }
        if let Some(values) = &case.with {
            assert!(includes(&ran.records()[0], values), "sledge {run}: {values} is not in {}", ran.out);
        }
    }
    assert_eq!(schema.unseen(), [""; 0], "no record has these fields");
}

#[test]
fn techniques_keep_their_ids_and_families() {
    let listed = Desk::new("promised-techniques").sledge("techniques --json").records();
    for line in fixture("techniques.txt").lines() {
        let (id, family) = line.split_once(' ').unwrap();
        assert!(listed.iter().any(|technique| technique["id"] == id && technique["family"] == family), "{line}");
    }
}
