//! Keeps the store up to date with a run in play.

use crate::{
    play::{
        screen::Context,
        session::{Session, Status},
    },
    rules::TICKS_PER_SECOND,
    store::{PlayTime, RunId, SavedGame},
};

pub struct RunSaver {
    pub run: RunId,
    /// Whether the run has grown too long to be verified, and so is no longer ranked.
    pub is_too_long: bool,
    /// The run's status when it was last stored.
    stored: Status,
}

impl RunSaver {
    pub fn new(session: &dyn Session) -> Self {
        Self { run: RunId::fresh(), is_too_long: false, stored: session.status() }
    }

    /// Stores each move, and a running clock often enough that a kill costs under a second.
    pub fn store_if_due(&mut self, session: &dyn Session, cx: &mut Context) {
        let (status, stored) = (session.status(), self.stored);
        let is_clock_due = status.tick >= stored.tick + TICKS_PER_SECOND * 3 / 4
            && status.is_timed
            && session.next_change().is_some();
        let has_moved = status.steps != stored.steps && !status.is_steered();
        if is_clock_due
            || has_moved
            || (status.outcome, status.phase) != (stored.outcome, stored.phase)
        {
            self.store(session, cx);
        }
    }

    pub fn store(&mut self, session: &dyn Session, cx: &mut Context) {
        let status = session.status();
        let stored = std::mem::replace(&mut self.stored, status);
        if !status.has_progress() || status == stored {
            return;
        }
        let (run, player, store) = (self.run, &cx.settings.player, &mut cx.store);
        if let Some(level) = status.reached_level {
            store.note_reached(session.setup().table(), level);
        }
        if status.outcome != stored.outcome {
            let replay = session.replay(player);
            self.is_too_long = replay.check_length().is_err();
            if !self.is_too_long {
                store.record(run, replay);
            }
        }
        let table = session.setup().table();
        if table.counts_first_try() && (status.is_assisted || status.phase.is_finished()) {
            store.make_practice_only(table);
        }
        // A real-time run advances by itself, so merely opening one must not make it the run to
        // continue. A first try is always kept, since it may not be begun again.
        let is_alone =
            || store.saves_of(session.setup().game).all(|it| it.run == run || it.steps() == 0);
        if status.phase.is_finished() {
            store.end_run(run, PlayTime { game: session.setup().game, ticks: status.tick });
        } else if status.steps > 0 || table.counts_first_try() || is_alone() {
            let replay = session.replay_since(store.saved(run).map_or(0, SavedGame::steps), player);
            store.save_run(SavedGame { run, replay, progress: status.progress });
        }
    }
}
