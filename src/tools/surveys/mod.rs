//! Measurements that are printed for a person to read. Most are played by the bots in each game's
//! folder, as `docs/contributing/difficulty.md` describes.

pub mod fifteen;
pub mod gems;
pub mod maze;
pub mod ten;
