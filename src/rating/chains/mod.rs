//! Chains as the Explainer's scale counts them: ungrouped links, found breadth first, priced by their nodes.
//!
//! A *node* is a candidate taken as true or as false. A rating needs only conclusions and counts, so no proof is made.

mod branch;
mod findings;
mod forcing;
mod hypotheses;
mod kind;
mod linear;
mod tree;

pub use findings::{Finding, Findings};
pub use forcing::{ForcingQuery, ForcingSearch};
pub use hypotheses::Hypotheses;
pub use kind::ForcingKind;
pub use linear::chains_and_cycles;
