//! Goals that are counted off beside a board, in step with the picture.

use glam::{Vec2, vec2};

use super::hud::share;
use crate::engine::{
    scene::{Figure, Key, Motion, Property},
    timeline::{Gear, Tween},
};

pub struct Tally {
    /// The icon is about a cell wide.
    pub icon: Figure,
    pub name: String,
    pub left: u32,
    pub of: u32,
}

/// The nodes of one tally that change as it is counted off.
pub struct TallyKeys {
    pub icon: Key,
    pub count: Key,
    pub bar: Key,
    /// The check mark that replaces the count at zero.
    pub tick: Key,
}

impl TallyKeys {
    pub fn at(index: usize) -> Self {
        let [icon, count, bar, tick] =
            ["icon", "count", "bar", "tick"].map(|part| Key::new("tally").at(index).part(part));
        Self { icon, count, bar, tick }
    }

    /// Animates the tally to this reading. One move may count it down several times.
    pub fn count_down(&self, left: u32, of: u32) -> Gear {
        let tween = |key, property| Tween::new(key, property, Motion::Count).stretched(0.55);
        let is_done = f32::from(left == 0);
        Gear::parallel([
            tween(self.count, Property::Value).to(left as f32),
            tween(self.count, Property::Opacity).to(1.0 - is_done),
            tween(self.tick, Property::Opacity).to(is_done),
            tween(self.bar, Property::Scale).to(bar_scale(left, of)),
            tween(self.icon, Property::Scale).swing(0.25, 1),
        ])
    }
}

pub fn bar_scale(left: u32, of: u32) -> Vec2 {
    vec2(1.0 - share(left, of), 1.0)
}
