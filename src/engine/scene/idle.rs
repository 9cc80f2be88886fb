//! Movement that never ends. It follows a clock that the app may stop, and is no gear, so
//! nothing waits for it.

use std::f64::consts::TAU;

use glam::{Affine2, Vec2};

/// An endless movement that repeats every `seconds`. It is measured from the node's origin, in the
/// units of the node's children.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Idle {
    /// Turns clockwise, or anticlockwise if `seconds` is negative.
    Turn { seconds: f32 },
    /// Rocks by `radians` to either side.
    Rock { radians: f32, seconds: f32 },
    /// Drifts by `by` to either side.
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
