//! What pages and programs store: positions, the names in them, Systems and catalogues.
#![no_main]

use libfuzzer_sys::fuzz_target;
use sledgehammer_fuzz::{accepted, assert_reads_back};
use sudoku_sledgehammer::{ErrorRecord, Notation, Options, Outcome, Puzzle, System, check_record, hint};

const SMALL: &str = "2..3......4..1..";

fuzz_target!(|text: &str| {
    if text.starts_with('{') {
        position(text);
        names(text);
        system(text);
    } else {
        catalogue(text);
    }
});

/// Whatever the player has done to a position, its hint is proved.
fn position(text: &str) {
    let Some(puzzle) = accepted(text.parse::<Puzzle>()) else { return };
    assert_reads_back(&puzzle, text.as_bytes());
    let mut options = Options::default();
    options.max_rating = Some(3.0);
    if puzzle.layout().size() <= 9
        && let Some(record) = accepted(hint(&puzzle, &options))
    {
        check_record(&serde_json::to_string(&record).unwrap()).unwrap();
    }
}

/// Each cell and Placement has exactly one name.
fn names(text: &str) {
    let puzzle: Puzzle = SMALL.parse().unwrap();
    let layout = puzzle.layout();
    for name in text.split('"') {
        assert!(layout.parse_cell(name).is_none_or(|cell| layout.cell_name(cell) == name));
        assert!(layout.parse_placement(name).is_none_or(|placement| layout.placement_name(placement) == name));
    }
}

/// A System reads back, and no step discards the only solution.
fn system(text: &str) {
    let Some(system) = accepted(text.parse::<System>()) else { return };
    let written = serde_json::to_value(&system).unwrap();
    let again: System = serde_json::to_string(&system).unwrap().parse().unwrap();
    assert_eq!(serde_json::to_value(again).unwrap(), written);

    let Some(verdict) = system.search().advance(20_000) else { return };
    for members in written["rules"].as_object().unwrap().values() {
        let live = members.as_array().unwrap().iter().filter(|&name| verdict.live.iter().any(|live| live == name));
        match verdict.outcome {
            Outcome::Solved => assert_eq!(live.count(), 1),
            Outcome::Stuck | Outcome::Several => assert_ne!(live.count(), 0),
            _ => {}
        }
    }
}

/// Any templates, as lines of `id = template`, change the words and nothing else.
fn catalogue(text: &str) {
    let entries = text.lines().filter_map(|line| line.split_once(" = "));
    let mut options = Options::default();
    options.wording.replaced = entries.map(|(id, template)| (id.into(), template.into())).collect();
    if options.wording.replaced.is_empty() {
        return;
    }
    options.wording.notation = Notation::Chess;
    options.techniques = Some(vec!["naked-single".into(), "pointing".into()]);
    let proof = |options| hint(&SMALL.parse().unwrap(), options).unwrap().hints.unwrap().remove(0).proof;
    let mut english = options.clone();
    english.wording.replaced.clear();
    assert_eq!(proof(&options), proof(&english));

    let clash = "22..2.........2.".parse::<Puzzle>().unwrap().validate().unwrap_err();
    assert_eq!(ErrorRecord::new(&clash, &options.wording).cells, clash.cells());
}
