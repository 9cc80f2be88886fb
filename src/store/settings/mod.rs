//! The player's preferences. A new one needs a field here and a line in `fields`.

mod file;
mod keys;
mod params;
mod repair;
mod values;

use std::collections::BTreeSet;

pub use file::SettingsFile;
pub use keys::{Keys, Shortcut};
pub use params::ParamValues;
pub use values::{GpuChoice, Percent, Proportion, QualityChoice, Rate, WindowSize};
use values::{LANGUAGE_CHOICES, Setting};

use crate::{engine::locale::Language, rules::run::PlayerName, store::ServerUrl};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub player: PlayerName,
    /// The name or path of the theme's pack.
    pub theme: String,
    /// The interface's language. `None` means the system's language.
    pub language: Option<Language>,
    pub server: Option<ServerUrl>,
    pub muted: bool,
    pub volume: Volume,
    pub window: Window,
    pub display: Display,
    pub comfort: Comfort,
    pub keys: Keys,
    pub appearance: Appearance,
    pub params: ParamValues,
    pub offered: Offered,
}

/// What a new player is offered only once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offered {
    /// The names of the lessons that have been offered.
    pub lessons: BTreeSet<String>,
    pub name_entry: bool,
    /// The names of the Box's drawers whose opening has been shown, and `ending` once that has.
    pub openings: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorScheme {
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Appearance {
    /// Whether the system's light or dark mode chooses between the two themes below.
    pub follow_system: bool,
    pub light: String,
    pub dark: String,
}

impl Default for Appearance {
    fn default() -> Self {
        Self { follow_system: false, light: "paper".into(), dark: "lacquer".into() }
    }
}

impl Appearance {
    pub fn theme_for(&mut self, scheme: ColorScheme) -> &mut String {
        match scheme {
            ColorScheme::Light => &mut self.light,
            ColorScheme::Dark => &mut self.dark,
        }
    }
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
    /// The name of the monitor to fill. `None` means the monitor that the window is on.
    pub monitor: Option<String>,
    /// Whether fullscreen takes the monitor over, rather than covering it with a window.
    pub exclusive: bool,
    /// The refresh rate in exclusive fullscreen, in hertz, or 0 to keep the monitor's rate.
    pub refresh_rate: Rate,
    pub vsync: bool,
    pub low_latency: bool,
    /// The most frames per second, or 0 for the monitor's rate.
    pub frame_cap: Rate,
    pub quality: QualityChoice,
    pub gpu: GpuChoice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    pub interface_size: Proportion<80, 130>,
    pub animation_speed: Proportion<50, 300>,
    pub reduced_motion: bool,
    /// Whether to hide the clock in games where time only breaks ties.
    pub hide_clock: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (full, size) = (Percent::new(100), WindowSize { width: 1280, height: 720 });
        Self {
            player: PlayerName::default(),
            theme: "lacquer".into(),
            language: None,
            server: None,
            muted: false,
            volume: Volume { master: Percent::new(30), music: full, effects: full },
            window: Window { size, maximized: false, fullscreen: false },
            display: Display {
                monitor: None,
                exclusive: false,
                refresh_rate: Rate(0),
                vsync: true,
                low_latency: true,
                frame_cap: Rate(0),
                quality: QualityChoice::Auto,
                gpu: GpuChoice::System,
            },
            comfort: Comfort {
                interface_size: Proportion(100),
                animation_speed: Proportion(100),
                reduced_motion: false,
                hide_clock: false,
            },
            keys: Keys::default(),
            appearance: Appearance::default(),
            params: ParamValues::default(),
            offered: Offered::default(),
        }
    }
}

/// A setting's key, the comment that a new file gives it, and its value.
type SettingSlot<'a> = (&'static str, &'static str, &'a mut dyn Setting);

impl Settings {
    /// Takes another computer's choice wherever this one still has the default. The window and the
    /// display belong to the computer, so they stay as they are.
    pub fn adopt(&mut self, other: &Self) {
        let own = self.clone();
        let (mut other, mut default) = (other.clone(), Self::default());
        let others = other.fields().into_iter().zip(default.fields());
        for ((_, _, own), ((_, _, other), (_, _, default))) in self.fields().into_iter().zip(others)
        {
            if own.value().to_string() == default.value().to_string() {
                let text = file::text_of(&other.value().into()).unwrap_or_default();
                own.read(&text).expect("a setting reads what it writes");
            }
        }
        (self.window, self.display) = (own.window, own.display);
        // Keys from two sets could clash.
        self.keys = if own.keys == Keys::default() { other.keys } else { own.keys };
        self.offered.lessons.extend(other.offered.lessons);
        self.offered.openings.extend(other.offered.openings);
        self.params.adopt(&other.params);
    }

    /// Gives each chosen theme the name that `rename` returns for it, or with `None` the default.
    pub fn rename_themes(&mut self, rename: impl Fn(&str) -> Option<String>) {
        let Self { theme, appearance: Appearance { light, dark, .. }, .. } = Self::default();
        let Appearance { light: own_light, dark: own_dark, .. } = &mut self.appearance;
        for (own, default) in [(&mut self.theme, theme), (own_light, light), (own_dark, dark)] {
            *own = rename(own).unwrap_or(default);
        }
    }

    fn fields(&mut self) -> Vec<SettingSlot<'_>> {
        let mut fields: Vec<SettingSlot> = vec![
            ("player", "up to 32 characters", &mut self.player),
            ("theme", "a pack's name or path", &mut self.theme),
            ("language", &LANGUAGE_CHOICES, &mut self.language),
            ("server", "a ranking server's address; empty for none", &mut self.server),
            ("muted", "", &mut self.muted),
            ("volume.master", "0 to 100", &mut self.volume.master),
            ("volume.music", "", &mut self.volume.music),
            ("volume.effects", "", &mut self.volume.effects),
            ("window.size", "", &mut self.window.size),
            ("window.maximized", "", &mut self.window.maximized),
            ("window.fullscreen", "", &mut self.window.fullscreen),
            (
                "display.monitor",
                "empty for the one that the window is on",
                &mut self.display.monitor,
            ),
            ("display.exclusive", "", &mut self.display.exclusive),
            (
                "display.refresh_rate",
                "when exclusive; 0 to keep it",
                &mut self.display.refresh_rate,
            ),
            ("display.vsync", "", &mut self.display.vsync),
            ("display.low_latency", "", &mut self.display.low_latency),
            (
                "display.frame_cap",
                "frames per second; 0 for the monitor's rate",
                &mut self.display.frame_cap,
            ),
            ("display.quality", "auto, full or plain", &mut self.display.quality),
            ("display.gpu", "system, integrated or discrete", &mut self.display.gpu),
            ("comfort.interface_size", "80 to 130", &mut self.comfort.interface_size),
            ("comfort.animation_speed", "50 to 300", &mut self.comfort.animation_speed),
            ("comfort.reduced_motion", "", &mut self.comfort.reduced_motion),
            ("comfort.hide_clock", "in puzzles", &mut self.comfort.hide_clock),
            (
                "appearance.follow_system",
                "take the theme from the system's light or dark mode",
                &mut self.appearance.follow_system,
            ),
            ("appearance.light", "", &mut self.appearance.light),
            ("appearance.dark", "", &mut self.appearance.dark),
            ("offered.lessons", "empty it to be offered them again", &mut self.offered.lessons),
            ("offered.name_entry", "", &mut self.offered.name_entry),
            ("offered.openings", "empty it to see them again", &mut self.offered.openings),
        ];
        fields.extend(self.keys.fields());
        fields
    }
}

#[cfg(test)]
mod tests;
