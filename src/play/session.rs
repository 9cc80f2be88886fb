//! A run in play, whichever game it is. This is all that the screens know of games.

use std::{path::Path, time::Duration};

use serde_json::Value;

use super::{
    coach::CoachReport,
    hud::{Hud, Summary},
    spoken::SpokenBoard,
    tool::Tool,
    tray::Tray,
    view::{AnimationQueue, BoardInput, Swipes},
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Node},
        ui::InputResult,
    },
    rules::{
        GameId, LevelId, Outcome, Phase, Progress, Setup, Ticks,
        run::{PlayerName, Replay},
    },
};

pub enum SessionStart<'a> {
    New(Setup),
    Resume(&'a Replay),
    Watch(&'a Replay),
}

impl SessionStart<'_> {
    pub fn game(&self) -> GameId {
        match self {
            Self::New(setup) => setup.game,
            Self::Resume(replay) | Self::Watch(replay) => replay.setup.game,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Status {
    pub phase: Phase,
    pub tick: Ticks,
    /// How many things the player has done.
    pub steps: usize,
    pub outcome: Option<Outcome>,
    pub progress: Option<Progress>,
    pub secured: Option<Progress>,
    pub fewest_moves: Option<Progress>,
    pub reached_level: Option<LevelId>,
    /// Since the last step.
    pub idle: Ticks,
    pub is_assisted: bool,
    /// Whether a hint makes the run an assisted one.
    pub hints_assist: bool,
    pub is_racing: bool,
    pub is_timed: bool,
    pub swipes: Swipes,
}

impl Status {
    pub fn is_steered(self) -> bool {
        self.swipes == Swipes::Steer
    }

    /// Whether the player has achieved anything that could be praised.
    pub fn has_achieved(self) -> bool {
        self.steps > 0 && self.secured.is_none_or(|figure| figure.number() > 0)
    }

    /// Whether there is anything to lose.
    pub fn has_progress(self) -> bool {
        self.steps > 0 || self.is_racing && self.tick > 0
    }
}

/// A run and its view, with their types hidden. `GameSession` implements it for every game.
pub trait Session {
    fn setup(&self) -> &Setup;
    fn status(&self) -> Status;
    /// With only the steps from the `first` on.
    fn replay_since(&self, first: usize, player: &PlayerName) -> Replay;

    fn replay(&self, player: &PlayerName) -> Replay {
        self.replay_since(0, player)
    }

    /// Call once, as the board comes on screen. Solvers may keep their tables in `cache`.
    fn begin(&mut self, cache: &Path, animations: &mut AnimationQueue);
    fn input(&mut self, input: BoardInput, animations: &mut AnimationQueue) -> InputResult;
    /// Each with whether it can be used now.
    fn tools(&self) -> Vec<(Tool, bool)>;
    fn use_tool(&mut self, tool: Tool, animations: &mut AnimationQueue);
    /// Makes it an assisted run, although no help is taken in it.
    fn mark_assisted(&mut self);

    fn advance(&mut self, by: Duration, animations: &mut AnimationQueue);
    /// `None` once time has stopped for good.
    fn until_tick(&self) -> Option<Duration>;
    /// How long until the description changes by itself.
    fn next_change(&self) -> Option<Duration>;
    /// Jumps to a tick of a replay that is being watched.
    fn seek(&mut self, tick: Ticks);

    /// Shows a hint that was asked for while the solver was searching, if it is ready now.
    fn give_owed_hint(&mut self, animations: &mut AnimationQueue);
    fn can_review(&self) -> bool;
    /// In place of `begin`, for a run that is to be gone over.
    fn begin_review(&mut self, cache: &Path);
    /// What the coach says of the moves so far, where there is one.
    fn coach_report(&self) -> Option<CoachReport>;
    /// Becomes an assisted run of this one's first `moves` moves, and shows a best next one.
    /// Later calls count from the same run.
    fn revisit(&mut self, moves: usize, animations: &mut AnimationQueue);

    fn tray(&self) -> Tray;
    fn describe(&self, words: &Localizer) -> Vec<Node>;
    fn pieces(&self) -> Vec<Key>;
    fn hud(&self, words: &Localizer) -> Hud;
    fn summary(&self, words: &Localizer) -> Summary;
    fn spoken(&self, words: &Localizer) -> Option<SpokenBoard>;
    fn report(&self) -> Value;
}
