//! Replays that claim a result, and the proof of that claim.

use super::{Replay, ReplayError, TableId};
use crate::rules::Outcome;

/// A replay with a result, and the table that it belongs in.
#[derive(Clone, Debug, PartialEq)]
pub struct Scored {
    pub table: TableId,
    pub result: Outcome,
    pub replay: Replay,
}

impl Scored {
    /// Accepts the replay's result without playing it. Returns `None` if it claims no result.
    pub fn trusting(mut replay: Replay) -> Option<Self> {
        let table = replay.setup.table();
        replay.setup.level = table.level;
        Some(Self { table, result: replay.result?, replay })
    }

    /// Plays the run again to prove its result. The returned replay is a fresh recording, so equal
    /// runs are always written alike.
    pub fn verified(replay: &Replay) -> Result<Self, Rejection> {
        replay.check_length()?;
        let played = replay.setup.game.play_again(replay)?;
        if played.result != replay.result {
            return Err(Rejection::FalseResult { claimed: replay.result, actual: played.result });
        }
        if played.is_assisted() {
            return Err(Rejection::Assisted);
        }
        Self::trusting(played).ok_or(Rejection::NoResult)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error(transparent)]
    Unplayable(#[from] ReplayError),
    #[error("it claims the result {}, but its actions give {}", json(claimed), json(actual))]
    FalseResult { claimed: Option<Outcome>, actual: Option<Outcome> },
    #[error("the run is legal, but it was assisted, so it is not ranked")]
    Assisted,
    #[error("the run is legal, but it is unfinished or of a kind that is not ranked")]
    NoResult,
}

fn json(result: &Option<Outcome>) -> serde_json::Value {
    serde_json::json!(result)
}
