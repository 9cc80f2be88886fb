//! The player's preferences. A new one needs a field here and a line in `fields`.

mod file;
mod repair;
mod values;

pub use file::SettingsFile;
use values::Setting;
pub use values::{Language, Percent, Rate, WindowSize};

use crate::{ranking::ServerUrl, run::PlayerName};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub player: PlayerName,
    /// A pack's name or path.
    pub theme: String,
    pub language: Language,
    pub server: Option<ServerUrl>,
    pub muted: bool,
    pub volume: Volume,
    pub window: Window,
    pub display: Display,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volume {
    pub master: Percent,
    pub music: Percent,
    pub effects: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub size: WindowSize,
    pub maximized: bool,
    pub fullscreen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Display {
    pub vsync: bool,
    pub low_latency: bool,
    /// Frames per second, or 0 for the monitor's rate.
    pub frame_cap: Rate,
}

impl Default for Settings {
    fn default() -> Self {
        let (full, size) = (Percent::new(100), WindowSize { width: 1280, height: 720 });
        Self {
            player: PlayerName::default(),
            theme: "lacquer".into(),
            language: Language::Auto,
            server: None,
            muted: false,
            volume: Volume { master: Percent::new(30), music: full, effects: full },
            window: Window { size, maximized: false, fullscreen: false },
            display: Display { vsync: true, low_latency: true, frame_cap: Rate(0) },
        }
    }
}

/// A setting's key, the comment that a new file gives it, and its value.
type Field<'a> = (&'static str, &'static str, &'a mut dyn Setting);

impl Settings {
    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            ("player", "up to 32 characters", &mut self.player),
            ("theme", "a pack's name or path", &mut self.theme),
            ("language", "auto, en or ja", &mut self.language),
            ("server", "a ranking server's address; empty for none", &mut self.server),
            ("muted", "", &mut self.muted),
            ("volume.master", "0 to 100", &mut self.volume.master),
            ("volume.music", "", &mut self.volume.music),
            ("volume.effects", "", &mut self.volume.effects),
            ("window.size", "", &mut self.window.size),
            ("window.maximized", "", &mut self.window.maximized),
            ("window.fullscreen", "", &mut self.window.fullscreen),
            ("display.vsync", "", &mut self.display.vsync),
            ("display.low_latency", "", &mut self.display.low_latency),
            (
                "display.frame_cap",
                "frames per second; 0 for the monitor's rate",
                &mut self.display.frame_cap,
            ),
        ]
    }
}

#[cfg(test)]
mod tests;
