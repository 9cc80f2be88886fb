//! Asks the display about its monitors, without opening a window.

use anyhow::Context;
use winit::{
    application::ApplicationHandler, event::WindowEvent, event_loop::ActiveEventLoop,
    monitor::MonitorHandle, window::WindowId,
};

use super::Windowing;
use crate::platform::Stop;

struct MonitorList(Vec<String>);

impl ApplicationHandler for MonitorList {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0 = event_loop.available_monitors().map(describe).collect();
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

fn describe(monitor: MonitorHandle) -> String {
    let (name, size) = (monitor.name().unwrap_or_default(), monitor.size());
    // Where there is no rate, Windows gives 0 or 1 Hz.
    let rate = monitor.refresh_rate_millihertz().filter(|&rate| rate > 1000);
    let rate = rate.map(|rate| format!(", {:.0} Hz", f64::from(rate) / 1000.0)).unwrap_or_default();
    format!("{name}: {}x{}{rate}, scale {:.2}", size.width, size.height, monitor.scale_factor())
}

impl Windowing {
    pub fn describe_monitors(self) -> Result<Vec<String>, Stop> {
        let mut list = MonitorList(Vec::new());
        self.0.run_app(&mut list).context("the connection to the display failed")?;
        Ok(list.0)
    }
}
