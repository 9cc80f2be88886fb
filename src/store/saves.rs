//! One saved game for each game.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
    time::SystemTime,
};

use rusqlite::{Result, params};

use super::{Database, Notice};
use crate::rules::{GameId, run::Replay};

const SAVES: &str = "saves";
const UNREADABLE: &str = "unreadable_saves";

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
    /// A save that cannot be continued is moved to where no new one will replace it. A version
    /// that can continue it brings it back, once its game has no other.
    pub(super) fn saves(&self, notices: &mut Vec<Notice>) -> Result<HashMap<GameId, SavedGame>> {
        let mut saves = HashMap::new();
        for (row, game, save) in self.rows_of(SAVES)? {
            if let Some(save) = save {
                saves.insert(save.replay.setup.game, save);
            } else {
                self.move_row(row, SAVES, UNREADABLE)?;
                notices.extend(
                    GameId::named(&game, &self.games).map(|game| Notice::SaveSetAside { game }),
                );
            }
        }
        for (row, _, save) in self.rows_of(UNREADABLE)? {
            if let Some(save) = save.filter(|save| !saves.contains_key(&save.replay.setup.game)) {
                self.move_row(row, UNREADABLE, SAVES)?;
                saves.insert(save.replay.setup.game, save);
            }
        }
        Ok(saves)
    }

    /// Each row's number and game, and its save if that can be continued. Newest first.
    fn rows_of(&self, table: &str) -> Result<Vec<(i64, String, Option<SavedGame>)>> {
        let query = format!("SELECT rowid, game, run, replay FROM {table} ORDER BY rowid DESC");
        let mut query = self.sql.prepare(&query)?;
        let rows = query.query_map([], |row| {
            let (run, text) = (RunId(row.get(2)?), row.get_ref(3)?.as_bytes()?);
            let replay = Replay::from_json(&String::from_utf8_lossy(text), &self.games).ok();
            let replay = replay.filter(|it| it.check_rules().is_ok());
            Ok((row.get(0)?, row.get(1)?, replay.map(|replay| SavedGame { run, replay })))
        })?;
        rows.collect()
    }

    fn move_row(&self, row: i64, from: &str, to: &str) -> Result<()> {
        self.atomically(|| {
            let copy = format!("INSERT INTO {to} SELECT * FROM {from} WHERE rowid = ?");
            self.sql.execute(&copy, [row])?;
            self.sql.execute(&format!("DELETE FROM {from} WHERE rowid = ?"), [row]).map(drop)
        })
    }

    pub(super) fn put_save(&self, SavedGame { run, replay }: &SavedGame) -> Result<()> {
        let mut put = self.sql.prepare_cached("INSERT OR REPLACE INTO saves VALUES (?, ?, ?)")?;
        put.execute(params![replay.setup.game.to_string(), run.0, replay.to_json()]).map(drop)
    }

    /// Leaves alone whatever another running copy has saved since.
    pub(super) fn delete_save(&self, run: RunId) -> Result<()> {
        self.sql.execute("DELETE FROM saves WHERE run = ?", [run.0]).map(drop)
    }
}
