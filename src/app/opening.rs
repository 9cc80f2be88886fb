//! Plays the opening of the box, and lets any input cut it short.

use std::time::Duration;

use super::{App, HURRY};
use crate::{engine::ui::Input, play::screen::Screen, screens::Home};

/// For this long before the end, the home screen is near enough to its place to be aimed at.
const NEARLY_OPEN: Duration = Duration::from_millis(250);

impl App {
    /// Shuts the box and has it open, if the home screen is on top.
    pub fn open_box(&mut self) {
        if self.stack.top().name == Home::NAME {
            self.timeline.hurry(Duration::ZERO);
            self.run_timeline(Duration::ZERO);
            self.timeline.add(Home::opening(&self.cx));
            self.run_timeline(Duration::ZERO);
        }
    }

    pub fn is_box_opening(&self) -> bool {
        Home::is_opening(&self.scene)
    }

    /// Hurries the opening if the player has done anything. Returns whether that is all that the
    /// input does, as with a click on a control that cannot be seen yet.
    pub(super) fn skip_opening(&mut self, input: &Input) -> bool {
        let is_deliberate = matches!(
            input,
            Input::Key(_)
                | Input::Text(_)
                | Input::PointerDown
                | Input::RightClick
                | Input::Wheel(_)
        );
        if !(is_deliberate && self.is_box_opening()) {
            return false;
        }
        let is_blind = *input == Input::PointerDown && self.timeline.remaining() > NEARLY_OPEN;
        self.timeline.hurry(HURRY);
        is_blind
    }
}
