//! A row of the table of techniques.

use serde::Serialize;

use crate::techniques::Technique;
use crate::words::Wording;

/// One technique.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TechniqueRecord {
    /// Its name in options and steps.
    pub id: &'static str,
    /// The players' name for it.
    pub name: String,
    /// Its place in the order, on Sudoku Explainer's numbers.
    pub rating: f64,
    /// The group that it is learned with: `singles`, `fish`, `uniqueness`, `forcing` and so on.
    pub family: &'static str,
}

impl TechniqueRecord {
    pub(crate) fn new(technique: Technique, wording: &Wording) -> Self {
        let id = technique.id();
        Self { id, name: wording.name(id), rating: technique.rating(), family: technique.family().id() }
    }
}
