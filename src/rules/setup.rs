use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use super::{Date, notation};

const DAILY_PREFIX: &str = "daily-";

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
            Self::Klotski => &[Mode::Original, Mode::Campaign],
            Self::Eight => &[Mode::Original, Mode::Practice, Mode::Fifteen],
            Self::Gems => &[Mode::Classic, Mode::Original, Mode::Arcade],
            Self::Maze => &[Mode::Original, Mode::Arcade],
            Self::Ten => &[Mode::Original, Mode::Rush, Mode::Zen],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Mode {
    Original,
    Classic,
    Campaign,
    Practice,
    Fifteen,
    Arcade,
    Rush,
    Zen,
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

    /// The day's puzzle, in the game's default mode.
    pub fn daily(game: GameId, date: Date) -> Self {
        let day = u64::from(date.days()) << 8 | game as u64;
        // Halved, so that a database's signed integer holds it.
        let seed = day.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 1;
        Self { level: Some(format!("{DAILY_PREFIX}{date}")), ..Self::new(game, seed) }
    }

    /// The day that the level names, if it is a daily one.
    pub fn daily_date(&self) -> Option<Date> {
        self.level.as_deref()?.strip_prefix(DAILY_PREFIX)?.parse().ok()
    }

    /// The day meant by a level typed as `daily` or `daily-YYYY-MM-DD`, in any case or width.
    pub fn day_named(level: &str, today: Date) -> Option<Result<Date, SetupError>> {
        let level = notation::plain(level).trim().to_lowercase();
        if level == "daily" {
            return Some(Ok(today));
        }
        let date = level.strip_prefix(DAILY_PREFIX)?.parse::<Date>();
        Some(date.map_err(|error| SetupError::Unusable(error.to_string())))
    }

    /// Refuses a daily level with a bad date, or with anything that the date does not give.
    fn check_daily(&self) -> Result<(), SetupError> {
        let day = self.level.as_deref().and_then(|level| level.strip_prefix(DAILY_PREFIX));
        let Some(day) = day else { return Ok(()) };
        let date = day.parse::<Date>().map_err(|error| SetupError::Unusable(error.to_string()))?;
        let daily = Self::daily(self.game, date);
        if *self == daily {
            return Ok(());
        }
        Err(SetupError::Unusable(format!(
            "the daily puzzle of {date} has mode {}, seed {} and no board",
            daily.mode, daily.seed
        )))
    }

    pub fn check_level_or_board(&self) -> Result<(), SetupError> {
        if self.level.is_some() && self.board.is_some() {
            return Err(SetupError::Unusable("give a level or a board, not both".into()));
        }
        Ok(())
    }

    /// Refuses a mode that the game does not have, and a daily puzzle that is not the day's.
    pub fn check_mode(&self) -> Result<(), SetupError> {
        let modes = self.game.modes();
        if modes.contains(&self.mode) {
            return self.check_daily();
        }
        let names: Vec<_> = modes.iter().map(Mode::to_string).collect();
        Err(SetupError::Unusable(format!(
            "{} has no mode \"{}\"; its modes are: {}",
            self.game,
            self.mode,
            names.join(", ")
        )))
    }

    /// For games without named levels. A daily one is allowed.
    pub fn check_no_level(&self) -> Result<(), SetupError> {
        if self.level.is_some() && self.daily_date().is_none() {
            return Err(SetupError::Unusable(format!("{} has no levels to choose", self.game)));
        }
        Ok(())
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
