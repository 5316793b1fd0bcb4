//! A Sudoku solver that shows its work.
#![allow(dead_code, unused_imports, unused_macros)]

mod audit;
mod effort;
mod error;
mod explain;
mod formats;
#[cfg(feature = "rating")]
mod generate;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod model;
mod proof;
#[cfg(feature = "rating")]
mod rating;
mod record;
mod search;
mod sledgehammer;
mod solve;
mod sorted;
mod techniques;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod upkeep;
#[cfg(feature = "wasm")]
mod wasm;
mod words;
mod work;

pub use audit::check_record;
pub use error::{Error, ErrorKind};
pub use formats::{Format, Shape};
#[cfg(feature = "rating")]
pub use generate::{Order, Symmetry, generate};
pub use model::{Assumption, House};
pub use model::{Cell, Digit, Layout, Placement, Puzzle, Rule, Variant};
pub use proof::{Branch, DeadEnd, Proof, Split, Step};
#[cfg(feature = "rating")]
pub use rating::{levels, rate};
pub use record::{
    Argument, BranchRecord, DeadEndRecord, ErrorRecord, FrameRecord, Highlight, InnerStepRecord, LevelRecord,
    LinkRecord, Mark, MessageRecord, Position, Practice, ProofRecord, Record, RuleMark, Status, StepRecord, Summary,
    TechniqueRecord,
};
pub use sledgehammer::{System, SystemStep, SystemVerdict};
pub use solve::{Options, Outcome, Stepper, hint, solve, steps, summary, techniques, verdict, why};
pub use words::{Notation, Wording};
pub use work::Task;
