//! What screens know of the computer: its pointer, gamepad, monitors and clock.

use glam::Vec2;

use crate::{engine::locale::Device, rules::Date};

/// The position of the pointer when there is no pointer in the window.
pub const NOWHERE: Vec2 = Vec2::NEG_ONE;

pub struct Devices {
    /// The pointer's position in pixels.
    pub pointer: Vec2,
    /// The device that was used last, or `None` before any input.
    pub in_use: Option<Device>,
    pub monitors: Vec<Monitor>,
    pub window_features: WindowFeatures,
    /// A date from the command line, which stands in for the clock's.
    pub date: Option<Date>,
}

impl Devices {
    pub fn uses_pad(&self) -> bool {
        self.in_use == Some(Device::Pad)
    }

    /// Whether a mouse or a finger was used last.
    pub fn uses_pointer(&self) -> bool {
        matches!(self.in_use, Some(Device::Mouse | Device::Touch))
    }
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            pointer: NOWHERE,
            in_use: None,
            monitors: Vec::new(),
            window_features: WindowFeatures::ALL,
            date: None,
        }
    }
}

/// A monitor, as the player may choose it.
#[derive(Clone, Debug, PartialEq)]
pub struct Monitor {
    pub name: String,
    /// The refresh rates that the monitor offers at its own resolution, in hertz.
    pub rates: Vec<u32>,
}

/// What the window system can do. The interface offers nothing else.
#[derive(Clone, Copy, PartialEq)]
pub struct WindowFeatures {
    pub file_drop: bool,
    pub exclusive_fullscreen: bool,
}

impl WindowFeatures {
    pub const ALL: Self = Self { file_drop: true, exclusive_fullscreen: true };
}
