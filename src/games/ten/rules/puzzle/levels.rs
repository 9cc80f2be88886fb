//! The puzzles: sixty that a search found, easiest first, and then twelve with names.

use std::sync::LazyLock;

use super::board::Board;
use crate::rules::{LevelId, LevelList};

const LIST: &str = include_str!("../../../../../assets/levels/ten.txt");
const NAMED_LIST: &str = include_str!("../../../../../assets/levels/ten-named.txt");
/// How many levels come before the named ones.
pub const UNNAMED: usize = 60;

/// The levels of `puzzle`, each named by its number, counted from 1.
pub const LEVELS: LevelList = LevelList {
    default: Some(LevelId(0)),
    are_dealt: false,
    find: |name| LevelList::number(name, all().len(), "puzzle").map(|it| LevelId(it - 1)),
    name: |id| level(id).map(|level| level.number().to_string()),
};

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    pub id: LevelId,
    pub board: Board,
    /// How many groups can be made first, and after how many of them the board can be emptied.
    pub openings: u32,
    pub winning_openings: u32,
}

impl Level {
    pub fn number(&self) -> u32 {
        u32::from(self.id.0) + 1
    }

    /// Returns the id of the message that names the level, or `None` if it has only a number. With
    /// `-idea` added, the id is that of the level's idea.
    pub fn name_message(&self) -> Option<String> {
        (usize::from(self.id.0) >= UNNAMED).then(|| format!("ten-puzzle-{}", self.number()))
    }
}

pub fn all() -> &'static [Level] {
    static ALL: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let lines = LIST.lines().chain(NAMED_LIST.lines());
        let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        let level = |(line, place): (&str, u8)| {
            let mut words = line.split(' ');
            Some(Level {
                id: LevelId(place),
                board: Board::written(words.next()?),
                winning_openings: words.next()?.parse().ok()?,
                openings: words.next()?.parse().ok()?,
            })
        };
        lines.zip(0..).map(level).collect::<Option<_>>().expect("the built-in list is well formed")
    });
    &ALL
}

pub fn level(LevelId(place): LevelId) -> Option<&'static Level> {
    all().get(usize::from(place))
}
