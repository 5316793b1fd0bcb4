//! Steps, the proofs that they carry, and the checker that decides whether a proof holds.

mod check;
mod cover;
mod step;

pub use check::{Checker, Gap};
pub use cover::refuted_by_cover;
pub use step::{Branch, DeadEnd, Proof, Split, Step};
