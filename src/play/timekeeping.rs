//! Tells the shared code how time passes in a game.

use super::view::View;
use crate::{engine::timeline::Gear, rules::Ticks};

/// The defaults suit a puzzle with no clock.
pub trait Timekeeping: View {
    /// Whether a clock counts, so that the board must be hidden during a pause.
    fn is_timed(_game: &Self::Game) -> bool {
        false
    }

    /// Whether time alone can lose the run, so that it should pause when the player looks away.
    fn is_racing(_game: &Self::Game) -> bool {
        false
    }

    /// Whether the clock of a game that has yet to begin stands still until the first move.
    fn waits_for_first_move(game: &Self::Game) -> bool {
        !Self::is_racing(game)
    }

    fn redraw(&self, _game: &Self::Game) -> Redraw {
        Redraw::Never
    }

    /// This is called for each tick in which nothing happened, and may return an animation.
    fn idle(&mut self, _game: &Self::Game) -> Option<Gear> {
        None
    }
}

/// When the description will next change with no input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Redraw {
    EveryFrame,
    After(Ticks),
    Never,
}

/// Returns the ticks until a countdown that stands at `left` next reaches a multiple of `unit`.
pub fn until_next(unit: Ticks, left: Ticks) -> Ticks {
    (left + unit - 1) % unit + 1
}
