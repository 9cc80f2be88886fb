//! How much each game has been played, and with what results.

use std::collections::BTreeMap;

use rusqlite::{Result, params};

use super::{
    Database, RunId, clock,
    tables::{columns, medals},
};
use crate::rules::{Date, GameId, Medal, Outcome, Ticks, run::TableId};

/// The totals and latest results of one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// The number of runs, including unranked, lost and unfinished ones.
    pub runs: u32,
    pub ticks: u64,
    /// The latest ranked results of every table, oldest first.
    pub results: Vec<PastResult>,
}

impl History {
    /// The most results that are read from each table, and plotted together.
    pub const LATEST_RESULTS: u32 = 60;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastResult {
    pub table: TableId,
    pub outcome: Outcome,
    pub medal: Option<Medal>,
    /// The day on which the result was recorded, in the player's own time zone.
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
            "SELECT recorded_at, id, result, medal FROM runs
             WHERE (game, mode, level, rules, assisted) = (?, ?, ?, ?, 0)
             ORDER BY recorded_at DESC, id DESC LIMIT ?",
        )?;
        let mut in_order = BTreeMap::<(i64, i64), PastResult>::new();
        for table in self.tables()?.into_iter().filter(|table| table.game == game) {
            let (game, mode, level, rules) = columns(table);
            let mut rows =
                query.query(params![game, mode, level, rules, History::LATEST_RESULTS])?;
            while let Some(row) = rows.next()? {
                let (time, id): (i64, i64) = (row.get(0)?, row.get(1)?);
                if let Ok(outcome) = serde_json::from_slice(row.get_ref(2)?.as_bytes()?) {
                    let medal = medals::from_column(row.get(3)?);
                    let date = clock::local_date(time.try_into().unwrap_or(0));
                    in_order.insert((time, id), PastResult { table, outcome, medal, date });
                }
            }
        }
        Ok(History { runs, ticks: ticks as u64, results: in_order.into_values().collect() })
    }
}
