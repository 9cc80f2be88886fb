//! How much each game has been played, and with what results.

use rusqlite::{Result, params};

use super::{Database, RunId};
use crate::rules::{Date, GameId, Outcome, Ticks, run::TableId};

/// The most results of one game that are read.
const LATEST_RESULTS: u32 = 5000;

/// One game's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// Unranked, lost and unfinished ones too.
    pub runs: u32,
    pub ticks: u64,
    /// The latest ranked ones, oldest first.
    pub results: Vec<PastResult>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastResult {
    pub table: TableId,
    pub outcome: Outcome,
    /// In UTC.
    pub date: Date,
}

/// How long one run has lasted so far.
#[derive(Clone, Copy, Debug)]
pub struct PlayTime {
    pub game: GameId,
    pub ticks: Ticks,
}

impl Database {
    pub(super) fn put_play_time(&self, run: RunId, time: PlayTime) -> Result<()> {
        let mut put = self.sql.prepare_cached(
            "INSERT INTO history VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET ticks = max(ticks, excluded.ticks)",
        )?;
        put.execute(params![run.lineage(), time.game.name(), time.ticks]).map(drop)
    }

    pub(super) fn history(&self, game: GameId) -> Result<History> {
        let totals = "SELECT count(*), total(ticks) FROM history WHERE game = ?";
        let (runs, ticks): (u32, f64) =
            self.sql.query_row(totals, [game.name()], |row| row.try_into())?;
        let mut query = self.sql.prepare(
            "SELECT mode, level, result, recorded_at FROM runs WHERE game = ? AND NOT assisted
             ORDER BY recorded_at DESC, id DESC LIMIT ?",
        )?;
        let rows = query.query_map(params![game.name(), LATEST_RESULTS], |row| {
            let text = |column| Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_str()?);
            let table = TableId::named([game.name(), text(0)?, text(1)?], &self.games).ok();
            let date = Date::from_unix_seconds(row.get::<_, i64>(3)?.try_into().unwrap_or(0));
            let readable = table.zip(serde_json::from_str(text(2)?).ok());
            Ok(readable.map(|(table, outcome)| PastResult { table, outcome, date }))
        })?;
        let mut results = rows.filter_map(Result::transpose).collect::<Result<Vec<_>>>()?;
        results.reverse();
        Ok(History { runs, ticks: ticks as u64, results })
    }
}
