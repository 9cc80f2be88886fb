//! The list of games. Each is a folder that nothing else names.

pub mod eight;
pub mod gems;
pub mod klotski;
#[cfg(test)]
pub mod lights_out;
pub mod maze;
pub mod ten;
#[cfg(test)]
pub mod tests;

use crate::play::Catalog;

pub static GAMES: Catalog = Catalog(&[
    &klotski::GAME,
    &eight::GAME,
    &gems::GAME,
    &maze::GAME,
    &ten::GAME,
    // The manual's worked example, which is not shipped.
    #[cfg(test)]
    &lights_out::GAME,
]);
