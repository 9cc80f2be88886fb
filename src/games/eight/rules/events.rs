//! What the player can do in Eight, and what comes of it.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Direction};

/// Stored as `"U"`, `"D"`, `"L"`, `"R"`, `"restart"`, `"give-up"`, `"skip"` or `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The stage's board returns at once, with the clock running.
    #[serde(rename = "restart")]
    RestartStage,
    #[serde(rename = "give-up")]
    GiveUp,
    #[serde(rename = "skip")]
    SkipSolution,
    /// A tile moves this way into the blank.
    #[serde(untagged)]
    Slide(Direction),
    /// In free play, this tile and all between it and the blank slide one cell towards the blank.
    #[serde(untagged)]
    Push(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A push reports each tile, the one nearest the blank first.
    Moved {
        tile: u8,
        from: Cell,
        to: Cell,
    },
    Cleared,
    /// The moves ran out.
    Failed,
    /// The next stage's board has arrived.
    Dealt,
    /// This stage's board has returned.
    Reset,
    /// The run is won. This event follows the last stage's `Cleared`.
    Finale,
    /// The solution has ended or was skipped, and the board stands solved.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No tile can move that way.
    Blocked,
    /// The action does not belong to the present phase or kind.
    NotNow,
}
