//! Steps, the proofs that they carry, and the checker that decides whether a proof holds.

mod check;
mod cover;
mod fillings;
mod fit;
mod gap;
mod live;
mod needs;
mod sandwich;
mod sketch;
mod step;

pub use check::Checker;
pub use cover::{excess, refuted_by_cover};
pub use fit::{FIT_CELLS, FIT_CONSTRAINTS, Fit, Member};
pub use gap::Gap;
pub use needs::{needed, retain_flagged};
pub use sketch::{Chain, Link, Part, Role, Sketch, Strong};
pub use step::{Branch, DeadEnd, Proof, Split, Step};
