//! The depth of every solvable 3×3 board, from one breadth-first search out of the goal.

use std::sync::OnceLock;

use super::board::{Board, FRAME};
use crate::rules::Direction;

/// Half of the 8! orders of the tiles are solvable, wherever the blank is.
const ORDERS: usize = 20_160;
const UNSEEN: u8 = u8::MAX;

struct Table {
    /// Each board's depth in moves, indexed by [`rank`].
    depths: Vec<u8>,
    /// The boards at each depth. Replays depend on the order within each layer.
    layers: Vec<Vec<Board>>,
}

fn table() -> &'static Table {
    static TABLE: OnceLock<Table> = OnceLock::new();
    TABLE.get_or_init(|| {
        let mut depths = vec![UNSEEN; 9 * ORDERS];
        let mut layers = Vec::new();
        let mut reached = vec![Board::GOAL];
        loop {
            let depth = layers.len() as u8;
            reached.retain(|&board| {
                let known = &mut depths[rank(board)];
                let is_new = *known == UNSEEN;
                *known = depth.min(*known);
                is_new
            });
            if reached.is_empty() {
                return Table { depths, layers };
            }
            reached.shrink_to_fit();
            let moves = |&board: &Board| Direction::ALL.map(|way| board.after(way));
            let next = reached.iter().flat_map(moves).flatten().collect();
            layers.push(std::mem::replace(&mut reached, next));
        }
    })
}

/// Builds the table now, so that no later call has to wait for it.
pub fn warm_up() {
    table();
}

/// Counts, for each tile in reading order, how many smaller tiles follow it.
fn lehmer_code(board: &Board) -> impl Iterator<Item = usize> {
    let mut unseen = 0b1_1111_1110_u32;
    board.as_slice().iter().copied().filter(|&tile| tile != 0).map(move |tile| {
        unseen ^= 1 << tile;
        (unseen & ((1 << tile) - 1)).count_ones() as usize
    })
}

/// Gives each solvable board its own index. Orders 2n and 2n + 1 differ by one swap, so only one of
/// the two is solvable.
fn rank(board: Board) -> usize {
    let order = lehmer_code(&board).enumerate().fold(0, |sum, (at, digit)| sum * (8 - at) + digit);
    FRAME.index(board.blank()) * ORDERS + order / 2
}

/// Returns the length of a shortest solution, or `None` if there is none or the board is not 3×3.
pub fn depth(board: Board) -> Option<u32> {
    (board.extent() == FRAME && board.is_solvable()).then(|| table().depths[rank(board)].into())
}

pub fn boards_at(depth: u32) -> &'static [Board] {
    table().layers.get(depth as usize).map_or(&[], Vec::as_slice)
}

/// Returns the first move of a shortest solution, or `None` wherever [`depth`] is 0 or `None`.
pub fn best_move(board: Board) -> Option<Direction> {
    let nearer = depth(board)?.checked_sub(1)?;
    Direction::ALL.into_iter().find(|&way| board.after(way).and_then(depth) == Some(nearer))
}

pub fn solve(mut board: Board) -> Option<Vec<Direction>> {
    let mut moves = Vec::new();
    while let Some(way) = best_move(board) {
        board.slide(way);
        moves.push(way);
    }
    (board == Board::GOAL).then_some(moves)
}
