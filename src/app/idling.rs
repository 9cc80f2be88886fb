//! The clock of the scene's endless movements. Like the lamp's clock, it winds down when nobody is
//! playing. Below full quality it runs only for a moment after such a movement appears.

use std::time::Duration;

use super::{shader_inputs::Conditions, winding_clock::WindingClock};
use crate::engine::{render::Quality, scene::Scene};

const BRIEF_RUN: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Idling {
    clock: WindingClock,
    run_left: Duration,
    /// How many idle nodes the scene had when it was last described.
    nodes: usize,
}

impl Idling {
    pub fn count_nodes(&mut self, scene: &Scene) {
        let nodes = scene.idle_nodes();
        if nodes > std::mem::replace(&mut self.nodes, nodes) {
            self.run_left = BRIEF_RUN;
        }
    }

    pub fn advance(&mut self, by: Duration, now: Conditions, scene: &mut Scene) {
        if self.is_moving(now) {
            let driven = by.min(self.drive_left(now));
            self.clock.run(driven);
            self.clock.wind_down(by - driven);
            scene.set_idle_time(self.clock.time);
        }
        self.run_left = self.run_left.saturating_sub(by);
    }

    pub fn is_moving(&self, now: Conditions) -> bool {
        let is_moving = self.clock.is_moving() || !self.drive_left(now).is_zero();
        self.nodes > 0 && is_moving && !now.reduces_motion
    }

    /// Returns how long it is until the clock begins to wind down.
    fn drive_left(&self, now: Conditions) -> Duration {
        match now.quality {
            _ if !now.is_awake => Duration::ZERO,
            Quality::Full => Duration::MAX,
            Quality::Plain | Quality::Still => self.run_left,
        }
    }
}
