//! The games: one folder each, with pure rules and a view.

pub mod eight;
pub mod gems;
pub mod klotski;
pub mod maze;
pub mod replays;
pub mod ten;
