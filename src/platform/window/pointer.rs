//! Hides the pointer while it is unused in fullscreen.

use std::time::{Duration, Instant};

const HIDE_AFTER: Duration = Duration::from_secs(2);

pub struct Pointer {
    pub is_held: bool,
    pub used_at: Instant,
    is_shown: bool,
}

impl Pointer {
    pub fn new(now: Instant) -> Self {
        Self { is_held: false, used_at: now, is_shown: true }
    }

    /// Calls `show` if the pointer should appear or go. Returns when it will next go.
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
