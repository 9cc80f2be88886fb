//! Every bot that plays Eight. Only the benchmark's bot is shipped.

pub mod brisk;
#[cfg(test)]
mod steady;
