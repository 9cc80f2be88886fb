//! Counts the notches of the mouse wheel, and hides the pointer while it is unused in fullscreen.

use std::time::{Duration, Instant};

use winit::event::MouseScrollDelta;

/// How far a touchpad scrolls for one notch.
const PIXELS_PER_NOTCH: f32 = 90.0;
/// Scrolls this soon after a notch are ignored, since X11 can report one notch twice.
const SHORTEST_NOTCH: Duration = Duration::from_millis(25);
const HIDE_AFTER: Duration = Duration::from_secs(2);

pub struct Pointer {
    pub is_held: bool,
    pub used_at: Instant,
    is_shown: bool,
    /// The scrolling, in notches, that has not yet added up to a whole notch.
    rolled: f32,
    notched_at: Option<Instant>,
}

impl Pointer {
    pub fn new(now: Instant) -> Self {
        Self { is_held: false, used_at: now, is_shown: true, rolled: 0.0, notched_at: None }
    }

    /// Adds a scroll, and returns how many whole notches it completes. Downwards is positive.
    pub fn roll(&mut self, delta: MouseScrollDelta, now: Instant) -> i8 {
        if self.notched_at.is_some_and(|then| now < then + SHORTEST_NOTCH) {
            return 0;
        }
        self.rolled -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(by) => by.y as f32 / PIXELS_PER_NOTCH,
        };
        let notches = self.rolled.clamp(-100.0, 100.0) as i8;
        self.rolled = self.rolled.fract();
        self.notched_at = (notches != 0).then_some(now);
        notches
    }

    /// Calls `show` if the pointer should appear or hide. Returns when it is due to hide, if it is.
    pub fn update(
        &mut self,
        is_fullscreen: bool,
        now: Instant,
        show: impl FnOnce(bool),
    ) -> Option<Instant> {
        let hides_at = (is_fullscreen && !self.is_held).then_some(self.used_at + HIDE_AFTER);
        let is_shown = hides_at.is_none_or(|time| now < time);
        if std::mem::replace(&mut self.is_shown, is_shown) != is_shown {
            show(is_shown);
        }
        hides_at.filter(|_| is_shown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_scrolls_add_up_to_a_notch_and_an_echo_is_none() {
        let start = Instant::now();
        let mut pointer = Pointer::new(start);
        let mut roll = |delta, millis| pointer.roll(delta, start + Duration::from_millis(millis));
        let slide = MouseScrollDelta::PixelDelta((0.0, -40.0).into());
        assert_eq!([0, 50, 100, 150, 200].map(|millis| roll(slide, millis)), [0, 0, 1, 0, 1]);
        let notch = MouseScrollDelta::LineDelta(0.0, -1.0);
        assert_eq!([300, 301, 350].map(|millis| roll(notch, millis)), [1, 0, 1]);
    }

    #[test]
    fn it_hides_only_when_unused_in_fullscreen_and_then_wakes_nothing() {
        let start = Instant::now();
        let (mut pointer, later, mut calls) = (Pointer::new(start), start + HIDE_AFTER, Vec::new());
        assert_eq!(pointer.update(false, later, |shown| calls.push(shown)), None);
        assert_eq!(pointer.update(true, start, |shown| calls.push(shown)), Some(later));
        assert_eq!(pointer.update(true, later, |shown| calls.push(shown)), None);
        assert_eq!(calls, [false]);
        pointer.is_held = true;
        pointer.update(true, later, |shown| calls.push(shown));
        assert_eq!(calls, [false, true]);
    }
}
