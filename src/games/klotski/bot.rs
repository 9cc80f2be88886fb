//! A brisk player, for the benchmark.

use serde_json::Value;

use super::rules::{board::Board, solver};
use crate::{
    play::bot::{Moves, drag, then_wait},
    rules::{Metric, notation},
};

pub fn plan(state: &Value) -> Option<Moves> {
    let board: Board = notation::read_one(state["board"].as_str()?).ok()?;
    let best = *solver::solve(&board, Metric::Moves)?.first()?;
    Some(then_wait(drag(state, &board.path(best.piece, best.to)?), 8))
}
