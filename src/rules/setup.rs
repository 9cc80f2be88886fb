//! How a run begins.

use super::{Date, Game, GameId, Grade, Level, LevelId, ModeId, run::TableId};

/// Everything that decides how a run begins, in any game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub game: GameId,
    pub mode: ModeId,
    /// The version of the game's rules.
    pub rules: u32,
    pub seed: u64,
    /// The level to play. `None` means the mode's default, unless there is a board.
    pub level: Option<Level>,
    /// The player's own board, as typed.
    pub board: Option<String>,
}

/// A setup that has been checked, in one game's own terms.
pub struct Start<'a, Mode> {
    pub mode: Mode,
    /// The version of the rules to play by. An old run keeps the one that it began under.
    pub rules: u32,
    pub seed: u64,
    pub origin: Origin<'a>,
}

/// Where the first board comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin<'a> {
    Seed,
    /// The board is the day's puzzle, which is dealt from that day's seed.
    Daily,
    /// The mode's generator makes the board from the seed, as a day's puzzle or as a new one.
    Generated(Grade),
    Level(LevelId),
    Board(&'a str),
}

impl Setup {
    /// Makes a setup in the game's default mode, under its newest rules.
    pub fn new(game: GameId, seed: u64) -> Self {
        let (mode, rules) = (game.default_mode(), game.rules_version());
        Self { game, mode, rules, seed, level: None, board: None }
    }

    pub fn of<G: Game>(mode: G::Mode, seed: u64) -> Self {
        let (_, mode) = G::MODES.iter().find(|it| it.0 == mode).expect("every mode is listed");
        Self { mode: ModeId(mode), ..Self::new(G::ID, seed) }
    }

    /// Makes the setup of the day's puzzle, in the game's default mode.
    pub fn daily(game: GameId, date: Date) -> Self {
        Self::daily_in(game, game.default_mode(), date)
    }

    /// Makes the setup of the day's puzzle in one mode. Each mode has a seed of its own.
    pub fn daily_in(game: GameId, mode: ModeId, date: Date) -> Self {
        let own = if mode == game.default_mode() { 0 } else { u64::from(mode.code) + 1 };
        let day = own << 40 | u64::from(date.days()) << 8 | u64::from(game.number());
        // The seed is halved so that a database's signed integer holds it.
        let seed = day.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 1;
        Self { level: Some(Level::Daily(date)), mode, ..Self::new(game, seed) }
    }

    /// Makes the setup of a new puzzle. Returns `None` if the game has no generator.
    pub fn generated(game: GameId, grade: Grade, seed: u64) -> Option<Self> {
        let (mode, level) = (game.generating_mode()?, Some(Level::Generated(grade)));
        Some(Self { mode, level, ..Self::new(game, seed) })
    }

    pub fn on_level(self, level: LevelId) -> Self {
        Self { level: Some(Level::Listed(level)), ..self }
    }

    pub fn on_level_named(self, name: &str) -> Result<Self, SetupError> {
        Ok(Self { level: self.game.level_named(self.mode, name)?, ..self })
    }

    pub fn on_board(self, board: impl ToString) -> Self {
        Self { board: Some(board.to_string()), ..self }
    }

    pub fn daily_date(&self) -> Option<Date> {
        self.table().daily_date()
    }

    pub fn level_name(&self) -> Option<String> {
        self.mode.level_name(self.level?)
    }

    /// Returns the ranking that the run's result belongs in, with the default level filled in.
    pub fn table(&self) -> TableId {
        let default = self.mode.levels.as_ref().and_then(|levels| levels.default);
        let level = self.level.or(default.filter(|_| self.board.is_none()).map(Level::Listed));
        TableId { game: self.game, mode: self.mode, level, rules: 1 }.under_rules(self.rules)
    }

    /// Returns the seed, or `None` if the run begins the same with any seed.
    pub fn telling_seed(&self) -> Option<u64> {
        let is_dealt = self.mode.levels.as_ref().is_none_or(|levels| levels.are_dealt);
        let is_made = matches!(self.level, Some(Level::Daily(_) | Level::Generated(_)));
        (self.board.is_none() && is_dealt || is_made).then_some(self.seed)
    }

    /// Returns whether both have the same game, mode, and level or board, under any rules.
    pub fn is_same_level(&self, other: &Self) -> bool {
        let board = |setup: &Self| Some((setup.mode.boards.as_ref()?.pack)(setup.board.as_ref()?));
        self.table().under_rules(other.rules) == other.table() && board(self) == board(other)
    }

    /// Refuses whatever the game does not have, and a daily puzzle that is not the day's.
    pub fn check(&self) -> Result<(), SetupError> {
        let Self { game, mode, .. } = *self;
        let refuse = |cause| Err(SetupError::Unusable(cause));
        if game.modes().all(|own| own != mode) {
            return Err(game.no_such_mode(mode.name));
        }
        match (self.level, &self.board) {
            (Some(Level::Daily(_)), _) if !game.has_daily(mode) => Err(game.no_daily(mode)),
            (Some(Level::Daily(date)), _) => {
                let daily = Self { rules: self.rules, ..Self::daily_in(game, mode, date) };
                if *self == daily {
                    return Ok(());
                }
                let seed = daily.seed;
                refuse(format!(
                    "in {mode}, the daily puzzle of {date} has seed {seed} and no board"
                ))
            }
            (Some(_), Some(_)) => refuse("give a level or a board, not both".into()),
            (Some(_), None) if self.level_name().is_none() => Err(game.no_levels()),
            (None, Some(_)) if mode.boards.is_none() => {
                refuse(format!("{game} does not take a board"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn start_of<G: Game>(&self) -> Result<Start<'_, G::Mode>, SetupError> {
        self.check()?;
        let mode = self.mode.in_game::<G>().ok_or_else(|| G::ID.no_such_mode(self.mode.name))?;
        let table = self.table();
        let origin = match (table.level, &self.board) {
            (_, Some(board)) => Origin::Board(board),
            (Some(Level::Daily(_) | Level::Generated(_)), None) => {
                table.grade().map_or(Origin::Daily, Origin::Generated)
            }
            (Some(Level::Listed(level)), None) => Origin::Level(level),
            (None, None) => Origin::Seed,
        };
        Ok(Start { mode, rules: self.rules, seed: self.seed, origin })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The setup cannot be played, and the message names the cause.
    #[error("{0}")]
    Unusable(String),
    #[error("this board is unsolvable")]
    Unsolvable,
    /// The board is unsolvable, and the text gives a likely reason.
    #[error("this board is unsolvable; {0}")]
    UnsolvableHere(&'static str),
}

impl SetupError {
    pub fn already_solved() -> Self {
        Self::Unusable("this board is already solved, so there is nothing to play".into())
    }
}
