//! The bot of `karakuri bench`, which reads `state` and answers with input.

use serde_json::{Value, from_value};

use crate::{
    engine::ui::Input,
    play::{
        bot::{Moves, point_at, then_wait},
        view::centre_of,
    },
    rules::Cell,
};

pub fn plan(state: &Value) -> Option<Moves> {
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
