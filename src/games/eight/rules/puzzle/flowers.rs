//! Flowers are tiles that are all alike, so any of them may end in any flower's place.
//!
//! A flower still has a number, which the player never sees. It tells the tiles apart as they move,
//! and it says which cells of the goal are for flowers.

use super::TileSet;
use crate::{
    games::eight::rules::{board::Board, solver},
    rules::Direction,
};

/// The tiles of a board that are flowers. With none, every answer is the ordinary one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flowers(pub TileSet);

impl Flowers {
    pub fn contains(self, tile: u8) -> bool {
        self.0.contains(tile)
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Whether the cell in which `tile` belongs holds that tile, or one that is like it.
    pub fn is_filled(self, board: Board, tile: u8) -> bool {
        let there = board.as_slice()[usize::from(tile) - 1];
        there == tile || self.contains(there) && self.contains(tile)
    }

    /// Whether a tile stands where the goal has it, or one that is like it.
    pub fn is_home(self, board: Board, tile: u8) -> bool {
        let owner = board.extent().index(board.cell_of(tile)) as u8 + 1;
        owner == tile || self.contains(owner) && self.contains(tile)
    }

    pub fn is_solved(self, board: Board) -> bool {
        board.numbers().all(|tile| self.is_filled(board, tile))
    }

    /// Returns the length of a shortest solution, or `None` if there is none or the board is not
    /// 3×3. It tries every way of numbering the flowers, of which half can be solved.
    pub fn depth(self, board: Board) -> Option<u32> {
        fn least(board: Board, flowers: &[u8]) -> Option<u32> {
            let Some((&first, rest)) = flowers.split_first() else { return solver::depth(board) };
            flowers.iter().filter_map(|&other| least(board.exchanged(first, other), rest)).min()
        }
        least(board, &Vec::from_iter(self.0.tiles()))
    }

    /// Returns the first move of a shortest solution, or `None` if there is nothing to solve.
    pub fn best_move(self, board: Board) -> Option<Direction> {
        let nearer = self.depth(board)?.checked_sub(1)?;
        let is_best =
            |&way: &Direction| board.after(way).and_then(|it| self.depth(it)) == Some(nearer);
        Direction::ALL.into_iter().find(is_best)
    }

    /// Returns a shortest solution, or `None` if there is none or the board is not 3×3.
    pub fn solve(self, mut board: Board) -> Option<Vec<Direction>> {
        let mut moves = Vec::new();
        while let Some(way) = self.best_move(board) {
            board.slide(way);
            moves.push(way);
        }
        self.is_solved(board).then_some(moves)
    }
}
