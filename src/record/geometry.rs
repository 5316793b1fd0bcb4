//! What it takes to draw a board.

use serde::Serialize;

use super::cell_names;
use crate::model::{Board, Layout, Width, line};
use crate::words::Wording;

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

/// A layout's cells and houses.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Geometry {
    size: usize,
    rows: usize,
    columns: usize,
    cells: Vec<String>,
    houses: Vec<HouseRecord>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
struct HouseRecord {
    name: String,
    #[cfg_attr(feature = "wasm", tsify(type = r#""row" | "column" | "box" | "diagonal" | "window""#))]
    kind: &'static str,
    label: String,
    cells: Vec<String>,
}

impl Geometry {
    pub fn new(layout: &Layout, wording: &Wording) -> Self {
        let houses = layout.houses().map(|house| HouseRecord {
            name: layout.house_name(house),
            kind: layout.kind(house).id(),
            label: wording.say_value(&house.into(), layout),
            cells: cell_names(layout, layout.cells_of(house)),
        });
        Self {
            size: layout.size(),
            rows: layout.side(),
            columns: layout.side(),
            cells: layout.cells().map(|cell| layout.cell_name(cell)).collect(),
            houses: houses.collect(),
        }
    }
}
