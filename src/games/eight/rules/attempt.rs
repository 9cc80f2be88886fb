//! A try at a stage that did not clear it, kept for the review.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{
    board::{Board, FRAME},
    deal::Deal,
    fifteen::search::{self, Manhattan},
    solver,
};
use crate::rules::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub stage: u32,
    pub dealt: Deal,
    pub moves: Vec<Direction>,
    /// `true` if the moves ran out, and `false` if the player restarted or gave up.
    pub has_failed: bool,
}

impl Attempt {
    /// Returns each position in turn, with a shortest solution. On 4×4 the search can take some
    /// seconds, and the list ends at the first move that left every shortest route.
    /// Once `cancel` is set, the list is incomplete.
    pub fn positions(&self, cancel: &AtomicBool) -> Vec<Deal> {
        let mut positions = vec![self.dealt.clone()];
        for &way in self.moves.iter().take_while(|_| !cancel.load(Ordering::Relaxed)) {
            let Deal { board, solution: known } = positions[positions.len() - 1].clone();
            let board = board.after(way).expect("the move was made");
            let found = match known.split_first() {
                Some((&first, rest)) if first == way => Some(rest.to_vec()),
                _ if board.extent() == FRAME => solver::solve(board),
                _ => solve_within(board, known.len() - 1, cancel),
            };
            let Some(solution) = found else {
                // Every move changes the distance by one, so undoing this move is a best move.
                positions.push(Deal { board, solution: [vec![way.opposite()], known].concat() });
                break;
            };
            positions.push(Deal { board, solution });
        }
        positions
    }
}

fn solve_within(board: Board, most: usize, cancel: &AtomicBool) -> Option<Vec<Direction>> {
    let must_stop = AtomicBool::new(false);
    let on_depth = |depth| {
        must_stop.store(depth as usize > most || cancel.load(Ordering::Relaxed), Ordering::Relaxed)
    };
    let found = search::solve_reporting(board, &Manhattan, &must_stop, on_depth);
    found.ok().flatten().filter(|solution| solution.len() <= most)
}
