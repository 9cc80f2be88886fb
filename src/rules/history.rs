//! The moves of a puzzle in which going back has a price.

/// The moves that have not been taken back, and how often the player has gone back.
///
/// Every solution of such a puzzle has the same length, so only wrong turns tell results apart.
/// Going back is one wrong turn however far it goes: by undos in a row, or by a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveHistory<M> {
    standing: Vec<M>,
    wrong_turns: u32,
    is_going_back: bool,
}

impl<M> Default for MoveHistory<M> {
    fn default() -> Self {
        Self { standing: Vec::new(), wrong_turns: 0, is_going_back: false }
    }
}

impl<M> MoveHistory<M> {
    /// Returns the moves that have not been taken back, oldest first.
    pub fn standing(&self) -> &[M] {
        &self.standing
    }

    pub fn wrong_turns(&self) -> u32 {
        self.wrong_turns
    }

    /// Whether the last thing done was to take a move back.
    pub fn is_going_back(&self) -> bool {
        self.is_going_back
    }

    /// Returns what the puzzle is ranked by: the moves that stand, plus one for each wrong turn.
    pub fn counted_moves(&self) -> u32 {
        self.standing.len() as u32 + self.wrong_turns
    }

    pub fn push(&mut self, made: M) {
        self.standing.push(made);
        self.is_going_back = false;
    }

    /// Takes back the last `count` moves, or as many as stand, and returns the earliest of them.
    /// With none to take back, this costs nothing.
    pub fn take_back(&mut self, count: usize) -> Option<M> {
        let kept = self.standing.len().saturating_sub(count);
        let earliest = self.standing.drain(kept..).next()?;
        self.wrong_turns += u32::from(!self.is_going_back);
        self.is_going_back = true;
        Some(earliest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn going_back_costs_one_move_however_far_it_goes() {
        let mut history = MoveHistory::default();
        assert_eq!((history.take_back(1), history.wrong_turns()), (None, 0));
        "abcd".chars().for_each(|made| history.push(made));
        assert_eq!([1, 2].map(|count| history.take_back(count)), [Some('d'), Some('b')]);
        history.push('e');
        assert_eq!((history.standing(), history.counted_moves()), (&['a', 'e'][..], 3));
        assert_eq!((history.take_back(usize::MAX), history.counted_moves()), (Some('a'), 2));
    }
}
