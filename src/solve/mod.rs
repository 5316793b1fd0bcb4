//! From a puzzle to its steps: the stepper and hints.

mod hint;
mod options;
mod pick;
mod play;
mod start;
mod stepper;
mod verdict;
mod walk;

pub use hint::{hint, hint_within, why, why_within};
pub use options::{Options, technique, techniques};
#[cfg(feature = "rating")]
pub use pick::easiest;
pub use start::{Outcome, Start, solve, solve_within};
pub use stepper::{Stepper, steps, steps_within, summary, summary_within};
pub use verdict::{verdict, verdict_within};
pub use walk::Opening;
