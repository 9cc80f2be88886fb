//! What every game's rules share. Nothing here knows about pictures, sound or real time.
//!
//! A game implements [`Game`]. A [`Setup`] says how a run begins, a [`run::Run`] plays it and logs
//! each step, and a [`run::Replay`] holds the setup and the log as data.
//!
//! ```ignore
//! let mut run = Run::<G>::start(Setup::new(G::ID, seed))?;
//! let is_allowed = run.take(Step::Act(action), &mut events).is_ok();
//! run.tick(&mut events);
//! let replay = Replay::of(&run, &player);
//! let same_run = Run::<G>::resume(&replay)?;
//! ```

pub mod bot;
mod date;
mod game;
mod game_id;
mod grade;
mod grid;
mod history;
mod medals;
mod metric;
mod mode;
pub mod notation;
mod number;
mod random;
mod recent;
pub mod recording;
mod review;
pub mod run;
mod setup;
pub mod share;

pub use date::{Date, streak};
pub use game::{Game, Outcome, Phase, Progress, TICKS_PER_SECOND, Ticks};
pub use game_id::GameId;
pub use grade::Grade;
pub use grid::{Cell, Direction, Extent};
pub use history::MoveHistory;
pub use medals::{Medal, MedalTargets};
pub use metric::Metric;
pub use mode::{BoardCodec, Level, LevelId, LevelList, ModeDef, ModeId};
pub use number::Number;
pub use random::Random;
pub use recent::Recent;
pub use review::JudgedRun;
pub use setup::{Origin, Setup, SetupError, Start};

#[cfg(test)]
mod tests;
