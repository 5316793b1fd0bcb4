//! The finders. Each looks for one shape of deduction and offers what it finds, with a proof.

mod finds;
mod forcing;
mod scene;
mod singles;
mod sledgehammer;
mod subsets;
mod table;

pub use finds::{Find, Finds, Want};
pub use scene::{Facts, Scene};
pub use table::{Family, Technique};
