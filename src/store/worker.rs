//! The thread that owns the database and the settings file.

mod sharing;

use std::{
    collections::{HashMap, HashSet},
    iter,
    path::PathBuf,
    sync::mpsc::{Receiver, Sender},
    time::{Duration, Instant},
};

use self::sharing::Answer;
pub use self::sharing::Sharing;
use super::{
    Database, EntryId, Filed, LevelsRequest, Notice, Reply, RunId, SavedGame, Scope, Settings,
    TABLE_LENGTH, levels, messages::Unavailable, settings::SettingsFile,
};
use crate::{
    rules::{
        GameId,
        run::{Scored, TableId},
    },
    store::ServerUrl,
};

/// How soon a write that failed is tried again.
const WRITE_RETRY: Duration = Duration::from_secs(2);

pub enum WorkerRequest {
    Save(SavedGame),
    Forget(GameId, RunId),
    Record(RunId, Scored),
    Settings(Settings),
    Connect(Option<ServerUrl>),
    Table(Scope, TableId),
    Replay(Scope, EntryId),
    Levels(PathBuf, GameId, LevelsRequest),
    Answered(Answer),
    /// The sender is dropped when the work is done.
    Settle(Sender<()>),
    SettleShared(Sender<()>),
    Stop,
}

/// Changes that are not on disk yet. They stay here for as long as writing fails.
#[derive(Default)]
struct Unwritten {
    records: Vec<(RunId, Scored)>,
    saves: HashMap<GameId, SavedGame>,
    forgotten: Vec<RunId>,
    settings: Option<Settings>,
}

impl Unwritten {
    fn has_runs(&self) -> bool {
        !(self.records.is_empty() && self.saves.is_empty() && self.forgotten.is_empty())
    }
}

pub struct Worker {
    database: Database,
    database_path: PathBuf,
    settings_file: SettingsFile,
    unwritten: Unwritten,
    sharing: Sharing,
    /// Files whose trouble the player has heard of.
    troubled: HashSet<PathBuf>,
    tell: Box<dyn Fn(Reply) + Send>,
}

impl Worker {
    pub fn new(
        database: Database,
        database_path: PathBuf,
        settings_file: SettingsFile,
        sharing: Sharing,
        tell: Box<dyn Fn(Reply) + Send>,
    ) -> Self {
        Self {
            database,
            database_path,
            settings_file,
            unwritten: Unwritten::default(),
            sharing,
            troubled: HashSet::new(),
            tell,
        }
    }

    /// Trouble with a file is told once, until saving to it has worked again.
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
            // Taking what has piled up before writing is what coalesces saves.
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
        let is_behind = self.unwritten.has_runs() || self.unwritten.settings.is_some();
        let post = self.sharing.retry_at().map(|at| at.saturating_duration_since(Instant::now()));
        iter::chain(is_behind.then_some(WRITE_RETRY), post).min()
    }

    fn take(&mut self, request: WorkerRequest) {
        match request {
            WorkerRequest::Save(save) => {
                self.unwritten.saves.insert(save.replay.setup.game, save);
            }
            WorkerRequest::Forget(game, run) => {
                // An older run's save may still be on disk under the one that is forgotten.
                self.write_runs();
                self.unwritten.saves.remove(&game);
                self.unwritten.forgotten.push(run);
            }
            WorkerRequest::Record(run, scored) => self.record(run, scored),
            WorkerRequest::Settings(settings) => self.unwritten.settings = Some(settings),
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
            WorkerRequest::Levels(file, game, request) => {
                let (boards, notice) = levels::run(&file, game, &request);
                notice.into_iter().for_each(|notice| (self.tell)(Reply::Notice(notice)));
                (self.tell)(Reply::Levels(boards));
            }
            WorkerRequest::Answered(answer) => self.take_answer(answer),
            WorkerRequest::Settle(_done) => self.flush(),
            WorkerRequest::SettleShared(done) => self.sharing.release_when_idle(done),
            WorkerRequest::Stop => {}
        }
    }

    fn record(&mut self, run: RunId, scored: Scored) {
        self.unwritten.records.push((run, scored.clone()));
        let entry = self.write_runs();
        let standing = self.database.standing(&scored, entry).ok();
        let standing = standing.filter(|_| !scored.replay.is_assisted());
        (self.tell)(Reply::Recorded { run, table: scored.table, entry, standing });
    }

    fn flush(&mut self) {
        self.write_runs();
        let Some(settings) = self.unwritten.settings.take() else { return };
        let mut notices = Vec::new();
        match self.settings_file.save(&settings, &mut notices) {
            Ok(()) => {
                self.troubled.remove(self.settings_file.path());
            }
            Err(notice) => {
                let may_pass = matches!(notice, Notice::CannotSave { .. });
                self.unwritten.settings = may_pass.then_some(settings);
                notices.push(notice);
            }
        }
        notices.into_iter().for_each(|notice| self.notify(notice));
    }

    /// Writes in one transaction, and gives the id of the last run recorded.
    fn write_runs(&mut self) -> Option<EntryId> {
        if !self.unwritten.has_runs() {
            return None;
        }
        let Self { database, unwritten, sharing, .. } = &*self;
        let written = database.atomically(|| {
            let mut last = None;
            for (run, scored) in &unwritten.records {
                let filed = database.file(&run.lineage(), scored)?;
                if let Filed::Stored(id) = filed
                    && sharing.has_server()
                    && !scored.replay.is_assisted()
                {
                    database.enqueue(id)?;
                }
                last = Some(filed.id());
            }
            unwritten.forgotten.iter().try_for_each(|&run| database.delete_save(run))?;
            unwritten.saves.values().try_for_each(|save| database.put_save(save))?;
            Ok(last)
        });
        match written {
            Ok(last) => {
                let settings = self.unwritten.settings.take();
                self.unwritten = Unwritten { settings, ..Unwritten::default() };
                self.troubled.remove(&self.database_path);
                last
            }
            Err(error) => {
                let file = self.database_path.clone();
                self.notify(Notice::CannotSave { file, cause: error.to_string() });
                None
            }
        }
    }
}

fn unreadable(error: rusqlite::Error) -> Unavailable {
    Unavailable::Database(error.to_string())
}
