use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{GameId, LevelId, ModeDef, Setup, SetupError, Start};

/// A time as the rules count it, in sixtieths of a second.
pub type Ticks = u32;
pub const TICKS_PER_SECOND: Ticks = 60;

/// The state and rules of one game. A [`Run`](super::run::Run) drives it with `act` and `tick`.
///
/// The same setup, actions and ticks must always give the same state, because a save holds only
/// those. The rules must therefore use no floats, no hash order and no clock.
pub trait Game: Clone + Sized + 'static {
    type Mode: Copy + PartialEq + 'static;
    type Action: Copy + Debug + PartialEq + Serialize + DeserializeOwned;
    /// A report of what happened, in enough detail for a view to animate it.
    type Event: Debug;
    /// The reason why an action was not possible.
    type Refusal: Debug;

    /// The game's name in commands, files, routes and the ids of its messages.
    const NAME: &'static str;
    /// The game's part of the daily seeds. It never changes, and no other game has the same number.
    const NUMBER: u8;
    /// The game's modes, with the default first.
    const MODES: &'static [(Self::Mode, ModeDef)];
    /// Raise this number whenever a recorded run would play out differently. [`Start::rules`] then
    /// says which version to play by, and every earlier version must go on playing as it did.
    const RULES_VERSION: u32 = 1;
    /// The most actions per second that a person can sustain, or `None` if speed wins nothing.
    const FASTEST_RATE: Option<u32> = Some(30);
    const ID: GameId = GameId::of::<Self>();

    fn new(start: Start<Self::Mode>) -> Result<Self, SetupError>;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        Self::new(setup.start_of::<Self>()?)
    }

    /// Turns a board that has just been typed into the text that its run stores. This is the one
    /// moment at which ambiguous text can be refused, since a stored run must always open.
    fn tidy_board(typed: &str) -> Result<String, SetupError> {
        Ok(typed.to_owned())
    }

    /// Applies an action. A refused action changes nothing and reports no events.
    fn act(
        &mut self,
        action: Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    fn tick(&mut self, _events: &mut Vec<Self::Event>) {}

    fn phase(&self) -> Phase;

    /// Returns the result that a ranking would record now, or `None` if there is none.
    fn outcome(&self) -> Option<Outcome>;

    /// Returns how far the run has come, for the list of saves.
    fn progress(&self) -> Option<Progress> {
        None
    }

    /// Returns the progress that the run can no longer lose, which is what earns medals.
    fn secured(&self) -> Option<Progress> {
        let score = self.progress().filter(|it| matches!(it, Progress::Score(_)));
        self.outcome().map(Outcome::figure).or(score)
    }

    /// Returns the fewest moves in which a puzzle may still be solved, going only by what the
    /// player sees. This decides which medal is in reach, so it must not reveal a solver's answer.
    fn fewest_moves(&self) -> Option<Progress> {
        self.progress().filter(|it| matches!(it, Progress::Moves(_)))
    }

    /// Returns the furthest level of this run, in a mode whose levels open as they are reached.
    fn reached_level(&self) -> Option<LevelId> {
        None
    }

    /// Returns the action that undoes the last move and the action that then redoes it, or `None`
    /// if there is nothing to undo.
    fn take_back(&self) -> Option<(Self::Action, Self::Action)> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Playing,
    /// The game is in a pause that the rules count in ticks, and refuses actions.
    Interlude,
    /// A solution is being shown.
    Solution,
    Won,
    Over,
}

impl Phase {
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Won | Self::Over)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Outcome {
    Solved { moves: u32, ticks: Ticks },
    Ladder { stage: u32, ticks: Ticks },
    Score { score: u32 },
}

impl Outcome {
    /// Returns the result without its time, which only breaks ties.
    pub fn figure(self) -> Progress {
        match self {
            Self::Solved { moves, .. } => Progress::Moves(moves),
            Self::Ladder { stage, .. } => Progress::Stage(stage),
            Self::Score { score } => Progress::Score(score),
        }
    }

    /// Returns a key that sorts better outcomes first.
    pub fn rank_key(self) -> (i64, i64) {
        match self {
            Self::Solved { moves, ticks } => (moves.into(), ticks.into()),
            Self::Ladder { stage, ticks } => (-i64::from(stage), ticks.into()),
            Self::Score { score } => (-i64::from(score), 0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    Moves(u32),
    Stage(u32),
    Score(u32),
}

impl Progress {
    pub fn number(self) -> u32 {
        let (Self::Moves(number) | Self::Stage(number) | Self::Score(number)) = self;
        number
    }

    /// Returns whether this is at least as good as `target`. Only for moves is fewer better.
    pub fn reaches(self, target: Self) -> bool {
        match target {
            Self::Moves(most) => self.number() <= most,
            Self::Stage(least) | Self::Score(least) => self.number() >= least,
        }
    }
}
