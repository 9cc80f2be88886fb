//! Schedules gears and turns the passing of time into scene diffs. Every gear is laid out at
//! exact times when it is added, so the result is the same at any frame rate.
//!
//! ```ignore
//! timeline.follow(nodes, &mut scene); // The description puts the tile in its new cell.
//! let slide = Tween::new(tile, Property::Position, Motion::Slide).starting(old_place);
//! timeline.add(slide.gear().then(Gear::cue(Sound::Move)));
//! timeline.advance(frame_time, &mut scene, &mut events); // The cue arrives in `events`.
//! ```

mod channel;
mod ease;
mod follow;
mod gear;
mod motion_prefs;
mod reshape;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, time::Duration};

use channel::{Channel, Scheduled};
pub use gear::{Gear, Signal, Tween};
pub use motion_prefs::MotionPrefs;
use rustc_hash::FxHashMap;

use crate::engine::scene::{
    Change, Cue, Ease, Key, Motion, Node, PlayEvent, Property, Scene, SceneDiff, Timings,
};

/// What the timeline tells the world outside the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimelineEvent {
    Cue(Cue),
    /// A game event of this strength, for shaders to react to.
    Pulse(f32),
    Play(PlayEvent),
    Signal(Signal),
}

/// Something that happens at one instant.
enum Firing {
    Event(TimelineEvent),
    Spawn(Key, Box<Node>),
    Despawn(Key),
    Decorate(Box<Gear>),
    /// Keeps the timeline busy for as long as a gear lasts.
    End,
}

struct Pending {
    firing: Firing,
    is_decoration: bool,
}

type Channels = FxHashMap<(Key, Property), Channel>;

/// The parts of one gear, at their times.
#[derive(Default)]
struct GearLayout {
    channels: Channels,
    firings: Vec<(Duration, Firing)>,
}

#[derive(Default)]
pub struct Timeline {
    timings: Timings,
    prefs: MotionPrefs,
    now: Duration,
    /// The running tweens. Each property of a node has at most one channel that writes it.
    channels: Channels,
    /// The firings to come, sorted by their time and then by the order in which they were added.
    pending: BTreeMap<(Duration, u64), Pending>,
    arrivals: u64,
    waiting: Vec<(Signal, Gear)>,
}

impl Timeline {
    /// Sets the theme's timings for new gears. Gears that are already running keep theirs.
    pub fn set_timings(&mut self, timings: Timings) {
        self.timings = timings;
    }

    /// Returns how long the theme gives a motion, in seconds.
    pub fn seconds_of(&self, motion: Motion) -> f32 {
        self.timings[motion].seconds
    }

    pub fn set_motion_prefs(&mut self, prefs: MotionPrefs) {
        self.prefs = prefs;
    }

    /// Starts a gear now. It takes over, from where they are, all the properties that it will move.
    pub fn add(&mut self, gear: Gear) {
        self.start(gear, false);
    }

    pub fn advance(&mut self, by: Duration, scene: &mut Scene, events: &mut Vec<TimelineEvent>) {
        let until = self.now + by;
        while let Some(next) = self.pending.first_entry().filter(|next| next.key().0 <= until) {
            let ((time, _), Pending { firing, .. }) = next.remove_entry();
            self.now = time;
            self.fire(firing, scene, events);
        }
        self.now = until;
        self.write(scene);
    }

    /// Speeds up all but decoration to end within `limit`, and drops the sounds and any decoration
    /// that has not begun. A limit of zero skips to the end.
    pub fn hurry(&mut self, limit: Duration) {
        let now = self.now;
        let last = self.pending.iter().rfind(|(_, pending)| !pending.is_decoration);
        let Some(remaining) = last.map(|((end, _), _)| *end - now).filter(|&left| left > limit)
        else {
            return;
        };
        let factor = limit.div_duration_f64(remaining);
        let squeeze = |time: Duration| now + time.saturating_sub(now).mul_f64(factor);
        for channel in self.channels.values_mut().filter(|channel| !channel.is_decoration) {
            channel.squeeze(now, squeeze);
        }
        for ((time, _), pending) in std::mem::take(&mut self.pending) {
            match pending.firing {
                _ if pending.is_decoration => self.schedule(time, pending),
                Firing::Event(TimelineEvent::Cue(_)) | Firing::Decorate(_) => {}
                _ => self.schedule(squeeze(time), pending),
            }
        }
    }

    /// Drops everything that has yet to begin, when the screen that wanted it has gone.
    pub fn abandon(&mut self) {
        self.hurry(Duration::ZERO);
        self.pending
            .retain(|_, pending| matches!(pending.firing, Firing::Despawn(_) | Firing::End));
        self.waiting.clear();
    }

