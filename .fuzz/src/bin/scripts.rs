//! Cellular scripts. One that is accepted ends, and does the same when it is written out and read again.
#![no_main]

use libfuzzer_sys::fuzz_target;
use sledgehammer_fuzz::accepted;
use sudoku_sledgehammer::lab::cellular::{self, Script};
use sudoku_sledgehammer::lab::finish;

fuzz_target!(|text: &str| {
    let Some(script) = accepted(text.parse::<Script>()) else { return };
    let written = script.to_string();
    let again: Script = written.parse().unwrap();
    assert_eq!(again.to_string(), written);

    let puzzle = "2..3......4..1..".parse().unwrap();
    let run = |script| finish(async |work| cellular::run(&puzzle, script, usize::MAX, 1, work).await).unwrap();
    let end = run(&script);
    assert_eq!(end.update, script.updates());
    assert_eq!(end.position, run(&again).position);
});
