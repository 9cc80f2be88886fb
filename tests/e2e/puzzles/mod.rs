//! The campaign, Eight's further modes, the coach, the editor, daily puzzles and codes.

mod campaign;
mod coach;
mod daily;
mod editor;
mod eight;
mod results;
mod today;
mod trays;

use serde_json::Value;

use crate::support::{Game, scores};

/// Waits for animations to end, checks the fields that `wanted` names, and returns the whole state.
#[track_caller]
fn expect(game: &mut Game, wanted: Value) -> Value {
    let state = game.send("settle").state();
    for (field, value) in wanted.as_object().unwrap() {
        assert_eq!(&state[field], value, "{field} in {state}");
    }
    state
}

fn offers(state: &Value, name: &str) -> bool {
    state["controls"].as_array().unwrap().iter().any(|control| control["name"] == name)
}

/// Waits for the result screen.
fn result(game: &mut Game) -> Value {
    expect(game.send("settle"), serde_json::json!({ "dialog": "result" }))
}
