//! The intensity of play as the music follows it.

use std::time::Duration;

/// The intensity that is lost in a second, once play has grown calmer.
const FALL: f32 = 0.1;

/// An intensity that rises at once and falls slowly, so that a layer which has joined stays for a
/// while. It is a function of time, so the music calms down even when no frames are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intensity {
    /// The level at present, from 0 to 1.
    level: f32,
    /// The level to which it is falling.
    floor: f32,
}

impl Intensity {
    pub fn level(self) -> f32 {
        self.level
    }

    /// Returns the intensity that stays at `floor` once it has fallen that far.
    pub fn held_at(self, floor: f32) -> Self {
        Self { level: self.level.max(floor), floor }
    }

    /// Returns the intensity just after something that is over at once, such as a cascade's step.
    pub fn raised_to(self, peak: f32) -> Self {
        Self { level: self.level.max(peak), ..self }
    }

    pub fn after(self, time: Duration) -> Self {
        Self { level: (self.level - FALL * time.as_secs_f32()).max(self.floor), ..self }
    }
}
