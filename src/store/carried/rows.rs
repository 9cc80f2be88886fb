//! Merges the rows of another database into this one. Rows are compared as they are stored, so a
//! run of a mode that this version cannot play is carried too.

use rusqlite::{OptionalExtension, Result, Row, params, params_from_iter, types::Value};
use serde::Deserialize;

use crate::store::Database;

/// How much a merge added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub scores: usize,
    pub saves: usize,
    pub levels: usize,
}

/// The tables whose rows are known by their own keys, and what happens when both sides have a key.
pub(in crate::store) const KEYED_TABLES: [(&str, &str); 3] = [
    ("history", "UPDATE SET ticks = max(ticks, excluded.ticks)"),
    ("reached", "UPDATE SET level = max(level, excluded.level)"),
    ("helped", "NOTHING"),
];

type Steps = Vec<serde_json::Value>;

/// One recording of a run that has a result.
struct Recording {
    id: i64,
    is_named: bool,
    steps: Steps,
}

impl Recording {
    fn of(row: &Row) -> Result<Self> {
        #[derive(Default, Deserialize)]
        struct Actions {
            actions: Steps,
        }
        let replay = serde_json::from_slice::<Actions>(row.get_ref("replay")?.as_bytes()?);
        let is_named = !row.get_ref("player")?.as_bytes()?.is_empty();
        Ok(Self { id: row.get("id")?, is_named, steps: replay.unwrap_or_default().actions })
    }

    /// Whether this goes further than `other`, or is the same run with a name that `other` lacks.
    fn supersedes(&self, other: &Self) -> bool {
        self.steps.starts_with(&other.steps)
            && (self.steps.len() > other.steps.len() || self.is_named && !other.is_named)
    }
}

impl Database {
    /// Adds what `other` has and this database lacks. Call it inside a transaction.
    pub(super) fn merge(&self, other: &Self) -> Result<Added> {
        // Saves come first, since only this computer's own results can show that one is outdated.
        let saves = other.count_rows("saves ORDER BY turn", |row| self.merge_save(row, other))?;
        let scores = other.count_rows("runs ORDER BY id", |row| self.merge_run(row, other))?;
        for (table, on_conflict) in KEYED_TABLES {
            let ending = format!("ON CONFLICT DO {on_conflict}");
            other.count_rows(table, |row| self.copy_row(table, row, &[], &ending).map(|_| true))?;
        }
        Ok(Added { scores, saves, levels: 0 })
    }

    /// Calls `visit` with each row, and counts those for which it returns `true`.
    fn count_rows(&self, table: &str, visit: impl Fn(&Row) -> Result<bool>) -> Result<usize> {
        let mut query = self.sql.prepare(&format!("SELECT * FROM {table}"))?;
        query.query_map([], |row| visit(row).map(usize::from))?.sum()
    }

    /// Inserts a row of another database with some columns `changed`, and returns its id here.
    fn copy_row(
        &self,
        table: &str,
        row: &Row,
        changed: &[(&str, Option<i64>)],
        ending: &str,
    ) -> Result<i64> {
        let value = |name: &str| match changed.iter().find(|(column, _)| *column == name) {
            Some(&(_, value)) => Ok(Value::from(value)),
            None => row.get(name),
        };
        let values = row.as_ref().column_names().map(value);
        let values = values.collect::<Result<Vec<_>>>()?;
        let places = vec!["?"; values.len()].join(", ");
        let insert = format!("INSERT OR REPLACE INTO {table} VALUES ({places}) {ending}");
        self.sql.prepare_cached(&insert)?.execute(params_from_iter(values))?;
        Ok(self.sql.last_insert_rowid())
    }

    /// Returns the recordings of one run, both ranked and assisted ones unless `assisted` chooses.
    fn recordings(&self, lineage: &str, assisted: Option<bool>) -> Result<Vec<Recording>> {
        let mut query = self.sql.prepare_cached(
            "SELECT * FROM runs WHERE lineage = ? AND assisted = coalesce(?, assisted)",
        )?;
        query.query_map(params![lineage, assisted], Recording::of)?.collect()
    }

