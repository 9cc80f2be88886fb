//! A run of any game as data. A saved game is a replay that has not finished.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{PlayerName, Run, Step};
use crate::rules::{
    Game, GameId, Mode, Outcome, Setup, SetupError, TICKS_PER_SECOND, Ticks, notation,
};

/// The largest integer that survives tools which read every JSON number as a double.
const SAFE_INTEGER: u64 = (1 << 53) - 1;

/// Steps with their ticks, in time order.
type Script<A> = Vec<(Ticks, Step<A>)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub version: u32,
    pub game: GameId,
    pub mode: Mode,
    /// The version of the game's rules.
    pub rules: u32,
    #[serde(with = "seed")]
    pub seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    pub player: PlayerName,
    /// The tick at which the recording stops.
    pub ticks: Ticks,
    pub result: Option<Outcome>,
    pub actions: Script<Value>,
}

/// Why some bytes are not a replay.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("the replay is over the limit of {} MiB", Replay::SIZE_LIMIT >> 20)]
    TooLarge,
    #[error("this replay has format version {0}; it needs a newer Karakuri")]
    Newer(u64),
    #[error("not a replay: {0}")]
    Malformed(String),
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
    pub const VERSION: u32 = 1;
    /// In bytes.
    pub const SIZE_LIMIT: usize = 2 << 20;
    pub const ACTION_LIMIT: usize = 50_000;
    pub const HOUR_LIMIT: Ticks = 24;

    pub fn of<G: Game>(run: &Run<G>, player: &PlayerName) -> Self {
        let Setup { game, mode, seed, level, board } = run.setup().clone();
        let as_json = |&(tick, step): &(Ticks, Step<G::Action>)| {
            (tick, convert(&step, serde_json::to_value).expect("plain data"))
        };
        Self {
            version: Self::VERSION,
            game,
            mode,
            rules: G::RULES_VERSION,
            seed,
            level,
            board,
            player: player.clone(),
            ticks: run.now(),
            result: run.game().outcome(),
            actions: run.log().iter().map(as_json).collect(),
        }
    }

    /// Reads a file or a request body, also as editors and JSON tools save it again.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > Self::SIZE_LIMIT {
            return Err(ReadError::TooLarge);
        }
        let text = notation::decode(bytes).map_err(malformed)?;
        Self::from_json(text.trim_matches(['\u{FEFF}', '\u{1A}']))
    }

    pub fn from_json(text: &str) -> Result<Self, ReadError> {
        let mut value: Value = serde_json::from_str(text).map_err(malformed)?;
        restore_integers(&mut value);
        match value.get("version").and_then(Value::as_u64) {
            Some(version) if version > Self::VERSION.into() => Err(ReadError::Newer(version)),
            // Only an error from reading the text itself knows its line.
            Some(1..) => {
                Self::deserialize(value).or_else(|_| serde_json::from_str(text)).map_err(malformed)
            }
            _ => Err(malformed("expected an object whose \"version\" is a number from 1")),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a replay is plain data")
    }

    pub fn setup(&self) -> Setup {
        let Self { game, mode, seed, .. } = *self;
        Setup { game, mode, seed, level: self.level.clone(), board: self.board.clone() }
    }

    pub fn is_assisted(&self) -> bool {
        self.actions.iter().any(|(_, step)| *step == Step::Assist)
    }

    /// Whether this holds every action of `earlier`, and perhaps more.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.actions.starts_with(&earlier.actions)
    }

    /// Bounds the work of playing a replay that came from elsewhere.
    pub fn check_length(&self) -> Result<(), ReplayError> {
        let is_short = self.actions.len() <= Self::ACTION_LIMIT
            && self.ticks <= Self::HOUR_LIMIT * 3600 * TICKS_PER_SECOND;
        if is_short { Ok(()) } else { Err(ReplayError::TooLong) }
    }

    /// The actions in the game's own type, checked to be in order.
    pub(super) fn script<G: Game>(&self) -> Result<Script<G::Action>, ReplayError> {
        if self.rules != G::RULES_VERSION {
            return Err(ReplayError::OtherRules { recorded: self.rules, ours: G::RULES_VERSION });
        }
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
        let mut run = Self::start(replay.setup())?;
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
    })
}

fn malformed(cause: impl ToString) -> ReadError {
    ReadError::Malformed(notation::quotable(&cause.to_string()))
}

/// Some tools write 8 as `8.0`. The parser has already bounded the depth.
fn restore_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(restore_integers),
        Value::Object(fields) => fields.values_mut().for_each(restore_integers),
        _ if value.is_f64() => {
            let is_whole = |n: &f64| n.fract() == 0.0 && n.abs() <= SAFE_INTEGER as f64;
            if let Some(whole) = value.as_f64().filter(is_whole) {
                *value = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// A number where every JSON tool keeps it exact, and a string of digits above that.
mod seed {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use serde_json::Value;

    pub fn serialize<S: Serializer>(&seed: &u64, out: S) -> Result<S::Ok, S::Error> {
        if seed <= super::SAFE_INTEGER { out.serialize_u64(seed) } else { out.collect_str(&seed) }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<u64, D::Error> {
        let value = Value::deserialize(input)?;
        let seed = value.as_u64().or_else(|| value.as_str()?.parse().ok());
        seed.ok_or_else(|| Error::custom("the seed must be a whole number below 2^64"))
    }
}
