//! A run of any game as data. A saved game is a replay that has not finished.

use serde::Deserialize;
use serde_json::Value;

use super::{PlayerName, Run, Step};
use crate::rules::{Game, LevelId, Outcome, Progress, Setup, SetupError, TICKS_PER_SECOND, Ticks};

/// Steps with their ticks, in time order.
pub(super) type TimedSteps<A> = Vec<(Ticks, Step<A>)>;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub setup: Setup,
    pub player: PlayerName,
    /// The tick at which the recording stops.
    pub ticks: Ticks,
    pub result: Option<Outcome>,
    pub actions: TimedSteps<Value>,
}

/// Why a replay does not play. Actions are numbered from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(
        "the replay is over the limit of {} actions or {} hours",
        Replay::ACTION_LIMIT,
        Replay::HOUR_LIMIT
    )]
    TooLong,
    #[error("it was played under version {recorded} of the rules, and these are version {ours}")]
    OtherRules { recorded: u32, ours: u32 },
    #[error("action {0} is not one of this game's")]
    UnknownAction(usize),
    #[error("action {0} is out of time order, or after the last tick")]
    OutOfOrder(usize),
    #[error("the rules refuse action {0}")]
    Refused(usize),
    #[error("the run ends at tick {0}, before the replay does")]
    EndsEarly(Ticks),
}

impl Replay {
    /// The largest replay that is read, in bytes.
    pub const SIZE_LIMIT: usize = 2 << 20;
    pub const ACTION_LIMIT: usize = 50_000;
    pub const HOUR_LIMIT: Ticks = 24;
    /// A rate is taken over this many actions, since a stalled frame can put several in one tick.
    pub const RATE_STRETCH: usize = 16;

    pub fn of<G: Game>(run: &Run<G>, player: &PlayerName) -> Self {
        Self::since(0, run, player)
    }

    /// Records only the steps from index `first` on, so that saving a long run stays cheap.
    pub fn since<G: Game>(first: usize, run: &Run<G>, player: &PlayerName) -> Self {
        let as_json = |&(tick, step): &(Ticks, Step<G::Action>)| {
            (tick, convert(&step, serde_json::to_value).expect("plain data"))
        };
        Self {
            setup: run.setup().clone(),
            player: player.clone(),
            ticks: run.now(),
            result: run.outcome(),
            actions: run.log()[first..].iter().map(as_json).collect(),
        }
    }

    pub fn without_actions(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            player: self.player.clone(),
            actions: Vec::new(),
            ..*self
        }
    }

    /// Plays the replay through to find how far the run has come.
    pub fn progress(&self) -> Option<Progress> {
        self.setup.game.progress(self)
    }

    /// Plays the replay through to find the furthest level that the run has reached.
    pub fn reached_level(&self) -> Option<LevelId> {
        self.setup.game.reached_level(self)
    }

    /// Ends the run where it stands, with the score that it has reached. Returns `None` if the run
    /// has ended already, has no points, is too long or is not ranked by its score.
    pub fn stopped(mut self) -> Option<Self> {
        self.actions.push((self.ticks, Step::Stop));
        self.check_length().ok()?;
        self.setup.game.play_again(&self).ok()
    }

    /// Returns whether both runs took the same steps from the same start, at whatever times.
    pub fn has_same_play(&self, other: &Self) -> bool {
        let start = |it: &Self| (it.setup.table(), it.setup.rules, it.setup.telling_seed());
        let (own, others) = (self.actions.iter(), other.actions.iter());
        start(self) == start(other) && own.map(|(_, step)| step).eq(others.map(|(_, step)| step))
    }

    pub fn is_assisted(&self) -> bool {
        self.actions.iter().any(|(_, step)| *step == Step::Assist)
    }

    /// Returns whether this replay begins with every action of `earlier`.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.actions.starts_with(&earlier.actions)
    }

    /// Returns whether some stretch of the actions is faster than [`Game::FASTEST_RATE`].
    pub fn is_too_fast(&self) -> bool {
        let Some(rate) = self.setup.game.fastest_rate() else { return false };
        let acts = self.actions.iter().filter(|(_, step)| matches!(step, Step::Act(_)));
        let ticks: Vec<_> = acts.map(|&(tick, _)| tick).collect();
        let gaps = ticks.len().clamp(1, Self::RATE_STRETCH) - 1;
        let least = (gaps as Ticks * TICKS_PER_SECOND).div_ceil(rate);
        ticks.windows(gaps + 1).any(|stretch| stretch[gaps].saturating_sub(stretch[0]) < least)
    }

    /// Refuses an overlong replay, which bounds the work of playing one that came from elsewhere.
    pub fn check_length(&self) -> Result<(), ReplayError> {
        let is_short = self.actions.len() <= Self::ACTION_LIMIT
            && self.ticks <= Self::HOUR_LIMIT * 3600 * TICKS_PER_SECOND;
        if is_short { Ok(()) } else { Err(ReplayError::TooLong) }
    }

    /// Refuses a version of the rules that this program does not have.
    pub fn check_rules(&self) -> Result<(), ReplayError> {
        let (recorded, ours) = (self.setup.rules, self.setup.game.rules_version());
        let is_known = (1..=ours).contains(&recorded);
        if is_known { Ok(()) } else { Err(ReplayError::OtherRules { recorded, ours }) }
    }

    /// Converts the actions to the game's own type, and checks that they are in time order.
    pub(super) fn script<G: Game>(&self) -> Result<TimedSteps<G::Action>, ReplayError> {
        self.check_rules()?;
        let mut script = Vec::with_capacity(self.actions.len());
        let mut previous = 0;
        for ((tick, step), number) in self.actions.iter().zip(1..) {
            if !(previous..=self.ticks).contains(tick) {
                return Err(ReplayError::OutOfOrder(number));
            }
            previous = *tick;
            let step = convert(step, G::Action::deserialize);
            script.push((*tick, step.map_err(|_| ReplayError::UnknownAction(number))?));
        }
        Ok(script)
    }
}

impl<G: Game> Run<G> {
    /// Plays a replay to its end, which restores the undo history and the clock too.
    pub fn resume(replay: &Replay) -> Result<Self, ReplayError> {
        let script = replay.script::<G>()?;
        let mut run = Self::start(replay.setup.clone())?;
        let mut events = Vec::new();
        for ((tick, step), number) in script.into_iter().zip(1..) {
            run.wait_until(tick, &mut events)?;
            run.take(step, &mut events).map_err(|_| ReplayError::Refused(number))?;
            events.clear();
        }
        run.wait_until(replay.ticks, &mut events)?;
        Ok(run)
    }

    fn wait_until(&mut self, tick: Ticks, events: &mut Vec<G::Event>) -> Result<(), ReplayError> {
        while self.now() < tick {
            if self.is_finished() {
                return Err(ReplayError::EndsEarly(self.now()));
            }
            self.tick(events);
            events.clear();
        }
        Ok(())
    }
}

fn convert<'a, A, B, E>(
    step: &'a Step<A>,
    action: impl FnOnce(&'a A) -> Result<B, E>,
) -> Result<Step<B>, E> {
    Ok(match step {
        Step::Act(own) => Step::Act(action(own)?),
        Step::Undo => Step::Undo,
        Step::Redo => Step::Redo,
        Step::Assist => Step::Assist,
        Step::Stop => Step::Stop,
    })
}
