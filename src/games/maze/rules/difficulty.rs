//! The size, speeds and timings of each stage.

use super::{
    character::Mood,
    corridors::{Corridors, LATTICE},
    pulse::{self, Feature},
};
use crate::rules::{Cell, Extent, TICKS_PER_SECOND, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub lattice: Extent,
    /// How many ticks the player takes to cross one corridor.
    pub player_crossing: Ticks,
    pub enemy_crossing: Ticks,
    pub shift_period: Ticks,
    /// The settings that `arcade` and `clockwork` add, or `None` in `original`.
    pub arcade: Option<Arcade>,
    /// How many walls a shift moves in `clockwork`. With `None`, a shift builds a whole new maze.
    pub moving_walls: Option<usize>,
    /// Only `clockwork` has this, from version 2 of the rules.
    pub feature: Option<Feature>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arcade {
    /// How long a power dot lasts.
    pub power: Ticks,
    /// The wait between one enemy setting out and the next.
    pub release: Ticks,
    /// The percentage of turns at which an enemy follows its character.
    pub focus: u32,
}

/// Each stage's rows and columns; the player's and enemies' crossings in ticks; shift period, power
/// and release in tenths of a second; and focus. The last row holds for every later stage.
const CURVE: [[u8; 8]; 10] = [
    [7, 7, 24, 42, 60, 80, 30, 55],
    [7, 9, 24, 36, 55, 75, 25, 60],
    [9, 9, 21, 30, 50, 70, 20, 65],
    [9, 9, 21, 28, 45, 60, 20, 70],
    [9, 11, 20, 24, 40, 55, 15, 75],
    [9, 11, 18, 21, 35, 50, 15, 80],
    [11, 11, 18, 20, 30, 45, 10, 85],
    [11, 11, 16, 18, 27, 40, 10, 90],
    [11, 11, 15, 16, 24, 30, 5, 95],
    [11, 11, 14, 14, 20, 20, 5, 100],
];

pub const fn tenths(count: u8) -> Ticks {
    count as Ticks * TICKS_PER_SECOND / 10
}

impl Difficulty {
    pub const ORIGINAL: Self = Self {
        lattice: LATTICE,
        player_crossing: 24,
        enemy_crossing: 24,
        shift_period: super::SHIFT_PERIOD,
        arcade: None,
        moving_walls: None,
        feature: None,
    };

    /// Returns the difficulty of a stage of `arcade`. Stages are numbered from 1.
    pub fn arcade(number: u32) -> Self {
        Self::from_row(CURVE[(number as usize).clamp(1, CURVE.len()) - 1])
    }

    pub fn from_row([rows, cols, player, enemy, shift, power, release, focus]: [u8; 8]) -> Self {
        Self {
            lattice: Extent::new(rows as i8, cols as i8),
            player_crossing: player.into(),
            enemy_crossing: enemy.into(),
            shift_period: tenths(shift),
            arcade: Some(Arcade {
                power: tenths(power),
                release: tenths(release),
                focus: focus.into(),
            }),
            moving_walls: None,
            feature: None,
        }
    }

    /// Returns the difficulty of a stage of `clockwork` under version 1 of the rules.
    pub fn clockwork(number: u32) -> Self {
        let moving_walls = Some(4 + 2 * (number as usize).clamp(1, CURVE.len()));
        Self { moving_walls, ..Self::arcade(number) }
    }

    /// Returns the difficulty of stage `number` in the same mode.
    pub fn at_stage(self, number: u32) -> Self {
        match (self.arcade, self.moving_walls) {
            (None, _) => self,
            (Some(_), None) => Self::arcade(number),
            _ if self.feature.is_some() => pulse::difficulty(number),
            (Some(_), Some(_)) => Self::clockwork(number),
        }
    }

    /// Returns each enemy's mood at first. In `original` none sleeps, and in `clockwork` none wakes
    /// until the first shift has been seen.
    pub fn first_moods(self) -> [Mood; 4] {
        let Some(Arcade { release, .. }) = self.arcade else { return [Mood::Hunting; 4] };
        let first = if self.moving_walls.is_some() { self.shift_period } else { release };
        Mood::waking(first, release, |enemy| self.feature.is_none_or(|it| it.has_enemy(enemy)))
    }

    /// Returns the corridors that are always open, and then those that never are.
    pub fn fixtures(self) -> [Corridors; 2] {
        self.feature.map(|feature| feature.fixtures(self.lattice)).unwrap_or_default()
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.lattice.rows / 2, self.lattice.cols / 2)
    }

    /// Returns the four corners, which are the enemies' homes.
    pub fn corners(self) -> [Cell; 4] {
        self.inset_corners(0)
    }

    pub fn power_dots(self) -> impl Iterator<Item = Cell> {
        let count = match (self.arcade, self.feature) {
            (None, _) => 0,
            (_, Some(Feature::Banquet)) => 8,
            _ => 4,
        };
        [1, 3].into_iter().flat_map(move |near| self.inset_corners(near)).take(count)
    }

    fn inset_corners(self, near: i8) -> [Cell; 4] {
        let (bottom, right) = (self.lattice.rows - 1 - near, self.lattice.cols - 1 - near);
        [[near, near], [near, right], [bottom, near], [bottom, right]].map(Cell::from)
    }
}
