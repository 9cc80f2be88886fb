//! What the solver says of the editor's board, kept up with it off the frame loop.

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

/// Only one search runs at a time, however fast the board changes.
#[derive(Default)]
pub struct SolverCheck(Task<(Board, Finding)>);

impl SolverCheck {
    pub fn finding(&self, draft: &Draft) -> Finding {
        match (draft.board(), self.0.result()) {
            (Err(unready), _) => Finding::Unready(unready),
            (Ok(board), Some((solved, finding))) if board == *solved => *finding,
            _ => Finding::Pending,
        }
    }

    /// True while a search is going on.
    pub fn poll_tasks(&mut self, draft: &Draft, wait: bool) -> bool {
        self.0.poll(wait);
        if let (Finding::Pending, false, Ok(board)) =
            (self.finding(draft), self.0.is_running(), draft.board())
        {
            self.0 = Task::spawn(move || {
                let finding = match solver::solve(&board, Metric::Moves) {
                    Ok(Some(moves)) => Finding::Optimum(moves.len() as u32),
                    Ok(None) => Finding::Unsolvable,
                    Err(TooBig) => Finding::TooBig,
                };
                (board, finding)
            });
            self.0.poll(wait);
        }
        self.0.is_running()
    }
}
