use std::fmt;

use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::rules::{Date, GameId, Grade, Level, ModeId, Setup, SetupError};

/// Names one ranking. [`Setup::table`] gives the ranking that a run belongs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableId {
    pub game: GameId,
    pub mode: ModeId,
    pub level: Option<Level>,
    /// The version of the rules with which this ranking began: 1, or one of the mode's
    /// `rule_changes`. Medal targets depend on it, so a run keeps the targets that it began with.
    pub rules: u32,
}

impl TableId {
    /// Finds the ranking under the newest rules from the names in a route or the database. An empty
    /// level name means the default level.
    pub fn named([game, mode, level]: [&str; 3], games: &[GameId]) -> Result<Self, SetupError> {
        let game = GameId::named(game, games)?;
        let setup = Setup { mode: game.mode_named(mode)?, ..Setup::new(game, 0) };
        Ok(if level.is_empty() { setup } else { setup.on_level_named(level)? }.table())
    }

    /// Returns the ranking of the same mode and level for a run under `version` of the rules.
    pub fn under_rules(self, version: u32) -> Self {
        let changes = self.mode.rule_changes.iter().copied();
        Self { rules: changes.filter(|&change| change <= version).max().unwrap_or(1), ..self }
    }

    /// Returns the ranking of the same mode and level that a new run goes into.
    pub fn under_newest_rules(self) -> Self {
        self.under_rules(self.game.rules_version())
    }

    /// Returns whether the mode's rules have changed, so that no new run goes into this ranking.
    pub fn is_superseded(self) -> bool {
        self != self.under_newest_rules()
    }

    pub fn level_name(self) -> Option<String> {
        self.mode.level_name(self.level?)
    }

    pub fn daily_date(self) -> Option<Date> {
        match self.level? {
            Level::Daily(date) => Some(date),
            Level::Listed(_) | Level::Generated(_) => None,
        }
    }

    /// Whether this is a puzzle of a day's course, at which only a player's first try is ranked.
    pub fn counts_first_try(self) -> bool {
        self.daily_date().is_some() && self.mode.has_generator
    }

    /// Returns the grade of the table's puzzles, or `None` if no generator makes them.
    pub fn grade(self) -> Option<Grade> {
        match self.level? {
            Level::Daily(date) => self.mode.has_generator.then(|| Grade::of_day(date)),
            Level::Generated(grade) => Some(grade),
            Level::Listed(_) => None,
        }
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.game, self.mode)?;
        self.level_name().iter().try_for_each(|level| write!(f, " {level}"))?;
        if self.is_superseded() { write!(f, " (rules {})", self.rules) } else { Ok(()) }
    }
}

impl Serialize for TableId {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut fields = out.serialize_map(None)?;
        fields.serialize_entry("game", &self.game)?;
        fields.serialize_entry("mode", &self.mode)?;
        self.level_name().iter().try_for_each(|level| fields.serialize_entry("level", level))?;
        if !self.mode.rule_changes.is_empty() {
            fields.serialize_entry("rules", &self.rules)?;
        }
        fields.end()
    }
}
