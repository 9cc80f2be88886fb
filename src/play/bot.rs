//! Helpers for bots that play at speed. A bot sees only what `state` shows, and acts through input.

use glam::{Vec2, vec2};
use serde_json::Value;

use super::view::centre_of;
use crate::{
    engine::ui::{Input, KeyName},
    rules::Cell,
};

/// The input to send in the coming frames, as one list for each frame.
pub type Moves = Vec<Vec<Input>>;
/// Returns the next moves for a report of `state`, or `None` to wait for a frame.
pub type Bot = fn(&Value) -> Option<Moves>;

pub fn plan(bot: Bot, state: &Value) -> Moves {
    let moves = match () {
        _ if state["dialog"] == "result" => Some(key(KeyName::Enter, 20)),
        _ if state["phase"] == "playing" => bot(state),
        _ => None,
    };
    moves.unwrap_or_else(|| vec![Vec::new()])
}

pub fn key(name: KeyName, frames: usize) -> Moves {
    then_wait(vec![vec![Input::Key(name.into())]], frames)
}

pub fn then_wait(mut moves: Moves, frames: usize) -> Moves {
    moves.resize(moves.len() + frames, Vec::new());
    moves
}

pub fn point_at(state: &Value, point: Vec2) -> Input {
    let [x, y, pitch] =
        ["x", "y", "pitch"].map(|field| state["grid"][field].as_f64().unwrap_or(0.0) as f32);
    Input::PointerMoved(vec2(x, y) + point * pitch)
}

/// Drags the pointer along `path`, taking eight frames from each cell to the next.
pub fn drag(state: &Value, path: &[Cell]) -> Moves {
    let legs = path.windows(2).flat_map(|leg| {
        (1..=8u8).map(|step| centre_of(leg[0]).lerp(centre_of(leg[1]), f32::from(step) / 8.0))
    });
    let press = vec![point_at(state, centre_of(path[0])), Input::PointerDown];
    [press]
        .into_iter()
        .chain(legs.map(|point| vec![point_at(state, point)]))
        .chain([vec![Input::PointerUp]])
        .collect()
}
