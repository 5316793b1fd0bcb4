//! Puzzles in every text format and encoding.
#![no_main]

use std::io::BufReader;

use libfuzzer_sys::fuzz_target;
use sledgehammer_fuzz::{assert_reads_back, read};
use sudoku_sledgehammer::{Format, Puzzle, Shape, Variant};

fuzz_target!(|bytes: &[u8]| {
    let shape = match bytes.last() {
        Some(1) => Shape::default().with_variant(Variant::X),
        Some(2) => Shape::default().with_variant(Variant::Samurai),
        Some(3) => Shape::default().with_regions("AAABBAABBBCCCDDCCDDDEEEEE"),
        _ => Shape::default(),
    };
    let puzzles = read(bytes, &shape);
    puzzles.iter().take(1).for_each(|puzzle| assert_reads_back(puzzle, bytes));

    // A pipe may deliver the same bytes in pieces of any size.
    if !puzzles.is_empty() {
        let link = |puzzle: &Puzzle| puzzle.write(Format::Link);
        let dripped = Puzzle::read_from(BufReader::with_capacity(3, bytes), &shape).flatten();
        assert!(dripped.map(|puzzle| link(&puzzle)).eq(puzzles.iter().map(link)));
    }
});
