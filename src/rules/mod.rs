//! What every game's rules share. Nothing here knows about pictures, sound or real time.

#[cfg(any(test, feature = "tools"))]
pub mod bot;
mod date;
mod game;
mod game_id;
mod grid;
mod medals;
mod metric;
mod mode;
pub mod notation;
mod number;
mod random;
mod review;
pub mod run;
mod setup;
pub mod share;

pub use date::{Date, streak};
pub use game::{Game, Outcome, Phase, Progress, TICKS_PER_SECOND, Ticks};
pub use game_id::GameId;
pub use grid::{Cell, Direction, Extent};
pub use medals::{Medal, MedalTargets};
pub use metric::Metric;
pub use mode::{BoardCodec, Level, LevelId, LevelList, ModeDef, ModeId};
pub use number::Number;
pub use random::Random;
pub use review::JudgedRun;
pub use setup::{Origin, Setup, SetupError, Start};

#[cfg(test)]
mod tests;