    /// Returns the time until everything scheduled has ended or, for decoration, begun.
    pub fn remaining(&self) -> Duration {
        self.pending.last_key_value().map_or(Duration::ZERO, |((end, _), _)| *end - self.now)
    }

    /// Returns the time until the next change: zero while anything moves, or `None` if none is due.
    pub fn next_change(&self) -> Option<Duration> {
        let tweens = self.channels.values().filter_map(Channel::next_start);
        tweens.map(|start| start.saturating_sub(self.now)).chain(self.next_firing()).min()
    }

    /// Returns the time until a gear next fires or ends, or `None` if nothing is scheduled.
    pub fn next_firing(&self) -> Option<Duration> {
        self.pending.first_key_value().map(|((time, _), _)| *time - self.now)
    }

    /// Returns the number of parts of gears that are still on the timeline.
    pub fn len(&self) -> usize {
        self.channels.len() + self.pending.len() + self.waiting.len()
    }

    fn start(&mut self, gear: Gear, is_decoration: bool) {
        let mut layout = GearLayout::default();
        let end = self.lay_out(gear, self.now, &mut layout);
        for (target, mut channel) in layout.channels {
            channel.hold_until(end);
            channel.is_decoration = is_decoration;
            self.channels.insert(target, channel);
        }
        for (time, firing) in layout.firings.into_iter().chain([(end, Firing::End)]) {
            self.schedule(time, Pending { firing, is_decoration });
        }
    }

    fn fire(&mut self, firing: Firing, scene: &mut Scene, events: &mut Vec<TimelineEvent>) {
        match firing {
            Firing::Event(event) => {
                if let TimelineEvent::Signal(signal) = event {
                    self.release(signal, scene);
                }
                events.push(event);
            }
            Firing::Spawn(parent, node) => {
                scene.apply(SceneDiff(vec![Change::Spawn { parent, node }]))
            }
            Firing::Despawn(key) if scene.is_transient(key) => {
                self.commit(SceneDiff(vec![Change::Remove(key)]), scene)
            }
            Firing::Decorate(gear) => self.start(*gear, true),
            Firing::Despawn(_) | Firing::End => {}
        }
    }

    /// Applies a diff, and lets the gears of departing nodes die with them.
    pub fn commit(&mut self, diff: SceneDiff, scene: &mut Scene) {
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
        // The released gears start from the values of this very moment.
        self.write(scene);
        let released: Vec<_> =
            self.waiting.extract_if(.., |(awaited, _)| *awaited == signal).collect();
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

    fn schedule(&mut self, time: Duration, pending: Pending) {
        self.arrivals += 1;
        self.pending.insert((time, self.arrivals), pending);
    }

    /// Plans the parts of a gear that starts at `start`, and returns when it ends.
    fn lay_out(&mut self, gear: Gear, start: Duration, layout: &mut GearLayout) -> Duration {
        let firing = match self.prefs.adapt(gear) {
            Gear::Notify(event) => Firing::Event(event),
            Gear::Spawn { parent, node } => Firing::Spawn(parent, node),
            Gear::Despawn(key) => Firing::Despawn(key),
            Gear::Background(gear) => Firing::Decorate(gear),
            Gear::Ornament(gear) => return self.lay_out(*gear, start, layout),
            Gear::On(signal, gear) => {
                self.waiting.push((signal, *gear));
                return start;
            }
            Gear::Wait(seconds) => return start + Duration::from_secs_f32(seconds),
            Gear::Tween(tween) => {
                let timing = self.timings[tween.motion];
                let seconds = tween.seconds.unwrap_or(timing.seconds) * tween.stretch;
                let end = start + Duration::from_secs_f32(seconds);
                let channel = layout.channels.entry((tween.key, tween.property)).or_default();
                let ease = if tween.is_steady { Ease::Linear } else { timing.ease };
                channel.push(Scheduled::new(tween, ease, start, end));
                return end;
            }
            Gear::Sequence(gears) => {
                return gears
                    .into_iter()
                    .fold(start, |time, gear| self.lay_out(gear, time, layout));
            }
            Gear::Stagger(gap, gears) => {
                let starts =
                    (0u16..).map(|index| start + Duration::from_secs_f32(gap * f32::from(index)));
                let ends = gears
                    .into_iter()
                    .zip(starts)
                    .map(|(gear, start)| self.lay_out(gear, start, layout));
                return ends.max().unwrap_or(start);
            }
        };
        layout.firings.push((start, firing));
        start
    }
}
