//! One run of any game: its setup, the log of what the player did, and undo.

mod playback;
mod player;
mod replay;
mod replay_json;
mod table;
mod verify;

use serde::{Deserialize, Serialize};

pub use self::{
    playback::Playback,
    player::PlayerName,
    replay::{Replay, ReplayError},
    replay_json::ReadError,
    table::TableId,
    verify::{Rejection, Scored},
};
use super::{Game, Outcome, Progress, Setup, SetupError, Ticks};

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step<A> {
    Act(A),
    Undo,
    Redo,
    /// The player took a hint or watched a solution.
    Assist,
    /// The player left a run that is ranked by score, which ends it with the score reached so far.
    Stop,
}

pub enum Denied<G: Game> {
    Refused(G::Refusal),
    /// There is nothing to undo or redo, no score to stop with, or the run has ended.
    Unavailable,
}

#[derive(Clone)]
pub struct Run<G: Game> {
    setup: Setup,
    game: G,
    tick: Ticks,
    log: Vec<(Ticks, Step<G::Action>)>,
    undone: Vec<G::Action>,
    assisted: bool,
    stopped: bool,
}

impl<G: Game> Run<G> {
    pub fn start(setup: Setup) -> Result<Self, SetupError> {
        let game = G::start(&setup)?;
        Ok(Self::prepared(setup, game))
    }

    /// Starts from any state. Unless the setup gives that state, the run cannot be replayed.
    pub fn prepared(setup: Setup, game: G) -> Self {
        Self {
            setup,
            game,
            tick: 0,
            log: Vec::new(),
            undone: Vec::new(),
            assisted: false,
            stopped: false,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Returns the time since the start of the run, in ticks.
    pub fn now(&self) -> Ticks {
        self.tick
    }

    /// Returns every step that was taken, with its tick.
    pub fn log(&self) -> &[(Ticks, Step<G::Action>)] {
        &self.log
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn is_finished(&self) -> bool {
        self.stopped || self.game.phase().is_finished()
    }

    /// Returns the result that a ranking would record now, or `None` if there is none.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.stopped { self.score_so_far() } else { self.game.outcome() }
    }

    fn score_so_far(&self) -> Option<Outcome> {
        match self.game.secured().filter(|_| self.setup.mode.is_ranked)? {
            Progress::Score(score @ 1..) => Some(Outcome::Score { score }),
            _ => None,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.is_finished() && self.game.take_back().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.is_finished() && !self.undone.is_empty()
    }

    /// Applies a step and logs it. A denied step changes nothing.
    pub fn take(
        &mut self,
        step: Step<G::Action>,
        events: &mut Vec<G::Event>,
    ) -> Result<(), Denied<G>> {
        if self.is_finished() {
            return Err(Denied::Unavailable);
        }
        match step {
            Step::Act(action) => {
                self.game.act(action, events).map_err(Denied::Refused)?;
                self.undone.clear();
            }
            Step::Undo => {
                let (back, again) = self.game.take_back().ok_or(Denied::Unavailable)?;
                self.game.act(back, events).map_err(Denied::Refused)?;
                self.undone.push(again);
            }
            Step::Redo => {
                let &again = self.undone.last().ok_or(Denied::Unavailable)?;
                self.game.act(again, events).map_err(Denied::Refused)?;
                self.undone.pop();
            }
            Step::Assist if self.assisted => return Ok(()),
            Step::Assist => self.assisted = true,
            Step::Stop if self.score_so_far().is_none() => return Err(Denied::Unavailable),
            Step::Stop => self.stopped = true,
        }
        self.log.push((self.tick, step));
        Ok(())
    }

    /// Lets one tick pass, unless the run has ended.
    pub fn tick(&mut self, events: &mut Vec<G::Event>) {
        if !self.is_finished() {
            self.tick += 1;
            self.game.tick(events);
        }
    }
}

#[cfg(test)]
mod tests;
