//! What the driver tells the app about the window and the display.

use std::{fs, path::Path};

pub struct Display {
    /// The rate that frames are being paced to, in hertz.
    pub refresh_hz: f64,
    /// Whether the window really is fullscreen, whatever the setting says, or `None` with no
    /// window.
    pub is_fullscreen: Option<bool>,
}

impl Default for Display {
    fn default() -> Self {
        Self { refresh_hz: 60.0, is_fullscreen: None }
    }
}

/// Returns whether to tell the player of a software adapter. That is done once, and again only if
/// a GPU has been seen since. If the marker cannot be kept in `cache`, the player is told again.
pub fn is_adapter_news(is_software: bool, cache: &Path) -> bool {
    let marker = cache.join("software-adapter");
    let is_news = is_software && !marker.exists();
    if is_news {
        let _ = fs::create_dir_all(cache).and_then(|()| fs::write(marker, ""));
    } else if !is_software {
        let _ = fs::remove_file(marker);
    }
    is_news
}
