//! What the player can do in Ten, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Tile, puzzle::board::Group, rush::Reward};
use crate::rules::Cell;

/// Stored as `[row, column]`, `{"group": CELLS}`, `"take-back"` or `"restart"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// In a puzzle, makes a whole group at once. Redo uses this.
    Group(Group),
    /// In a puzzle, returns the last group to the board.
    TakeBack,
    /// In a puzzle that counts wrong turns, returns every group to the board.
    Restart,
    /// Picks the tile, or puts it back if it is picked.
    #[serde(untagged)]
    Pick(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A tile was picked. This event also comes before any `Summed` or `Overshot` that it causes.
    Picked(Tile),
    PutBack(Tile),
    /// These tiles made ten. They are listed in the order in which they were picked.
    Summed {
        tiles: Vec<Tile>,
    },
    /// In `rush`, a group won this reward. The event follows `Summed`.
    Rewarded(Reward),
    ChainLapsed,
    /// One tile moved to an empty cell, or two changed places.
    Drifted(Vec<Shift>),
    /// In a puzzle, tiles fell into the cells of a group, and the flip tiles among them turned
    /// over. The event follows `Summed`.
    Fell(Vec<Shift>),
    /// One group or more was taken back, and these tiles returned.
    Restored {
        tiles: Vec<Tile>,
        /// The flip tiles that had stayed on the board, and have now turned back.
        turned: Vec<Tile>,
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

/// A tile that has moved. `tile.cell` is its new cell, and `from` its old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub tile: Tile,
    pub from: Cell,
}
