//! Decides which monitor the window fills and how, and notices when the window manager disagrees.

use std::time::{Duration, Instant};

use winit::{
    monitor::MonitorHandle,
    window::{Fullscreen, Window},
};

use super::{
    mode_switch,
    monitors::{NamedMonitor, native_modes},
};
use crate::store::{Rate, Settings};

/// A window manager that has not answered a request within this time is taken to have refused it.
const LONGEST_ANSWER: Duration = Duration::from_secs(5);

/// The settings that decide which monitor is filled, and whether its video mode is changed.
#[derive(Clone, Debug, PartialEq)]
pub struct FullscreenRequest {
    monitor: Option<String>,
    exclusive_rate: Option<Rate>,
}

impl FullscreenRequest {
    /// Returns the fullscreen that the settings ask for, or `None` if they ask for a window.
    pub fn of(Settings { window, display, .. }: &Settings, may_take_monitor: bool) -> Option<Self> {
        window.fullscreen.then(|| Self {
            monitor: display.monitor.clone(),
            exclusive_rate: (display.exclusive && may_take_monitor).then_some(display.refresh_rate),
        })
    }

    /// Picks the monitor and the video mode. If the named monitor has gone, `current` is used, and
    /// a monitor with no usable mode gets borderless fullscreen.
    pub fn resolve(
        &self,
        monitors: Vec<NamedMonitor>,
        current: Option<MonitorHandle>,
    ) -> Fullscreen {
        let named = monitors.into_iter().find(|it| Some(&it.name) == self.monitor.as_ref());
        let named = named.map(|monitor| monitor.handle);
        let mode = self.exclusive_rate.zip(named.as_ref().or(current.as_ref())).and_then(
            |(rate, monitor)| {
                let wanted = Some(rate.0 * 1000).filter(|&wanted| wanted > 0);
                let wanted = wanted.or(monitor.refresh_rate_millihertz()).unwrap_or(60_000);
                native_modes(monitor)
                    .into_iter()
                    .min_by_key(|mode| mode.refresh_rate_millihertz().abs_diff(wanted))
            },
        );
        mode.map_or(Fullscreen::Borderless(named), Fullscreen::Exclusive)
    }
}

#[derive(Debug, PartialEq)]
pub enum Change {
    Enter(FullscreenRequest),
    Leave,
}

/// Asks the window manager for one change at a time, to tell its answers from changes of its own.
pub struct FullscreenState {
    in_force: Option<FullscreenRequest>,
    /// When to stop waiting for the answer to `in_force`, or `None` if no answer is awaited.
    deadline: Option<Instant>,
    /// Whether exclusive fullscreen has been left until the window is in front again.
    has_yielded: bool,
}

impl FullscreenState {
    /// The window opens borderless, and takes the monitor once it is in front.
    pub fn new(settings: &Settings, now: Instant) -> Self {
        let in_force = FullscreenRequest::of(settings, false);
        Self { in_force, deadline: Some(now + LONGEST_ANSWER), has_yielded: false }
    }

    /// Returns the fullscreen that is wanted now, or `None` for a window. Exclusive fullscreen
    /// gives the monitor back by becoming a window. Borderless would also do, but on X11 winit
    /// takes the focus again while switching to it.
    pub fn wanted(
        &mut self,
        settings: &Settings,
        may_take_monitor: bool,
    ) -> Option<FullscreenRequest> {
        self.has_yielded = !may_take_monitor && (self.has_yielded || self.is_exclusive());
        FullscreenRequest::of(settings, may_take_monitor).filter(|_| !self.has_yielded)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Whether the window is not as it was asked to be, and is not about to be.
    pub fn was_overruled(&mut self, is_fullscreen: bool, now: Instant) -> bool {
        let agrees = is_fullscreen == self.in_force.is_some();
        self.deadline.take_if(|deadline| agrees || now >= *deadline);
        !agrees && self.deadline.is_none()
    }

    /// Accepts that the window manager has entered or left fullscreen, which is never exclusive.
    pub fn adopt(&mut self, settings: &Settings) {
        (self.in_force, self.has_yielded) = (FullscreenRequest::of(settings, false), false);
    }

    /// Returns the next step towards `wanted`, or `None` if none is needed or an answer is awaited.
    pub fn next_change(
        &mut self,
        wanted: Option<FullscreenRequest>,
        now: Instant,
    ) -> Option<Change> {
        if self.deadline.is_some() || self.in_force == wanted {
            return None;
        }
        // To change monitors, leave fullscreen first, so that the window can move and the old
        // monitor gets its own mode back.
        let next = wanted.filter(|wanted| {
            self.in_force.as_ref().is_none_or(|in_force| in_force.monitor == wanted.monitor)
        });
        if next.is_some() != self.in_force.is_some() {
            self.deadline = Some(now + LONGEST_ANSWER);
        }
        self.in_force.clone_from(&next);
        Some(next.map_or(Change::Leave, Change::Enter))
    }

    /// Leaves exclusive fullscreen, since on X11 a video mode outlives the program that set it.
    pub fn restore_video_mode(self, window: &Window) {
        if self.is_exclusive() {
            mode_switch::leave_fullscreen(window);
        }
    }

    fn is_exclusive(&self) -> bool {
        self.in_force.as_ref().is_some_and(|request| request.exclusive_rate.is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(monitor: &str) -> FullscreenRequest {
        FullscreenRequest { monitor: Some(monitor.into()), exclusive_rate: None }
    }

    fn windowed(now: Instant) -> FullscreenState {
        let mut state = FullscreenState::new(&Settings::default(), now);
        assert!(!state.was_overruled(false, now));
        state
    }

    #[test]
    fn a_slow_answer_is_awaited_and_a_refusal_is_accepted() {
        let now = Instant::now();
        let mut state = windowed(now);
        assert_eq!(state.next_change(Some(on("a")), now), Some(Change::Enter(on("a"))));
        assert_eq!(state.next_change(None, now), None);
        assert!(!state.was_overruled(false, now + LONGEST_ANSWER / 2));
        assert!(state.was_overruled(false, now + LONGEST_ANSWER));
    }

    #[test]
    fn the_way_to_another_monitor_is_through_a_window() {
        let now = Instant::now();
        let mut state = windowed(now);
        assert!(state.was_overruled(true, now));
        let mut settings = Settings::default();
        (settings.window.fullscreen, settings.display.monitor) = (true, Some("a".into()));
        state.adopt(&settings);
        assert_eq!(state.next_change(Some(on("b")), now), Some(Change::Leave));
        assert!(!state.was_overruled(true, now) && !state.was_overruled(false, now));
        assert_eq!(state.next_change(Some(on("b")), now), Some(Change::Enter(on("b"))));
    }
}
