//! The exact chance that a player who does not think ahead empties a board.

use std::collections::BTreeMap;

use super::board::{Board, Group};

/// Chances are counted in billionths, and rounded down.
pub const CERTAIN: u64 = 1_000_000_000;

/// Follows a player who picks at random among some of the groups, and never takes one back.
pub struct Odds {
    /// Returns the groups among which the player picks.
    choices: fn(&Board) -> Vec<Group>,
    known: BTreeMap<Board, u64>,
}

impl Odds {
    pub fn new(choices: fn(&Board) -> Vec<Group>) -> Self {
        Self { choices, known: BTreeMap::new() }
    }

    /// Returns the chance of emptying the board, or `None` once more than `most` positions have
    /// been seen.
    pub fn of(&mut self, board: Board, most: usize) -> Option<u64> {
        if let Some(&chance) = self.known.get(&board) {
            return Some(chance);
        }
        let groups = (self.choices)(&board);
        let mut sum = if board.is_empty() { CERTAIN } else { 0 };
        for &group in &groups {
            sum += self.of(board.without(group), most)?;
        }
        let chance = sum / groups.len().max(1) as u64;
        self.known.insert(board, chance);
        (self.known.len() <= most).then_some(chance)
    }
}
