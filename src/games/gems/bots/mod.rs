//! Every bot that plays Gems. Only the benchmark's bot is shipped.

pub mod brisk;
#[cfg(any(test, feature = "tools"))]
pub mod players;
#[cfg(test)]
mod steady;