    /// Returns whether the result was news. A longer recording of a run takes over its row.
    fn merge_run(&self, row: &Row, other: &Self) -> Result<bool> {
        let theirs = Recording::of(row)?;
        let own = self.recordings(row.get_ref("lineage")?.as_str()?, row.get("assisted")?)?;
        let mut twin = self.sql.prepare_cached("SELECT id FROM runs WHERE digest = ?")?;
        let twin = twin.query_row([row.get_ref("digest")?.as_str()?], |it| it.get(0)).optional()?;
        let covers = |own: &&Recording| own.steps.starts_with(&theirs.steps);
        let covering = own.iter().filter(covers).find(|own| !theirs.supersedes(own));
        let mut medal: Option<i64> = row.get("medal")?;
        let known = twin.or(covering.map(|own| own.id));
        let id = match known {
            Some(id) => id,
            None => {
                let earlier = own.iter().find(|own| theirs.supersedes(own)).map(|own| own.id);
                let held = "SELECT max(medal) FROM runs WHERE id = ?";
                medal = medal.max(self.sql.query_row(held, [earlier], |it| it.get(0))?);
                let id = self.copy_row("runs", row, &[("id", earlier)], "")?;
                let posts = format!("outbox WHERE run = {}", theirs.id);
                let changed = [("ticket", None), ("run", Some(id))];
                other
                    .count_rows(&posts, |it| Ok(self.copy_row("outbox", it, &changed, "")? > 0))?;
                id
            }
        };
        let award = "UPDATE runs SET medal = ?1 WHERE id = ?2 AND ?1 > coalesce(medal, -1)";
        self.sql.prepare_cached(award)?.execute(params![medal, id])?;
        Ok(known.is_none())
    }

    /// Returns whether the save was news. One that has gone further takes the place of its earlier
    /// self, and a run that went two ways on two computers is kept both ways.
    fn merge_save(&self, row: &Row, other: &Self) -> Result<bool> {
        let (their_id, run): (i64, i64) = (row.get("id")?, row.get("run")?);
        let theirs = other.steps_of(their_id)?;
        let has_passed = |own: &Steps| own.len() > theirs.len() && own.starts_with(&theirs);
        let results = self.recordings(&format!("{run:016x}"), None)?;
        if results.iter().any(|result| has_passed(&result.steps)) {
            return Ok(false);
        }
        let mut query = self.sql.prepare_cached("SELECT id FROM saves WHERE run = ?")?;
        let mut earlier = None;
        for id in query.query_map([run], |it| it.get(0))?.collect::<Result<Vec<i64>>>()? {
            let own = self.steps_of(id)?;
            if own.starts_with(&theirs) {
                return Ok(false);
            }
            earlier = earlier.or(theirs.starts_with(&own).then_some(id));
        }
        self.sql.execute("DELETE FROM save_steps WHERE save = ?", [earlier])?;
        let changed = [("id", earlier), ("turn", Some(self.next_turn()?))];
        let id = self.copy_row("saves", row, &changed, "")?;
        let copy =
            |step: &Row| Ok(self.copy_row("save_steps", step, &[("save", Some(id))], "")? > 0);
        other.count_rows(&format!("save_steps WHERE save = {their_id}"), copy)?;
        Ok(true)
    }

    fn steps_of(&self, save: i64) -> Result<Steps> {
        let mut query = self
            .sql
            .prepare_cached("SELECT step FROM save_steps WHERE save = ? ORDER BY number")?;
        let read = |row: &Row| Ok(serde_json::from_slice(row.get_ref(0)?.as_bytes()?).ok());
        query.query_map([save], read)?.map(|step| Ok(step?.unwrap_or_default())).collect()
    }
}
