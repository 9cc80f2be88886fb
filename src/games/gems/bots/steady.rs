//! The steady bot, which makes the swap that the coach would show, or a puzzle's hint.

use crate::{
    games::gems::rules::{
        Action, Gems,
        puzzle::{position::Position, solver::Solutions},
    },
    rules::{Cell, Ticks, bot::Bot},
};

impl Bot for Gems {
    const PACE: Ticks = 90;
    #[cfg(test)]
    const ENDLESS_MODES: &[Self::Mode] = &[Self::Mode::Original, Self::Mode::Zen];

    fn plan(&self) -> Vec<Self::Action> {
        let swap = match self.puzzle() {
            Some(puzzle) => {
                let (position, left) = (Position::of(self.board()), puzzle.swaps_left());
                Solutions::of(position, left).winning_swaps(position, left).next()
            }
            None => self.best_swap(),
        };
        let (a, b) = swap.unwrap_or((Cell::new(0, 0), Cell::new(0, 1)));
        vec![Action::Swap(a, b)]
    }
}
