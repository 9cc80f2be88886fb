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
    /// The moves that count, or in a game that counts none, the actions taken.
    pub moves: u32,
    /// The tick of the player's first action, or `None` before it.
    pub first_move: Option<Ticks>,
    pub outcome: Option<Outcome>,
    pub progress: Option<Progress>,
    pub secured: Option<Progress>,
    pub fewest_moves: Option<Progress>,
    pub reached_level: Option<LevelId>,
    /// The time since the last step, in ticks.
    pub idle: Ticks,
    pub is_assisted: bool,
    /// Whether a hint makes the run an assisted one.
    pub hints_assist: bool,
    pub is_racing: bool,
    pub is_timed: bool,
    pub waits_for_first_move: bool,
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

    /// Whether the player would lose anything by abandoning the run.
    pub fn has_progress(self) -> bool {
        self.steps > 0 || self.is_racing && self.tick > 0
    }
}

/// A run and its view, with their types hidden. `GameSession` implements it for every game.
pub trait Session {
    fn setup(&self) -> &Setup;
    fn status(&self) -> Status;
    /// Returns a replay that holds only the steps from index `first` on.
    fn replay_since(&self, first: usize, player: &PlayerName) -> Replay;

    fn replay(&self, player: &PlayerName) -> Replay {
        self.replay_since(0, player)
    }

    /// Call this once, as the board comes on screen. Solvers may keep their tables in `cache`.
    fn begin(&mut self, cache: &Path, animations: &mut AnimationQueue);
    fn input(&mut self, input: BoardInput, animations: &mut AnimationQueue) -> InputResult;
    /// Returns each tool, and whether it can be used now.
    fn tools(&self) -> Vec<(Tool, bool)>;
    fn use_tool(&mut self, tool: Tool, animations: &mut AnimationQueue);
    /// Marks the run as assisted, although the player takes no help in it.
    fn mark_assisted(&mut self);

    fn advance(&mut self, by: Duration, animations: &mut AnimationQueue);
    /// Returns the time until the next tick, or `None` if time has stopped.
    fn until_tick(&self) -> Option<Duration>;
    /// Returns how long it is until the description changes by itself, or `None` if it never will.
    fn next_change(&self) -> Option<Duration>;
    /// Jumps to a tick of a replay that is being watched. Returns whether anything happened.
    fn seek(&mut self, tick: Ticks) -> bool;
    /// Works like [`Self::seek`], but jumps to just after the first `steps` steps.
    fn seek_step(&mut self, steps: usize) -> bool;

    /// Shows a hint that was asked for while the solver was searching, if it is ready now.
    fn give_owed_hint(&mut self, animations: &mut AnimationQueue);
    fn can_review(&self) -> bool;
    /// Call this in place of `begin` for a run that is to be reviewed.
    fn begin_review(&mut self, cache: &Path);
    /// Returns the coach's judgement of the moves so far, or `None` if there is none.
    fn coach_report(&self) -> Option<CoachReport>;
    /// Turns the session into an assisted run of its first `moves` moves, and shows a best next
    /// move. Later calls still count the moves of the original run.
    fn revisit(&mut self, moves: usize, animations: &mut AnimationQueue);

    fn tray(&self) -> Tray;
    fn describe(&self, words: &Localizer) -> Vec<Node>;
    /// See [`View::ghost`](super::view::View::ghost).
    fn ghost(&self, words: &Localizer, between_ticks: f32) -> Option<Node>;
    /// Returns the nodes that moves may add to the board.
    fn effects(&self) -> Vec<Node>;
    /// Returns how intense play is, from 0 to 1. It is 0 once the run has finished.
    fn intensity(&self) -> f32;
    fn pieces(&self) -> Vec<Key>;
    fn hud(&self, words: &Localizer) -> Hud;
    fn summary(&self, words: &Localizer) -> Summary;
    fn spoken(&self, words: &Localizer) -> Option<SpokenBoard>;
    fn report(&self) -> Value;
}
