//! Eight (最短8パズル): a sliding puzzle in which only a shortest solution counts.

pub mod board;
mod notation;
pub mod rules;
pub mod solver;
#[cfg(test)]
mod tests;
pub mod view;
