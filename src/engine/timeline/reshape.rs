//! Works on a whole gear, with all the gears inside it.

use super::{Gear, Tween};
use crate::engine::scene::Node;

impl Gear {
    /// Returns the same gear, taking only `share` of the time.
    pub fn hastened(self, share: f32) -> Self {
        let one = |gear: Box<Self>| Box::new(gear.hastened(share));
        let all = |gears: Vec<Self>| gears.into_iter().map(|it| it.hastened(share)).collect();
        match self {
            Self::Tween(tween) => Tween { stretch: tween.stretch * share, ..tween }.gear(),
            Self::Wait(seconds) => Self::Wait(seconds * share),
            Self::On(signal, gear) => Self::On(signal, one(gear)),
            Self::Background(gear) => Self::Background(one(gear)),
            Self::Ornament(gear) => Self::Ornament(one(gear)),
            Self::Sequence(gears) => Self::Sequence(all(gears)),
            Self::Stagger(gap, gears) => Self::Stagger(gap * share, all(gears)),
            Self::Notify(_) | Self::Spawn { .. } | Self::Despawn(_) => self,
        }
    }

    /// Returns the nodes that the gear would spawn.
    pub fn spawned(self) -> Vec<Node> {
        match self {
            Self::Spawn { node, .. } => vec![*node],
            Self::On(_, gear) | Self::Background(gear) | Self::Ornament(gear) => gear.spawned(),
            Self::Sequence(gears) | Self::Stagger(_, gears) => {
                gears.into_iter().flat_map(Self::spawned).collect()
            }
            Self::Tween(_) | Self::Wait(_) | Self::Notify(_) | Self::Despawn(_) => Vec::new(),
        }
    }
}

impl Tween {
    /// Makes the tween move at an even pace, whatever the theme's easing.
    pub fn steadily(self) -> Self {
        Self { is_steady: true, ..self }
    }
}
