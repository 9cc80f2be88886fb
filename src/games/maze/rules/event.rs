//! What can happen in a tick.

use super::{actor::Spot, corridors::Corridor};
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    DotEaten(Cell),
    /// Follows the power dot's `DotEaten`.
    Powered(Cell),
    PowerFading,
    PowerEnded,
    /// The enemy is now asleep at home.
    EnemyEaten {
        enemy: usize,
        at: Spot,
        bounty: u32,
    },
    EnemyWoke {
        enemy: usize,
    },
    /// The multiplier rose, for the dots after this one.
    Multiplied {
        multiplier: u32,
    },
    /// The multiplier fell back to 1.
    RunBroken,
    ShiftComing,
    Shifted,
    /// Follows `Shifted`. The enemy is now dazed.
    ShutOut {
        enemy: usize,
        wall: Corridor,
        points: u32,
    },
    Caught {
        enemy: usize,
    },
    StageCleared {
        bonus: u32,
    },
    /// Everyone is back at the start in a new maze, after a catch or for a new stage.
    Respawned,
    /// Follows the last life's `Caught` at once.
    Over,
}
