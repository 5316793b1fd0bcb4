//! The finders. Each looks for one shape of deduction and offers what it finds, with a proof.

mod chains;
mod covering;
mod finds;
mod fish;
mod forcing;
mod locked_sets;
mod scene;
mod singles;
mod sledgehammer;
pub mod subsets;
mod table;
mod templates;
pub mod uniqueness;
mod wings;

pub use finds::{Find, Finds, Want};
pub use scene::{Facts, Scene};
pub use table::{Family, Technique};

#[cfg(all(test, feature = "large"))]
mod tests;
