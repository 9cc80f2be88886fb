//! The frame loop's side of the store. After `open`, only `settle` and dropping ever wait.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        mpsc,
        mpsc::{Receiver, Sender},
    },
    thread,
    thread::JoinHandle,
    time::Duration,
};

use super::{
    Connect, Database, EntryId, Folders, LevelsRequest, Notice, PlayTime, Reply, RunId, SavedGame,
    Scope, Settings,
    drafts::{self, DraftFile},
    leftovers,
    settings::SettingsFile,
    worker::{Runs, Sharing, Worker, WorkerRequest},
};
use crate::{
    rules::{
        GameId, LevelId, ModeId, Outcome, Setup,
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
    /// The last played last.
    saves: Vec<SavedGame>,
    /// The runs of which the worker has every step but the newest.
    sent: HashSet<RunId>,
    bests: HashMap<TableId, Outcome>,
    reached: HashMap<ModeId, LevelId>,
    /// The text of what each game's editor was last working on.
    drafts: HashMap<GameId, String>,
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
            Vec::new()
        });
        let rows = saves.iter().map(|(save, row)| (save.run, *row)).collect();
        let saves = saves.into_iter().map(|(save, _)| save).collect();
        let best = |table| Some((database.top(table, 1).ok()?.first()?.result, table));
        let tables = database.tables().unwrap_or_default().into_iter();
        let bests = tables.filter_map(best).map(|(result, table)| (table, result)).collect();
        let reached = database.reached().unwrap_or_default();
        let draft = |&game: &GameId| Some((game, drafts::read(&folders.draft(game)).ok()?));
        let drafts = database.games.iter().filter_map(draft).collect();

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
            Runs::new(rows),
            Sharing::new(connect, requests.clone()),
            Box::new(tell),
        );
        notices.into_iter().for_each(|notice| worker.notify(notice));
        let own_folders = folders.clone();
        let worker = Some(thread::spawn(move || {
            leftovers::clear(&own_folders);
            worker.work(&inbox);
        }));
        let store = Self {
            settings,
            server_override,
            saves,
            sent: HashSet::new(),
            bests,
            reached,
            drafts,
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

    /// The last played first.
    pub fn saves_of(&self, game: GameId) -> impl Iterator<Item = &SavedGame> {
        self.saves.iter().rev().filter(move |save| save.replay.setup.game == game)
    }

    pub fn latest_save(&self) -> Option<&SavedGame> {
        self.saves.last()
    }

    /// The saves of the same game, mode and level, the last played first.
    pub fn saves_like(&self, setup: &Setup) -> impl Iterator<Item = &SavedGame> {
        self.saves_of(setup.game).filter(|save| save.replay.setup.is_same_level(setup))
    }

    pub fn saved(&self, run: RunId) -> Option<&SavedGame> {
        self.saves.iter().rfind(|save| save.run == run)
    }

    /// Its replay holds only the steps beyond those of [`Self::saved`].
    pub fn save_run(&mut self, later: SavedGame) {
        let (run, earlier) = (later.run, self.saves.iter().rposition(|it| it.run == later.run));
        let save = match earlier {
            Some(place) => {
                let mut save = self.saves.remove(place);
                save.extend(later.clone());
                save
            }
            None => {
                self.forget_unplayed(later.replay.setup.game);
                later.clone()
            }
        };
        let news = if self.sent.insert(run) { save.clone() } else { later };
        self.send(WorkerRequest::Save(news));
        self.saves.push(save);
    }

    pub fn forget_save(&mut self, run: RunId) {
        self.sent.remove(&run);
        if self.saves.extract_if(.., |save| save.run == run).count() > 0 {
            self.send(WorkerRequest::Forget(run));
        }
    }

    /// The run has ended: its save goes, and its time stays in the history.
    pub fn end_run(&mut self, run: RunId, time: PlayTime) {
        self.send(WorkerRequest::Played(run, time));
        self.forget_save(run);
    }

    /// A race that ran by itself, without one move of the player's, is kept only until another
    /// run of its game is saved.
    fn forget_unplayed(&mut self, game: GameId) {
        let unplayed = self.saves_of(game).filter(|save| save.steps() == 0);
        for run in Vec::from_iter(unplayed.map(|save| save.run)) {
            self.forget_save(run);
        }
    }

    /// The best ranked result in a local table.
    pub fn best(&self, table: TableId) -> Option<Outcome> {
        self.bests.get(&table).copied()
    }

    /// Every local table with a ranked result.
    pub fn ranked_tables(&self) -> impl Iterator<Item = TableId> {
        self.bests.keys().copied()
    }

    /// The furthest level of the mode that any run has come to.
    pub fn reached(&self, mode: ModeId) -> Option<LevelId> {
        self.reached.get(&mode).copied()
    }

    pub fn note_reached(&mut self, table: TableId, level: LevelId) {
        if self.reached(table.mode) < Some(level) {
            self.reached.insert(table.mode, level);
            self.send(WorkerRequest::Reached(table, level));
        }
    }

    /// Answers with `Reply::Levels`.
    pub fn own_levels(&self, game: GameId, request: LevelsRequest) {
        self.send(WorkerRequest::Levels(self.folders.levels(game), game, request));
    }

    /// What the game's editor was last working on, in the editor's own format.
    pub fn draft(&self, game: GameId) -> Option<&str> {
        self.drafts.get(&game).map(String::as_str)
    }

    /// If the file holds a text that `is_readable` refuses, that is kept under another name.
    pub fn keep_draft(&mut self, game: GameId, text: String, is_readable: fn(&str) -> bool) {
        self.drafts.insert(game, text.clone());
        self.send(WorkerRequest::Draft(self.folders.draft(game), DraftFile { text, is_readable }));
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

    /// Answers with `Reply::History`.
    pub fn request_history(&self, game: GameId) {
        self.send(WorkerRequest::History(game));
    }

    /// Answers with `Reply::Replay`.
    pub fn request_replay(&self, scope: Scope, id: EntryId) {
        self.send(WorkerRequest::Replay(scope, id));
    }

    pub fn poll(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    /// Waits until local work is done and its replies are ready. If moves or scores could not be
    /// written, says why.
    pub fn settle(&self) -> Result<(), String> {
        let (done, finished) = mpsc::channel();
        self.send(WorkerRequest::Settle(done));
        finished.recv().unwrap_or(Ok(()))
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
