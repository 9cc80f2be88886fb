use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumIter, EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GameId {
    Klotski,
    Eight,
    Gems,
    Maze,
    Ten,
}

impl GameId {
    /// The game's modes, the default first.
    pub fn modes(self) -> &'static [Mode] {
        match self {
            Self::Gems => &[Mode::Classic, Mode::Original],
            _ => &[Mode::Original],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Mode {
    Original,
    Classic,
}

/// Everything that decides how a run begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameId,
    pub mode: Mode,
    pub seed: u64,
    /// The id of a named level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// The player's own board, as typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
}

impl Setup {
    pub fn new(game: GameId, seed: u64) -> Self {
        Self { game, mode: game.modes()[0], seed, level: None, board: None }
    }

    /// Refuses a mode that the game does not have.
    pub fn check_mode(&self) -> Result<(), SetupError> {
        let modes = self.game.modes();
        if modes.contains(&self.mode) {
            return Ok(());
        }
        let names: Vec<_> = modes.iter().map(Mode::to_string).collect();
        Err(SetupError::Unusable(format!(
            "{} has no mode \"{}\"; its modes are: {}",
            self.game,
            self.mode,
            names.join(", ")
        )))
    }

    /// For games without named levels.
    pub fn check_no_level(&self) -> Result<(), SetupError> {
        match self.level {
            Some(_) => Err(SetupError::Unusable(format!("{} has no levels to choose", self.game))),
            None => Ok(()),
        }
    }

    /// For games that deal everything from the seed: no level, no board and a mode of their own.
    pub fn check_dealt(&self) -> Result<(), SetupError> {
        self.check_mode()?;
        self.check_no_level()?;
        match self.board {
            Some(_) => Err(SetupError::Unusable(format!("{} does not take a board", self.game))),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The message names the cause.
    #[error("{0}")]
    Unusable(String),
    #[error("this board is unsolvable")]
    Unsolvable,
}

impl SetupError {
    pub fn already_solved() -> Self {
        Self::Unusable("this board is already solved, so there is nothing to play".into())
    }
}
