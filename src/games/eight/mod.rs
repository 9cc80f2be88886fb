//! Eight (最短8パズル): a sliding puzzle in which only a shortest solution counts.

pub mod board;
pub mod deal;
pub mod fifteen;
mod menu;
pub mod notation;
mod readouts;
pub mod rules;
pub mod solver;
#[cfg(test)]
mod tests;
pub mod view;
