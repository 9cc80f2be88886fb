//! The frame thread's side of the store. After `open`, only settling and dropping ever wait.

mod results;
mod saves;

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc, mpsc,
        mpsc::{Receiver, Sender},
    },
    thread,
    thread::JoinHandle,
    time::Duration,
};

use super::{
    Connect, Database, EntryId, Folders, LevelsRequest, Notice, Reply, RunId, SavedGame, Scope,
    ServerUrl, Settings,
    drafts::{self, DraftFile},
    leftovers,
    settings::SettingsFile,
    worker::{Runs, Sharing, Worker, WorkerRequest},
};
use crate::rules::{GameId, LevelId, Medal, MedalTargets, ModeId, Outcome, run::TableId};

#[derive(Clone, Default)]
pub struct Options {
    /// Makes the client of a ranking server. With `None`, nothing is shared.
    pub connect: Option<Connect>,
    /// A server that overrides the one in the settings, and is not saved.
    pub server: Option<ServerUrl>,
    /// The store calls this from another thread whenever `poll` has something new.
    pub wake: Option<Arc<dyn Fn() + Send + Sync>>,
}

pub struct Store {
    settings: Settings,
    options: Options,
    games: Vec<GameId>,
    /// The unfinished runs, sorted by when each was last played, oldest first.
    saves: Vec<SavedGame>,
    /// The runs that have been saved since the store opened, so the worker needs only new steps.
    sent: HashSet<RunId>,
    bests: HashMap<TableId, Outcome>,
    /// The tables that have any result, even an assisted one, under the newest rules.
    with_results: HashSet<TableId>,
    medal_targets: Box<dyn Fn(TableId) -> Option<MedalTargets>>,
    /// The results from before medals were stored, which wait here for `judge_by`.
    unjudged: Vec<(EntryId, TableId, Outcome)>,
    /// The highest medal of each mode and level. Here and in `helped`, the key is the table under
    /// the newest rules.
    medals: HashMap<TableId, Medal>,
    helped: HashSet<TableId>,
    /// Whether the outbox may hold runs that wait for the player's name.
    has_unnamed: bool,
    reached: HashMap<ModeId, LevelId>,
    /// The text of what each game's editor was last working on.
    drafts: HashMap<GameId, String>,
    folders: Folders,
    requests: Sender<WorkerRequest>,
    replies: Receiver<Reply>,
    worker: Option<JoinHandle<()>>,
}

impl Store {
    /// Opens the store. It never fails: whatever is wrong with the files arrives as a notice.
    pub fn open(folders: &Folders, games: &[GameId], options: Options) -> Self {
        let mut notices = Vec::new();
        let database = Database::open_or_copy(&folders.database(), games, &mut notices);
        Self::with_database(database, notices, folders, options)
    }

    pub(super) fn with_database(
        database: Database,
        mut notices: Vec<Notice>,
        folders: &Folders,
        options: Options,
    ) -> Self {
        let (games, wake) = (database.games.clone(), options.wake.clone());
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
        let with_results = tables.clone().map(TableId::under_newest_rules).collect();
        let bests = tables.filter_map(best).map(|(result, table)| (table, result)).collect();
        // If this write fails, the older runs are not posted until a later start succeeds in it.
        let _ = database.address_older_posts(settings.server.as_ref());
        let unjudged = database.unjudged().unwrap_or_default();
        let medals = database.medals_held().unwrap_or_default();
        let helped = database.helped().unwrap_or_default();
        let has_unnamed = database.has_unnamed().unwrap_or_default();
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
            Sharing::new(options.connect, requests.clone()),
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
            options,
            games,
            saves,
            sent: HashSet::new(),
            bests,
            with_results,
            medal_targets: Box::new(|_| None),
            unjudged,
            medals,
            helped,
            has_unnamed,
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

    /// Reads the files again, after something else has added to them. While moves or scores wait to
    /// be written it does nothing, since they would be lost.
    pub fn reopen(&mut self) {
        if self.settle().is_ok() {
            let targets = std::mem::replace(&mut self.medal_targets, Box::new(|_| None));
            self.stop();
            *self = Self::open(&self.folders, &self.games, self.options.clone());
            self.judge_by(targets);
        }
    }

    fn stop(&mut self) {
        self.send(WorkerRequest::Stop);
        let _ = self.worker.take().map(JoinHandle::join);
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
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

    /// Returns the ranking server in use, or `None` if nothing is shared.
    pub fn server(&self) -> Option<&ServerUrl> {
        self.options.server.as_ref().or(self.settings.server.as_ref())
    }

    /// Switches from [`Options::server`] to the server in the settings.
    pub fn stop_overriding_server(&mut self) {
        self.options.server = None;
        self.send(WorkerRequest::Connect(self.server().cloned()));
    }

    /// Lists or changes the levels kept in a game's editor, and answers with `Reply::Levels`.
    pub fn own_levels(&self, game: GameId, request: LevelsRequest) {
        self.send(WorkerRequest::Levels(self.folders.levels(game), game, request));
    }

    /// Returns what the game's editor was last working on, in the editor's own format.
    pub fn draft(&self, game: GameId) -> Option<&str> {
        self.drafts.get(&game).map(String::as_str)
    }

    /// Saves an editor's draft. An old file that `is_readable` refuses is never overwritten.
    pub fn keep_draft(&mut self, game: GameId, text: String, is_readable: fn(&str) -> bool) {
        self.drafts.insert(game, text.clone());
        self.send(WorkerRequest::Draft(self.folders.draft(game), DraftFile { text, is_readable }));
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

    /// Waits until local work is done and its replies are ready. The error says why moves or scores
    /// could not be written.
    pub fn settle(&self) -> Result<(), String> {
        let (done, finished) = mpsc::channel();
        self.send(WorkerRequest::Settle(done));
        finished.recv().unwrap_or(Ok(()))
    }

    /// Lets a script wait, for at most `limit`, until the server has answered everything or failed.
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
        self.stop();
    }
}
