//! Maze (動的迷路): eat every dot while the corridors keep changing.

pub mod actor;
pub mod corridors;
pub mod rules;
mod cast;
mod walls;
pub mod view;
