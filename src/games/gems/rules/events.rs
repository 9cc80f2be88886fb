//! What the player can do in Gems, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{
    CascadeStep, Travel,
    board::{Board, Gem},
    puzzle::Setback,
};
use crate::rules::Cell;

/// A replay stores a swap as `[[row, column], [row, column]]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Takes back a puzzle's last swap.
    TakeBack,
    /// Takes back all of a puzzle's swaps.
    Restart,
    /// In a puzzle the second cell may be a gap, into which the gem slides.
    #[serde(untagged)]
    Swap(Cell, Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Two gems changed places. They are listed in the action's order.
    Swapped([Travel; 2]),
    /// A gem slid sideways into a gap.
    Slid(Travel),
    /// Swaps were taken back. Until then, the board was `from`.
    WentBack {
        from: Box<Board>,
    },
    /// The swap has left a puzzle that plainly cannot be cleared.
    Stuck(Setback),
    /// A clearer made these gems special, just before it takes them.
    Charged(Vec<(Cell, Gem)>),
    Cascaded(CascadeStep),
    /// No swap could match, so the loose gems were shuffled. Those that stayed put are listed too.
    Reshuffled(Vec<Travel>),
    Warning {
        seconds_left: u32,
    },
    /// The specials still on the board go off next, and then the run is over.
    TimeUp,
    /// The goals are met. Each spare move scores, and makes one of these gems a blaster. All the
    /// specials go off next, and then the run is over.
    Finale {
        blasters: Vec<(Cell, Gem)>,
        points: u32,
    },
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The cells are not neighbours on the board.
    NotNeighbours,
    /// Outside `original`, the swap makes no line and combines no specials.
    NoMatch,
    /// One of the cells is a wall or a crate, or is caged.
    Fixed,
    /// The gap is above the gem, and gems slide only sideways.
    Upwards,
    /// A puzzle's swaps are spent, and one must be taken back first.
    OutOfSwaps,
    /// Only a puzzle's swaps can be taken back.
    NoWayBack,
    Finished,
}
