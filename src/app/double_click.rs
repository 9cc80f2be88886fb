//! The second click of a double click is meant for whatever the first one pressed. If something
//! else has taken that place meanwhile, such as a dialog's button or a board, it is ignored.

use std::time::Duration;

use glam::Vec2;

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

impl DoubleClick {
    /// Whatever is clicked next is clicked on purpose, however soon that is.
    pub fn end(&mut self) {
        self.first = None;
    }

    /// Follows the presses, and says whether this input belongs to one that must be ignored.
    /// `aim` gives the pointer's place in points and what lies there, and `time` is the app's clock.
    pub fn is_stray(
        &mut self,
        input: &Input,
        time: Duration,
        aim: impl FnOnce() -> (Vec2, PointerTarget),
    ) -> bool {
        match input {
            Input::PointerDown => {
                let (place, target) = aim();
                self.is_ignoring = self.first.as_ref().is_some_and(|first| {
                    let is_double =
                        time < first.time + PAUSE && place.distance(first.place) <= REACH;
                    is_double && target != first.target
                });
                if !self.is_ignoring {
                    self.first = Some(Click { place, target, time });
                }
                self.is_ignoring
            }
            Input::PointerUp if self.is_ignoring => std::mem::take(&mut self.is_ignoring),
            Input::PointerUp => {
                self.first.iter_mut().for_each(|first| first.time = time);
                false
            }
            Input::Key(_) | Input::Wheel(_) | Input::RightClick => {
                self.first = None;
                false
            }
            _ => false,
        }
    }
}
