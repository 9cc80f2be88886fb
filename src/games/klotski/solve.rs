//! Klotski's solver, for `karakuri solve klotski` and the menus.

use std::sync::atomic::AtomicBool;

use super::rules::{
    Klotski,
    board::{Board, TRAY},
    levels::{self, Level},
    series::{CAMPAIGN, PUZZLES, TRAYS},
    solver::{self, MOST_POSITIONS, TooBig},
};
use crate::{
    play::commands::{BoardText, OverLimit, Puzzle},
    rules::{Game, Metric, Setup, SetupError},
};

pub const KLOTSKI: Puzzle = Puzzle {
    name: "klotski",
    unsolvable: SetupError::Unsolvable,
    solve: |request| {
        let solve = move |board: Board| match solver::solve(&board, request.metric) {
            Ok(moves) => Ok(moves.map(|moves| board.describe(&moves))),
            Err(TooBig) => Err(OverLimit(MOST_POSITIONS)),
        };
        Ok(Box::new(boards(request.text)?.into_iter().map(solve)))
    },
};

/// Returns the fewest moves, or `None` for a board that is too big to solve but may be played.
pub fn optimum(setup: &Setup, cancel: &AtomicBool) -> Result<Option<u32>, SetupError> {
    match solver::solve_cancellably(Klotski::start(setup)?.board(), Metric::Moves, cancel) {
        Ok(solution) => Ok(Some(solution.ok_or(SetupError::Unsolvable)?.len() as u32)),
        Err(TooBig) => Ok(None),
    }
}

/// Reads the boards to solve. Typed text may also be the name of a level.
fn boards(source: BoardText) -> Result<Vec<Board>, SetupError> {
    let BoardText::Typed(text) = source else { return source.read() };
    let name = levels::essence(text);
    for series in
        [&CAMPAIGN, &TRAYS, &PUZZLES].into_iter().filter(|_| !text.contains([':', '/', '\n', '>']))
    {
        let is_called = series.levels().iter().any(|level| level.is_called(&name));
        if is_called || name.starts_with(series.name.trim_end_matches('s')) {
            return Ok(Vec::from_iter(series.get(series.find(text)?).map(Level::board)));
        }
    }
    let is_name_like = text.contains(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphabetic() || " -_".contains(c))
        && text.chars().filter(|c| c.is_alphabetic()).count() < TRAY.area() - 2;
    match Level::named(text) {
        Ok(level) => Ok(vec![level.board()]),
        Err(unknown) => source.read().map_err(|bad| if is_name_like { unknown } else { bad }),
    }
}
