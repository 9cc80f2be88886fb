//! Which monitor the window fills, and how.

use winit::{
    monitor::{MonitorHandle, VideoModeHandle},
    window::Fullscreen,
};

use crate::{
    play::screen::Monitor,
    store::{Rate, Settings},
};

/// The settings that decide it.
#[derive(Clone, PartialEq)]
pub struct Wish {
    monitor: Option<String>,
    exclusive_rate: Option<Rate>,
}

impl Wish {
    /// `None` for a window.
    pub fn of(Settings { window, display, .. }: &Settings) -> Option<Self> {
        window.fullscreen.then(|| Self {
            monitor: display.monitor.clone(),
            exclusive_rate: display.exclusive.then_some(display.refresh_rate),
        })
    }

    /// A monitor that has gone falls back to `current`, and one with no modes to borderless.
    pub fn grant(
        &self,
        mut monitors: impl Iterator<Item = MonitorHandle>,
        current: Option<MonitorHandle>,
    ) -> Fullscreen {
        let named = monitors.find(|it| self.monitor.is_some() && it.name() == self.monitor);
        let mode = self.exclusive_rate.zip(named.as_ref().or(current.as_ref())).and_then(
            |(rate, monitor)| {
                let wanted = Some(rate.0 * 1000).filter(|&wanted| wanted > 0);
                let wanted = wanted.or(monitor.refresh_rate_millihertz()).unwrap_or(60_000);
                native_modes(monitor)
                    .min_by_key(|mode| mode.refresh_rate_millihertz().abs_diff(wanted))
            },
        );
        mode.map_or(Fullscreen::Borderless(named), Fullscreen::Exclusive)
    }
}

/// None on Wayland, which has no exclusive fullscreen and would ignore the request.
fn native_modes(monitor: &MonitorHandle) -> impl Iterator<Item = VideoModeHandle> {
    let is_wayland = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    let size = monitor.size();
    monitor.video_modes().filter(move |mode| {
        !is_wayland && mode.size() == size && mode.refresh_rate_millihertz() >= 10_000
    })
}

pub fn describe(monitors: impl Iterator<Item = MonitorHandle>) -> Vec<Monitor> {
    let describe = |monitor: MonitorHandle| {
        let hertz = |mode: VideoModeHandle| (mode.refresh_rate_millihertz() + 500) / 1000;
        Some(Monitor { name: monitor.name()?, rates: native_modes(&monitor).map(hertz).collect() })
    };
    monitors.filter_map(describe).collect()
}
