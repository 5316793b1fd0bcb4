//! What `cnf` and `lab refute` share: a puzzle's result is a whole file, so they read all their input first.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::{Value, json};
use sudoku_sledgehammer::{Error, Puzzle, Shape};

use super::{answer, read_bytes, unless_proper};
use crate::driver::{self, Answer};
use crate::flags::Puzzles;
use crate::inputs::{Input, refusal, unopened};
use crate::show::counted;

const CELLS: usize = 81;

#[derive(clap::Args)]
pub struct Files {
    #[command(flatten)]
    pub puzzles: Puzzles,
    /// Accept only lines of exactly 81 digits, with 0 for a blank
    #[arg(long)]
    strict: bool,
    /// Write puzzle-1, puzzle-2 and so on into this folder [default for several puzzles: here]
    #[arg(long, short, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

/// What is made of one puzzle.
pub struct Made {
    /// Fields for its record.
    pub summary: Value,
    /// Each file's extension and text. The first is the one for standard output.
    pub texts: Vec<(&'static str, String)>,
}

impl Files {
    pub fn each(&self, needs_proper: bool, make: impl Fn(&Puzzle) -> Result<Made, Error> + Sync) -> ExitCode {
        let json = self.puzzles.output.json;
        let items: Vec<_> = Input::all(&self.puzzles.inputs).iter().flat_map(|input| self.read(input)).collect();
        let folder = self.out.as_deref().or((items.len() > 1 && !json).then_some(Path::new(".")));
        let answer_one = |puzzle: &Puzzle, number: usize| {
            puzzle.validate()?;
            if needs_proper && let Some(refused) = unless_proper(puzzle, json)? {
                return Ok(refused);
            }
            let Made { mut summary, texts } = make(puzzle)?;
            let Some(folder) = folder else {
                texts.iter().filter(|_| json).for_each(|(extension, text)| summary[extension] = json!(text));
                return Ok(answer(json, puzzle, &summary, || texts[0].1.clone()));
            };
            let paths: Vec<_> = texts.iter().map(|text| self.write(folder, number, text)).collect();
            summary["files"] = json!(paths);
            Ok(answer(json, puzzle, &summary, || paths.join("\n") + "\n"))
        };
        driver::run(
            &self.puzzles.output,
            |feed| items.into_iter().zip(1..).for_each(|item| feed.push(item)),
            |(item, number): (Result<Puzzle, Answer>, usize)| match item {
                Ok(puzzle) => answer_one(&puzzle, number)
                    .unwrap_or_else(|error| refusal(&error, Some(&puzzle), &format!("Puzzle {number}: "), json)),
                Err(refused) => refused,
            },
        )
    }

    /// Only a folder that the user named has its files replaced.
    fn write(&self, folder: &Path, number: usize, (extension, text): &(&str, String)) -> String {
        let path = folder.join(format!("puzzle-{number}.{extension}"));
        let shown = path.display().to_string();
        if self.out.is_none() && path.exists() {
            driver::give_up(&format!("{shown} exists. To replace it, name the folder with --out."));
        }
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, text));
        written.unwrap_or_else(|cause| driver::give_up(&format!("Cannot write {shown}: {cause}")));
        shown
    }

    fn read(&self, input: &Input) -> Vec<Result<Puzzle, Answer>> {
        let (shape, json) = (self.puzzles.shape(), self.puzzles.output.json);
        let place = input.name().map_or(String::new(), |name| format!("{name}: "));
        let bytes = match input.open().and_then(read_bytes) {
            Ok(bytes) => bytes,
            Err(cause) => return vec![Err(unopened(input.name().as_deref(), &cause, json))],
        };
        let refuse = |error: Error| refusal(&error, None, &place, json);
        let text = String::from_utf8_lossy(&bytes);
        if self.strict {
            let read = |(line, number)| match strict_fault(line) {
                None => Puzzle::read(line, &shape).map_err(refuse),
                Some(fault) => {
                    let message = format!("Line {number}: {fault}");
                    let record = json!({ "error": { "kind": "unreadable", "message": message, "line": number } });
                    Err(Answer::new(json, &record, String::new).complaining(format!("{place}{message}")))
                }
            };
            let lines = text.lines().zip(1..).filter(|(line, _)| !line.is_empty() || text.trim().is_empty());
            return lines.chain(text.is_empty().then_some(("", 1))).map(read).collect();
        }
        let padded = padded(&text, &shape, &place);
        Puzzle::read_from(padded.as_ref().map_or(&bytes[..], String::as_bytes), &shape)
            .map(|puzzle| puzzle.map_err(refuse))
            .collect()
    }
}

fn strict_fault(line: &str) -> Option<String> {
    match line.chars().zip(1..).find(|(symbol, _)| !symbol.is_ascii_digit()) {
        Some((symbol, place)) => Some(format!("Character {place} is {symbol:?}, but --strict takes only digits.")),
        None => (line.len() != CELLS).then(|| format!("There are {} digits, but --strict needs {CELLS}.", line.len())),
    }
}

/// The text with spaces dropped and short lines filled up, if it is lines of 9×9 cells and no other format fits.
fn padded(text: &str, shape: &Shape, place: &str) -> Option<String> {
    const LONGEST_ROW: usize = 25;
    let is_cell = |symbol: char| symbol.is_ascii_digit() || symbol == '.';
    let lines: Vec<String> = text.lines().map(|line| line.replace([' ', '\t', '\u{feff}'], "")).collect();
    let content = || lines.iter().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let are_rows = content().count() > 1 && content().all(|line| line.len() <= LONGEST_ROW);
    let are_puzzles = content().all(|line| line.chars().all(is_cell) && line.len() <= CELLS);
    let is_readable = || Puzzle::read_all(text, shape).all(|puzzle| puzzle.is_ok());
    if !are_puzzles || are_rows || is_readable() {
        return None;
    }
    let pad = |(line, number): (&String, usize)| {
        if line.is_empty() || line.starts_with('#') || Puzzle::read(line, shape).is_ok() {
            return format!("{line}\n");
        }
        let (found, missing) = (line.len(), CELLS - line.len());
        if missing > 0 {
            let (found, missing) = (counted(found, "cell"), counted(missing, "blank"));
            eprintln!("sledge: warning: {place}Line {number} has {found}, so it is padded with {missing}.");
        }
        format!("{}{}\n", line.replace('0', "."), ".".repeat(missing))
    };
    Some(lines.iter().zip(1..).map(pad).collect())
}
