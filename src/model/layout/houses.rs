//! What a layout knows of its houses, and of how they meet.

use arrayvec::ArrayVec;

use crate::model::{Cell, House};

/// The most houses that a cell can be in.
pub const MOST_HOUSES_OF_CELL: usize = 8;

/// What sort of house one is. A jigsaw's regions are its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Box,
    Row,
    Column,
    Diagonal,
    Window,
    /// The cells that have the same position in their boxes.
    Group,
    /// Any other cells that hold each digit once.
    Extra,
}

impl HouseKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Group => "group",
            Self::Extra => "extra",
        }
    }

    /// Whether it is a block of cells, as against a line of them.
    pub fn is_block(self) -> bool {
        matches!(self, Self::Box | Self::Window | Self::Extra)
    }
}

/// A row and a column, from 0.
pub type Spot = (usize, usize);

/// A house before the cells are numbered.
pub struct HousePlan {
    pub kind: HouseKind,
    /// From 1. Rows and columns are numbered as on the whole board.
    pub number: usize,
    /// Which of a Samurai's grids a row or column belongs to, from 0.
    pub grid: Option<usize>,
    pub spots: Vec<Spot>,
}

#[derive(Debug)]
pub struct HouseInfo {
    pub kind: HouseKind,
    pub number: usize,
    pub grid: Option<usize>,
    pub cells: Vec<Cell>,
}

/// One of a cell's houses, and the cell's position in it.
#[derive(Clone, Copy, Debug)]
pub struct Membership {
    pub house: House,
    /// The index of the house's Rule for the digit 1.
    pub first_rule: u16,
    /// The cell's bit in the masks of the house's Rules.
    pub bit: u32,
}

/// A cell has a box, a row and a column, and perhaps more houses.
pub type Memberships = ArrayVec<Membership, MOST_HOUSES_OF_CELL>;

/// Two houses that share at least two cells. Each such pair is listed both ways round.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub from: House,
    pub into: House,
    /// The indices of their Rules for the digit 1.
    pub first_rules: [u16; 2],
    /// The shared cells, as positions in `from`.
    pub shared_from: u32,
    /// The shared cells, as positions in `into`.
    pub shared_into: u32,
}

/// One square of rows and columns: position `i` of each row lies in column `i`, and the other way round.
#[derive(Debug)]
pub struct RowsAndColumns {
    pub rows: Vec<House>,
    pub columns: Vec<House>,
}
