mod asset;

pub use asset::{Asset, Problem, SoundFiles};
