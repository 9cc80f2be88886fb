//! One saved game for each game.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
    time::SystemTime,
};

use rusqlite::{Result, params};

use super::{Database, Notice};
use crate::{games::replays, model::GameId, run::Replay};

/// Tells one run from another on this machine, from its start through every save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunId(i64);

impl RunId {
    pub fn fresh() -> Self {
        Self(RandomState::new().hash_one(SystemTime::now()).cast_signed())
    }

    pub(super) fn lineage(self) -> String {
        format!("{:016x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub run: RunId,
    pub replay: Replay,
}

impl Database {
    /// A save that cannot be continued is moved to where no new one will replace it.
    pub(super) fn saves(&self, notices: &mut Vec<Notice>) -> Result<HashMap<GameId, SavedGame>> {
        let mut query = self.sql.prepare("SELECT game, run, replay FROM saves")?;
        let rows = query.query_map([], |row| {
            let text = String::from_utf8_lossy(row.get_ref(2)?.as_bytes()?);
            Ok((row.get::<_, String>(0)?, RunId(row.get(1)?), Replay::from_json(&text)))
        })?;
        let mut saves = HashMap::new();
        for (game, run, replay) in rows.collect::<Result<Vec<_>>>()? {
            match replay {
                Ok(replay) if replay.rules == replays::rules_version(replay.game) => {
                    saves.insert(replay.game, SavedGame { run, replay });
                }
                _ => {
                    self.atomically(|| {
                        let copy =
                            "INSERT INTO unreadable_saves SELECT * FROM saves WHERE game = ?";
                        self.sql.execute(copy, [&game])?;
                        self.sql.execute("DELETE FROM saves WHERE game = ?", [&game])
                    })?;
                    notices.push(Notice::SaveSetAside { game });
                }
            }
        }
        Ok(saves)
    }

    pub(super) fn put_save(&self, SavedGame { run, replay }: &SavedGame) -> Result<()> {
        let mut put = self.sql.prepare_cached("INSERT OR REPLACE INTO saves VALUES (?, ?, ?)")?;
        put.execute(params![replay.game.to_string(), run.0, replay.to_json()]).map(drop)
    }

    /// Leaves alone whatever another running copy has saved since.
    pub(super) fn delete_save(&self, run: RunId) -> Result<()> {
        self.sql.execute("DELETE FROM saves WHERE run = ?", [run.0]).map(drop)
    }
}
