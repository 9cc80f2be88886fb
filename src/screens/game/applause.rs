//! What is played after a move that passes a medal or the best result, or that ends the run.

use crate::{
    engine::{
        scene::Key,
        timeline::{Gear, Signal},
    },
    play::{session::Status, tray::Tray},
    screens::{
        board_frame::next_medal,
        stakes::{Milestone, Stakes},
    },
};

/// Raised when the picture has caught up with the end of the run.
pub const FINISHED: Signal = Signal(Key::new("finished"));
/// Raised when the picture has caught up with a move that passed a medal or the best result.
const CAUGHT_UP: Signal = Signal(Key::new("caught-up"));
/// Raised a moment after the run has ended, from when a press skips to the result.
const SKIPPABLE: Signal = Signal(Key::new("skippable"));

#[derive(Default)]
pub struct Applause {
    /// The milestone that the run has passed most recently.
    pub passed: Option<Milestone>,
    /// The status before the move that passed the milestone. The medal's card shows this status
    /// until the move has been played, so that the card does not give the move away.
    pub earlier: Option<Status>,
    /// Whether a real-time run has just ended, so that presses are still meant for the board.
    pub is_coasting: bool,
}

impl Applause {
    /// Returns the gears of a move, with whatever the move has earned joined on after them.
    pub fn follow(
        &mut self,
        mut gears: Vec<Gear>,
        [before, now]: [Status; 2],
        stakes: Stakes,
        tray: impl Fn() -> Tray,
    ) -> Vec<Gear> {
        if let Some(passed) = stakes.passed_between(before, now) {
            (self.passed, self.earlier) = (Some(passed), Some(before));
            // The result itself celebrates whatever the last move has passed.
            if !now.phase.is_finished() {
                let moment = next_medal::celebrate(passed, tray()).and(Gear::raise(CAUGHT_UP));
                gears = vec![Gear::parallel(gears).then(moment)];
            }
        }
        if now.phase.is_finished() && !before.phase.is_finished() {
            self.is_coasting = now.is_racing;
            let pause = Gear::raise(SKIPPABLE).after(if now.is_racing { 0.7 } else { 0.35 });
            gears = vec![Gear::parallel(gears).and(pause).then(Gear::raise(FINISHED).after(0.4))];
        }
        gears
    }

    pub fn on_signal(&mut self, signal: Signal) {
        self.is_coasting &= signal != SKIPPABLE;
        self.earlier.take_if(|_| signal == CAUGHT_UP);
    }
}
