//! Every bot that plays Maze. Only the benchmark's bot is shipped.

pub mod brisk;
#[cfg(any(test, feature = "tools"))]
pub mod players;
#[cfg(any(test, feature = "tools"))]
pub mod steady;
