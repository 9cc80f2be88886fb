//! What the driver tells the app about the window and the display.

use std::fs;

use super::App;
use crate::play::screen::WindowFeatures;

pub struct DisplayState {
    /// The rate that frames are being paced to.
    pub refresh_hz: f64,
    /// `None` with no window.
    is_fullscreen: Option<bool>,
}

impl Default for DisplayState {
    fn default() -> Self {
        Self { refresh_hz: 60.0, is_fullscreen: None }
    }
}

impl App {
    pub fn refresh_hz(&self) -> f64 {
        self.display.refresh_hz
    }

    pub fn set_refresh_hz(&mut self, hz: f64) {
        self.display.refresh_hz = hz;
    }

    pub fn set_window_features(&mut self, features: WindowFeatures) {
        self.cx.window_features = features;
    }

    /// What the window really is. The setting is what has been asked for.
    pub fn is_fullscreen(&self) -> bool {
        self.display.is_fullscreen.unwrap_or(self.cx.settings.window.fullscreen)
    }

    pub fn set_is_fullscreen(&mut self, is_fullscreen: bool) {
        self.display.is_fullscreen = Some(is_fullscreen);
    }

    /// For when the window manager has decided.
    pub fn adopt_fullscreen(&mut self, fullscreen: bool) {
        self.cx.change(|settings| settings.window.fullscreen = fullscreen);
        self.refresh();
    }

    /// Tells the player of a software adapter once, and again only if a GPU has been seen since.
    pub fn report_adapter(&mut self, is_software: bool) {
        let cache = self.cx.folders.cache();
        let marker = cache.join("software-adapter");
        // If the marker cannot be kept, the player is merely told again.
        if !is_software {
            let _ = fs::remove_file(marker);
        } else if !marker.exists() {
            let _ = fs::create_dir_all(cache).and_then(|()| fs::write(marker, ""));
            self.cx.notify(self.cx.words.get("notice-software-adapter"));
            self.refresh();
        }
    }
}
