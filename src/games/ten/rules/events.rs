//! What the player can do in Ten, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Tile, puzzle::board::Group, rush::Reward};
use crate::rules::Cell;

/// Stored as `[row, column]`, `{"group": CELLS}`, `"take-back"` or `"restart"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// In a puzzle, a whole group at once, as redo makes it.
    Group(Group),
    /// In a puzzle, the last group returns.
    TakeBack,
    /// In a puzzle that counts wrong turns, every group returns.
    Restart,
    /// Picks the tile, or puts it back if it is picked.
    #[serde(untagged)]
    Pick(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Also comes before the `Summed` or `Overshot` that the tile causes.
    Picked(Tile),
    PutBack(Tile),
    /// In the order picked.
    Summed {
        tiles: Vec<Tile>,
    },
    /// In `rush`, follows `Summed`.
    Rewarded(Reward),
    ChainLapsed,
    /// One tile moved to an empty cell, or two changed places.
    Drifted(Vec<Shift>),
    /// In a puzzle, follows `Summed`.
    Fell(Vec<Shift>),
    /// One group or more was taken back, and these tiles returned.
    Restored {
        tiles: Vec<Tile>,
    },
    Overshot {
        tiles: Vec<Tile>,
    },
    /// No group was left, so these new tiles dropped in.
    Rescued {
        tiles: Vec<Tile>,
    },
    Cleared,
    Dealt,
    Warning {
        seconds_left: u32,
    },
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoTile,
    /// In a puzzle, the tile touches none that is picked.
    OutOfReach,
    /// There is no such group to make, or none to take back.
    NoGroup,
    NotPlaying,
}

/// A tile, now in its new cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub tile: Tile,
    pub from: Cell,
}
