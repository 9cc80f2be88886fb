//! A game's rules with their types hidden, so that shared code can hold any game.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{
    Game, Grade, Level, LevelId, ModeId, Progress, Setup, SetupError, notation,
    run::{Replay, ReplayError, Run},
};

/// Names one game, and leads to its rules.
#[derive(Clone, Copy)]
pub struct GameId(&'static AnyRules);

struct AnyRules {
    name: &'static str,
    number: u8,
    version: u32,
    fastest_rate: Option<u32>,
    mode: fn(usize) -> Option<ModeId>,
    tidy_board: fn(&str) -> Result<String, SetupError>,
    try_start: fn(&Setup) -> Result<(), SetupError>,
    progress: fn(&Replay) -> Option<Progress>,
    reached_level: fn(&Replay) -> Option<LevelId>,
    play_again: fn(&Replay) -> Result<Replay, ReplayError>,
}

impl GameId {
    pub const fn of<G: Game>() -> Self {
        Self(
            &const {
                AnyRules {
                    name: G::NAME,
                    number: G::NUMBER,
                    version: G::RULES_VERSION,
                    fastest_rate: G::FASTEST_RATE,
                    mode: |index| G::MODES.get(index).map(|(_, mode)| ModeId(mode)),
                    tidy_board: G::tidy_board,
                    try_start: |setup| G::start(setup).map(drop),
                    progress: |replay| Run::<G>::resume(replay).ok()?.game().progress(),
                    reached_level: |replay| {
                        // A run that does not start on a level reaches none, so skip playing it.
                        G::start(&replay.setup).ok()?.reached_level()?;
                        Run::<G>::resume(replay).ok()?.game().reached_level()
                    },
                    play_again: |replay| Ok(Replay::of(&Run::<G>::resume(replay)?, &replay.player)),
                }
            },
        )
    }

    /// Finds one of `games` by its name, in any case.
    pub fn named(name: &str, games: &[Self]) -> Result<Self, SetupError> {
        let found = games.iter().find(|game| game.0.name.eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| {
            let (name, games) = (notation::quotable(name), listed(games.iter()));
            SetupError::Unusable(format!("there is no game \"{name}\"; the games are {games}"))
        })
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn number(self) -> u8 {
        self.0.number
    }

    /// Returns the newest version of the game's rules.
    pub fn rules_version(self) -> u32 {
        self.0.version
    }

    pub fn fastest_rate(self) -> Option<u32> {
        self.0.fastest_rate
    }

    /// Returns the game's modes, with the default first.
    pub fn modes(self) -> impl Iterator<Item = ModeId> {
        (0..).map_while(self.0.mode)
    }

    pub fn default_mode(self) -> ModeId {
        (self.0.mode)(0).expect("a game has a mode")
    }

    /// Returns the mode that makes new puzzles, or `None` if the game has no generator.
    pub fn generating_mode(self) -> Option<ModeId> {
        self.modes().find(|mode| mode.has_generator)
    }

    /// Returns whether the mode has a puzzle for each day. The default mode has, and so has any
    /// that can deal a run without a listed level.
    pub fn has_daily(self, mode: ModeId) -> bool {
        let needs_level = mode.levels.as_ref().is_some_and(|levels| levels.default.is_some());
        mode == self.default_mode() || mode.has_generator || !needs_level
    }

    pub fn mode_named(self, name: &str) -> Result<ModeId, SetupError> {
        let found = self.modes().find(|mode| mode.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| self.no_such_mode(name))
    }

    /// Finds a level of the mode, a day's puzzle or a new one, whatever the case and width of its
    /// name. `Ok(None)` means that the name is valid and asks for a run without a level.
    pub fn level_named(self, mode: ModeId, name: &str) -> Result<Option<Level>, SetupError> {
        let name = notation::plain(name).trim().to_lowercase();
        if let Some(day) = name.strip_prefix("daily-") {
            let unusable = |error: super::date::DateError| SetupError::Unusable(error.to_string());
            let date = day.parse().map_err(unusable)?;
            let level = self.has_daily(mode).then_some(Some(Level::Daily(date)));
            return level.ok_or_else(|| self.no_daily(mode));
        }
        if let Some(grade) = Grade::of_level_name(&name) {
            let level = mode.has_generator.then_some(Some(Level::Generated(grade)));
            return level.ok_or_else(|| self.no_generator(mode));
        }
        let levels = mode.levels.as_ref().ok_or_else(|| self.no_levels())?;
        let level = (levels.find)(&name)?;
        Ok((levels.name)(level).map(|_| Level::Listed(level)))
    }

    /// Returns the first mode that has a level of this name. Failing that, it returns the first
    /// mode with any levels, whose error can then explain the name, or else the default mode.
    pub fn mode_of_level(self, name: &str) -> ModeId {
        let owner = self.modes().find(|&mode| self.level_named(mode, name).is_ok());
        let listing = || self.modes().find(|mode| mode.levels.is_some());
        owner.or_else(listing).unwrap_or(self.default_mode())
    }

    pub(super) fn no_such_mode(self, name: &str) -> SetupError {
        let (name, modes) = (notation::quotable(name), listed(self.modes()));
        SetupError::Unusable(format!("{self} has no mode \"{name}\"; its modes are: {modes}"))
    }

    pub(super) fn no_daily(self, mode: ModeId) -> SetupError {
        let modes = listed(self.modes().filter(|&mode| self.has_daily(mode)));
        SetupError::Unusable(format!("{self} {mode} has no daily puzzle; these modes do: {modes}"))
    }

    fn no_generator(self, mode: ModeId) -> SetupError {
        let other = self.generating_mode().map(|other| format!("; the mode {other} does"));
        let other = other.unwrap_or_default();
        SetupError::Unusable(format!("{self} {mode} does not make new puzzles{other}"))
    }

    pub(super) fn no_levels(self) -> SetupError {
        SetupError::Unusable(format!("{self} has no levels to choose"))
    }

    /// See [`Game::tidy_board`].
    pub fn tidy_board(self, typed: &str) -> Result<String, SetupError> {
        (self.0.tidy_board)(typed)
    }

    pub(super) fn try_start(self, setup: &Setup) -> Result<(), SetupError> {
        (self.0.try_start)(setup)
    }

    pub(super) fn progress(self, replay: &Replay) -> Option<Progress> {
        (self.0.progress)(replay)
    }

    pub(super) fn reached_level(self, replay: &Replay) -> Option<LevelId> {
        (self.0.reached_level)(replay)
    }

    /// Plays the replay through the rules, and returns a fresh recording of that run.
    pub(super) fn play_again(self, replay: &Replay) -> Result<Replay, ReplayError> {
        (self.0.play_again)(replay)
    }
}

fn listed(names: impl Iterator<Item = impl ToString>) -> String {
    names.map(|name| name.to_string()).collect::<Vec<_>>().join(", ")
}

impl PartialEq for GameId {
    fn eq(&self, other: &Self) -> bool {
        self.number() == other.number()
    }
}

impl Eq for GameId {}

impl std::hash::Hash for GameId {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.number().hash(state);
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.0.name)
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.0.name)
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.0.name)
    }
}
