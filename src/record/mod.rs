//! Results as plain data with everything named, ready to be JSON. docs/api.md describes each field.

mod position;
mod proof;
mod puzzle;
mod rating;
mod step;
mod summary;

pub use position::Position;
pub use proof::{BranchRecord, DeadEndRecord, InnerStepRecord, ProofRecord};
pub use puzzle::{ErrorRecord, Record, Status, TechniqueRecord};
pub use rating::{LevelRecord, Practice};
pub use step::{Argument, FrameRecord, Highlight, LinkRecord, Mark, MessageRecord, RuleMark, StepRecord, Teller};
pub use summary::Summary;

use crate::model::{Cell, Layout, Placement};

pub fn names(layout: &Layout, placements: &[Placement]) -> Vec<String> {
    placements.iter().map(|&placement| layout.placement_name(placement)).collect()
}

pub fn cell_names(layout: &Layout, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| layout.cell_name(cell)).collect()
}

/// Writes pairs as a JSON object, in their order.
fn as_object<S, K, V>(pairs: &[(K, V)], serializer: S) -> Result<S::Ok, S::Error>
where
    S: serde::Serializer,
    K: serde::Serialize,
    V: serde::Serialize,
{
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}
