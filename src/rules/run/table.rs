use std::fmt;

use crate::rules::{Date, GameId, Mode, Setup};

/// Names one ranking. `games::replays::table_of` gives the table of a setup.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TableId {
    pub game: GameId,
    pub mode: Mode,
    /// The level's own id, however it was spelt.
    pub level: Option<String>,
}

impl TableId {
    pub fn daily_date(&self) -> Option<Date> {
        Setup { level: self.level.clone(), ..Setup::new(self.game, 0) }.daily_date()
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.game, self.mode)?;
        self.level.iter().try_for_each(|level| write!(f, " {level}"))
    }
}
