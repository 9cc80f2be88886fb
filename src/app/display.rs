//! What the driver tells the app about the window and the display.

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
