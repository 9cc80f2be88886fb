//! The medal that is stored with each result. Once written it is never lowered, so no later change
//! to a target or a rule can take it away.

use std::collections::HashMap;

use rusqlite::{Result, params};

use super::{Database, EntryId, columns};
use crate::rules::{Medal, Outcome, run::TableId};

/// Reads the `medal` column, in which 0 and NULL both stand for none.
pub(in crate::store) fn from_column(number: Option<u8>) -> Option<Medal> {
    Medal::ALL.get(usize::from(number?.checked_sub(1)?)).copied()
}

impl Database {
    pub(in crate::store) fn award(&self, id: EntryId, medal: Option<Medal>) -> Result<()> {
        let mut award = self
            .sql
            .prepare_cached("UPDATE runs SET medal = max(coalesce(medal, 0), ?) WHERE id = ?")?;
        award.execute(params![medal.map_or(0, |medal| medal as u8 + 1), id.0]).map(drop)
    }

    /// Returns the ranked results from before medals were stored.
    pub(in crate::store) fn unjudged(&self) -> Result<Vec<(EntryId, TableId, Outcome)>> {
        let mut query = self.sql.prepare(
            "SELECT id, result FROM runs
             WHERE (game, mode, level, rules, assisted) = (?, ?, ?, ?, 0) AND medal IS NULL",
        )?;
        let mut unjudged = Vec::new();
        for table in self.tables()? {
            let mut rows = query.query(columns(table))?;
            while let Some(row) = rows.next()? {
                if let Ok(result) = serde_json::from_slice(row.get_ref(1)?.as_bytes()?) {
                    unjudged.push((EntryId(row.get(0)?), table, result));
                }
            }
        }
        Ok(unjudged)
    }

    /// Returns the highest medal of each mode and level, under whichever rules it was won. The key
    /// is the table under the newest rules.
    pub(in crate::store) fn medals_held(&self) -> Result<HashMap<TableId, Medal>> {
        let mut query = self.sql.prepare(
            "SELECT max(medal) FROM runs
             WHERE (game, mode, level, rules, assisted) = (?, ?, ?, ?, 0)",
        )?;
        let mut held = HashMap::new();
        for table in self.tables()? {
            if let Some(medal) = from_column(query.query_row(columns(table), |row| row.get(0))?) {
                let highest = held.entry(table.under_newest_rules()).or_insert(medal);
                *highest = medal.max(*highest);
            }
        }
        Ok(held)
    }
}
