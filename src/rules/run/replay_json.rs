//! The format of replay files.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::{PlayerName, Replay, Step};
use crate::rules::{GameId, Outcome, Setup, SetupError, Ticks, notation};

const VERSION: u32 = 1;
/// The largest integer that survives tools which read every JSON number as a double.
const SAFE_INTEGER: u64 = (1 << 53) - 1;

/// A replay as it is written, with names that have not been looked up.
#[derive(Serialize, Deserialize)]
struct Written<'a> {
    version: u32,
    game: String,
    mode: String,
    rules: u32,
    #[serde(with = "seed")]
    seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    player: PlayerName,
    ticks: Ticks,
    result: Option<Outcome>,
    actions: Cow<'a, [(Ticks, Step<Value>)]>,
}

impl Written<'_> {
    fn look_up(self, games: &[GameId]) -> Result<Replay, SetupError> {
        let Self { rules, seed, board, player, ticks, result, .. } = self;
        let game = GameId::named(&self.game, games)?;
        let mode = game.mode_named(&self.mode)?;
        let level = self.level.map_or(Ok(None), |name| game.level_named(mode, &name))?;
        let setup = Setup { game, mode, rules, seed, level, board };
        Ok(Replay { setup, player, ticks, result, actions: self.actions.into_owned() })
    }
}

impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let setup = &self.setup;
        Written {
            version: VERSION,
            game: setup.game.to_string(),
            mode: setup.mode.to_string(),
            rules: setup.rules,
            seed: setup.seed,
            level: setup.level_name(),
            board: setup.board.clone(),
            player: self.player.clone(),
            ticks: self.ticks,
            result: self.result,
            actions: Cow::Borrowed(&self.actions),
        }
        .serialize(out)
    }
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

impl Replay {
    /// Reads a file or a request body, even after an editor or a JSON tool has saved it again.
    pub fn read(bytes: &[u8], games: &[GameId]) -> Result<Self, ReadError> {
        if bytes.len() > Self::SIZE_LIMIT {
            return Err(ReadError::TooLarge);
        }
        let text = notation::decode(bytes).map_err(malformed)?;
        Self::from_json(&text, games)
    }

    pub fn from_json(text: &str, games: &[GameId]) -> Result<Self, ReadError> {
        let mut value: Value = serde_json::from_str(text).map_err(malformed)?;
        restore_integers(&mut value);
        match value.get("version").and_then(Value::as_u64) {
            Some(version) if version > VERSION.into() => Err(ReadError::Newer(version)),
            // Only an error from reading the text itself knows its line.
            Some(1..) => {
                let written = Written::deserialize(value).or_else(|_| serde_json::from_str(text));
                written.map_err(malformed)?.look_up(games).map_err(malformed)
            }
            _ => Err(malformed("expected an object whose \"version\" is a number from 1")),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a replay is plain data")
    }
}

fn malformed(cause: impl ToString) -> ReadError {
    ReadError::Malformed(notation::quotable(&cause.to_string()))
}

/// Turns `8.0`, as some tools write it, back into `8`. The parser has bounded the recursion's
/// depth.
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

/// Writes a seed as a number if every JSON tool keeps it exact, and otherwise as a string.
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
