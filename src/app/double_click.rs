//! The second click of a double click is meant for whatever the first click pressed. The second is
//! ignored if something else, such as a dialog's button or a board, has taken that place.

use std::time::Duration;

use glam::Vec2;

use crate::{engine::ui::Input, play::screen::PointerTarget};

/// The longest pause between the clicks, from the release of the first.
const PAUSE: Duration = Duration::from_millis(500);
/// How far apart the two clicks may land, in points. The distance allows for a finger.
const REACH: f32 = 20.0;

#[derive(Default)]
pub struct DoubleClick {
    /// The last press that reached a screen.
    first: Option<Click>,
    /// Whether the current press is being ignored, and so its release will be too.
    is_ignoring: bool,
}

struct Click {
    /// Where the press landed, in points.
    place: Vec2,
    target: PointerTarget,
    /// The app's clock at the press or, once the button has been released, at the release.
    time: Duration,
}

impl DoubleClick {
    /// Forgets the first click, so that the next press counts however soon it comes.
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
