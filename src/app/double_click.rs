//! The second click of a double click is meant for whatever the first one pressed. If something
//! else has taken that place meanwhile, such as a dialog's button or a board, it is ignored.

use std::time::Duration;

use glam::Vec2;

use super::App;
use crate::{engine::ui::Input, play::screen::PointerTarget};

/// The longest pause between the clicks, from the release of the first.
const PAUSE: Duration = Duration::from_millis(500);
/// How far apart they may land, in points. It allows for a finger.
const REACH: f32 = 20.0;

#[derive(Default)]
pub struct DoubleClick {
    /// The last press that reached a screen.
    first: Option<Click>,
    /// Whether the press in hand is being ignored, and so its release will be too.
    is_ignoring: bool,
}

struct Click {
    /// In points.
    place: Vec2,
    target: PointerTarget,
    /// By the app's clock. Once it has been released, this is the time of that.
    time: Duration,
}

impl App {
    /// Whatever is clicked next is clicked on purpose, however soon that is.
    pub fn end_double_click(&mut self) {
        self.double_click.first = None;
    }

    /// Follows the presses, and says whether this input belongs to one that must be ignored.
    pub(super) fn is_stray_click(&mut self, input: &Input) -> bool {
        let (clicks, time) = (&mut self.double_click, self.clock);
        match input {
            Input::PointerDown => {
                let place = self.cx.pointer / self.cx.viewport.unit;
                let target = self.stack.top().target_at(self.cx.pointer, &self.scene);
                clicks.is_ignoring = clicks.first.as_ref().is_some_and(|first| {
                    let is_double =
                        time < first.time + PAUSE && place.distance(first.place) <= REACH;
                    is_double && target != first.target
                });
                if !clicks.is_ignoring {
                    clicks.first = Some(Click { place, target, time });
                }
                clicks.is_ignoring
            }
            Input::PointerUp if clicks.is_ignoring => std::mem::take(&mut clicks.is_ignoring),
            Input::PointerUp => {
                clicks.first.iter_mut().for_each(|first| first.time = time);
                false
            }
            Input::Key(_) | Input::Wheel(_) | Input::RightClick => {
                clicks.first = None;
                false
            }
            _ => false,
        }
    }
}
