//! The frame loop's side of the store. After `open`, only `settle` and dropping ever wait.

use std::{
    collections::HashMap,
    sync::{
        mpsc,
        mpsc::{Receiver, Sender},
    },
    thread,
    thread::JoinHandle,
    time::Duration,
};

use super::{
    Connect, Database, EntryId, Folders, LevelsRequest, Notice, Reply, RunId, SavedGame, Scope,
    Settings,
    settings::SettingsFile,
    worker::{Sharing, Worker, WorkerRequest},
};
use crate::{
    rules::{
        GameId, Outcome,
        run::{Replay, Scored, TableId},
    },
    store::ServerUrl,
};

#[derive(Default)]
pub struct Options {
    /// Makes the client of a ranking server. With none, nothing is shared.
    pub connect: Option<Connect>,
    /// Takes the place of the server in the settings, and is not saved.
    pub server: Option<ServerUrl>,
    /// Called, from another thread, whenever `poll` has something new.
    pub wake: Option<Box<dyn Fn() + Send>>,
}

pub struct Store {
    settings: Settings,
    server_override: Option<ServerUrl>,
    saves: HashMap<GameId, SavedGame>,
    bests: HashMap<TableId, Outcome>,
    folders: Folders,
    requests: Sender<WorkerRequest>,
    replies: Receiver<Reply>,
    worker: Option<JoinHandle<()>>,
}

impl Store {
    /// Never fails: whatever is wrong with the files arrives as a notice.
    pub fn open(folders: &Folders, games: &[GameId], options: Options) -> Self {
        let mut notices = Vec::new();
        let database = Database::open_or_copy(&folders.database(), games, &mut notices);
        Self::with_database(database, notices, folders, options)
    }

    pub(super) fn with_database(
        database: Database,
        mut notices: Vec<Notice>,
        folders: &Folders,
        Options { connect, server: server_override, wake }: Options,
    ) -> Self {
        let (file, settings) = SettingsFile::load(folders.settings(), &mut notices);
        let path = folders.database();
        let saves = database.saves(&mut notices).unwrap_or_else(|error| {
            notices.push(Notice::CannotSave { file: path.clone(), cause: error.to_string() });
            HashMap::new()
        });
        let best = |table| Some((database.top(table, 1).ok()?.first()?.result, table));
        let tables = database.tables().unwrap_or_default().into_iter();
        let bests = tables.filter_map(best).map(|(result, table)| (table, result)).collect();

        let (requests, inbox) = mpsc::channel();
        let (outlet, replies) = mpsc::channel();
        let tell = move |reply| {
            if outlet.send(reply).is_ok()
                && let Some(wake) = &wake
            {
                wake();
            }
        };
        let mut worker = Worker::new(
            database,
            path,
            file,
            Sharing::new(connect, requests.clone()),
            Box::new(tell),
        );
        notices.into_iter().for_each(|notice| worker.notify(notice));
        let worker = Some(thread::spawn(move || worker.work(&inbox)));
        let store = Self {
            settings,
            server_override,
            saves,
            bests,
            folders: folders.clone(),
            requests,
            replies,
            worker,
        };
        store.send(WorkerRequest::Connect(store.server().cloned()));
        store
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn save_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            self.settings = settings.clone();
            self.send(WorkerRequest::Settings(settings));
            self.send(WorkerRequest::Connect(self.server().cloned()));
        }
    }

    /// The ranking server in use, if any.
    pub fn server(&self) -> Option<&ServerUrl> {
        self.server_override.as_ref().or(self.settings.server.as_ref())
    }

    /// From now on, the server in the settings is used.
    pub fn stop_overriding_server(&mut self) {
        self.server_override = None;
        self.send(WorkerRequest::Connect(self.server().cloned()));
    }

    pub fn saved(&self, game: GameId) -> Option<&SavedGame> {
        self.saves.get(&game)
    }

    /// Replaces the game's save. Of saves that come faster than the disk, only the last is written.
    pub fn save_run(&mut self, run: RunId, replay: Replay) {
        let save = SavedGame { run, replay };
        self.saves.insert(save.replay.setup.game, save.clone());
        self.send(WorkerRequest::Save(save));
    }

    /// Does nothing if another run's save has taken its place.
    pub fn forget_save(&mut self, run: RunId) {
        let forgotten = self.saves.extract_if(|_, save| save.run == run).next();
        forgotten.into_iter().for_each(|(game, _)| self.send(WorkerRequest::Forget(game, run)));
    }

    /// The best ranked result in a local table.
    pub fn best(&self, table: TableId) -> Option<Outcome> {
        self.bests.get(&table).copied()
    }

    /// Every local table with a ranked result.
    pub fn ranked_tables(&self) -> impl Iterator<Item = TableId> {
        self.bests.keys().copied()
    }

    /// Answers with `Reply::Levels`.
    pub fn own_levels(&self, game: GameId, request: LevelsRequest) {
        self.send(WorkerRequest::Levels(self.folders.levels(game), game, request));
    }

    /// Enters the replay's result, and answers with `Reply::Recorded`. Without a result, does nothing.
    pub fn record(&mut self, run: RunId, replay: Replay) {
        let Some(scored) = Scored::trusting(replay) else { return };
        let is_better = |best: Outcome| scored.result.rank_key() < best.rank_key();
        if !scored.replay.is_assisted() && self.best(scored.table).is_none_or(is_better) {
            self.bests.insert(scored.table, scored.result);
        }
        self.send(WorkerRequest::Record(run, scored));
    }

    /// Answers with `Reply::Table`.
    pub fn request_table(&self, scope: Scope, table: TableId) {
        self.send(WorkerRequest::Table(scope, table));
    }

    /// Answers with `Reply::Replay`.
    pub fn request_replay(&self, scope: Scope, id: EntryId) {
        self.send(WorkerRequest::Replay(scope, id));
    }

    pub fn poll(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    /// Waits until local work is on disk and its replies are ready. For scripts.
    pub fn settle(&self) {
        let (done, finished) = mpsc::channel();
        self.send(WorkerRequest::Settle(done));
        let _ = finished.recv();
    }

    /// Waits, at most for `limit`, until the server has answered everything or failed. For scripts.
    pub fn settle_shared(&self, limit: Duration) {
        let (done, finished) = mpsc::channel();
        self.send(WorkerRequest::SettleShared(done));
        let _ = finished.recv_timeout(limit);
    }

    fn send(&self, request: WorkerRequest) {
        // The worker ends early only by a panic, which it has reported; play goes on.
        let _ = self.requests.send(request);
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.send(WorkerRequest::Stop);
        let _ = self.worker.take().map(JoinHandle::join);
    }
}
