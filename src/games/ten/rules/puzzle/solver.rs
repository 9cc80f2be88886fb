//! Which of the positions that a board can lead to can still be emptied.

use std::collections::BTreeMap;

use super::board::{Board, Group};

pub struct Solutions(BTreeMap<Board, bool>);

impl Solutions {
    /// Visits thousands of positions, so keep it off the frame thread.
    pub fn of(opening: Board) -> Self {
        let mut solutions = Self(BTreeMap::new());
        solutions.explore(opening);
        solutions
    }

    fn explore(&mut self, board: Board) -> bool {
        if let Some(&known) = self.0.get(&board) {
            return known;
        }
        let mut wins = board.is_empty();
        for group in board.groups() {
            wins |= self.explore(board.without(group));
        }
        self.0.insert(board, wins);
        wins
    }

    pub fn can_empty(&self, board: &Board) -> bool {
        self.0.get(board) == Some(&true)
    }

    /// Returns the groups after which the board can still be emptied.
    pub fn winning_groups(&self, board: &Board) -> Vec<Group> {
        let mut groups = board.groups();
        groups.retain(|&group| self.can_empty(&board.without(group)));
        groups
    }
}
