//! How fast nodes move, for a pack's light and for swaying. It is measured from where they are
//! shown, so that a tween, a drag and a view that places a node in every frame all count alike.

use std::time::Duration;

use glam::Vec2;
use rustc_hash::FxHashMap;

use super::{Key, Property, draw_list::DrawList, graph::Nodes};

/// The time over which speeds are smoothed, in seconds. A mouse reports out of step with the
/// frames, so the raw speed would flicker.
const SMOOTHING: f32 = 0.03;
/// The speed below which a node counts as still, in its parent's units per second.
const STILL: f32 = 0.05;

/// Which nodes have their speeds measured.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum SpeedsOf {
    #[default]
    Nothing,
    Swaying,
    Everything,
}

/// Where each moving node was when it was last measured.
#[derive(Default)]
pub(super) struct Speeds(FxHashMap<Key, Vec2>);

impl Speeds {
    pub fn note_departure(&mut self, key: Key, from: Vec2) {
        self.0.entry(key).or_insert(from);
    }

    pub fn is_still(&self) -> bool {
        self.0.is_empty()
    }

    pub fn measure(&mut self, elapsed: Duration, nodes: &mut Nodes, draw_list: &mut DrawList) {
        let seconds = elapsed.as_secs_f32();
        self.0.retain(|key, was| {
            let Some(node) = nodes.get_mut(key) else { return false };
            let place = node.shown.get(Property::Position);
            let speed = (place - std::mem::replace(was, place)) / seconds;
            let speed = speed.lerp(node.velocity, (-seconds / SMOOTHING).exp());
            node.velocity = if speed.length() < STILL { Vec2::ZERO } else { speed };
            draw_list.touch(*key);
            node.velocity != Vec2::ZERO
        });
    }
}
