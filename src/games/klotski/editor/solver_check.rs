//! Solves the editor's board on another thread whenever that board changes.

use crate::{
    engine::tasks::Task,
    games::klotski::rules::{
        board::Board,
        draft::{Draft, Unready},
        solver::{self, TooBig},
    },
    rules::Metric,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Unready(Unready),
    Pending,
    Unsolvable,
    TooBig,
    Optimum(u32),
}

/// The search for the draft's optimum. A change of the board cancels the previous search.
#[derive(Default)]
pub struct SolverCheck {
    /// The board that `search` is for.
    board: Option<Board>,
    search: Task<Finding>,
}

impl SolverCheck {
    pub fn finding(&self, draft: &Draft) -> Finding {
        match (draft.board(), self.search.result()) {
            (Err(unready), _) => Finding::Unready(unready),
            (Ok(board), Some(&finding)) if self.board.as_ref() == Some(&board) => finding,
            _ => Finding::Pending,
        }
    }

    /// Starts a new search if the draft's board has changed.
    pub fn follow(&mut self, draft: &Draft) {
        let board = draft.board().ok();
        if board != self.board {
            *self = Self { search: board.clone().map(search).unwrap_or_default(), board };
        }
    }
}

fn search(board: Board) -> Task<Finding> {
    Task::cancellable(move |cancel| {
        match solver::solve_cancellably(&board, Metric::Moves, cancel) {
            Ok(Some(moves)) => Finding::Optimum(moves.len() as u32),
            Ok(None) => Finding::Unsolvable,
            Err(TooBig) => Finding::TooBig,
        }
    })
}
