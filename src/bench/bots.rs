//! Brisk players, who see only what `state` shows and act only through input.

use glam::{Vec2, vec2};
use serde_json::{Value, from_value};

use crate::{
    engine::ui::{Arrow, Input, KeyName},
    games::{
        eight,
        klotski::{self, rules::solver::Metric},
    },
    play::view::{arrow_of, centre_of},
    rules::{Cell, GameId, notation},
};

/// The input of each of the next frames.
pub type Moves = Vec<Vec<Input>>;

pub fn plan(game: GameId, state: &Value) -> Moves {
    let moves = match game {
        _ if state["dialog"] == "result" => Some(key(KeyName::Enter, 20)),
        _ if state["phase"] != "playing" => None,
        GameId::Klotski => klotski(state),
        GameId::Eight => eight(state),
        GameId::Gems => gems(state),
        GameId::Maze => Some(key(
            KeyName::Arrow(Arrow::ALL[state["tick"].as_u64().unwrap_or(0).pow(2) as usize / 7 % 4]),
            17,
        )),
        GameId::Ten => ten(state),
    };
    moves.unwrap_or_else(|| vec![Vec::new()])
}

fn key(name: KeyName, frames: usize) -> Moves {
    then_wait(vec![vec![Input::Key(name.into())]], frames)
}

fn then_wait(mut moves: Moves, frames: usize) -> Moves {
    moves.resize(moves.len() + frames, Vec::new());
    moves
}

fn point_at(state: &Value, point: Vec2) -> Input {
    let [x, y, pitch] =
        ["x", "y", "pitch"].map(|field| state["grid"][field].as_f64().unwrap_or(0.0) as f32);
    Input::PointerMoved(vec2(x, y) + point * pitch)
}

/// Eight frames to a cell.
fn drag(state: &Value, path: &[Cell]) -> Moves {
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

fn klotski(state: &Value) -> Option<Moves> {
    let board: klotski::rules::board::Board = notation::read_one(state["board"].as_str()?).ok()?;
    let best = *klotski::rules::solver::solve(&board, Metric::Moves)?.first()?;
    Some(then_wait(drag(state, &board.path(best.piece, best.to)?), 8))
}

fn eight(state: &Value) -> Option<Moves> {
    let way =
        eight::rules::solver::best_move(notation::read_one(&state["board"].to_string()).ok()?)?;
    Some(key(KeyName::Arrow(arrow_of(way)), 9))
}

fn gems(state: &Value) -> Option<Moves> {
    match from_value::<[Cell; 2]>(state["hint"].clone()) {
        Ok(pair) => Some(drag(state, &pair)),
        Err(_) => (state["animating"] == false).then(|| key(KeyName::Character('H'), 0)),
    }
}

fn ten(state: &Value) -> Option<Moves> {
    let rows: Vec<Vec<u8>> = from_value(state["board"].clone()).ok()?;
    let tiles = || {
        rows.iter().zip(0..).flat_map(|(row, r)| {
            row.iter().zip(0..).map(move |(&value, c)| (Cell::new(r, c), value))
        })
    };
    let (first, value) = tiles().find(|&(_, value)| value > 0)?;
    let (second, _) = tiles().find(|&(cell, other)| cell != first && value + other == 10)?;
    let click = |cell| {
        then_wait(
            vec![vec![point_at(state, centre_of(cell)), Input::PointerDown, Input::PointerUp]],
            12,
        )
    };
    Some([click(first), click(second)].concat())
}
