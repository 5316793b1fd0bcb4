//! A Sudoku solver that shows its work.
#![allow(dead_code, unused_imports, unused_macros)]

mod error;
mod formats;
mod model;
mod proof;
mod search;
mod words;
mod work;

pub use error::{Error, ErrorKind};
pub use formats::Shape;
pub use model::{Cell, Digit, Layout, Placement, Puzzle, Rule, Variant};
