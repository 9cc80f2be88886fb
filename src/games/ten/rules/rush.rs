//! What `rush` adds: rewards for long and quick groups, a clock that holds less at every stage,
//! and drifting tiles.

use super::{Shift, TRAY, Tile};
use crate::rules::{Cell, Direction, Random, TICKS_PER_SECOND, Ticks};

/// A group within this many ticks of the previous group lengthens the chain.
pub const CHAIN_WINDOW: Ticks = 5 * TICKS_PER_SECOND / 2;
pub const LONGEST_CHAIN: u32 = 5;
/// The most ticks that the clock holds in the first stage.
pub const FULL_CLOCK: Ticks = 60 * TICKS_PER_SECOND;
/// The clock holds this many ticks fewer in each later stage, so that no run outlasts stage 20.
const SHRINKAGE: Ticks = 3 * TICKS_PER_SECOND;
/// The ticks won by each tile of a group beyond the second.
const TIME_PER_TILE: Ticks = 3 * TICKS_PER_SECOND / 2;
const BOARD_POINTS: u32 = 1000;
/// Clearing a board wins this many ticks, divided by the number of its stage.
const BOARD_TIME: Ticks = 30 * TICKS_PER_SECOND;
const FIRST_DRIFTING_STAGE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    pub points: u32,
    /// The chain's length, from 1. The group's own points are already multiplied by it.
    pub chain: u32,
    pub time_won: Ticks,
}

impl Reward {
    /// Returns the reward for a group of `tiles` tiles that brings the chain to this length.
    pub fn for_group(tiles: u32, chain: u32) -> Self {
        let (points, time_won) = (10 * (tiles - 1).pow(2) * chain, (tiles - 2) * TIME_PER_TILE);
        Self { points, chain, time_won }
    }

    /// Adds the reward for clearing the board of this stage.
    pub fn with_board(self, stage: u32) -> Self {
        let time_won = self.time_won + BOARD_TIME / stage;
        Self { points: self.points + BOARD_POINTS, time_won, ..self }
    }
}

/// Returns the most ticks that the clock holds in a stage, which is counted from 1.
pub fn full_clock(stage: u32) -> Ticks {
    FULL_CLOCK.saturating_sub((stage - 1) * SHRINKAGE)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    /// The number of groups in the chain, up to [`LONGEST_CHAIN`], or 0 when there is no chain.
    pub length: u32,
    pub ticks_left: Ticks,
}

impl Chain {
    /// Adds a group to the chain, and returns the new length.
    pub fn lengthen(&mut self) -> u32 {
        *self = Self { length: LONGEST_CHAIN.min(self.length + 1), ticks_left: CHAIN_WINDOW };
        self.length
    }

    /// Lets one tick pass, and returns whether a chain of two or more has just lapsed.
    pub fn age(&mut self) -> bool {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_left == 0 && std::mem::take(&mut self.length) > 1
    }
}

/// Returns the ticks between drifts, or `None` before stage 3. The period starts at 2 s, and
/// shrinks by 0.25 s in each stage, down to 0.5 s.
pub fn drift_period(stage: u32) -> Option<Ticks> {
    let later = stage.checked_sub(FIRST_DRIFTING_STAGE)?.min(6);
    Some((8 - later) * TICKS_PER_SECOND / 4)
}

/// One tile moves to a neighbouring cell, changing places with any tile there. Picked ones stay.
pub fn drift(tiles: &mut [Tile], picked: &[Tile], random: &mut Random) -> Vec<Shift> {
    let is_held = |cell: Cell| picked.iter().any(|tile| tile.cell == cell);
    let steps = |tile: &Tile| Direction::ALL.map(|way| (tile.cell, tile.cell.step(way)));
    let is_free = |&(a, b): &(Cell, Cell)| TRAY.contains(b) && !is_held(a) && !is_held(b);
    let choices: Vec<_> = tiles.iter().flat_map(steps).filter(is_free).collect();
    let Some((a, b)) = random.pick(&choices) else { return Vec::new() };
    let shift = |tile: &mut Tile| {
        let from = tile.cell;
        tile.cell = if from == a { b } else { a };
        Shift { tile: *tile, from }
    };
    tiles.iter_mut().filter(|tile| [a, b].contains(&tile.cell)).map(shift).collect()
}
