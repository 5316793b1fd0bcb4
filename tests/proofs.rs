//! The checker accepts true proofs of every kind, and refuses forged ones for the right reason.

use serde_json::{Value, json};
use sudoku_sledgehammer::{Digit, ErrorKind, Options, Puzzle, Record, Shape, Variant, check_record, steps};

const REGIONS: &str = "AAABBBCCCAAABBBCCCAADBBBCCCADDEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII";

/// A board with no givens, and a few cells cut down to these candidates.
fn board(cells: usize, shape: &Shape, marks: &[(&str, &str)]) -> Value {
    let mut puzzle = Puzzle::read(&json!({ "puzzle": ".".repeat(cells) }).to_string(), shape).unwrap();
    for (cell, digits) in marks {
        let cell = puzzle.layout().parse_cell(cell).unwrap();
        puzzle.mark(cell, digits.chars().filter_map(Digit::from_symbol)).unwrap();
    }
    json!(Record::new(&puzzle))
}

/// On each layout, r1c1 and r1c2 hold a naked pair and r4c4 a naked single.
fn boards() -> Vec<Value> {
    let (plain, marks) = (Shape::default(), [("r1c1", "12"), ("r1c2", "12"), ("r4c4", "3")]);
    let variants = [Variant::X, Variant::Windoku].map(|variant| plain.clone().with_variant(variant));
    let shapes = variants.into_iter().chain([plain.clone().with_regions(REGIONS)]);
    let sized = [16, 36, 81, 256, 369].map(|cells| board(cells, &plain, &marks));
    shapes.map(|shape| board(81, &shape, &marks)).chain(sized).collect()
}

fn discard(placement: &str, proof: Value) -> Value {
    json!({ "technique": "test", "name": "Test", "text": "So.", "discard": [placement], "proof": proof })
}

fn place(placement: &str, proof: Value) -> Value {
    json!({ "technique": "test", "name": "Test", "text": "So.", "place": [placement], "proof": proof })
}

fn single(placement: &str) -> Value {
    place(placement, json!({ "kind": "single", "rule": placement.split('=').next() }))
}

fn cover(premises: &[&str], conclusions: &[&str]) -> Value {
    json!({ "kind": "cover", "premises": premises, "conclusions": conclusions })
}

fn pair() -> Value {
    cover(&["r1c1", "r1c2"], &["r1#1", "r1#2"])
}

fn sequence(steps: &[Value]) -> Value {
    json!({ "kind": "sequence", "steps": steps })
}

fn contradiction(assume: &str, steps: &[Value], dead_end: Value) -> Value {
    json!({ "kind": "contradiction", "assume": assume, "steps": steps, "dead_end": dead_end })
}

fn cases(split: &str, branches: &[(&str, &[Value])]) -> Value {
    let branches: Vec<_> = branches.iter().map(|(assume, steps)| json!({ "assume": assume, "steps": steps })).collect();
    json!({ "kind": "cases", "split": split, "branches": branches })
}

/// The number of steps proved, or the complaint.
fn judge(board: &Value, key: &str, steps: &[Value]) -> String {
    let mut record = board.clone();
    let row = if record["layout"] == "samurai" { "g1r1#" } else { "r1#" };
    record[key] = serde_json::from_str(&json!(steps).to_string().replace("r1#", row)).unwrap();
    check_record(&record.to_string()).map_or_else(|error| error.to_string(), |count| count.to_string())
}

