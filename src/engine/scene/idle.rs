//! Movement that never ends. It follows a clock that the app may stop, and is no gear, so
//! nothing waits for it.

use std::f64::consts::TAU;

use glam::{Affine2, Vec2};

/// Each repeats in so many `seconds`, about the node's origin and in its children's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Idle {
    /// Clockwise, or with negative seconds the other way.
    Turn { seconds: f32 },
    /// To either side.
    Rock { radians: f32, seconds: f32 },
    /// To either side.
    Drift { by: Vec2, seconds: f32 },
}

impl Idle {
    pub fn transform(self, time: f64) -> Affine2 {
        let phase = |seconds: f32| ((time / f64::from(seconds)).fract() * TAU) as f32;
        match self {
            Self::Turn { seconds } => Affine2::from_angle(phase(seconds)),
            Self::Rock { radians, seconds } => Affine2::from_angle(radians * phase(seconds).sin()),
            Self::Drift { by, seconds } => Affine2::from_translation(by * phase(seconds).sin()),
        }
    }
}
