//! Klotski's solver, for `karakuri solve klotski` and the menus.

use super::rules::{
    Klotski,
    board::{Board, TRAY},
    campaign,
    levels::Level,
    solver,
};
use crate::{
    play::commands::{BoardText, Puzzle},
    rules::{Game, Metric, Setup, SetupError},
};

pub const KLOTSKI: Puzzle = Puzzle {
    name: "klotski",
    unsolvable: SetupError::Unsolvable,
    solve: |request| {
        let solve =
            move |board: Board| Some(board.describe(&solver::solve(&board, request.metric)?));
        Ok(Box::new(boards(request.text)?.into_iter().map(solve)))
    },
};

pub fn optimum(setup: &Setup) -> Result<Option<u32>, SetupError> {
    let solution = solver::solve(Klotski::start(setup)?.board(), Metric::Moves);
    Ok(Some(solution.ok_or(SetupError::Unsolvable)?.len() as u32))
}

/// What is typed may also be the name of a level.
fn boards(source: BoardText) -> Result<Vec<Board>, SetupError> {
    let BoardText::Typed(text) = source else { return source.read() };
    if text.trim().to_lowercase().starts_with("campaign") && !text.contains([':', '/', '\n']) {
        return Ok(vec![campaign::named(text)?.level.board()]);
    }
    let is_name_like = text.contains(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphabetic() || " -_".contains(c))
        && text.chars().filter(|c| c.is_alphabetic()).count() < TRAY.area() - 2;
    match Level::named(text) {
        Ok(level) => Ok(vec![level.board()]),
        Err(unknown) => source.read().map_err(|bad| if is_name_like { unknown } else { bad }),
    }
}
