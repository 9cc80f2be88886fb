//! Kinds of movement. A theme pack gives each a duration and an easing, under its kebab-case name.

use enum_map::{Enum, EnumMap};
use strum::{EnumString, IntoStaticStr, VariantNames};

/// A kind of movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Motion {
    Slide,
    Lift,
    Hover,
    Fade,
    Screen,
    Camera,
    Drawer,
    Shake,
    Pop,
    Swell,
    Fall,
    Count,
    Float,
    Burst,
    Beckon,
    Flourish,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Ease {
    #[default]
    Linear,
    In,
    Out,
    InOut,
    /// Overshoots a little and comes back.
    Back,
    /// Accelerates, lands and bounces once.
    Bounce,
    /// Overshoots, and oscillates until it settles.
    Spring,
    /// A cubic Bézier curve from (0, 0) to (1, 1), given as x1, y1, x2 and y2, as in CSS.
    #[strum(disabled)]
    Bezier([f32; 4]),
}

impl VariantNames for Ease {
    const VARIANTS: &[&str] = &["linear", "in", "out", "in-out", "back", "bounce", "spring"];
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timing {
    pub seconds: f32,
    pub ease: Ease,
}

pub type Timings = EnumMap<Motion, Timing>;
