//! The list of games. Each game is a folder, which shared code reaches only through its `GameDef`.
//!
//! ```ignore
//! let id = GameId::named("ten", &GAMES.ids()).unwrap();
//! let game = GAMES.get(id); // This is `ten::GAME`.
//! ```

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
    // This game is the manual's worked example, and is not shipped.
    #[cfg(test)]
    &lights_out::GAME,
]);
