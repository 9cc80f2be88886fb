//! The thread that owns the database and the settings file.

mod runs;
mod sharing;

use std::{
    collections::{HashMap, HashSet},
    iter,
    path::PathBuf,
    sync::mpsc::{Receiver, Sender},
    time::{Duration, Instant},
};

use self::sharing::ServerAnswer;
pub use self::{
    runs::{Record, Runs},
    sharing::Sharing,
};
use super::{
    Database, EntryId, LevelsRequest, Notice, PlayTime, Reply, RunId, SavedGame, Scope, Settings,
    TABLE_LENGTH, drafts::DraftFile, levels, messages::Unavailable, rivals::RivalFile,
    settings::SettingsFile,
};
use crate::{
    rules::{
        GameId, LevelId, Medal,
        run::{PlayerName, TableId},
    },
    store::ServerUrl,
};

/// How soon a write that failed is tried again.
const WRITE_RETRY: Duration = Duration::from_secs(2);

pub enum WorkerRequest {
    Save(SavedGame),
    Forget(RunId),
    Record(Record),
    PostUnnamedAs(PlayerName),
    Helped(TableId),
    /// Stores the medals of results from before medals were stored.
    Award(Vec<(EntryId, Option<Medal>)>),
    Played(RunId, PlayTime),
    Reached(TableId, LevelId),
    Settings(Settings),
    Connect(Option<ServerUrl>),
    Table(Scope, TableId),
    Replay(Scope, EntryId),
    History(GameId),
    Levels(PathBuf, GameId, LevelsRequest),
    Draft(PathBuf, DraftFile),
    Rival(RivalFile),
    Answered(ServerAnswer),
    /// The worker answers when local work is done, with the cause if runs could not be written.
    Settle(Sender<Result<(), String>>),
    /// The worker drops the sender when no request to the server is under way.
    SettleShared(Sender<()>),
    Stop,
}

pub struct Worker {
    database: Database,
    database_path: PathBuf,
    settings_file: SettingsFile,
    runs: Runs,
    /// Why the runs could not be written at the last try, or `None` if they were written.
    failure: Option<String>,
    unwritten_settings: Option<Settings>,
    unwritten_drafts: HashMap<PathBuf, DraftFile>,
    sharing: Sharing,
    /// The files whose trouble the player has already been told of.
    troubled: HashSet<PathBuf>,
    tell: Box<dyn Fn(Reply) + Send>,
}

impl Worker {
    pub fn new(
        database: Database,
        database_path: PathBuf,
        settings_file: SettingsFile,
        runs: Runs,
        sharing: Sharing,
        tell: Box<dyn Fn(Reply) + Send>,
    ) -> Self {
        Self {
            database,
            database_path,
            settings_file,
            runs,
            failure: None,
            unwritten_settings: None,
            unwritten_drafts: HashMap::new(),
            sharing,
            troubled: HashSet::new(),
            tell,
        }
    }

    /// Sends a notice. Trouble with a file is told only once, until saving to it has worked again.
    pub fn notify(&mut self, notice: Notice) {
        if let Notice::CannotSave { file, .. } | Notice::NewerData { file } = &notice
            && !self.troubled.insert(file.clone())
        {
            return;
        }
        (self.tell)(Reply::Notice(notice));
    }

    pub fn work(mut self, inbox: &Receiver<WorkerRequest>) {
        loop {
            let first = match self.next_retry() {
                Some(wait) => inbox.recv_timeout(wait).ok(),
                None => inbox.recv().ok(),
            };
            // Taking every waiting request before writing turns many saves into one write.
            let batch: Vec<_> = first.into_iter().chain(inbox.try_iter()).collect();
            for request in batch {
                if matches!(request, WorkerRequest::Stop) {
                    return self.flush();
                }
                self.take(request);
            }
            self.flush();
            self.post_next();
        }
    }

    fn next_retry(&self) -> Option<Duration> {
        let is_behind = self.runs.has_unwritten()
            || self.unwritten_settings.is_some()
            || !self.unwritten_drafts.is_empty();
        let post = self.sharing.retry_at().map(|at| at.saturating_duration_since(Instant::now()));
        iter::chain(is_behind.then_some(WRITE_RETRY), post).min()
    }

