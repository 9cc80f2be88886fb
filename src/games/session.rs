//! A run in play, whichever game it is. This is all that the screens know of games.

use std::{path::Path, time::Duration};

use serde_json::Value;

use super::{
    coach::Verdict,
    hud::{Hud, Summary, Tool},
    tray::Tray,
    view::{BoardInput, Stage},
};
use crate::{
    locale::Words,
    model::{GameId, Outcome, Phase, Setup, Ticks},
    run::{PlayerName, Replay},
    scene::{Key, Node},
};

pub enum Opening<'a> {
    New(Setup),
    Resume(&'a Replay),
    Watch(&'a Replay),
}

impl Opening<'_> {
    pub fn game(&self) -> GameId {
        match self {
            Self::New(setup) => setup.game,
            Self::Resume(replay) | Self::Watch(replay) => replay.game,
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
    pub is_assisted: bool,
    pub is_racing: bool,
    pub is_timed: bool,
    pub is_steered: bool,
}

impl Status {
    /// Whether there is anything to lose.
    pub fn has_progress(self) -> bool {
        self.steps > 0 || self.is_racing && self.tick > 0
    }
}

pub trait Session {
    fn setup(&self) -> &Setup;
    fn status(&self) -> Status;
    fn replay(&self, player: &PlayerName) -> Replay;

    /// Says where it may keep what takes long to compute.
    fn use_cache(&mut self, folder: &Path);
    /// Call once, as the board comes on screen.
    fn begin(&mut self, stage: &mut Stage);
    fn input(&mut self, input: BoardInput, stage: &mut Stage);
    /// Each with whether it can be used now.
    fn tools(&self) -> Vec<(Tool, bool)>;
    fn use_tool(&mut self, tool: Tool, stage: &mut Stage);

    fn advance(&mut self, by: Duration, stage: &mut Stage);
    /// `None` once time has stopped for good.
    fn until_tick(&self) -> Option<Duration>;
    /// How long until the description changes by itself.
    fn next_change(&self) -> Option<Duration>;
    /// Collects background work, blocking if `wait`. True while some is still going on.
    fn think(&mut self, wait: bool, stage: &mut Stage) -> bool;
    /// Jumps to a tick of a replay that is being watched.
    fn seek(&mut self, tick: Ticks);

    /// What the coach says of the moves so far, where there is one.
    fn verdict(&self) -> Option<Verdict>;
    /// Becomes an assisted run of this one's first `moves` moves, and shows a best next one.
    /// Later calls count from the same run.
    fn revisit(&mut self, moves: usize, stage: &mut Stage);

    fn tray(&self) -> Tray;
    fn describe(&self, words: &Words) -> Vec<Node>;
    fn hud(&self, words: &Words) -> Hud;
    fn summary(&self, words: &Words) -> Summary;
    fn report(&self) -> Value;
    fn pieces(&self) -> Vec<Key>;
}
