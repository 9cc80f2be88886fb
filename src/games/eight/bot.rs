//! A brisk player, for the benchmark.

use serde_json::Value;

use super::rules::solver;
use crate::{
    engine::ui::KeyName,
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