#[test]
fn true_proofs_are_accepted_on_every_layout() {
    let hints = [
        single("r4c4=3"),
        discard("r1c3=1", pair()),
        discard("r1c3=1", cover(&["r1c1", "r1c2"], &["r1#1", "r1#2", "r1c3"])),
        discard("r1c4=2", sequence(&[discard("r1c3=1", pair()), discard("r1c4=2", pair())])),
        discard("r1c3=1", contradiction("r1c3=1", &[single("r1c1=2")], json!({ "empty": "r1c2" }))),
        place("r4c4=3", contradiction("r4c4<>3", &[], json!({ "empty": "r4c4" }))),
        discard("r1c3=1", cases("r1c1", &[("r1c1=1", &[]), ("r1c1=2", &[single("r1c2=1")])])),
        discard("r1c3=1", cases("r1c2=1", &[("r1c2=1", &[]), ("r1c2<>1", &[single("r1c2=2"), single("r1c1=1")])])),
    ];
    for board in boards() {
        assert_eq!(judge(&board, "hints", &hints), "8", "{}", board["layout"]);
    }
}

#[test]
fn forged_proofs_are_refused_on_every_layout() {
    let forgeries = [
        (single("r1c1=1"), "does not force 1 in r1c1"),
        (single("r4c4=2"), "2 in r4c4, which is already gone"),
        (place("r4c4=3", json!({ "kind": "single", "rule": "r1c1" })), "does not force 3 in r4c4"),
        (discard("r1c3=3", pair()), "does not rule out 3 in r1c3"),
        (discard("r1c1=1", pair()), "does not rule out 1 in r1c1"),
        (discard("r1c3=1", cover(&["r1c1", "r1c2"], &["r1#1", "r1#3"])), "do not cover 2 in r1c1"),
        (discard("r1c3=1", cover(&["r1c1"], &["r1#1", "r1#2"])), "does not rule out 1 in r1c3"),
        (discard("r1c3=1", cover(&["r1c1", "r1c1"], &["r1#1", "r1#2"])), "do not cover 1 in r1c1"),
        (discard("r1c4=2", sequence(&[discard("r1c3=1", pair())])), "does not rule out 2 in r1c4"),
        (discard("r1c3=3", sequence(&[discard("r1c3=3", pair())])), "does not rule out 3 in r1c3"),
        (discard("r1c3=1", contradiction("r1c3=1", &[], json!({ "empty": "r1c2" }))), "r1c2 still has a candidate"),
        (discard("r1c3=1", contradiction("r1c3=1", &[single("r1c1=2")], Value::Null)), "has no dead end"),
        (discard("r1c3=4", contradiction("r1c3=4", &[single("r1c1=2")], json!({ "empty": "r1c2" }))), "does not force"),
        (
            discard("r1c4=1", contradiction("r1c3=1", &[single("r1c1=2")], json!({ "empty": "r1c2" }))),
            "rule out 1 in r1c4",
        ),
        (discard("r1c3=1", cases("r1c1", &[("r1c1=1", &[])])), "do not exhaust cell r1c1"),
        (discard("r1c3=1", cases("r1c1=1", &[("r1c1=1", &[]), ("r1c2=1", &[])])), "do not exhaust 1 in r1c1"),
        (discard("r1c3=1", cases("r1c1", &[("r1c1=1", &[]), ("r1c1=2", &[])])), "does not rule out 1 in r1c3"),
        (discard("r1c3=1", json!({ "kind": "trust" })), "\"kind\" is missing or malformed"),
        (discard("r1c3=1", cover(&["r1c1", "r40c2"], &[])), "\"r40c2\" is not a name"),
        (json!({ "technique": "test", "name": "Test", "text": "So.", "proof": pair() }), "neither places nor discards"),
    ];
    for board in boards() {
        for (forgery, complaint) in &forgeries {
            let said = judge(&board, "hints", &[single("r4c4=3"), forgery.clone()]);
            assert!(said.starts_with("Step 2 (test): ") && said.contains(complaint), "{forgery}\n{said}");
        }
        assert!(judge(&board, "steps", &[single("r4c4=3"), single("r4c4=3")]).contains("already there"));
    }
}

