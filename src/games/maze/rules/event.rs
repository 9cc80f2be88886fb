//! What can happen in a tick.

use super::{actor::Spot, corridors::Corridor};
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    DotEaten(Cell),
    /// A power dot was eaten. This event follows that dot's `DotEaten`.
    Powered(Cell),
    PowerFading,
    PowerEnded,
    /// The player ate a frightened enemy, which is now asleep at home.
    EnemyEaten {
        enemy: usize,
        at: Spot,
        bounty: u32,
    },
    EnemyWoke {
        enemy: usize,
    },
    /// The multiplier rose. It applies from the next dot on.
    Multiplied {
        multiplier: u32,
    },
    /// The multiplier fell.
    RunBroken,
    ShiftComing,
    Shifted,
    /// A wall shut out an enemy, which is now dazed. This event follows `Shifted`.
    ShutOut {
        enemy: usize,
        wall: Corridor,
        points: u32,
    },
    Caught {
        enemy: usize,
    },
    /// A try at a trial failed, though the player was not caught.
    Missed,
    /// A trial's time is nearly up.
    TimeShort,
    StageCleared {
        bonus: u32,
    },
    /// Everyone is back at the start in a new maze, after a catch or for a new stage.
    Respawned,
    /// The run has ended. Outside a trial, this event follows the last life's `Caught` at once.
    Over,
}
