//! What version 2 of the rules gives `clockwork`: a pace that builds with the multiplier, and a
//! feature for each stage.

use super::{
    corridors::{Corridor, Corridors},
    difficulty::{Difficulty, tenths},
};
use crate::rules::{Extent, Ticks};

/// The multiplier rises by one for this many dots.
pub const DOTS_PER_MULTIPLE: u32 = 8;
/// A bare junction takes this many dots off the count towards the multiplier.
pub const BARE_JUNCTION_COST: u32 = 1;
/// Even a storm leaves a moment between one shift and the warning of the next.
const SHORTEST_PERIOD: Ticks = tenths(14);
/// The times in which a corridor can be crossed, since they divide its length.
const CROSSINGS: [Ticks; 15] = [12, 14, 15, 16, 18, 20, 21, 24, 28, 30, 35, 36, 40, 42, 45];

/// What sets a stage apart, besides its size and speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Only the red and orange enemies take part.
    Courtyard,
    /// Three long rows never close, and the cyan enemy stays away.
    Avenues,
    /// A wall with four gates stands round the middle, and never moves.
    Keep,
    /// Shifts come twice as often.
    Storm,
    /// There are eight power dots.
    Banquet,
}

/// Each stage's rows and columns; the player's and enemies' crossings in ticks, at a multiplier of
/// 1; shift period, power and release in tenths of a second; and focus. The last row holds for
/// every later stage.
const CURVE: [[u8; 8]; 10] = [
    [7, 7, 18, 45, 60, 80, 30, 55],
    [7, 9, 18, 35, 45, 60, 20, 60],
    [9, 9, 18, 30, 45, 60, 20, 60],
    [7, 9, 18, 30, 44, 55, 20, 65],
    [9, 11, 18, 24, 40, 40, 15, 75],
    [9, 11, 18, 24, 35, 50, 15, 80],
    [9, 9, 16, 21, 30, 45, 10, 85],
    [9, 11, 16, 20, 30, 40, 10, 90],
    [11, 11, 16, 18, 24, 25, 5, 95],
    [11, 11, 15, 16, 20, 20, 5, 100],
];

/// Returns the difficulty of a stage. Stages are numbered from 1.
pub fn difficulty(number: u32) -> Difficulty {
    const IN_TURN: [Feature; 4] =
        [Feature::Avenues, Feature::Keep, Feature::Storm, Feature::Banquet];
    let feature = number.checked_sub(2).map_or(Feature::Courtyard, |it| IN_TURN[it as usize % 4]);
    let stage = Difficulty::from_row(CURVE[(number as usize).clamp(1, CURVE.len()) - 1]);
    let periods = if feature == Feature::Storm { 2 } else { 1 };
    Difficulty {
        shift_period: (stage.shift_period / periods).max(SHORTEST_PERIOD),
        moving_walls: Difficulty::clockwork(number).moving_walls,
        feature: Some(feature),
        ..stage
    }
}

/// Returns a stage's speeds at a multiplier. The player gains more speed than the enemies do.
pub fn quickened(stage: Difficulty, multiplier: u32) -> Difficulty {
    let quicken = |crossing: Ticks, percent: u32| {
        let wanted = crossing * (100 - percent * (multiplier - 1));
        CROSSINGS.into_iter().min_by_key(|it| wanted.abs_diff(100 * it)).unwrap_or(crossing)
    };
    Difficulty {
        player_crossing: quicken(stage.player_crossing, 8),
        enemy_crossing: quicken(stage.enemy_crossing, 6),
        ..stage
    }
}

impl Feature {
    pub fn has_enemy(self, enemy: usize) -> bool {
        !matches!((self, enemy), (Self::Courtyard, 1 | 2) | (Self::Avenues, 2))
    }

    /// Returns the corridors that are always open, and then those that never are.
    pub fn fixtures(self, lattice: Extent) -> [Corridors; 2] {
        let (middle_row, middle_col) = (lattice.rows / 2, lattice.cols / 2);
        let those = |is_one: &dyn Fn(Corridor) -> bool| {
            Corridors::from_iter(Corridor::within(lattice).filter(|&it| is_one(it)))
        };
        match self {
            Self::Avenues => {
                let is_avenue = |Corridor(a, b)| a.row == b.row && a.row % middle_row == 0;
                [those(&is_avenue), Corridors::default()]
            }
            Self::Keep => {
                let crosses_wall = |Corridor(a, b)| {
                    let [a, b] = [a, b]
                        .map(|it| (it.row - middle_row).abs().max((it.col - middle_col).abs()));
                    a.min(b) == 2 && a != b
                };
                let is_gate = |Corridor(a, _)| a.row == middle_row || a.col == middle_col;
                [true, false].map(|gates| those(&|it| crosses_wall(it) && is_gate(it) == gates))
            }
            Self::Courtyard | Self::Storm | Self::Banquet => Default::default(),
        }
    }
}
