//! Finds shortest solutions by breadth-first search. The classic tray has its own, faster search.

pub mod classic;
pub mod free;
mod packing;
pub mod position;
mod table;

use std::sync::atomic::AtomicBool;

use self::free::Limit;
use super::{
    Klotski,
    board::{Board, Move},
};
use crate::rules::Metric;

/// The most positions that one search keeps. They take at most 128 MiB, or twice that on a tray of
/// more than 64 cells.
pub const MOST_POSITIONS: usize = 2_000_000;

/// The search gave up, at its limit or because it was cancelled, so nothing is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooBig;

/// Returns a shortest solution, or `None` if there is none.
pub fn solve(board: &Board, metric: Metric) -> Result<Option<Vec<Move>>, TooBig> {
    solve_cancellably(board, metric, &AtomicBool::new(false))
}

/// Works like [`solve`], but a long search gives up as soon as `cancel` is set.
pub fn solve_cancellably(
    board: &Board,
    metric: Metric,
    cancel: &AtomicBool,
) -> Result<Option<Vec<Move>>, TooBig> {
    if board.is_classic() {
        Ok(classic::solve(board, metric))
    } else {
        free::solve(board, metric, Limit::of(MOST_POSITIONS).or_until(cancel))
    }
}

/// The distance to the goal, in [`Metric::Moves`], of every position that a board can reach.
pub enum Distances {
    Classic(classic::Distances),
    Free(free::Distances),
    Large(free::Distances<u128>),
}

impl Distances {
    #[cfg(test)]
    pub fn new(board: &Board) -> Result<Self, TooBig> {
        Self::cancellably(board, &AtomicBool::new(false))
    }

    /// A long search gives up as soon as `cancel` is set.
    pub fn cancellably(board: &Board, cancel: &AtomicBool) -> Result<Self, TooBig> {
        let limit = Limit::of(MOST_POSITIONS).or_until(cancel);
        if board.is_classic() {
            Ok(Self::Classic(classic::Distances::new(board)))
        } else if free::is_large(board) {
            free::Distances::new(board, limit).map(Self::Large)
        } else {
            free::Distances::new(board, limit).map(Self::Free)
        }
    }

    /// Returns the fewest moves to the goal, or `None` if the board is unsolvable.
    pub fn distance(&self, board: &Board) -> Option<u32> {
        match self {
            Self::Classic(distances) => distances.distance(board),
            Self::Free(distances) => distances.distance(board),
            Self::Large(distances) => distances.distance(board),
        }
    }

    /// Returns the first move of a shortest solution, or `None` if the board is won or unsolvable.
    /// The piece that moved last is preferred, since moving it again costs nothing.
    pub fn hint(&self, game: &Klotski) -> Option<Move> {
        let nearer = match self {
            Self::Classic(distances) => distances.nearer(game.board()),
            Self::Free(distances) => distances.nearer(game.board()),
            Self::Large(distances) => distances.nearer(game.board()),
        };
        let in_hand = nearer.iter().find(|step| game.last_moved() == Some(step.piece));
        in_hand.or(nearer.first()).copied()
    }
}
