//! Hints: a table answers on 3×3, and a search on 4×4.

pub mod cache;
pub mod hint_solver;
#[cfg(test)]
mod tests;
