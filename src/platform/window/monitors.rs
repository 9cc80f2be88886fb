//! Asks the display about its monitors. A monitor can be unplugged at any moment, and winit then
//! panics at most questions about it, so every such question is asked here.

use anyhow::Context;
use winit::{
    application::ApplicationHandler,
    dpi::PhysicalSize,
    event::WindowEvent,
    event_loop::ActiveEventLoop,
    monitor::{MonitorHandle, VideoModeHandle},
    window::{Window, WindowId},
};

use super::Windowing;
use crate::{engine::panics::catch_quietly, platform::Stop, play::screen::Monitor};

/// A monitor, with a name that no other connected monitor has.
pub struct NamedMonitor<Handle = MonitorHandle> {
    pub name: String,
    pub handle: Handle,
}

/// Names the monitors that `available` lists, leaving out any that has just been unplugged.
pub fn list<I: Iterator<Item = MonitorHandle>>(available: impl FnOnce() -> I) -> Vec<NamedMonitor> {
    let handles = catch_quietly(available).into_iter().flatten();
    name_each(handles, |monitor| Some((monitor.name()?, monitor.position().into())))
}

/// `read` gives a monitor's own name and its position. macOS names a monitor after its model, so
/// those that share a name are numbered from left to right. The first keeps the plain name.
fn name_each<Handle>(
    handles: impl Iterator<Item = Handle>,
    read: impl Fn(&Handle) -> Option<(String, [i32; 2])>,
) -> Vec<NamedMonitor<Handle>> {
    let (handles, facts): (Vec<_>, Vec<_>) = handles
        .filter_map(|handle| catch_quietly(|| read(&handle))?.map(|facts| (handle, facts)))
        .unzip();
    let unique_name = |index: usize| {
        let (name, position) = &facts[index];
        let twins = facts.iter().enumerate().filter(|(_, other)| other.0 == *name);
        match twins.filter(|(place, other)| (other.1, *place) < (*position, index)).count() {
            0 => name.clone(),
            earlier => format!("{name} ({})", earlier + 1),
        }
    };
    let named = |(index, handle)| NamedMonitor { name: unique_name(index), handle };
    handles.into_iter().enumerate().map(named).collect()
}

/// Returns a fresh handle to the window's monitor. On X11 the window's own handle keeps the video
/// mode that was in force when the window last moved.
pub fn current(window: &Window) -> Option<MonitorHandle> {
    catch_quietly(|| {
        let current = window.current_monitor()?;
        Some(window.available_monitors().find(|monitor| *monitor == current).unwrap_or(current))
    })?
}

/// Returns the monitor's size in pixels, or `None` if it has been unplugged.
pub fn size(monitor: &MonitorHandle) -> Option<PhysicalSize<u32>> {
    catch_quietly(|| monitor.size())
}

/// Lists the video modes that have the monitor's present size.
pub fn native_modes(monitor: &MonitorHandle) -> Vec<VideoModeHandle> {
    let size = size(monitor);
    let is_usable = |mode: &VideoModeHandle| {
        Some(mode.size()) == size && mode.refresh_rate_millihertz() >= 10_000
    };
    // On Windows winit also panics at a mode with no rate, as virtual and remote displays can list.
    catch_quietly(|| monitor.video_modes().filter(is_usable).collect()).unwrap_or_default()
}

impl NamedMonitor {
    /// Returns the monitor as the settings offer it.
    pub fn into_choice(self) -> Monitor {
        let hertz = |mode: &VideoModeHandle| (mode.refresh_rate_millihertz() + 500) / 1000;
        Monitor { rates: native_modes(&self.handle).iter().map(hertz).collect(), name: self.name }
    }

    fn describe(&self) -> Option<String> {
        let Self { name, handle } = self;
        let PhysicalSize { width, height } = size(handle)?;
        // Where there is no rate, Windows gives 0 or 1 Hz.
        let rate = handle.refresh_rate_millihertz().filter(|&rate| rate > 1000);
        let rate =
            rate.map(|rate| format!(", {:.0} Hz", f64::from(rate) / 1000.0)).unwrap_or_default();
        Some(format!("{name}: {width}x{height}{rate}, scale {:.2}", handle.scale_factor()))
    }
}

struct MonitorList(Vec<String>);

impl ApplicationHandler for MonitorList {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let monitors = list(|| event_loop.available_monitors());
        self.0 = monitors.iter().filter_map(NamedMonitor::describe).collect();
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

impl Windowing {
    /// Describes each monitor in a line, without opening a window.
    pub fn describe_monitors(self) -> Result<Vec<String>, Stop> {
        let mut list = MonitorList(Vec::new());
        self.0.run_app(&mut list).context("the connection to the display failed")?;
        Ok(list.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Names monitors that are each given as a name and a left edge, or as `None` if unplugged.
    fn names(monitors: &[Option<(&str, i32)>]) -> Vec<String> {
        let named = name_each(monitors.iter(), |monitor| {
            // winit unwraps the answer of `GetMonitorInfoW` in the same way.
            let (name, left) = monitor.unwrap();
            Some((name.to_owned(), [left, 0]))
        });
        named.into_iter().map(|monitor| monitor.name).collect()
    }

    #[test]
    fn a_monitor_that_is_unplugged_while_it_is_listed_is_left_out() {
        assert_eq!(names(&[Some(("A", 0)), None, Some(("C", 3840))]), ["A", "C"]);
    }

    #[test]
    fn identical_monitors_are_numbered_from_the_left_in_whatever_order_they_are_listed() {
        let [left, other, right] = [("#7", -1920), ("#9", 0), ("#7", 1920)].map(Some);
        assert_eq!(names(&[left, other, right]), ["#7", "#9", "#7 (2)"]);
        assert_eq!(names(&[right, other, left]), ["#7 (2)", "#9", "#7"]);
        assert_eq!(names(&[left, left]), ["#7", "#7 (2)"], "one mirrors the other");
    }
}
