//! A position as plain data.

use serde::Serialize;

use crate::model::{Board, Width, line};

/// What is in each cell, in reading order.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Position {
    /// The filled cells, as a line.
    pub filled: String,
    /// Each cell's candidates: bit `d - 1` for the digit `d`. A filled cell has none.
    pub candidates: Vec<u32>,
}

impl Position {
    pub(crate) fn of<W: Width>(board: &Board<W>) -> Self {
        let cells = board.layout().cells();
        let candidates = cells.clone().map(|cell| if board.open().contains(cell) { board.digits(cell).0 } else { 0 });
        Self { filled: line(cells.map(|cell| board.filled(cell))), candidates: candidates.collect() }
    }
}
