//! Klotski (箱入り娘): slide the daughter out of a crowded tray.

mod menu;
pub mod roles;
pub mod rules;
#[cfg(test)]
mod tests;
pub mod view;
pub mod workbench;
