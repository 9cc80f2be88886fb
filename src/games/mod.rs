//! The games, one folder each with pure rules and a view, and the layer that they share.

pub mod eight;
pub mod gems;
pub mod klotski;
pub mod maze;
pub mod spoken;
pub mod ten;

pub mod catalog;
pub mod replays;
pub mod share;
#[cfg(test)]
pub mod tests;
