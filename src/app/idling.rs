//! The clock of the scene's endless movements. Like the lamp's clock, it winds down when nobody is
//! playing. Below full quality it runs only for a moment after such a movement appears, or
//! the focus comes to a miniature.

use std::time::Duration;

use super::{shader_inputs::Conditions, winding_clock::WindingClock};
use crate::{
    engine::{
        render::Quality,
        scene::{Key, Scene, Timings},
    },
    play::screen::IdleStep,
};

const BRIEF_RUN: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Idling {
    clock: WindingClock,
    run_left: Duration,
    /// How many idle nodes the scene had when it was last described.
    nodes: usize,
    miniature: Option<Key>,
}

impl Idling {
    /// Takes note of a new description, in which the focus is on `miniature`.
    pub fn follow(&mut self, scene: &Scene, miniature: Option<Key>) {
        let nodes = scene.idle_nodes();
        let has_moved = std::mem::replace(&mut self.miniature, miniature) != miniature;
        if nodes > std::mem::replace(&mut self.nodes, nodes) || has_moved && miniature.is_some() {
            self.wake();
        }
    }

    pub fn wake(&mut self) {
        self.run_left = BRIEF_RUN;
    }

    /// Returns the step that the clock has taken, or `None` if it stands still.
    pub fn advance(
        &mut self,
        by: Duration,
        now: Conditions,
        timings: Timings,
        scene: &mut Scene,
    ) -> Option<IdleStep> {
        let (was_moving, before) = (self.is_moving(now), self.clock.time);
        if was_moving {
            let driven = by.min(self.drive_left(now));
            self.clock.run(driven);
            self.clock.wind_down(by - driven);
            scene.set_idle_time(self.clock.time);
        }
        self.run_left = self.run_left.saturating_sub(by);
        let (wound, has_stopped) = (self.clock.time - before, !self.is_moving(now));
        was_moving.then_some(IdleStep { real: by, wound, has_stopped, timings })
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
