//! What rating and generating add to a puzzle's record.

use serde::Serialize;

use super::as_object;

/// A word for a range of ratings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LevelRecord {
    /// `beginner`, `easy`, `medium`, `hard`, `expert` or `extreme`.
    pub id: &'static str,
    /// For people.
    pub name: String,
    /// The lowest rating that it covers.
    pub lowest: f64,
    /// The highest.
    pub highest: f64,
}

/// Where a generated puzzle needs the technique that was ordered.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Practice {
    /// The technique's id.
    pub technique: &'static str,
    /// Whether nothing easier applies there. It is false only if the order settled for that.
    pub needed: bool,
    /// The index of the solution's step at that position, from 0.
    pub step: usize,
    /// The Placements filled in before that step.
    pub entered: Vec<String>,
    /// Each cell that is empty then, and its candidates: `"258"`.
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(feature = "wasm", tsify(type = "Record<string, string>"))]
    pub candidates: Vec<(String, String)>,
}
