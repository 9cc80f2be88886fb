//! The bot of `karakuri bench`, which reads `state` and answers with input.

use serde_json::Value;

use crate::{
    games::klotski::rules::{
        board::{Board, Piece},
        solver,
    },
    play::bot::{Moves, drag, then_wait},
    rules::{Metric, notation},
};

pub fn plan(state: &Value) -> Option<Moves> {
    let board: Board = notation::read_one(state["board"].as_str()?).ok()?;
    let best = *solver::solve(&board, Metric::Moves).ok()??.first()?;
    let grip = |cell| Piece { cell, ..board.pieces()[best.piece] }.first_cell();
    let path = Vec::from_iter(board.path(best.piece, best.to)?.into_iter().map(grip));
    Some(then_wait(drag(state, &path), 8))
}