#[test]
fn a_deadly_set_must_be_balanced_allowed_closed_and_in_a_proper_puzzle() {
    for size in [4, 6, 9, 16] {
        let [third, fourth] = [1, 2].map(|column| format!("r{size}c{column}"));
        let marks = [("r1c1", "12"), ("r1c2", "12"), (&third, "12"), (&fourth, "123")];
        let set: Vec<_> = marks.iter().flat_map(|(cell, _)| [1, 2].map(|digit| format!("{cell}={digit}"))).collect();
        let rectangle = |assume: &str, set: &[String]| {
            [place(&format!("{fourth}=3"), contradiction(assume, &[], json!({ "deadly": set })))]
        };
        let (sound, mut record) =
            (rectangle(&format!("{fourth}<>3"), &set), board(size * size, &Shape::default(), &marks));
        assert_eq!(judge(&record, "hints", &sound), "1");
        assert!(judge(&record, "hints", &rectangle("r2c3<>4", &set)).contains("can be escaped by 3"));
        assert!(judge(&record, "hints", &rectangle(&format!("{fourth}<>3"), &set[..6])).contains("other than twice"));
        assert!(judge(&record, "hints", &rectangle(&format!("{fourth}<>3"), &[])).contains("is empty"));

        let crossed = board(size * size, &Shape::default().with_variant(Variant::X), &marks);
        assert!(judge(&crossed, "hints", &sound).contains("diagonal other than twice"));

        let mut sukaku = record.clone();
        sukaku["clues"] =
            record["start"].as_array().unwrap().iter().filter(|live| *live != "r1c1=2").cloned().collect();
        sukaku["start"] = sukaku["clues"].clone();
        assert!(judge(&sukaku, "hints", &sound).contains("the clues rule out"));

        record["outcome"] = "several".into();
        assert!(judge(&record, "hints", &sound).contains("not known to have one solution"));
    }
}

#[test]
fn a_record_must_be_what_it_claims() {
    let solved =
        |text: &str, shape: &Shape| json!(steps(&Puzzle::read(text, shape).unwrap(), &Options::default()).unwrap());
    let record = solved("2003000000400100", &Shape::default());
    let complaint = |change: &dyn Fn(&mut Value)| {
        let mut record = record.clone();
        change(&mut record);
        check_record(&record.to_string()).unwrap_err().to_string()
    };
    assert_eq!(check_record(&record.to_string()).unwrap(), 12);
    assert!(complaint(&|record| drop(record["steps"].as_array_mut().unwrap().pop())).contains("do not fill"));
    assert!(complaint(&|record| record["solution"] = "1234123412341234".into()).contains("breaks a Rule"));
    assert!(complaint(&|record| record["steps"][0]["text"] = "".into()).contains("\"text\" is missing"));
    assert!(complaint(&|record| record["steps"][0]["place"] = json!(["r1c2=4", "r1c3=1"])).contains("more than one"));
    assert!(complaint(&|record| record["outcome"] = "guessed".into()).contains("\"outcome\""));
    assert!(complaint(&|record| record["hints"] = json!([])).contains("both"));
    assert!(complaint(&|record| record["layout"] = "x".into()).contains("houses"));
    assert!(complaint(&|record| record["houses"] = json!({ "r1": ["r1c1"] })).contains("houses"));
    assert!(complaint(&|record| record["start"] = json!(["r1c2=2"])).contains("start is wrong about 2 in r1c2"));
    assert!(complaint(&|record| record["error"] = json!({ "message": "No." })).contains("holds an error"));
}

#[test]
fn nesting_is_bounded_well_above_real_use() {
    let nested = |depth| {
        let step = (0..depth).fold(discard("r1c3=1", pair()), |step, _| discard("r1c3=1", sequence(&[step])));
        let mut record = boards().remove(0);
        record["steps"] = json!([step]);
        check_record(&record.to_string())
    };
    assert_eq!(nested(30).unwrap(), 1);
    assert_eq!(nested(200).unwrap_err().kind(), ErrorKind::Limit);
}
