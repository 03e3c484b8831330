//! Finds the input on which each program is slowest, and a time limit that parts the right
//! programs from the slow ones.

mod proposal;
mod slowest;

pub use proposal::{Expected, ProgramTime, Proposal, propose};
pub use slowest::{SlowestSearch, Timed, on_inputs, on_suite};
