//! Maze (動的迷路): eat every dot while the corridors keep changing.

pub mod actor;
pub mod character;
pub mod corridors;
pub mod round;
pub mod rules;
mod cast;
mod walls;
pub mod view;
pub mod stage;
