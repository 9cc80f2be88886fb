//! The furthest level of each mode whose levels open as they are reached.

use std::collections::HashMap;

use rusqlite::{Result, params};

use super::Database;
use crate::rules::{
    GameId, LevelId, ModeId,
    run::{Replay, TableId},
};

/// How many of a table's best runs are played again to find the one that went furthest.
const BEST_RUNS: u32 = 20;

impl Database {
    pub(super) fn reached(&self) -> Result<HashMap<ModeId, LevelId>> {
        let mut query = self.sql.prepare("SELECT game, mode, level FROM reached")?;
        let rows = query.query_map([], |row| {
            let game = GameId::named(row.get_ref(0)?.as_str()?, &self.games);
            let mode = row.get_ref(1)?.as_str()?;
            let mode = game.and_then(|game| game.mode_named(mode)).ok();
            Ok(mode.zip(row.get(2).ok().map(LevelId)))
        })?;
        rows.filter_map(Result::transpose).collect()
    }

    pub(super) fn put_reached(&self, table: TableId, level: LevelId) -> Result<()> {
        let mut put = self.sql.prepare_cached(
            "INSERT INTO reached VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET level = max(level, excluded.level)",
        )?;
        put.execute(params![table.game.name(), table.mode.name, level.0]).map(drop)
    }

    /// Replays the results and saves from before reached levels were stored, to fill those in.
    pub(super) fn find_reached_levels(&self) -> Result<()> {
        let may_climb = |table: &TableId| table.level.is_none() && table.mode.levels.is_some();
        let mut replays: Vec<Replay> = self.saved_replays(may_climb)?;
        for table in self.tables()?.into_iter().filter(may_climb) {
            // A row that cannot be read must not stop the others from being carried over.
            let best = self.top(table, BEST_RUNS).unwrap_or_default();
            replays.extend(best.iter().filter_map(|entry| self.replay(entry.id).ok()?));
        }
        let reached = replays.iter().filter_map(|it| Some((it.setup.table(), it.reached_level()?)));
        reached.into_iter().try_for_each(|(table, level)| self.put_reached(table, level))
    }
}
