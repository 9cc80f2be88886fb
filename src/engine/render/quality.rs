//! How much of a pack's motion is drawn.

use enum_map::Enum;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum)]
pub enum Quality {
    /// The light runs in every frame, and any shader that reads what changes follows it.
    Full,
    /// The light is baked, and a shader moves only if it declares `MOVES`.
    #[default]
    Plain,
    /// The player chose plain quality, so nothing moves by itself.
    Still,
}

impl Quality {
    /// Returns the quality to start with on this adapter, before any frame has been timed.
    pub fn suiting(gpu: &super::Gpu) -> Self {
        if gpu.is_software() { Self::Plain } else { Self::Full }
    }

    pub fn name(self) -> &'static str {
        if self == Self::Full { "full" } else { "plain" }
    }
}

/// How far the ground is cheapened, if it moves or its light does. The default is not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GroundDetail {
    /// How many times its width and height are halved.
    pub size_halvings: u8,
    /// How many times the rate at which it changes is halved.
    pub rate_halvings: u8,
}

/// What changes the picture while the scene stands still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Follows {
    pub time: bool,
    pub events: bool,
    pub pointer: bool,
    /// Whether the picture depends on its own earlier frames.
    pub trails: bool,
}

impl Follows {
    pub const NOTHING: Self = Self { time: false, events: false, pointer: false, trails: false };

    pub fn is_anything(self) -> bool {
        self != Self::NOTHING
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            time: self.time || other.time,
            events: self.events || other.events,
            pointer: self.pointer || other.pointer,
            trails: self.trails || other.trails,
        }
    }
}
