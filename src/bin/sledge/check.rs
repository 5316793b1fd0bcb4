//! `sledge check`: checks the proofs in records.

use std::ffi::OsString;
use std::io::{self, BufRead, Read};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde_json::json;
use sudoku_sledgehammer::check_record;

use crate::driver::{self, Answer, Feed};
use crate::flags::Output;
use crate::inputs::{Input, unopened};
use crate::show::counted;

/// The longest record. The steps of the hardest 9×9 take a few megabytes.
const MOST_BYTES: u64 = 64_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A file of records, one on each line; none, or -, is standard input
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    #[command(flatten)]
    output: Output,
}

struct Line {
    file: Option<Arc<str>>,
    number: usize,
    /// `None` for a line over the limit.
    text: io::Result<Option<String>>,
}

pub fn run(args: &Args) -> ExitCode {
    let json = args.output.json;
    let [records, passed, steps] = [0; 3].map(AtomicUsize::new);
    let read = |feed: &Feed<Line>| {
        for input in Input::all(&args.inputs) {
            let file = input.name();
            if let Err(cause) = input.open().and_then(|source| feed_lines(feed.reader(source), file.as_ref(), feed)) {
                feed.push(Line { file, number: 1, text: Err(cause) });
            }
        }
    };
    let status = driver::run(&args.output, read, |Line { file, number, text }| {
        records.fetch_add(1, Relaxed);
        let checked = match text {
            Ok(Some(text)) => check_record(&text).map_err(|error| (error.kind().id(), error.to_string())),
            Ok(None) => Err(("limit", format!("The record is over the limit of {} MB.", MOST_BYTES / 1_000_000))),
            Err(cause) => return unopened(file.as_deref(), &cause, json),
        };
        match checked {
            Ok(count) => {
                passed.fetch_add(1, Relaxed);
                steps.fetch_add(count, Relaxed);
                Answer::new(json, &json!({ "proved": count }), String::new)
            }
            Err((kind, message)) => {
                let record = json!({ "error": { "kind": kind, "message": message, "line": number } });
                let file = file.map_or(String::new(), |name| format!("{name}: "));
                Answer::new(json, &record, String::new).complaining(format!("{file}Line {number}: {message}"))
            }
        }
    });
    let [records, passed, steps] = [records, passed, steps].map(AtomicUsize::into_inner);
    if records == 0 {
        driver::give_up("The input is empty: there are no records to check.");
    }
    if !json {
        driver::print(&format!("{} proved\n{passed} passed, {} failed\n", counted(steps, "step"), records - passed));
    }
    status
}

fn feed_lines(mut source: impl BufRead, file: Option<&Arc<str>>, feed: &Feed<Line>) -> io::Result<()> {
    for number in 1.. {
        let mut bytes = Vec::new();
        let length = source.by_ref().take(MOST_BYTES).read_until(b'\n', &mut bytes)?;
        let is_whole = (length as u64) < MOST_BYTES || bytes.ends_with(b"\n");
        let text = is_whole.then(|| String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned());
        if text.as_ref().is_none_or(|text| !text.is_empty()) {
            feed.push(Line { file: file.cloned(), number, text: Ok(text) });
        }
        if length == 0 || (!is_whole && source.skip_until(b'\n')? == 0) {
            break;
        }
    }
    Ok(())
}