    fn take(&mut self, request: WorkerRequest) {
        match request {
            WorkerRequest::Save(save) => self.runs.save(save),
            WorkerRequest::Forget(run) => self.runs.forget(run),
            WorkerRequest::Record(record) => self.record(record),
            WorkerRequest::PostUnnamedAs(player) => {
                // A table that is asked for next must already have the name.
                self.runs.release_unnamed(player);
                self.write_runs();
            }
            WorkerRequest::Award(medals) => {
                let award = |&(id, medal): &_| self.database.award(id, medal);
                // If they cannot be written, the results are judged again at the next start.
                let _ = self.database.atomically(|| medals.iter().try_for_each(award));
            }
            WorkerRequest::Helped(table) => self.runs.helped(table),
            WorkerRequest::Played(run, time) => self.runs.played(run, time),
            WorkerRequest::Reached(table, level) => self.runs.reached(table, level),
            WorkerRequest::Settings(settings) => self.unwritten_settings = Some(settings),
            WorkerRequest::Connect(server) => self.sharing.connect(server),
            WorkerRequest::Table(scope @ Scope::Local, table) => {
                let entries = self.database.top(table, TABLE_LENGTH).and_then(|ranked| {
                    Ok([ranked, self.database.assisted(table, TABLE_LENGTH)?].concat())
                });
                (self.tell)(Reply::Table { scope, table, entries: entries.map_err(unreadable) });
            }
            WorkerRequest::Replay(scope @ Scope::Local, id) => {
                let found = self.database.replay(id).map_err(unreadable);
                let replay = found.and_then(|run| run.map(Box::new).ok_or(Unavailable::NoSuchRun));
                (self.tell)(Reply::Replay { scope, id, replay });
            }
            WorkerRequest::Table(Scope::Shared, table) => self.fetch_table(table),
            WorkerRequest::Replay(Scope::Shared, id) => self.fetch_replay(id),
            WorkerRequest::History(game) => {
                self.write_runs();
                let history = self.database.history(game).map_err(unreadable);
                (self.tell)(Reply::History { game, history });
            }
            WorkerRequest::Levels(file, game, request) => {
                let (boards, notice) = levels::run(&file, game, &request);
                notice.into_iter().for_each(|notice| (self.tell)(Reply::Notice(notice)));
                (self.tell)(Reply::Levels(boards));
            }
            WorkerRequest::Draft(file, draft) => _ = self.unwritten_drafts.insert(file, draft),
            WorkerRequest::Rival(rival) => {
                if let Err(error) = rival.write() {
                    self.notify(Notice::CannotSave { file: rival.folder, cause: error.to_string() })
                }
            }
            WorkerRequest::Answered(answer) => self.take_answer(answer),
            WorkerRequest::Settle(done) => {
                self.flush();
                let _ = done.send(self.failure.clone().map_or(Ok(()), Err));
            }
            WorkerRequest::SettleShared(done) => self.sharing.release_when_idle(done),
            WorkerRequest::Stop => {}
        }
    }

    fn record(&mut self, record: Record) {
        self.runs.record(record.clone());
        let Record { run, scored, .. } = record;
        let entry = self.write_runs();
        let standing = self.database.standing(&scored, entry).ok();
        let standing = standing.filter(|_| !scored.replay.is_assisted());
        (self.tell)(Reply::Recorded { run, table: scored.table, entry, standing });
    }

    /// Writes the waiting scores and saves, and returns the id of the last result, if there is one.
    fn write_runs(&mut self) -> Option<EntryId> {
        self.failure = None;
        if !self.runs.has_unwritten() {
            return None;
        }
        let file = self.database_path.clone();
        let written = self.leave_copy().and_then(|()| {
            let written = self.runs.write(&self.database);
            written.map_err(|error| Notice::CannotSave { file, cause: error.to_string() })
        });
        match written {
            Ok(last) => {
                self.troubled.remove(&self.database_path);
                last
            }
            Err(notice) => {
                self.failure = Some(match &notice {
                    Notice::CannotSave { cause, .. } => cause.clone(),
                    other => other.to_string(),
                });
                self.notify(notice);
                // The waiting scores go into the copy in memory, so that its tables show them.
                let shown = self.database.is_copy.then(|| self.runs.file_records(&self.database));
                shown?.ok()?
            }
        }
    }

    /// Goes back to the file, if a copy has been standing in for it.
    fn leave_copy(&mut self) -> Result<(), Notice> {
        if self.database.is_copy {
            let mut notices = Vec::new();
            self.database =
                Database::open(&self.database_path, &self.database.games, &mut notices)?;
            notices.into_iter().for_each(|notice| self.notify(notice));
        }
        Ok(())
    }

    fn write_drafts(&mut self) {
        for (file, draft) in std::mem::take(&mut self.unwritten_drafts) {
            match draft.write(&file) {
                Ok(None) => _ = self.troubled.remove(&file),
                Ok(Some(notice)) => self.notify(notice),
                Err(error) => {
                    self.unwritten_drafts.insert(file.clone(), draft);
                    self.notify(Notice::CannotSave { file, cause: error.to_string() });
                }
            }
        }
    }

    fn flush(&mut self) {
        self.write_runs();
        self.write_drafts();
        let Some(settings) = self.unwritten_settings.take() else { return };
        let mut notices = Vec::new();
        match self.settings_file.save(&settings, &mut notices) {
            Ok(()) => {
                self.troubled.remove(self.settings_file.path());
            }
            Err(notice) => {
                let may_pass = matches!(notice, Notice::CannotSave { .. });
                self.unwritten_settings = may_pass.then_some(settings);
                notices.push(notice);
            }
        }
        notices.into_iter().for_each(|notice| self.notify(notice));
    }
}

fn unreadable(error: rusqlite::Error) -> Unavailable {
    Unavailable::Database(error.to_string())
}
