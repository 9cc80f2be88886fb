//! What a run stands to win: a place in its table, medals, and a personal best.

use crate::{
    play::{screen::Context, session::Status},
    rules::{Medal, MedalTargets, Outcome, Progress, Setup},
};

#[derive(Clone, Copy, Default)]
pub struct Stakes {
    pub is_ranked: bool,
    pub targets: Option<MedalTargets>,
    /// The table's best result before this run.
    pub best: Option<Outcome>,
    /// The highest medal that earlier runs won here, under any rules.
    pub held_before: Option<Medal>,
}

/// Something that a run has just passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    Medal(Medal),
    Best,
}

impl Stakes {
    pub fn of(setup: &Setup, cx: &Context) -> Self {
        let (game, table) = (cx.games.get(setup.game), setup.table());
        if !game.is_ranked(setup) {
            return Self::default();
        }
        Self {
            is_ranked: true,
            targets: (game.medals)(table),
            best: cx.store.best(table),
            held_before: cx.store.medal(table),
        }
    }

    pub fn are_open(self, status: Status) -> bool {
        self.is_ranked && !status.is_assisted
    }

    /// Returns the medal that this run has earned by itself.
    pub fn earned(self, status: Status) -> Option<Medal> {
        self.targets?.earned_by(status.secured.filter(|_| !status.is_assisted)?)
    }

    /// Returns the highest medal of this run and the earlier ones.
    pub fn held(self, status: Status) -> Option<Medal> {
        self.held_before.max(self.earned(status))
    }

    /// Returns the medal to play for, with its target. For a score or a stage, that is the lowest
    /// medal not yet held. For moves, it is the best medal still in reach, if that is not yet held.
    pub fn next(self, status: Status) -> Option<(Medal, Progress)> {
        let (targets, held) = (self.targets?, self.held(status));
        if !targets.are_in_moves() {
            return targets.next_after(held);
        }
        let at_best = status.secured.or(status.fewest_moves).unwrap_or(Progress::Moves(0));
        let in_reach = targets.earned_by(at_best).filter(|&medal| Some(medal) > held)?;
        Some((in_reach, targets.target(in_reach)))
    }

    pub fn beats_best(self, status: Status) -> bool {
        let beats = |(best, figure): (Outcome, Progress)| !best.figure().reaches(figure);
        self.are_open(status) && self.best.zip(status.secured).is_some_and(beats)
    }

    pub fn passed_between(self, before: Status, now: Status) -> Option<Milestone> {
        let medal = self.held(now).filter(|&medal| Some(medal) > self.held(before));
        let best = (self.beats_best(now) && !self.beats_best(before)).then_some(Milestone::Best);
        medal.map(Milestone::Medal).or(best)
    }
}
