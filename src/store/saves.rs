//! The saves in the database: one for each unfinished run, with its steps appended as they come.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    time::SystemTime,
};

use rusqlite::{OptionalExtension, Result, Row, params};
use serde_json::json;

use super::{Database, Notice};
use crate::rules::{
    GameId, Progress,
    run::{Replay, TableId},
};

/// Tells one run from another on this machine, from its start through every save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunId(i64);

impl RunId {
    pub fn fresh() -> Self {
        Self(RandomState::new().hash_one(SystemTime::now()).cast_signed())
    }

    pub(super) fn lineage(self) -> String {
        format!("{:016x}", self.0)
    }

    /// Returns `None` unless the text is exactly what [`Self::lineage`] writes.
    pub(super) fn of_lineage(text: &str) -> Option<Self> {
        let number = u64::from_str_radix(text, 16).ok()?;
        Some(Self(number.cast_signed())).filter(|run| run.lineage() == text)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub run: RunId,
    pub replay: Replay,
    pub progress: Option<Progress>,
}

impl SavedGame {
    pub fn steps(&self) -> usize {
        self.replay.actions.len()
    }

    /// Takes in a later state of the run, whose replay holds only the steps that `self` lacks.
    pub(super) fn extend(&mut self, mut later: Self) {
        let mut actions = std::mem::take(&mut self.replay.actions);
        actions.append(&mut later.replay.actions);
        *self = Self { replay: Replay { actions, ..later.replay }, ..later };
    }
}

/// Where a save stands on disk, as this copy of the program last saw it.
#[derive(Clone, Copy, Debug)]
pub(super) struct SaveRow {
    id: i64,
    turn: i64,
    steps: usize,
}

impl Database {
    /// Reads the saves, least recently played first. A save that cannot be continued is reported
    /// once, and stays in the database for a version that can continue it.
    pub(super) fn saves(&self, notices: &mut Vec<Notice>) -> Result<Vec<(SavedGame, SaveRow)>> {
        // Another copy's write must not fall between a save and its steps.
        let snapshot = self.sql.unchecked_transaction()?;
        let (mut saves, mut runs, mut unreadable) = (Vec::new(), HashSet::new(), Vec::new());
        let mut query = self.sql.prepare("SELECT * FROM saves ORDER BY turn")?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            if let Some((mut save, place)) = self.read_save(row)? {
                // Two copies of the program have each continued this run, so it needs a second id.
                if !runs.insert(save.run) {
                    save.run = RunId::fresh();
                }
                saves.push((save, place));
            } else if !row.get("is_reported")? {
                unreadable.push(row.get::<_, i64>("id")?);
                let game = GameId::named(&row.get::<_, String>("game")?, &self.games);
                notices.extend(game.map(|game| Notice::SaveSetAside { game }));
            }
        }
        drop(rows);
        snapshot.commit()?;
        for id in unreadable {
            // A save that cannot be marked is merely reported again.
            let _ = self.sql.execute("UPDATE saves SET is_reported = 1 WHERE id = ?", [id]);
        }
        Ok(saves)
    }

    /// Returns the readable replays of the saves whose table `is_wanted` accepts.
    pub(super) fn saved_replays(&self, is_wanted: fn(&TableId) -> bool) -> Result<Vec<Replay>> {
        let mut query = self.sql.prepare("SELECT * FROM saves")?;
        let rows = query.query_map([], |row| match self.read_head(row)? {
            Some(head) if is_wanted(&head.setup.table()) => self.read_save(row),
            _ => Ok(None),
        })?;
        rows.filter_map(Result::transpose).map(|read| Ok(read?.0.replay)).collect()
    }

    /// Reads a save's replay without its steps, or returns `None` if this version cannot play it.
    fn read_head(&self, row: &Row) -> Result<Option<Replay>> {
        let text = String::from_utf8_lossy(row.get_ref("replay")?.as_bytes()?);
        Ok(Replay::from_json(&text, &self.games).ok().filter(|it| it.check_rules().is_ok()))
    }

