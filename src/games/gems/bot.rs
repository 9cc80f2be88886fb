//! A brisk player, for the benchmark.

use serde_json::{Value, from_value};

use crate::{
    engine::ui::KeyName,
    play::bot::{Moves, drag, key},
    rules::Cell,
};

pub fn plan(state: &Value) -> Option<Moves> {
    match from_value::<[Cell; 2]>(state["hint"].clone()) {
        Ok(pair) => Some(drag(state, &pair)),
        Err(_) => (state["animating"] == false).then(|| key(KeyName::Character('H'), 0)),
    }
}
