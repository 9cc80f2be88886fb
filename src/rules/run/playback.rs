//! Plays a replay tick by tick, for someone to watch.

use super::{Replay, ReplayError, Run, Step};
use crate::rules::{Game, Ticks};

pub struct Playback<G: Game> {
    opening: Run<G>,
    run: Run<G>,
    script: Vec<(Ticks, Step<G::Action>)>,
    /// The index of the next step in the script.
    next: usize,
    length: Ticks,
}

impl<G: Game> Playback<G> {
    /// Plays the replay through once first, so that watching it cannot fail.
    pub fn new(replay: &Replay) -> Result<Self, ReplayError> {
        replay.check_length()?;
        let script = Run::<G>::resume(replay)?.log;
        let opening = Run::start(replay.setup.clone())?;
        Ok(Self { run: opening.clone(), opening, script, next: 0, length: replay.ticks })
    }

    /// Returns the run as played so far. Its `now()` is the position in the replay.
    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    pub fn is_at_end(&self) -> bool {
        self.run.now() == self.length && self.next == self.script.len()
    }

    /// Takes the steps of the present tick, then lets that tick pass.
    pub fn tick(&mut self, events: &mut Vec<G::Event>) {
        while let Some(&(tick, step)) = self.script.get(self.next)
            && tick == self.run.now()
        {
            let is_taken = self.run.take(step, events).is_ok();
            debug_assert!(is_taken, "the rules are not deterministic");
            self.next += 1;
        }
        if self.run.now() < self.length {
            self.run.tick(events);
        }
    }

    /// Jumps to a tick without reporting events. The last tick, or any later, means the very end.
    /// Returns whether anything happened on the way.
    pub fn seek(&mut self, tick: Ticks) -> bool {
        let mut has_changed = tick < self.run.now();
        if has_changed {
            (self.run, self.next) = (self.opening.clone(), 0);
        }
        let mut events = Vec::new();
        while !self.is_at_end() && (self.run.now() < tick || tick >= self.length) {
            self.tick(&mut events);
            has_changed |= !events.is_empty();
            events.clear();
        }
        has_changed
    }

    /// Jumps to just after the first `steps` steps. Returns whether the replay stood elsewhere.
    pub fn seek_step(&mut self, steps: usize) -> bool {
        let (before, mut events) = (self.next, Vec::new());
        if steps < before || steps == 0 && self.run.now() > 0 {
            (self.run, self.next) = (self.opening.clone(), 0);
        }
        for &(tick, step) in self.script.iter().take(steps).skip(self.next) {
            for _ in self.run.now()..tick {
                self.run.tick(&mut events);
                events.clear();
            }
            let is_taken = self.run.take(step, &mut events).is_ok();
            debug_assert!(is_taken, "the rules are not deterministic");
            self.next += 1;
        }
        self.next != before
    }
}
