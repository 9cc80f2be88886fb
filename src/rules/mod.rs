//! What every game's rules share. Nothing here knows about pictures, sound or real time.

mod date;
mod game;
mod grid;
pub mod notation;
mod random;
mod review;
pub mod run;
mod setup;

pub use date::{Date, streak};
pub use game::{Game, Outcome, Phase, TICKS_PER_SECOND, Ticks};
pub use grid::{Cell, Direction, Extent};
pub use random::Random;
pub use review::Review;
pub use setup::{GameId, Mode, Setup, SetupError};

#[cfg(test)]
mod tests;
