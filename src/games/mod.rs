//! The games, one folder each with pure rules and a view, and the layer that they share.

pub mod eight;
pub mod gems;
pub mod klotski;
pub mod maze;
pub mod spoken;
pub mod ten;

pub mod catalog;
pub mod coach;
mod cursor;
pub mod hud;
mod metronome;
mod piece;
pub mod replays;
pub mod session;
pub mod share;
mod sitting;
#[cfg(test)]
pub mod tests;
pub mod tray;
pub mod view;
