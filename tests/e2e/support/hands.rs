//! Helpers that the games' bots share, for playing with only the mouse or only the keyboard.

use serde_json::Value;

use super::{Game, pixel};

/// A row and a column.
pub type Cell = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hands {
    Mouse,
    Keyboard,
}

impl Hands {
    pub const BOTH: [Self; 2] = [Self::Mouse, Self::Keyboard];

    /// Returns the commands that click a cell, or that walk the cursor to it and press Space.
    pub fn choose(self, state: &Value, cell: Cell) -> String {
        if self == Self::Mouse {
            return format!("click {}", pixel(state, cell[0], cell[1]));
        }
        let cursor: Cell = field(state, "cursor");
        let keys = |name, times: i32| format!("key {name};").repeat(times.max(0) as usize);
        let [down, right] = [cell[0] - cursor[0], cell[1] - cursor[1]];
        [keys("Down", down), keys("Up", -down), keys("Right", right), keys("Left", -right)].concat()
            + "key Space"
    }
}

pub fn field<T: serde::de::DeserializeOwned>(state: &Value, name: &str) -> T {
    T::deserialize(&state[name]).unwrap_or_else(|error| panic!("{name} of {state}: {error}"))
}

/// The arrow key that leads from a cell to its neighbour.
pub fn arrow(from: Cell, to: Cell) -> &'static str {
    match [to[0] - from[0], to[1] - from[1]] {
        [-1, 0] => "Up",
        [1, 0] => "Down",
        [0, -1] => "Left",
        [0, 1] => "Right",
        _ => panic!("{from:?} and {to:?} are not neighbours"),
    }
}

pub fn play(game: &str, mode: &str, seed: u32) -> Game {
    Game::headless(&["play", game, "--mode", mode, "--seed", &seed.to_string()])
}

/// Lets the last animation end, checks that the result has come up, and returns the state.
pub fn result(game: &mut Game) -> Value {
    let state = game.send("settle;wait 1;settle").state();
    assert_eq!((&state["phase"], &state["dialog"]), (&"over".into(), &"result".into()));
    state
}
