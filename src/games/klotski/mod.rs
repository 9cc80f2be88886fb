//! Klotski (箱入り娘): slide the daughter out of a crowded tray.

mod art;
pub mod board;
pub mod campaign;
mod daily;
pub mod draft;
mod drag;
mod hand;
pub mod levels;
mod menu;
mod notation;
mod position;
pub mod rules;
pub mod solver;
#[cfg(test)]
mod tests;
pub mod view;
pub mod workbench;
