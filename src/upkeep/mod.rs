//! What the programs in `examples/` use to remake the project's data. None of it is part of the public interface.

mod bank;
mod effort;

pub use bank::restock_bank;
pub use effort::fit_effort;
