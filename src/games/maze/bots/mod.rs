//! Every bot that plays Maze.

pub mod brisk;
pub mod house;
pub mod players;
#[cfg(any(test, feature = "tools"))]
pub mod steady;
