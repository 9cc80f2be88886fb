//! The frame thread's side of the store. After `open`, only settling and dropping ever wait.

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
    Connect, Database, EntryId, Folders, LevelsRequest, Notice, PlayTime, Reply, RunId, SavedGame,
    Scope, Settings,
    drafts::{self, DraftFile},
    leftovers,
    rivals::{self, RivalFile},
    settings::SettingsFile,
    tables::outbox::Destination,
    worker::{Record, Runs, Sharing, Worker, WorkerRequest},
};
use crate::{
    rules::{
        GameId, LevelId, Medal, MedalTargets, ModeId, Outcome, Progress, Setup,
        run::{PlayerName, Replay, Scored, TableId},
    },
    store::ServerUrl,
};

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

    /// Returns the game's saves, most recently played first.
    pub fn saves_of(&self, game: GameId) -> impl Iterator<Item = &SavedGame> {
        self.saves.iter().rev().filter(move |save| save.replay.setup.game == game)
    }

    pub fn latest_save(&self) -> Option<&SavedGame> {
        self.saves.last()
    }

    /// Returns the saves of the same game, mode and level, most recently played first.
    pub fn saves_like(&self, setup: &Setup) -> impl Iterator<Item = &SavedGame> {
        self.saves_of(setup.game).filter(|save| save.replay.setup.is_same_level(setup))
    }

    pub fn saved(&self, run: RunId) -> Option<&SavedGame> {
        self.saves.iter().rfind(|save| save.run == run)
    }

    /// Saves a run. The replay in `later` must hold only the steps that [`Self::saved`] lacks.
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

    /// Keeps a race's rival, in the race's own format, for as long as its run has a save.
    pub fn keep_rival(&self, run: RunId, text: String) {
        let (folder, saved) = (self.folders.rivals(), self.saves.iter().map(|it| it.run).collect());
        self.send(WorkerRequest::Rival(RivalFile { folder, run, text, saved }));
    }

    /// Reads the rival of a saved run from the disk. Returns `None` if the run is no race.
    pub fn rival(&self, run: RunId) -> Option<String> {
        rivals::read(&self.folders.rivals(), run)
    }

    /// Gives a run up: deletes its save, and records any score that it has reached. If it was a
    /// first try, that try is over.
    pub fn forget_save(&mut self, run: RunId) {
        let scoring = self.saved(run).filter(|it| matches!(it.progress, Some(Progress::Score(_))));
        if let Some(replay) = scoring.and_then(|save| save.replay.clone().stopped()) {
            // A save names no server, so only a run played since the store opened is posted.
            let server = self.server().filter(|_| self.sent.contains(&run)).cloned();
            self.record_for(server, run, replay);
        }
        let table = self.saved(run).map(|save| save.replay.setup.table());
        if let Some(table) = table.filter(|table| table.counts_first_try()) {
            self.make_practice_only(table);
        }
        self.remove_save(run);
    }

    fn remove_save(&mut self, run: RunId) {
        self.sent.remove(&run);
        if self.saves.extract_if(.., |save| save.run == run).count() > 0 {
            self.send(WorkerRequest::Forget(run));
        }
    }

    /// Deletes the save of a run that has ended, and keeps its time in the history.
    pub fn end_run(&mut self, run: RunId, time: PlayTime) {
        self.send(WorkerRequest::Played(run, time));
        self.remove_save(run);
    }

    /// Deletes the game's saves that hold no step, such as a real-time run that was only watched.
    /// A first try stays, since it may not be begun again.
    fn forget_unplayed(&mut self, game: GameId) {
        let is_try = |save: &SavedGame| save.replay.setup.table().counts_first_try();
        let unplayed = self.saves_of(game).filter(|save| save.steps() == 0 && !is_try(save));
        for run in Vec::from_iter(unplayed.map(|save| save.run)) {
            self.remove_save(run);
        }
    }

    /// Returns the best ranked result in a local table.
    pub fn best(&self, table: TableId) -> Option<Outcome> {
        self.bests.get(&table).copied()
    }

    /// Returns whether the table's mode and level have any result, even an assisted one.
    pub fn has_result(&self, table: TableId) -> bool {
        self.with_results.contains(&table.under_newest_rules())
    }

    /// Returns the highest medal that has been won in the table's mode and level, under any rules.
    pub fn medal(&self, table: TableId) -> Option<Medal> {
        self.medals.get(&table.under_newest_rules()).copied()
    }

    /// Returns the highest medal of each mode and level, with its table under the newest rules.
    pub fn medals(&self) -> impl Iterator<Item = (TableId, Medal)> {
        self.medals.iter().map(|(&table, &medal)| (table, medal))
    }

    /// Tells the store, which knows no game, what earns each medal. Results from before medals
    /// were stored get theirs now, each by the targets of the rules that it was played under.
    pub fn judge_by(&mut self, targets: impl Fn(TableId) -> Option<MedalTargets> + 'static) {
        self.medal_targets = Box::new(targets);
        let unjudged = std::mem::take(&mut self.unjudged).into_iter();
        let medals = Vec::from_iter(unjudged.map(|(id, table, it)| (id, self.judge(table, it))));
        if !medals.is_empty() {
            self.send(WorkerRequest::Award(medals));
        }
    }

    /// Returns the medal that a ranked result earns, and notes that the player now holds it.
    fn judge(&mut self, table: TableId, result: Outcome) -> Option<Medal> {
        let earned = (self.medal_targets)(table)?.earned_by(result.figure())?;
        let held = self.medals.entry(table.under_newest_rules()).or_insert(earned);
        *held = earned.max(*held);
        Some(earned)
    }

    /// Returns whether no more runs of this daily puzzle are ranked, because the player has seen
    /// help for it or has had the one try that counts.
    pub fn is_practice_only(&self, table: TableId) -> bool {
        self.helped.contains(&table.under_newest_rules())
            || table.counts_first_try() && self.best(table).is_some()
    }

    pub fn make_practice_only(&mut self, table: TableId) {
        if self.helped.insert(table.under_newest_rules()) {
            self.send(WorkerRequest::Helped(table));
        }
    }

    /// Returns the tables of this mode and level that have results under older rules, newest first.
    pub fn earlier_tables(&self, table: TableId) -> impl Iterator<Item = TableId> {
        let earlier = (1..table.rules).rev().map(move |rules| TableId { rules, ..table });
        earlier.filter(|table| self.bests.contains_key(table))
    }

    /// Returns every local table with a ranked result, including those of earlier rules.
    pub fn ranked_tables(&self) -> impl Iterator<Item = TableId> {
        self.bests.keys().copied()
    }

    /// Returns the furthest level of the mode that any run has reached.
    pub fn reached(&self, mode: ModeId) -> Option<LevelId> {
        self.reached.get(&mode).copied()
    }

    pub fn note_reached(&mut self, table: TableId, level: LevelId) {
        if self.reached(table.mode) < Some(level) {
            self.reached.insert(table.mode, level);
            self.send(WorkerRequest::Reached(table, level));
        }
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

    /// Records the replay's result, if it has one, and then answers with `Reply::Recorded`.
    pub fn record(&mut self, run: RunId, replay: Replay) {
        self.record_for(self.server().cloned(), run, replay);
    }

    fn record_for(&mut self, server: Option<ServerUrl>, run: RunId, replay: Replay) {
        let Some(scored) = Scored::trusting(replay) else { return };
        self.with_results.insert(scored.table.under_newest_rules());
        let (mut medal, mut destination) = (None, None);
        if !scored.replay.is_assisted() {
            let Scored { table, result, .. } = scored;
            if self.best(table).is_none_or(|best| result.rank_key() < best.rank_key()) {
                self.bests.insert(table, result);
            }
            medal = self.judge(table, result);
            let awaits_name =
                scored.replay.player == PlayerName::default() && !self.settings.offered.name_entry;
            self.has_unnamed |= awaits_name;
            destination = server.map(|server| Destination { server, awaits_name });
        }
        self.send(WorkerRequest::Record(Record { run, scored, medal, destination }));
    }

    /// Gives the player's name, which may be empty, to the runs that have none. Those that were held
    /// back from the server until the player had been asked for a name may then be posted.
    pub fn name_runs(&mut self, player: PlayerName) {
        if std::mem::take(&mut self.has_unnamed) || player != PlayerName::default() {
            self.send(WorkerRequest::PostUnnamedAs(player));
        }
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
