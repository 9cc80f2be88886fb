use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{GameId, LevelId, ModeDef, Setup, SetupError, Start};

/// Rule time, in sixtieths of a second.
pub type Ticks = u32;
pub const TICKS_PER_SECOND: Ticks = 60;

/// Pure, deterministic rules: the same setup, actions and ticks always give the same state.
pub trait Game: Clone + Sized + 'static {
    type Mode: Copy + PartialEq + 'static;
    type Action: Copy + Debug + PartialEq + Serialize + DeserializeOwned;
    /// What happened, in enough detail for a view to choreograph it.
    type Event: Debug;
    /// Why an action was not possible.
    type Refusal: Debug;

    /// As commands, files, routes and the ids of its messages spell it.
    const NAME: &'static str;
    /// Feeds the daily seeds: never changed, and no other game's.
    const NUMBER: u8;
    /// The default first.
    const MODES: &'static [(Self::Mode, ModeDef)];
    /// Raised whenever a recorded run would play out differently. [`Start::rules`] then says which
    /// version to play by, and every earlier one must go on playing as it did.
    const RULES_VERSION: u32 = 1;
    /// The most actions a second that any person keeps up, or `None` where speed wins nothing.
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

    /// A refused action changes nothing and reports no events.
    fn act(
        &mut self,
        action: Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    fn tick(&mut self, _events: &mut Vec<Self::Event>) {}

    fn phase(&self) -> Phase;

    /// What a ranking would record now, if anything.
    fn outcome(&self) -> Option<Outcome>;

    /// How far the run has come, for the list of saves.
    fn progress(&self) -> Option<Progress> {
        None
    }

    /// What the run is sure of however it goes on, which is what earns medals.
    fn secured(&self) -> Option<Progress> {
        let score = self.progress().filter(|it| matches!(it, Progress::Score(_)));
        self.outcome().map(Outcome::figure).or(score)
    }

    /// The fewest moves with which a puzzle may still be solved, going only by what the player is
    /// shown. It decides which medal is in reach, so it must not give a solver's answer away.
    fn fewest_moves(&self) -> Option<Progress> {
        self.progress().filter(|it| matches!(it, Progress::Moves(_)))
    }

    /// For modes whose levels open as they are reached: the furthest that this run has come to.
    fn reached_level(&self) -> Option<LevelId> {
        None
    }

    /// For games with undo: the action that takes back the last move, and the one that repeats it.
    fn take_back(&self) -> Option<(Self::Action, Self::Action)> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Playing,
    /// A pause that the rules count in ticks; actions are refused.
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
    /// Without the time, which only breaks ties.
    pub fn figure(self) -> Progress {
        match self {
            Self::Solved { moves, .. } => Progress::Moves(moves),
            Self::Ladder { stage, .. } => Progress::Stage(stage),
            Self::Score { score } => Progress::Score(score),
        }
    }

    /// Sorts better outcomes first.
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

    /// Whether it is at least as good: fewer moves, or more of anything else.
    pub fn reaches(self, target: Self) -> bool {
        match target {
            Self::Moves(most) => self.number() <= most,
            Self::Stage(least) | Self::Score(least) => self.number() >= least,
        }
    }
}
