//! Eight (最短8パズル): a sliding puzzle in which only a shortest solution counts.

pub mod bench;
pub mod hints;
mod menu;
pub mod roles;
pub mod rules;
#[cfg(test)]
mod tests;
pub mod view;
