//! How the player wants things to move.

use super::{Gear, TimelineEvent, Tween, gear::TweenPath};
use crate::engine::scene::{Content, Motion, Property};

#[derive(Clone, Copy)]
pub struct MotionPrefs {
    /// The speed of animation, where 2 is twice as fast as the theme says.
    pub speed: f32,
    /// Whether motion is reduced. Pieces still slide and fall, but nothing shakes, flies or
    /// bounces.
    pub reduces_motion: bool,
}

impl Default for MotionPrefs {
    fn default() -> Self {
        Self { speed: 1.0, reduces_motion: false }
    }
}

impl MotionPrefs {
    /// Applies the preferences to the gear itself, but not to the gears inside it.
    pub(super) fn adapt(self, gear: Gear) -> Gear {
        match if self.reduces_motion { calmed(gear) } else { gear } {
            Gear::Tween(tween) => Tween { stretch: tween.stretch / self.speed, ..tween }.gear(),
            Gear::Wait(seconds) => Gear::Wait(seconds / self.speed),
            Gear::Stagger(gap, gears) => Gear::Stagger(gap / self.speed, gears),
            other => other,
        }
    }
}

fn calmed(gear: Gear) -> Gear {
    match gear {
        Gear::Notify(TimelineEvent::Pulse(_) | TimelineEvent::Play(_)) => Gear::NONE,
        Gear::Ornament(_) => Gear::NONE,
        Gear::Spawn { node, .. } if matches!(node.props.content, Content::Burst(_)) => Gear::NONE,
        Gear::Tween(Tween { property: Property::Opacity | Property::Shine, .. }) => gear,
        // A refusal or a hint must still be seen, so it becomes a glint.
        Gear::Tween(tween @ Tween { path: TweenPath::Shake(_) | TweenPath::Swing(..), .. }) => {
            let glint = Tween::new(tween.key, Property::Shine, tween.motion).swing(0.3, 1);
            glint.stretched(tween.stretch).gear()
        }
        Gear::Tween(tween) => match tween.motion {
            Motion::Screen
            | Motion::Camera
            | Motion::Drawer
            | Motion::Pop
            | Motion::Float
            | Motion::Flourish
            | Motion::Burst => tween.stretched(0.0).gear(),
            _ => tween.gear(),
        },
        other => other,
    }
}
