//! Keeps the mouse as Shadertoy's `iMouse` reports it.

use std::time::Duration;

use glam::{UVec2, Vec2, vec2};

use crate::engine::{render::STEPS_PER_SECOND, ui::Input};

/// Places are in pixels from the top left.
#[derive(Default)]
pub struct ShaderMouse {
    /// Where the button last went down, and when by the app's clock.
    press: Option<(Vec2, Duration)>,
    /// Where the pointer last was while the button was held.
    dragged_to: Vec2,
    is_held: bool,
}

impl ShaderMouse {
    /// `pointer` is where the pointer was before this input.
    pub fn follow(&mut self, input: &Input, pointer: Vec2, now: Duration) {
        match *input {
            Input::PointerDown => {
                *self = Self { press: Some((pointer, now)), dragged_to: pointer, is_held: true }
            }
            Input::PointerMoved(pixel) if self.is_held => self.dragged_to = pixel,
            _ => self.is_held &= *input != Input::PointerUp && !input.cancels_pointer(),
        }
    }

    /// Returns the place of the drag and then that of the press, with y upwards. The third number
    /// is negative once the button is up, and the fourth after the first step of the press.
    pub fn value(&self, size: UVec2, now: Duration) -> [f32; 4] {
        let Some((press, pressed_at)) = self.press else { return [0.0; 4] };
        let upwards = |pixel: Vec2| vec2(pixel.x, size.y as f32 - pixel.y).floor();
        let (drag, press) = (upwards(self.dragged_to), upwards(press));
        let is_new = now.saturating_sub(pressed_at) <= Duration::from_secs(1) / STEPS_PER_SECOND;
        let sign = |is_positive| if is_positive { 1.0 } else { -1.0 };
        [drag.x, drag.y, press.x * sign(self.is_held), press.y * sign(is_new)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_moves_only_while_it_is_held_and_its_signs_tell_of_the_press() {
        let (mut mouse, size) = (ShaderMouse::default(), UVec2::new(200, 100));
        let mut after = |input, millis| {
            let now = Duration::from_millis(millis);
            mouse.follow(&input, vec2(10.0, 20.0), now);
            mouse.value(size, now)
        };
        assert_eq!(after(Input::PointerMoved(vec2(10.0, 20.0)), 0), [0.0; 4]);
        assert_eq!(after(Input::PointerDown, 100), [10.0, 80.0, 10.0, 80.0]);
        assert_eq!(after(Input::PointerMoved(vec2(50.0, 40.0)), 200), [50.0, 60.0, 10.0, -80.0]);
        assert_eq!(after(Input::PointerUp, 300), [50.0, 60.0, -10.0, -80.0]);
        assert_eq!(after(Input::PointerMoved(Vec2::ZERO), 400), [50.0, 60.0, -10.0, -80.0]);
        after(Input::PointerDown, 500);
        assert_eq!(after(Input::Focused(false), 600), [10.0, 80.0, -10.0, -80.0]);
    }
}
