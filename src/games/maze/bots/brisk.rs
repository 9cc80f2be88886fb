//! The bot of `karakuri bench`, which reads `state` and answers with input.

use serde_json::Value;

use crate::{
    engine::ui::{Arrow, KeyName},
    play::bot::{Moves, key},
};

pub fn plan(state: &Value) -> Option<Moves> {
    let way = Arrow::ALL[state["tick"].as_u64()?.pow(2) as usize / 7 % 4];
    Some(key(KeyName::Arrow(way), 17))
}
