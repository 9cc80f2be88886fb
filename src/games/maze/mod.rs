//! Maze (動的迷路): eat every dot while the corridors keep changing.

pub mod actor;
mod cast;
pub mod character;
pub mod corridors;
pub mod figures;
mod marks;
mod reactions;
pub mod round;
pub mod rules;
pub mod view;
mod walls;
