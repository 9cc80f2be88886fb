//! Scores and saves on their way to the disk. They wait here for as long as writing fails.

use std::collections::HashMap;

use crate::{
    rules::{
        LevelId, Medal,
        run::{PlayerName, Scored, TableId},
    },
    store::{
        Database, EntryId, Filed, PlayTime, RunId, SavedGame, saves::SaveRow,
        tables::outbox::Destination,
    },
};

/// A result, with what was true of it when it was played.
#[derive(Clone)]
pub struct Record {
    pub run: RunId,
    pub scored: Scored,
    pub medal: Option<Medal>,
    /// Where to post the run, or `None` if it stays on this computer.
    pub destination: Option<Destination>,
}

#[derive(Default)]
pub struct Runs {
    /// The whole save of each run that has been played since the store opened.
    played: HashMap<RunId, SavedGame>,
    rows: HashMap<RunId, SaveRow>,
    unwritten_records: Vec<Record>,
    /// The runs whose saves wait to be written, sorted by when each was played, oldest first.
    unwritten_saves: Vec<RunId>,
    forgotten: Vec<SaveRow>,
    unwritten_times: HashMap<RunId, PlayTime>,
    unwritten_levels: Vec<(TableId, LevelId)>,
    unwritten_help: Vec<TableId>,
    /// The name for the runs that have been held back from the server for want of one.
    unwritten_name: Option<PlayerName>,
}

impl Runs {
    pub fn new(rows: HashMap<RunId, SaveRow>) -> Self {
        Self { rows, ..Self::default() }
    }

    pub fn has_unwritten(&self) -> bool {
        !(self.unwritten_records.is_empty()
            && self.unwritten_saves.is_empty()
            && self.forgotten.is_empty()
            && self.unwritten_times.is_empty()
            && self.unwritten_levels.is_empty()
            && self.unwritten_help.is_empty()
            && self.unwritten_name.is_none())
    }

    /// Queues a save. A run's first save is whole, and each later one holds only the new steps.
    pub fn save(&mut self, save: SavedGame) {
        let run = save.run;
        match self.played.get_mut(&run) {
            Some(played) => played.extend(save),
            None => drop(self.played.insert(run, save)),
        }
        self.unwritten_saves.retain(|&other| other != run);
        self.unwritten_saves.push(run);
        let SavedGame { replay, .. } = &self.played[&run];
        // A run in which the player never acted does not count in the history.
        if !replay.actions.is_empty() {
            self.played(run, PlayTime { game: replay.setup.game, ticks: replay.ticks });
        }
    }

    pub fn played(&mut self, run: RunId, time: PlayTime) {
        self.unwritten_times.insert(run, time);
    }

    pub fn reached(&mut self, table: TableId, level: LevelId) {
        self.unwritten_levels.push((table, level));
    }

    pub fn forget(&mut self, run: RunId) {
        self.played.remove(&run);
        self.unwritten_saves.retain(|&other| other != run);
        self.forgotten.extend(self.rows.remove(&run));
    }

    pub fn record(&mut self, record: Record) {
        self.unwritten_records.push(record);
    }

    pub fn helped(&mut self, table: TableId) {
        self.unwritten_help.push(table);
    }

    pub fn release_unnamed(&mut self, player: PlayerName) {
        self.unwritten_name.take_if(|name| *name == PlayerName::default());
        self.unwritten_name.get_or_insert(player);
    }

    /// Writes all that waits in one transaction, and returns the id of the last result, if any.
    pub fn write(&mut self, database: &Database) -> rusqlite::Result<Option<EntryId>> {
        let (last, rows) = database.atomically(|| {
            let last = self.file_records(database)?;
            self.forgotten.iter().try_for_each(|&row| database.delete_save(row))?;
            let put = |run: &RunId| {
                Ok((*run, database.put_save(&self.played[run], self.rows.get(run).copied())?))
            };
            let rows: rusqlite::Result<Vec<_>> = self.unwritten_saves.iter().map(put).collect();
            Ok((last, rows?))
        })?;
        self.rows.extend(rows);
        (self.unwritten_records, self.unwritten_saves, self.forgotten) = Default::default();
        (self.unwritten_times, self.unwritten_levels) = Default::default();
        (self.unwritten_help, self.unwritten_name) = Default::default();
        Ok(last)
    }

    /// Writes all that waits except the saves, and keeps it queued, since `database` may be a copy.
    pub fn file_records(&self, database: &Database) -> rusqlite::Result<Option<EntryId>> {
        for (&run, &time) in &self.unwritten_times {
            database.put_play_time(run, time)?;
        }
        for &(table, level) in &self.unwritten_levels {
            database.put_reached(table, level)?;
        }
        self.unwritten_help.iter().try_for_each(|&table| database.put_helped(table))?;
        let mut last = None;
        for Record { run, scored, medal, destination } in &self.unwritten_records {
            let filed = database.file(&run.lineage(), scored)?;
            if let Filed::Stored(id) = filed {
                database.award(id, *medal)?;
                destination.iter().try_for_each(|to| database.enqueue(id, &scored.replay, to))?;
            }
            last = Some(filed.id());
        }
        self.unwritten_name.iter().try_for_each(|player| database.release_unnamed(player))?;
        Ok(last)
    }
}
