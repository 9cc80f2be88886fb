//! The motion that a new description implies: glides, arrivals and departures.

use glam::Vec2;

use super::{Gear, Timeline, Tween};
use crate::engine::scene::{Change, Key, Node, Property, Scene, Transition};

impl Timeline {
    /// Makes `layers` the scene's resting state. Whatever changed takes over from running gears.
    pub fn follow(&mut self, layers: Vec<Node>, scene: &mut Scene) {
        let diff = scene.diff(layers);
        let (mut gears, mut moved) = (Vec::new(), Vec::new());
        for change in &diff.0 {
            match *change {
                Change::Rest { key, property, .. } => moved.push((key, property)),
                Change::Insert { ref node, .. } => {
                    gears.extend(
                        node.props.transition.map(|transition| arrival(node.key, transition)),
                    );
                }
                Change::Retire { key, scope } => {
                    gears
                        .extend(scene.transition(key).map(|way| departure(key.within(scope), way)));
                }
                _ => {}
            }
        }
        self.commit(diff, scene);
        for (key, property) in moved {
            match scene.glide(key) {
                Some(motion) => gears.push(Tween::new(key, property, motion).gear()),
                None => drop(self.channels.remove(&(key, property))),
            }
        }
        gears.into_iter().for_each(|gear| self.add(gear));
    }
}

/// Returns the values that a node has before it arrives and after it leaves.
fn absence(transition: Transition) -> impl Iterator<Item = (Property, Vec2)> {
    let nudge = (transition.offset != Vec2::ZERO).then_some((Property::Nudge, transition.offset));
    let scale =
        (transition.scale != 1.0).then_some((Property::Scale, Vec2::splat(transition.scale)));
    [(Property::Opacity, Vec2::splat(transition.opacity))].into_iter().chain(nudge).chain(scale)
}

fn arrival(key: Key, transition: Transition) -> Gear {
    let tween = |(property, value)| Tween::new(key, property, transition.motion).starting(value);
    Gear::parallel(absence(transition).map(tween))
}

/// Makes a departure, which is quicker than an arrival so that a replacement soon stands alone.
fn departure(key: Key, transition: Transition) -> Gear {
    let tween =
        |(property, value)| Tween::new(key, property, transition.motion).to(value).stretched(0.6);
    Gear::parallel(absence(transition).map(tween)).then(Gear::Despawn(key))
}
