//! Maze (動的迷路): eat every dot while the corridors keep changing.

pub mod roles;
pub mod rules;
pub mod view;
