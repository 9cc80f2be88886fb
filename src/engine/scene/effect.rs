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
    /// A lasting light around something.
    Aura,
}

/// Marks a figure to be drawn by the pack's effect shader, if the pack has one. The effect's age is
/// the node's `Value`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub role: EffectRole,
    pub paint: Paint,
    /// The box in which the shader draws.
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
    /// Where the event happened, in the board's cells.
    pub place: Vec2,
    /// How strong the event was, from 0 to 1.
    pub strength: f32,
    pub paint: Paint,
}

impl PlayEventKind {
    pub fn at(self, place: Vec2, strength: f32, paint: Paint) -> PlayEvent {
        PlayEvent { kind: self, place, strength: strength.min(1.0), paint }
    }
}
