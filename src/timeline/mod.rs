//! Schedules gears and turns the passing of time into scene diffs. Every gear is laid out at
//! exact times when it is added, so the result is the same at any frame rate.

mod channel;
mod ease;
mod follow;
mod gear;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, time::Duration};

use rustc_hash::FxHashMap;

use crate::scene::{Change, Cue, Key, Property, Scene, SceneDiff, Timings};
use channel::{Channel, Scheduled};
pub use gear::{Gear, Signal, Tween};

/// What the timeline tells the world outside the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Cue(Cue),
    /// A game event of this strength, for shaders to react to.
    Pulse(f32),
    Signal(Signal),
}

enum Moment {
    Notice(Notice),
    Change(Change),
    /// Keeps the timeline busy until a gear's trailing wait is over.
    End,
}

type Channels = FxHashMap<(Key, Property), Channel>;

#[derive(Default)]
pub struct Timeline {
    timings: Timings,
    now: Duration,
    /// One writer per node and property.
    channels: Channels,
    /// In order of time, then of arrival.
    moments: BTreeMap<(Duration, u64), Moment>,
    arrivals: u64,
    waiting: Vec<(Signal, Gear)>,
}

impl Timeline {
    /// Gears that are already running keep their timing.
    pub fn set_timings(&mut self, timings: Timings) {
        self.timings = timings;
    }

    /// Starts a gear now. It takes over, from where they are, all the properties that it will move.
    pub fn add(&mut self, gear: Gear) {
        let mut claimed = Channels::default();
        let end = self.lay_out(gear, self.now, &mut claimed);
        for (target, mut channel) in claimed {
            channel.hold_until(end);
            self.channels.insert(target, channel);
        }
        if end > self.now {
            self.schedule(end, Moment::End);
        }
    }

    pub fn advance(&mut self, by: Duration, scene: &mut Scene, notices: &mut Vec<Notice>) {
        let until = self.now + by;
        while let Some(next) = self.moments.first_entry().filter(|next| next.key().0 <= until) {
            let ((time, _), moment) = next.remove_entry();
            self.now = time;
            match moment {
                Moment::Notice(notice) => {
                    if let Notice::Signal(signal) = notice {
                        self.release(signal, scene);
                    }
                    notices.push(notice);
                }
                Moment::Change(change) => self.commit(SceneDiff(vec![change]), scene),
                Moment::End => {}
            }
        }
        self.now = until;
        self.write(scene);
    }

    /// Squeezes everything that is left into `limit`, dropping its sounds. With zero it skips.
    pub fn hurry(&mut self, limit: Duration) {
        let (now, remaining) = (self.now, self.remaining());
        if remaining <= limit {
            return;
        }
        let factor = limit.div_duration_f64(remaining);
        let squeeze = |time: Duration| now + time.saturating_sub(now).mul_f64(factor);
        self.channels.values_mut().for_each(|channel| channel.squeeze(now, squeeze));
        for ((time, _), moment) in std::mem::take(&mut self.moments) {
            if !matches!(moment, Moment::Notice(Notice::Cue(_))) {
                self.schedule(squeeze(time), moment);
            }
        }
    }

    /// Drops the sounds and signals still to come, when the screen that wanted them has gone.
    pub fn silence(&mut self) {
        self.moments.retain(|_, moment| !matches!(moment, Moment::Notice(_)));
        self.waiting.clear();
    }

    /// How long until everything scheduled has ended.
    pub fn remaining(&self) -> Duration {
        self.moments.last_key_value().map_or(Duration::ZERO, |((end, _), _)| *end - self.now)
    }

    /// How long until something next happens: zero while anything moves.
    pub fn next_change(&self) -> Option<Duration> {
        let tweens = self.channels.values().filter_map(Channel::next_start);
        let moment = self.moments.first_key_value().map(|((time, _), _)| *time);
        tweens.chain(moment).min().map(|time| time.saturating_sub(self.now))
    }

    /// The number of gears' parts that are still on the timeline.
    pub fn len(&self) -> usize {
        self.channels.len() + self.moments.len() + self.waiting.len()
    }

    /// Applies a diff, and lets the gears of departing nodes die with them.
    fn commit(&mut self, diff: SceneDiff, scene: &mut Scene) {
        for change in &diff.0 {
            if let Change::Remove(key) | Change::Retire { key, .. } = *change {
                for member in scene.family(key) {
                    for property in channel::every_property() {
                        self.channels.remove(&(member, property));
                    }
                }
            }
        }
        scene.apply(diff);
    }

    fn release(&mut self, signal: Signal, scene: &mut Scene) {
        let released: Vec<_> =
            self.waiting.extract_if(.., |(awaited, _)| *awaited == signal).collect();
        if !released.is_empty() {
            // The released gears start from the values of this very moment.
            self.write(scene);
        }
        released.into_iter().for_each(|(_, gear)| self.add(gear));
    }

    fn write(&mut self, scene: &mut Scene) {
        let mut changes = Vec::with_capacity(self.channels.len());
        self.channels.retain(|&(key, property), channel| {
            if let Some((shown, rest)) = scene.shown(key).zip(scene.rest(key)) {
                let value = channel.sample(self.now, shown.get(property), rest.get(property));
                changes.push(Change::Show { key, property, value });
            }
            !channel.is_done(self.now)
        });
        scene.apply(SceneDiff(changes));
    }

    fn schedule(&mut self, time: Duration, moment: Moment) {
        self.arrivals += 1;
        self.moments.insert((time, self.arrivals), moment);
    }

    /// Schedules the parts of a gear that starts at `start`, and returns when it ends.
    fn lay_out(&mut self, gear: Gear, start: Duration, claimed: &mut Channels) -> Duration {
        match gear {
            Gear::Tween(tween) => {
                let timing = self.timings[tween.motion];
                let end = start + Duration::from_secs_f32(timing.seconds * tween.stretch);
                let channel = claimed.entry((tween.key, tween.property)).or_default();
                channel.push(Scheduled::new(tween, timing.ease, start, end));
                end
            }
            Gear::Wait(seconds) => start + Duration::from_secs_f32(seconds),
            Gear::Notify(notice) => {
                self.schedule(start, Moment::Notice(notice));
                start
            }
            Gear::On(signal, gear) => {
                self.waiting.push((signal, *gear));
                start
            }
            Gear::With { parent, node, gear } => {
                let key = node.key;
                // An earlier node of this key is replaced, so its removal must not strike this one.
                self.moments.retain(|_, moment| !matches!(moment, Moment::Change(Change::Remove(other)) if *other == key));
                self.schedule(start, Moment::Change(Change::Spawn { parent, node }));
                self.lay_out(Gear::Until { key, gear }, start, claimed)
            }
            Gear::Until { key, gear } => {
                let end = self.lay_out(*gear, start, claimed);
                self.schedule(end, Moment::Change(Change::Remove(key)));
                end
            }
            Gear::Sequence(gears) => {
                gears.into_iter().fold(start, |time, gear| self.lay_out(gear, time, claimed))
            }
            Gear::Stagger(gap, gears) => {
                gears.into_iter().zip(0u16..).fold(start, |end, (gear, index)| {
                    let delay = Duration::from_secs_f32(gap * f32::from(index));
                    end.max(self.lay_out(gear, start + delay, claimed))
                })
            }
        }
    }
}
