//! The daily puzzles for which the player has seen help. In a course, having had a try at the
//! puzzle counts as help. Every later run of one is assisted.

use std::collections::HashSet;

use rusqlite::Result;

use super::{Database, columns};
use crate::rules::run::TableId;

impl Database {
    /// Returns the puzzles, each named by its table under the newest rules.
    pub(in crate::store) fn helped(&self) -> Result<HashSet<TableId>> {
        let mut query = self.sql.prepare("SELECT game, mode, level FROM helped")?;
        let rows = query.query_map([], |row| Ok(self.table_named_by(row)))?;
        rows.filter_map(Result::transpose).collect()
    }

    pub(in crate::store) fn put_helped(&self, table: TableId) -> Result<()> {
        let (game, mode, level, _) = columns(table);
        self.sql.execute("REPLACE INTO helped VALUES (?, ?, ?)", [game, mode, level]).map(drop)
    }
}
