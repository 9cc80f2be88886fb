//! The store's results, and what follows from them: bests, medals, spent tries and levels reached.

use super::Store;
use crate::{
    rules::{
        LevelId, Medal, MedalTargets, ModeId, Outcome,
        run::{PlayerName, Replay, Scored, TableId},
    },
    store::{
        RunId, ServerUrl,
        tables::outbox::Destination,
        worker::{Record, WorkerRequest},
    },
};

impl Store {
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

    /// Records the replay's result, if it has one, and then answers with `Reply::Recorded`.
    pub fn record(&mut self, run: RunId, replay: Replay) {
        self.record_for(self.server().cloned(), run, replay);
    }

    pub(super) fn record_for(&mut self, server: Option<ServerUrl>, run: RunId, replay: Replay) {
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
}
