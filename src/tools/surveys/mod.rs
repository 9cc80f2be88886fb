//! Measurements that are printed for a person to read. Most are the source of a figure in
//! `docs/medals.md`, and are played by the bots in each game's folder.

pub mod fifteen;
pub mod gems;
pub mod maze;
pub mod ten;
