//! The tests' bot, which makes the swap that the coach would show.

use crate::{
    games::gems::rules::{Action, Gems},
    rules::{Cell, Ticks, bot::Bot},
};

impl Bot for Gems {
    const PACE: Ticks = 90;
    #[cfg(test)]
    const ENDLESS_MODES: &[Self::Mode] = &[Self::Mode::Original, Self::Mode::Zen];

    fn plan(&self) -> Vec<Self::Action> {
        let (a, b) = self.best_swap().unwrap_or((Cell::new(0, 0), Cell::new(0, 1)));
        vec![Action::Swap(a, b)]
    }
}
