//! The 4×4 puzzle: its ladder's boards and its optimal solver.

pub mod bench;
pub mod cache;
pub mod ladder;
pub mod oracle;
pub mod patterns;
pub mod search;
#[cfg(test)]
mod tests;
