//! Every bot that plays Ten. Only the benchmark's bot is shipped.

pub mod brisk;
#[cfg(any(test, feature = "tools"))]
pub mod players;
#[cfg(test)]
mod steady;
#[cfg(any(test, feature = "tools"))]
pub mod typists;
