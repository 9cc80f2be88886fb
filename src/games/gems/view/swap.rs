//! How two stones pass each other in a swap: one arcs over, and the other dips under it.

use glam::Vec2;

use crate::engine::{
    scene::{Key, Motion, Property},
    timeline::{Gear, Tween},
};

/// A swap takes this many times as long as the theme's slide.
pub const LENGTH: f32 = 1.2;
/// The stone that passes over is drawn at this order, above the others and beneath the cages.
pub const OVER_ORDER: i8 = 1;

#[derive(Clone, Copy)]
pub enum Passing {
    Over,
    Under,
}

impl Passing {
    /// The stone that the player picked comes first in a swap, and passes over.
    pub const PAIR: [Self; 2] = [Self::Over, Self::Under];

    /// Bends the path of a stone that is sliding one cell along `way`.
    pub fn arc(self, key: Key, way: Vec2) -> Gear {
        let (height, growth) = match self {
            Self::Over => (0.42, 0.24),
            Self::Under => (-0.24, -0.2),
        };
        // The upper stone swings up the screen, or to the left in a swap within a column.
        let aside = -way.perp().abs() * height;
        let swing = |property, by: Vec2| tween(key, property).swing(by, 1);
        Gear::parallel([
            swing(Property::Nudge, aside),
            swing(Property::Scale, Vec2::splat(growth)),
            swing(Property::Rotation, Vec2::splat(0.3 * way.element_sum())),
        ])
        .ornamental()
    }

    /// Carries a stone along its arc from the middle of one cell to the middle of the next.
    pub fn gear(self, key: Key, from: Vec2, to: Vec2) -> Gear {
        self.arc(key, to - from).and(tween(key, Property::Position).to(to))
    }
}

fn tween(key: Key, property: Property) -> Tween {
    Tween::new(key, property, Motion::Slide).stretched(LENGTH).steadily()
}
