//! Gears are animations as data: what should happen, and in what order.

use glam::Vec2;

use super::TimelineEvent;
use crate::engine::scene::{Cue, Key, Motion, Node, PlayEvent, Property};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(pub Key);

#[derive(Clone, Debug)]
pub enum Gear {
    Tween(Tween),
    /// Waits for this many seconds.
    Wait(f32),
    Notify(TimelineEvent),
    /// Starts the inner gear when the signal is next raised.
    On(Signal, Box<Gear>),
    /// Adds a node that no description has, until it is despawned.
    Spawn {
        parent: Key,
        node: Box<Node>,
    },
    Despawn(Key),
    /// Runs the inner gear as decoration: nothing waits for it, and once begun it is not hurried.
    Background(Box<Gear>),
    /// Movement that tells the player nothing, and so is left out under reduced motion.
    Ornament(Box<Gear>),
    Sequence(Vec<Gear>),
    /// Runs the gears in parallel, each starting this many seconds after the one before.
    Stagger(f32, Vec<Gear>),
}

impl Gear {
    pub const NONE: Self = Self::Sequence(Vec::new());

    pub fn sequence(gears: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Sequence(gears.into_iter().map(Into::into).collect())
    }

    pub fn parallel(gears: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::stagger(0.0, gears)
    }

    pub fn stagger(gap: f32, gears: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Stagger(gap, gears.into_iter().map(Into::into).collect())
    }

    pub fn cue(cue: impl Into<Cue>) -> Self {
        Self::Notify(TimelineEvent::Cue(cue.into()))
    }

    pub fn pulse(strength: f32) -> Self {
        Self::Notify(TimelineEvent::Pulse(strength))
    }

    /// Tells the pack's shaders what has happened, and where.
    pub fn report(event: PlayEvent) -> Self {
        Self::Notify(TimelineEvent::Play(event))
    }

    pub fn raise(signal: Signal) -> Self {
        Self::Notify(TimelineEvent::Signal(signal))
    }

    pub fn on(signal: Signal, gear: Self) -> Self {
        Self::On(signal, Box::new(gear))
    }

    pub fn spawn(parent: Key, node: Node) -> Self {
        Self::Spawn { parent, node: Box::new(node) }
    }

    /// Makes a decoration whose node exists only while `gear` runs.
    pub fn effect(parent: Key, node: Node, gear: impl Into<Self>) -> Self {
        let despawn = Self::Despawn(node.key);
        Self::spawn(parent, node).then(gear).then(despawn).in_background()
    }

    pub fn in_background(self) -> Self {
        Self::Background(Box::new(self))
    }

    pub fn ornamental(self) -> Self {
        Self::Ornament(Box::new(self))
    }

    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::Sequence(vec![self, next.into()])
    }

    pub fn and(self, other: impl Into<Self>) -> Self {
        Self::Stagger(0.0, vec![self, other.into()])
    }

    pub fn after(self, seconds: f32) -> Self {
        Self::Wait(seconds).then(self)
    }
}

/// Moves one property of one node, with the theme's timing for a [`Motion`].
///
/// A tween changes only what is shown. When its whole gear has ended, the property returns to the
/// value that the description gives, even after [`Tween::to`].
#[derive(Clone, Debug)]
pub struct Tween {
    pub(super) key: Key,
    pub(super) property: Property,
    pub(super) motion: Motion,
    pub(super) stretch: f32,
    /// How long the tween takes before it is stretched, or `None` for the theme's time.
    pub(super) seconds: Option<f32>,
    pub(super) from: Option<Vec2>,
    pub(super) path: TweenPath,
    /// Whether the tween moves at an even pace, ignoring the theme's easing.
    pub(super) is_steady: bool,
}

#[derive(Clone, Debug)]
pub(super) enum TweenPath {
    ToRest,
    To(Vec2),
    /// Moves through these points in order, with progress measured by distance along the path.
    Via(Vec<Vec2>),
    /// Shakes by up to this much to either side of rest, dying away.
    Shake(Vec2),
    /// Swings out from rest by this much and back, the given number of times.
    Swing(Vec2, u8),
}

impl Tween {
    /// Makes a tween from wherever the property is when the tween starts, to where it rests.
    pub fn new(key: Key, property: Property, motion: Motion) -> Self {
        Self {
            key,
            property,
            motion,
            stretch: 1.0,
            seconds: None,
            from: None,
            path: TweenPath::ToRest,
            is_steady: false,
        }
    }

    /// Takes an effect's age evenly from 0 to 1.
    pub fn ageing(key: Key, motion: Motion) -> Self {
        Self { is_steady: true, ..Self::new(key, Property::Value, motion).to(1.0) }
    }

    /// Sets the first value. In a property's first tween, it is shown from the start of the gear.
    pub fn starting(self, value: impl Amount) -> Self {
        Self { from: Some(value.vector()), ..self }
    }

    pub fn to(self, value: impl Amount) -> Self {
        Self { path: TweenPath::To(value.vector()), ..self }
    }

    pub fn via(self, points: Vec<Vec2>) -> Self {
        Self { path: TweenPath::Via(points), ..self }
    }

    pub fn shake(self, by: impl Amount) -> Self {
        Self { path: TweenPath::Shake(by.vector()), ..self }
    }

    pub fn swing(self, by: impl Amount, times: u8) -> Self {
        Self { path: TweenPath::Swing(by.vector(), times), ..self }
    }

    /// Makes the tween take `stretch` times as long as the theme says.
    pub fn stretched(self, stretch: f32) -> Self {
        Self { stretch, ..self }
    }

    /// Makes the tween take this long in every theme. It keeps the theme's easing.
    pub fn lasting(self, seconds: f32) -> Self {
        Self { seconds: Some(seconds), ..self }
    }

    pub fn gear(self) -> Gear {
        Gear::Tween(self)
    }
}

impl From<Tween> for Gear {
    fn from(tween: Tween) -> Self {
        tween.gear()
    }
}

/// A value of a property: a pair, or one number for both halves.
pub trait Amount {
    fn vector(self) -> Vec2;
}

impl Amount for Vec2 {
    fn vector(self) -> Vec2 {
        self
    }
}

impl Amount for f32 {
    fn vector(self) -> Vec2 {
        Vec2::splat(self)
    }
}
