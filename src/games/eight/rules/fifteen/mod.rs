//! The 4×4 puzzle: its ladder's boards and its optimal solver.

pub mod ladder;
pub mod patterns;
pub mod search;
