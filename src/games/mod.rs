//! The games: one folder each, with pure rules and a view.

pub mod eight;
pub mod gems;
pub mod klotski;
pub mod maze;
pub mod share;
pub mod ten;
#[cfg(test)]
mod tests;
