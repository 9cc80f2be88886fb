//! The clock of the scene's endless movements. Like the lamp's, it winds down when nobody is
//! there. At plain quality it runs only for a moment after they appear.

use std::time::Duration;

use super::{App, winding_clock::WindingClock};
use crate::engine::render::Quality;

const BRIEF_RUN: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Idling {
    clock: WindingClock,
    run_left: Duration,
    /// How many idle nodes the scene had when it was last described.
    nodes: usize,
}

impl App {
    pub(super) fn count_idle_nodes(&mut self) {
        let nodes = self.scene.idle_nodes();
        if nodes > std::mem::replace(&mut self.idling.nodes, nodes) {
            self.idling.run_left = BRIEF_RUN;
        }
    }

    pub(super) fn advance_idling(&mut self, by: Duration) {
        if self.is_idling() {
            let driven = by.min(self.drive_left());
            self.idling.clock.run(driven);
            self.idling.clock.wind_down(by - driven);
            self.scene.set_idle_time(self.idling.clock.time);
        }
        self.idling.run_left = self.idling.run_left.saturating_sub(by);
    }

    pub(super) fn is_idling(&self) -> bool {
        let is_moving = self.idling.clock.is_moving() || !self.drive_left().is_zero();
        self.idling.nodes > 0 && is_moving && !self.is_calm()
    }

    /// How long until the clock begins to wind down.
    fn drive_left(&self) -> Duration {
        match self.quality() {
            _ if !self.is_awake() => Duration::ZERO,
            Quality::Full => Duration::MAX,
            Quality::Plain | Quality::Still => self.idling.run_left,
        }
    }
}
