//! The designed boards.

use std::sync::LazyLock;

use super::Puzzle;
use crate::rules::{LevelId, LevelList};

const LIST: &str = include_str!("../../../../../assets/levels/eight.txt");

/// The levels of `puzzle`, each named by its number, counted from 1.
pub const LEVELS: LevelList = LevelList {
    default: Some(LevelId(0)),
    are_dealt: false,
    find: |name| LevelList::number(name, all().len(), "puzzle").map(|it| LevelId(it - 1)),
    name: |id| level(id).map(|level| level.number().to_string()),
};

pub struct Level {
    pub id: LevelId,
    pub puzzle: Puzzle,
    /// The moves of a shortest solution.
    pub optimum: u32,
}

impl Level {
    pub fn number(&self) -> u32 {
        u32::from(self.id.0) + 1
    }

    /// Returns the id of the message that names the level. With `-idea` added, it states the idea.
    pub fn name_message(&self) -> String {
        format!("eight-puzzle-{}", self.number())
    }
}

pub fn all() -> &'static [Level] {
    static ALL: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let lines = LIST.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let level = |(line, place): (&str, u8)| {
            let (id, mut words) = (LevelId(place), line.split_whitespace());
            let puzzle =
                Puzzle { level: Some(id), ..Puzzle::written(words.next()?, words.next()?) };
            Some(Level { id, puzzle, optimum: words.next()?.parse().ok()? })
        };
        lines.zip(0..).map(level).collect::<Option<_>>().expect("the built-in list is well formed")
    });
    &ALL
}

pub fn level(LevelId(place): LevelId) -> Option<&'static Level> {
    all().get(usize::from(place))
}
