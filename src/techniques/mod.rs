//! The finders. Each looks for one shape of deduction and offers what it finds, with a proof.
//!
//! A finder reads a [`Scene`], which is a position with its shared indexes, and offers steps to [`Finds`], which keeps
//! the best. A *target* is a candidate that a step would discard. [`table`] lists every technique with its finder, and
//! [`wings`] is a short finder to read first.

mod bands;
mod chains;
mod covering;
mod exhaust;
mod exocet;
mod finds;
mod fireworks;
mod fish;
mod fits;
mod forcing;
mod locked_sets;
mod overlay;
mod scene;
mod singles;
mod sk_loop;
mod sledgehammer;
pub mod subsets;
mod table;
mod templates;
mod tridagon;
pub mod uniqueness;
mod wings;

pub use finds::{Find, Finds, Want};
pub use scene::{Facts, Scene};
pub use table::{Family, Technique};
#[cfg(feature = "rating")]
pub use {chains::Links, forcing::removed_by_cases, table::Bulk};

#[cfg(all(test, feature = "large"))]
mod tests;
