//! Klotski (箱入り娘): slide the daughter out of a crowded tray.

pub mod board;
pub mod campaign;
mod daily;
pub mod draft;
pub mod levels;
mod notation;
mod position;
pub mod rules;
pub mod solver;
#[cfg(test)]
mod tests;
mod art;
mod drag;
mod hand;
pub mod view;
