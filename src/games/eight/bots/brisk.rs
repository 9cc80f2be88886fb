//! The bot of `karakuri bench`, which reads `state` and answers with input.

use serde_json::Value;

use crate::{
    engine::ui::KeyName,
    games::eight::rules::solver,
    play::{
        bot::{Moves, key},
        view::arrow_of,
    },
    rules::notation,
};

pub fn plan(state: &Value) -> Option<Moves> {
    let way = solver::best_move(notation::read_one(&state["board"].to_string()).ok()?)?;
    Some(key(KeyName::Arrow(arrow_of(way)), 9))
}
