//! A game's modes and levels, in a form that shared code can hold without knowing the game.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Date, Game, Grade, Number, SetupError, notation};

/// What a game declares about one of its modes.
pub struct ModeDef {
    /// The mode's name in commands, files and routes.
    pub name: &'static str,
    /// The mode's number in share codes, from 0 to 1054. It never changes, and no other mode of any
    /// game has it. A number above 30 makes the mode's codes two characters longer.
    pub code: u16,
    pub is_ranked: bool,
    pub levels: Option<LevelList>,
    /// How share codes hold the player's own board, or `None` if the mode takes no such board.
    pub boards: Option<BoardCodec>,
    /// The versions of the game's rules that changed what this mode's results mean, oldest first.
    pub rule_changes: &'static [u32],
    /// Whether the mode can make a puzzle from a seed and a [`Grade`].
    pub has_generator: bool,
}

impl ModeDef {
    /// Makes a ranked mode that deals everything from the seed.
    pub const fn new(name: &'static str, code: u16) -> Self {
        Self {
            name,
            code,
            is_ranked: true,
            levels: None,
            boards: None,
            rule_changes: &[],
            has_generator: false,
        }
    }

    pub const fn unranked(self) -> Self {
        Self { is_ranked: false, ..self }
    }

    pub const fn with_levels(self, levels: LevelList) -> Self {
        Self { levels: Some(levels), ..self }
    }

    pub const fn with_boards(self, boards: BoardCodec) -> Self {
        Self { boards: Some(boards), ..self }
    }

    /// Says that the mode can make a puzzle from a seed and a grade. [`Game::new`] then gets
    /// [`Origin::Generated`](super::Origin::Generated), both for a day's puzzle and for a new one.
    /// A game has at most one such mode, and that mode's levels are numbered below 249.
    pub const fn with_generator(self) -> Self {
        Self { has_generator: true, ..self }
    }

    /// Each of these versions of the rules begins new rankings for the mode, which may have medal
    /// targets of their own. Earlier results stay in their rankings, and keep their medals.
    pub const fn with_rule_changes(self, versions: &'static [u32]) -> Self {
        Self { rule_changes: versions, ..self }
    }
}

/// The levels of one mode.
pub struct LevelList {
    /// The level that is played when none is named. With `None`, such a run has no level.
    pub default: Option<LevelId>,
    /// Whether the seed affects a level. If `false`, each level always begins the same way.
    pub are_dealt: bool,
    /// Finds a level by a name that is already plain, trimmed and in lower case.
    pub find: fn(&str) -> Result<LevelId, SetupError>,
    /// Returns the name under which a level is stored, or `None` if there is no such level.
    pub name: fn(LevelId) -> Option<String>,
}

impl LevelList {
    /// Reads the name of a level that is called by its number, from 1 to `last`. An error says
    /// that `owner` has no such level.
    pub fn number(name: &str, last: usize, owner: &str) -> Result<u8, SetupError> {
        let is_listed = |&number: &u8| (1..=last).contains(&usize::from(number));
        name.parse().ok().filter(is_listed).ok_or_else(|| {
            let name = notation::quotable(name);
            let cause = format!("{owner} has no level \"{name}\"; its levels are 1 to {last}");
            SetupError::Unusable(cause)
        })
    }
}

/// Turns a board as typed into a number and back. Boards that play alike get the same number.
pub struct BoardCodec {
    pub pack: fn(&str) -> Result<Number, SetupError>,
    pub unpack: fn(Number) -> Option<String>,
}

/// A level's number in its mode. Share codes hold it, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Listed(LevelId),
    Daily(Date),
    /// A new puzzle, which the mode's generator makes from the run's seed.
    Generated(Grade),
}

/// One mode of one game.
#[derive(Clone, Copy)]
pub struct ModeId(pub(super) &'static ModeDef);

impl std::ops::Deref for ModeId {
    type Target = ModeDef;

    fn deref(&self) -> &ModeDef {
        self.0
    }
}

impl ModeId {
    /// Returns the mode as `G`'s own type, or `None` if it belongs to another game.
    pub fn in_game<G: Game>(self) -> Option<G::Mode> {
        G::MODES.iter().find(|(_, def)| Self(def) == self).map(|&(mode, _)| mode)
    }

    /// Returns the level's name in commands, files and routes, or `None` if the mode lacks it.
    pub fn level_name(self, level: Level) -> Option<String> {
        match level {
            Level::Listed(id) => (self.levels.as_ref()?.name)(id),
            Level::Daily(date) => Some(format!("daily-{date}")),
            Level::Generated(grade) => {
                grade.level_name().filter(|_| self.has_generator).map(String::from)
            }
        }
    }
}

impl PartialEq for ModeId {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for ModeId {}

impl std::hash::Hash for ModeId {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.code.hash(state);
    }
}

impl fmt::Display for ModeId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for ModeId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name)
    }
}

impl Serialize for ModeId {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name)
    }
}
