//! What games tell a pack's shaders: which figures are effects, and what happens in play.

use enum_map::Enum;
use glam::Vec2;
use strum::IntoStaticStr;

use super::{Paint, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE", prefix = "EFFECT_")]
pub enum EffectRole {
    Ring,
    Beam,
    Bolt,
    Flash,
    Shard,
    Spark,
    Confetti,
    Glow,
    /// The light round something that stays.
    Aura,
}

/// Marks a figure as one that the pack's effect shader draws, if it has one. Its age is the
/// node's `Value`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub role: EffectRole,
    pub paint: Paint,
    /// Where the shader draws.
    pub rect: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE", prefix = "EVENT_")]
pub enum PlayEventKind {
    Move,
    Pick,
    Refusal,
    Match,
    Blast,
    Win,
    Loss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayEvent {
    pub kind: PlayEventKind,
    /// In cells.
    pub place: Vec2,
    /// From 0 to 1.
    pub strength: f32,
    pub paint: Paint,
}

impl PlayEventKind {
    pub fn at(self, place: Vec2, strength: f32, paint: Paint) -> PlayEvent {
        PlayEvent { kind: self, place, strength: strength.min(1.0), paint }
    }
}
