//! The numbered levels of the campaign, the trays and the puzzles, easiest first.

use std::sync::LazyLock;

use super::levels::{self, Level};
use crate::rules::{LevelId, LevelList, SetupError};

pub static CAMPAIGN: Series = Series {
    name: "campaign",
    levels: LazyLock::new(|| read(include_str!("../../../../assets/levels/campaign.txt"))),
};

pub static TRAYS: Series = Series {
    name: "trays",
    levels: LazyLock::new(|| read(include_str!("../../../../assets/levels/trays.txt"))),
};

pub static PUZZLES: Series = Series {
    name: "puzzle",
    levels: LazyLock::new(|| read(include_str!("../../../../assets/levels/klotski-puzzles.txt"))),
};

pub const CAMPAIGN_LEVELS: LevelList = LevelList {
    default: Some(LevelId(0)),
    are_dealt: false,
    find: |name| CAMPAIGN.find(name),
    name: |id| Some(CAMPAIGN.get(id)?.id.into()),
};

pub const TRAYS_LEVELS: LevelList = LevelList {
    find: |name| TRAYS.find(name),
    name: |id| Some(TRAYS.get(id)?.id.into()),
    ..CAMPAIGN_LEVELS
};

pub const PUZZLE_LEVELS: LevelList = LevelList {
    find: |name| PUZZLES.find(name),
    name: |id| Some(PUZZLES.get(id)?.id.into()),
    ..CAMPAIGN_LEVELS
};

/// The one level of the trays that has a name of its own, and that name in Japanese and Chinese.
pub const PENNANT: &str = "pennant";
const PENNANT_NATIVE_NAMES: &[&str] = &["ペナント", "锦旗"];

pub struct Series {
    /// The name of the series' mode, which may stand before a level's number.
    pub name: &'static str,
    levels: LazyLock<Vec<Level>>,
}

/// Each line has an id, a board and its optimum.
fn read(list: &'static str) -> Vec<Level> {
    let level = |line: &'static str| {
        let (id, rest) = line.split_once(' ')?;
        let (layout, optimum) = rest.rsplit_once(' ')?;
        let native_names = if id == PENNANT { PENNANT_NATIVE_NAMES } else { &[] };
        Some(Level::new(id, native_names, layout, optimum.parse().ok()?))
    };
    let lines = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(level).collect::<Option<_>>().expect("the built-in list is well formed")
}

impl Series {
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    pub fn get(&self, LevelId(place): LevelId) -> Option<&Level> {
        self.levels.get(usize::from(place))
    }

    /// Returns the level's number, counted from 1, or `None` if it is not in this series.
    pub fn number_of(&self, level: &Level) -> Option<u32> {
        self.levels.iter().position(|own| own.id == level.id).map(|place| place as u32 + 1)
    }

    /// Finds a level by its id, such as `campaign-7`, or by its number alone.
    pub fn find(&self, name: &str) -> Result<LevelId, SetupError> {
        let (wanted, series, count) = (levels::essence(name), self.name, self.levels.len());
        let prefixes = [series, series.trim_end_matches('s'), ""];
        let number = prefixes.iter().find_map(|it| wanted.strip_prefix(it)?.parse::<usize>().ok());
        let place = match number {
            Some(number) => number.checked_sub(1).filter(|&place| place < count),
            None => self.levels.iter().position(|level| level.is_called(&wanted)),
        };
        place.map(|place| LevelId(place as u8)).ok_or_else(|| {
            let named = self.levels.iter().filter(|level| level.id == PENNANT);
            let (first, last) = (self.levels[0].id, self.levels[count - 1].id);
            let named = String::from_iter(named.map(|level| format!(", and {}", level.id)));
            SetupError::Unusable(format!(
                "the mode {series} has no level {name:?}; \
                 its levels are {first} to {last}{named}"
            ))
        })
    }
}
