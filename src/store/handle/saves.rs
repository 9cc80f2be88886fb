//! The store's unfinished runs, and their rivals.

use super::Store;
use crate::{
    rules::{GameId, Progress, Setup},
    store::{
        PlayTime, RunId, SavedGame,
        rivals::{self, RivalFile},
        worker::WorkerRequest,
    },
};

impl Store {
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
}
