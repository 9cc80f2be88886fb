//! Takes a replay of any game to that game's rules.

use super::{
    eight::rules::{Eight, deal::DEFAULT_DEPTH},
    gems::rules::Gems,
    klotski::rules::{Klotski, campaign, levels},
    maze::rules::Maze,
    ten::rules::Ten,
};
use crate::rules::{
    Game, GameId, Mode, Outcome, Setup, SetupError, notation,
    run::{Replay, ReplayError, Run, TableId},
};

/// Evaluates `$body` with `$rules` standing for the game's type.
macro_rules! with_rules {
    ($game:expr, $rules:ident => $body:expr) => {
        with_rules!($game, $rules => $body; Klotski, Eight, Gems, Maze, Ten)
    };
    ($game:expr, $rules:ident => $body:expr; $($name:ident),*) => {
        match $game {
            $(GameId::$name => {
                type $rules = $name;
                $body
            })*
        }
    };
}

/// A replay with a result, and the table that it belongs in.
#[derive(Clone, Debug, PartialEq)]
pub struct Scored {
    pub table: TableId,
    pub result: Outcome,
    pub replay: Replay,
}

impl Scored {
    /// Takes the replay's word for its result; `verify` does not.
    pub fn trusting(mut replay: Replay) -> Option<Self> {
        let table = table_of(&replay.setup());
        replay.level.clone_from(&table.level);
        Some(Self { table, result: replay.result?, replay })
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

/// Plays the run again. What comes back is recorded from that playing, in one spelling.
pub fn verify(replay: &Replay) -> Result<Scored, Rejection> {
    replay.check_length()?;
    let played =
        with_rules!(replay.game, G => Replay::of(&Run::<G>::resume(replay)?, &replay.player));
    if played.result != replay.result {
        return Err(Rejection::FalseResult { claimed: replay.result, actual: played.result });
    }
    if played.is_assisted() {
        return Err(Rejection::Assisted);
    }
    Scored::trusting(played).ok_or(Rejection::NoResult)
}

pub fn rules_version(game: GameId) -> u32 {
    with_rules!(game, G => G::RULES_VERSION)
}

/// Refuses a mode or level that the game does not have.
pub fn check_table(table: &TableId) -> Result<(), SetupError> {
    let setup = Setup { mode: table.mode, ..Setup::new(table.game, 0) };
    match table.level.clone().filter(|_| table.daily_date().is_none()) {
        None => setup.check_mode(),
        level => with_rules!(table.game, G => G::start(&Setup { level, ..setup }).map(drop)),
    }
}

/// Fills in the default level, and gives every spelling of a level the same table.
pub fn table_of(setup: &Setup) -> TableId {
    let typed = setup.level.as_deref().map(|name| notation::plain(name).trim().to_lowercase());
    let level = match (setup.game, setup.mode, typed) {
        (_, _, typed) if setup.board.is_some() => typed,
        (_, Mode::Campaign, name) => {
            let name = name.unwrap_or_else(|| "1".into());
            Some(campaign::named(&name).map_or(name, |entry| entry.level.id.into()))
        }
        (_, Mode::Practice, None) => Some(DEFAULT_DEPTH.to_string()),
        (_, Mode::Practice, Some(name)) => {
            Some(name.parse().map_or(name, |depth: u32| depth.to_string()))
        }
        (GameId::Klotski, _, None) => Some(levels::DEFAULT.id.into()),
        (GameId::Klotski, _, Some(name)) => {
            Some(levels::Level::named(&name).map_or(name, |level| level.id.into()))
        }
        (_, _, typed) => typed,
    };
    TableId { game: setup.game, mode: setup.mode, level }
}

#[cfg(test)]
pub mod tests;
