//! The record of one puzzle.

use serde::Serialize;

use super::{
    ConstraintRecord, KeyStepRecord, LevelRecord, Marking, MessageRecord, PathKind, Position, Practice, StepRecord,
    as_object, cell_names, is_absent, names,
};
use crate::model::{Board, Cell, Layout, Placement, Puzzle, Variant, Width, with_width};
use crate::words::error::Error;
use crate::words::{Message, Wording};
use crate::work::Outcome;

/// A puzzle, and what was found out about it. A field that does not apply is left out of the JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PuzzleRecord"))]
#[non_exhaustive]
pub struct Record {
    /// The givens, as a line.
    pub puzzle: String,
    /// `9x9`, `6x6`, `x` and so on.
    pub layout: String,
    /// The title that came with the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Who set a puzzle with constraints or mixed houses.
    #[serde(skip_serializing_if = "is_absent")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub author: Option<String>,
    /// The written rules that came with such a puzzle, as lines of plain text.
    #[serde(skip_serializing_if = "is_absent")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub rules: Option<String>,
    /// A jigsaw's regions, one letter for each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<String>,
    /// Each house and its cells, for any layout but plain boxes.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "Record<string, string[]>"))]
    pub houses: Vec<(String, Vec<String>)>,
    /// Its cages, lines, dots and other constraints.
    #[serde(skip_serializing_if = "is_absent")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "Constraint[]"))]
    pub constraints: Option<Vec<ConstraintRecord>>,
    /// The Placements that a Sukaku allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clues: Option<Vec<String>>,
    /// The player's Placements.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entered: Option<Vec<String>>,
    /// From a picture: each cell that has pencil marks, and their digits.
    #[cfg(feature = "picture")]
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    pub candidates: Vec<(String, Vec<usize>)>,
    /// From a picture: the cells that a person should compare with it.
    #[cfg(feature = "picture")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unsure: Option<Vec<String>>,
    /// How the pencil marks were taken, if there are any: as complete or as partial.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = r#""complete" | "partial""#))]
    pub marking: Option<Marking>,
    /// All live Placements, when the givens alone do not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Vec<String>>,
    /// How it came out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// Its only solution, as a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// Two solutions, when it has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<String>>,
    /// Placements wrongly entered, or wrongly struck out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<Vec<String>>,
    /// The complete marks that the wrong entries rubbed out, to put back once those are erased.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restore: Option<Vec<String>>,
    /// The parts of the input that were not understood, when it has no solution or several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unread: Option<Vec<String>>,
    /// What is wrong, when it lacks a single solution or has mistakes. Otherwise a verdict, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    /// Its difficulty on Sudoku Explainer's scale. With the outcome `limit`, a lower bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    /// A word for that rating. A puzzle with constraints has a level and no rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<LevelRecord>,
    /// One of the same words, for its hardest technique. This is what a player will meet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<LevelRecord>,
    /// How long it takes a person: more is slower.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<f64>,
    /// The id of the hardest technique in its solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest: Option<&'static str>,
    /// The seed that it was generated from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// Where it needs the technique that it was generated for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    /// Whether Sledgehammers of up to nine Premises solve it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub logic: Option<bool>,
    /// How many Placements are live when no such Sledgehammer applies, those of filled cells included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<usize>,
    /// The most Premises used on the way there, always taking a smallest. At least 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<usize>,
    /// Where a verdict's steps end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    /// How the steps were chosen, unless each is the easiest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<PathKind>,
    /// The key steps of a lean or shortest path, and what each unlocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outline: Option<Vec<KeyStepRecord>>,
    /// The steps to the solution, in turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<StepRecord>>,
    /// Steps that each start from the player's position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hints: Option<Vec<StepRecord>>,
    /// Why the puzzle was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<ErrorRecord>,
}

impl Record {
    /// The record that says only what the puzzle is.
    pub fn new(puzzle: &Puzzle) -> Self {
        let layout = puzzle.layout();
        let mut record = Self {
            puzzle: puzzle.line(),
            layout: layout.name(),
            title: puzzle.title.clone(),
            regions: layout.regions(),
            houses: if layout.variant() == Variant::Classic { Vec::new() } else { named_houses(layout) },
            constraints: ConstraintRecord::all(layout),
            author: puzzle.author().map(String::from),
            rules: puzzle.rules().map(String::from),
            entered: (!puzzle.entered.is_empty()).then(|| names(layout, &puzzle.entered)),
            ..Self::default()
        };
        #[cfg(feature = "picture")]
        if let Some(unsure) = puzzle.unsure() {
            let values = |cell| Some(puzzle.marks_in(cell)?.iter().map(|digit| digit.value()).collect());
            record.candidates =
                layout.cells().filter_map(|cell| Some((layout.cell_name(cell), values(cell)?))).collect();
            record.unsure = Some(cell_names(layout, unsure));
        }
        if puzzle.is_played() || !puzzle.clues.is_empty() {
            with_width!(layout, W => {
                let mut board = puzzle.clue_board::<W>();
                record.clues = (!puzzle.clues.is_empty()).then(|| live_names(&board));
                puzzle.play_on(&mut board);
                record.start = Some(live_names(&board));
            });
        }
        record
    }

    pub(crate) fn set_status(&mut self, message: &Message, cells: &[Cell], layout: &Layout, wording: &Wording) {
        self.status = Some(Status::new(message, cells, layout, wording));
    }
}

/// Each house's name, and its cells' names.
pub fn named_houses(layout: &Layout) -> Vec<(String, Vec<String>)> {
    layout.houses().map(|house| (layout.house_name(house), cell_names(layout, layout.cells_of(house)))).collect()
}

pub fn live_names<W: Width>(board: &Board<W>) -> Vec<String> {
    let layout = board.layout();
    let in_cell = |cell: Cell| board.digits(cell).iter().map(move |digit| cell.with(digit));
    names(layout, &layout.cells().flat_map(in_cell).collect::<Vec<Placement>>())
}

/// Something said of a whole puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Status {
    /// In words.
    pub text: String,
    /// What the words were made from.
    pub message: MessageRecord,
    /// The cells that it is about.
    pub cells: Vec<String>,
}

impl Status {
    pub(crate) fn new(message: &Message, cells: &[Cell], layout: &Layout, wording: &Wording) -> Self {
        let text = wording.say(message, layout);
        Self { text, message: MessageRecord::new(message, layout), cells: cell_names(layout, cells) }
    }
}

/// An [`Error`] as data.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ErrorRecord {
    /// For programs: `clash`, `unreadable` and so on.
    pub kind: &'static str,
    /// For people.
    pub message: String,
    /// The cells at fault.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub cells: Vec<String>,
    /// The line at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The character of that line, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
}

impl ErrorRecord {
    /// The error, in these words.
    pub fn new(error: &Error, wording: &Wording) -> Self {
        let (kind, message) = (error.kind().id(), error.say(wording));
        Self { kind, message, cells: error.cells(), line: error.line(), column: error.column() }
    }
}
