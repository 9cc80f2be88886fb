//! Boards of known depth. Each is listed as a shortest solution, so dealing needs no search.

use crate::{
    games::eight::rules::board::{Board, LARGE_FRAME},
    rules::Direction,
};

/// The moves that each stage needs.
pub const PARS: [u32; 20] =
    [4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42];
/// Replays depend on the order of this list.
const LIST: &str = include_str!("../../../../../assets/levels/fifteen.txt");

/// Returns the listed solutions of `par` moves, written as letters.
pub fn solutions(par: u32) -> Vec<&'static str> {
    LIST.lines().filter(|line| !line.starts_with('#') && line.len() == par as usize).collect()
}

/// Returns the board that a listed solution solves, and the solution's moves.
pub fn unfold(solution: &str) -> (Board, Vec<Direction>) {
    let way = |letter| Direction::ALL.into_iter().find(|way| way.letter() == letter);
    let moves: Vec<_> = solution.chars().filter_map(way).collect();
    let undo = |board: Board, way: &Direction| board.after(way.opposite());
    let board = moves.iter().rev().try_fold(Board::goal(LARGE_FRAME), undo);
    (board.expect("listed solutions stay in the frame"), moves)
}