    fn read_save(&self, row: &Row) -> Result<Option<(SavedGame, SaveRow)>> {
        let Some(mut replay) = self.read_head(row)? else { return Ok(None) };
        let id = row.get("id")?;
        let mut query = self
            .sql
            .prepare_cached("SELECT number, step FROM save_steps WHERE save = ? ORDER BY 1")?;
        let mut steps = query.query([id])?;
        while let Some(step) = steps.next()?
            && step.get::<_, i64>(0)? == replay.actions.len() as i64
            && let Ok(action) = serde_json::from_slice(step.get_ref(1)?.as_bytes()?)
        {
            replay.actions.push(action);
        }
        // Where damage took a step, the run goes on from the one before it.
        let is_whole = replay.actions.len() as i64 >= row.get("steps")?;
        if !is_whole {
            replay.ticks = replay.actions.last().map_or(0, |(tick, _)| *tick);
        }
        let stored: Option<String> = row.get("progress")?;
        let stored = stored.filter(|_| is_whole).and_then(|it| serde_json::from_str(&it).ok());
        let progress = stored.unwrap_or_else(|| replay.progress());
        let place = SaveRow { id, turn: row.get("turn")?, steps: replay.actions.len() };
        Ok(Some((SavedGame { run: RunId(row.get("run")?), replay, progress }, place)))
    }

    /// Appends the steps that are new since `known`. If another copy of the program has continued
    /// or ended that save meanwhile, this run is written whole as a separate save.
    pub(super) fn put_save(&self, save: &SavedGame, known: Option<SaveRow>) -> Result<SaveRow> {
        let SavedGame { run, replay, progress } = save;
        let turn = self.next_turn()?;
        let (id, written) = match known {
            Some(row) if self.is_unchanged(row)? => (Some(row.id), row.steps),
            _ => (None, 0),
        };
        let mut put = self.sql.prepare_cached(
            "REPLACE INTO saves (id, run, turn, game, replay, steps, progress)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
        )?;
        let (game, head) = (replay.setup.game.to_string(), replay.without_actions().to_json());
        let (steps, progress) = (save.steps() as i64, json!(progress).to_string());
        let id = put.insert(params![id, run.0, turn, game, head, steps, progress])?;
        // Steps beyond a gap that damage left must not join the new ones.
        self.delete_steps(id, written)?;
        let mut append = self.sql.prepare_cached("INSERT INTO save_steps VALUES (?, ?, ?)")?;
        for (action, number) in replay.actions[written..].iter().zip(written as i64..) {
            append.execute(params![id, number, json!(action).to_string()])?;
        }
        Ok(SaveRow { id, turn, steps: save.steps() })
    }

    /// Deletes a save, unless another running copy of the program has continued it.
    pub(super) fn delete_save(&self, row: SaveRow) -> Result<()> {
        if self.is_unchanged(row)? {
            self.sql.execute("DELETE FROM saves WHERE id = ?", [row.id])?;
            self.delete_steps(row.id, 0)?;
        }
        Ok(())
    }

    pub(super) fn next_turn(&self) -> Result<i64> {
        let turn = self.sql.prepare_cached("SELECT coalesce(max(turn), 0) + 1 FROM saves");
        turn?.query_row([], |row| row.get(0))
    }

    fn is_unchanged(&self, row: SaveRow) -> Result<bool> {
        let mut query = self.sql.prepare_cached("SELECT turn FROM saves WHERE id = ?")?;
        Ok(query.query_row([row.id], |row| row.get(0)).optional()? == Some(row.turn))
    }

    fn delete_steps(&self, save: i64, from: usize) -> Result<()> {
        let query = "DELETE FROM save_steps WHERE save = ? AND number >= ?";
        self.sql.prepare_cached(query)?.execute([save, from as i64]).map(drop)
    }
}
