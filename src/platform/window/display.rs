//! Asks the display server about the window's monitor and fullscreen, and keeps the app up to date.

use std::time::Instant;

use winit::{event_loop::EventLoop, window::Window};

#[cfg(target_os = "linux")]
use super::x11::X11;
use super::{
    OpenWindow, Waker,
    fullscreen::Change,
    mode_switch,
    monitors::{self, NamedMonitor},
};
use crate::play::screen::WindowFeatures;

/// The kind of display server, which answers the questions that winit cannot.
#[derive(Clone)]
pub enum DisplayServer {
    #[cfg(target_os = "linux")]
    X11(X11),
    #[cfg(target_os = "linux")]
    Wayland,
    Other,
}

#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
impl DisplayServer {
    pub fn of(event_loop: &EventLoop<()>) -> Self {
        #[cfg(target_os = "linux")]
        if winit::platform::wayland::EventLoopExtWayland::is_wayland(event_loop) {
            return Self::Wayland;
        } else if let Some(x11) = X11::connect() {
            return Self::X11(x11);
        }
        Self::Other
    }

    pub fn features(&self) -> WindowFeatures {
        match self {
            // Wayland has no video modes, and winit gets no dropped files there.
            #[cfg(target_os = "linux")]
            Self::Wayland => WindowFeatures { file_drop: false, exclusive_fullscreen: false },
            // On macOS a refused mode would leave the display captured and black.
            _ => WindowFeatures {
                exclusive_fullscreen: !cfg!(target_os = "macos"),
                ..WindowFeatures::ALL
            },
        }
    }

    pub fn watch(&self, window: &Window, waker: Waker) {
        #[cfg(target_os = "linux")]
        if let Self::X11(x11) = self {
            x11.watch(window, waker);
        }
    }

    pub fn window_resized(&self, window: &Window) {
        #[cfg(target_os = "linux")]
        if let Self::X11(x11) = self {
            x11.ask_fullscreen(window);
        }
    }

    /// Whether the connection is already known to be lost. Unlike `has_died`, it sends no request.
    pub fn is_known_dead(&self) -> bool {
        match self {
            #[cfg(target_os = "linux")]
            Self::X11(x11) => x11.is_known_dead(),
            _ => false,
        }
    }

    pub fn has_died(&self) -> bool {
        match self {
            #[cfg(target_os = "linux")]
            Self::X11(x11) => x11.has_died(),
            _ => false,
        }
    }

    fn is_fullscreen(&self, window: &Window) -> bool {
        match self {
            #[cfg(target_os = "linux")]
            Self::X11(x11) => x11.is_fullscreen(),
            _ => window.fullscreen().is_some(),
        }
    }

    /// Whether the window is minimised on X11, where it can then seem to keep the focus.
    fn is_minimised(&self) -> bool {
        match self {
            #[cfg(target_os = "linux")]
            Self::X11(x11) => x11.is_minimised(),
            _ => false,
        }
    }

    fn leave_fullscreen(&self, window: &Window) {
        match self {
            #[cfg(target_os = "linux")]
            Self::X11(x11) if window.fullscreen().is_none() => x11.leave_fullscreen(window),
            _ => mode_switch::leave_fullscreen(window),
        }
    }
}

impl OpenWindow {
    pub fn list_monitors(&mut self) {
        let monitors = monitors::list(|| self.window.available_monitors());
        self.app.set_monitors(monitors.into_iter().map(NamedMonitor::into_choice).collect());
    }

    pub fn follow_monitor(&mut self) {
        let monitor = monitors::current(&self.window);
        let millihertz = monitor.as_ref().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.pacer.set_reported_hz(millihertz.map(|rate| f64::from(rate) / 1000.0));
        if self.monitor.0 != monitor {
            self.pacer.forget_display();
            self.quality = Default::default();
        }
        self.monitor = (monitor, Instant::now());
        self.app.display.refresh_hz = self.pacer.hz();
    }

    /// Updates the app and its settings if the window manager has entered or left fullscreen.
    pub fn follow_fullscreen(&mut self) {
        let is_fullscreen = self.server.is_fullscreen(&self.window);
        self.app.display.is_fullscreen = Some(is_fullscreen);
        if self.fullscreen.was_overruled(is_fullscreen, Instant::now()) {
            self.app.adopt_fullscreen(is_fullscreen);
            self.fullscreen.adopt(self.app.settings());
            if !is_fullscreen {
                // winit restores the video mode only when it is told.
                mode_switch::leave_fullscreen(&self.window);
            }
        }
    }

    /// Enters or leaves fullscreen as the settings ask. Returns when to call this again, if at all.
    pub fn update_fullscreen(&mut self) -> Option<Instant> {
        self.follow_fullscreen();
        let is_in_front = self.has_focus && !self.server.is_minimised();
        let may_take_monitor = is_in_front && self.server.features().exclusive_fullscreen;
        let (wanted, window) =
            (self.fullscreen.wanted(self.app.settings(), may_take_monitor), &self.window);
        while let Some(change) = self.fullscreen.next_change(wanted.clone(), Instant::now()) {
            match change {
                Change::Leave => self.server.leave_fullscreen(window),
                Change::Enter(request) => {
                    let connected = monitors::list(|| window.available_monitors());
                    let fullscreen = request.resolve(connected, monitors::current(window));
                    if mode_switch::set_fullscreen(window, Some(fullscreen)).is_err() {
                        self.app.give_up_exclusive_fullscreen();
                    }
                }
            }
        }
        self.fullscreen.deadline()
    }
}
