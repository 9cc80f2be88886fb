//! Every bot that plays Klotski. Only the benchmark's bot is shipped.

pub mod brisk;
#[cfg(test)]
mod steady;
