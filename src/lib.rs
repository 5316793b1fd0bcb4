//! A Sudoku solver that shows its work.
#![allow(dead_code, unused_imports, unused_macros)]

mod error;
mod model;
mod proof;
mod search;
mod words;
mod work;

pub use error::{Error, ErrorKind};
pub use model::{Cell, Digit, Layout, Placement, Puzzle, Rule, Variant};
