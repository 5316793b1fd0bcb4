//! Files that a release wrote, and what they mean. `commands.json` has those of the Lab.

use serde::Deserialize;
use serde_json::{Value, json};
use sudoku_sledgehammer::{Format, Puzzle, Shape, System, Variant, check_record};

use crate::fixture;
use crate::schema::includes;

/// A line of `exports.jsonl`.
#[derive(Deserialize)]
struct Export {
    format: String,
    text: String,
    /// What the reader must be told, since the format cannot say it.
    layout: Option<String>,
    regions: Option<String>,
    /// The position that it holds.
    means: Value,
}

#[test]
fn exported_puzzles_mean_what_they_did() {
    for line in fixture("exports.jsonl").lines() {
        let Export { format, text, layout, regions, means } = serde_json::from_str(line).unwrap();
        let mut shape = Shape::default();
        (shape.variant, shape.regions) = (layout.and_then(|id| Variant::from_id(&id)), regions);
        let puzzle = Puzzle::read(&text, &shape).unwrap_or_else(|error| panic!("{format}: {error}\n{text}"));
        let position = serde_json::from_str(&puzzle.write(Format::Json)).unwrap();
        assert!(includes(&position, &means), "{format}:\n{text}\nmeant {means}\nmeans {position}");
    }
}

#[test]
fn records_still_check_and_still_open_as_puzzles() {
    for (line, number) in fixture("proved.jsonl").lines().zip(1..) {
        let record: Value = serde_json::from_str(line).unwrap();
        let steps = record.get("steps").unwrap_or(&record["hints"]).as_array().unwrap();
        assert_eq!(check_record(line).map_err(|error| error.to_string()), Ok(steps.len()), "line {number}");
        let puzzle: Puzzle = line.parse().unwrap();
        assert!(record["puzzle"] == puzzle.line() && record["layout"] == puzzle.layout().name(), "line {number}");
    }
}

#[test]
fn a_system_is_read_with_or_without_its_version() {
    let stored = fixture("system.json");
    for text in [stored.clone(), stored.replace(r#""version":1,"#, "")] {
        for system in [text.parse::<System>().unwrap(), serde_json::from_str(&text).unwrap()] {
            assert_eq!(system.discards(&["W", "X"], &["Y", "Z"]).unwrap(), ["chocolate", "macaroon", "peanut"]);
            assert!(includes(&json!(system), &serde_json::from_str(&stored).unwrap()));
        }
    }
}
